"""How much of each ability's rule has a type, and rules in a form that is short enough to read."""

from collections.abc import Iterator
from dataclasses import MISSING, fields, is_dataclass

from mtg_dungeon.model.card import Card
from mtg_dungeon.model.effects import Deed, Manual, walk_effects
from mtg_dungeon.model.rule import Rule
from mtg_dungeon.translate.lines import split_lines
from mtg_dungeon.translate.parsing.abilities import parse_line
from mtg_dungeon.translate.parsing.tree import PhraseMatch

TYPINGS = ("wholly typed", "partly typed", "not typed", "no effects")
# The symbols whose rows need a meaning, unless they only hold other rows.
_NEED_A_MEANING = frozenset("act state clause trigger event condition fact modifier".split())
_HELD_ROWS = frozenset({"event", "fact"})


def grade_typing(rule: Rule) -> str:
    """Return which of TYPINGS a rule is. A guess is not typed, whatever it holds."""
    rules = [rule, *(granted for _, granted in rule.grants)]
    effects = [e for part in rules for e in walk_effects(part.effects, into_manual=True)]
    causes = {effect.cause for effect in effects if isinstance(effect, Manual)}
    has_deeds = any(isinstance(effect, Deed) for effect in effects)
    if not causes:
        return "wholly typed" if has_deeds else "no effects"
    return "partly typed" if has_deeds and causes == {"untyped"} else "not typed"


def list_untyped_rows(card: Card) -> set[str]:
    """Return the symbol and pattern of each row that a card's text matches which has no meaning."""
    lines = (line for face in card.faces for line in split_lines(face))
    parsed = [(p.cost, p.sentences, p.modes) for line in lines for p in parse_line(line)]
    return {
        f"{match.symbol}: {match.phrase.pattern}"
        for match in _walk_matches(tuple(parsed))
        if match.symbol in _NEED_A_MEANING
        and not match.phrase.does
        and _HELD_ROWS.isdisjoint(match.roles)
    }


def _walk_matches(node: object) -> Iterator[PhraseMatch]:
    """Yield each match in a parse tree, but for those in qualifiers, which only narrow a target."""
    if isinstance(node, PhraseMatch):
        if node.symbol != "qualifier":
            yield node
            yield from _walk_matches(tuple(node.roles.values()))
    elif isinstance(node, tuple):
        for part in node:
            yield from _walk_matches(part)


def abbreviate(value: object) -> str:
    """Return a rule or a part of one as its repr, less quotes and the fields left at default."""
    if isinstance(value, tuple):
        return f"[{', '.join(map(abbreviate, value))}]"
    if not is_dataclass(value):
        return str(value)
    parts = [
        ("" if field.default is MISSING else f"{field.name}=") + abbreviate(held)
        for field in fields(value)
        if (held := getattr(value, field.name)) != field.default
    ]
    return f"{type(value).__name__}({', '.join(parts)})"
