"""Putting a condition before the effect that the card has it follow."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from mtg_dungeon.translate.parsing.tree import Clause, LiteralFallback, NounPhrase, PhraseMatch
from mtg_dungeon.translate.phrasebook.sentences import LEADING
from mtg_dungeon.translate.wording.object_kinds import object_kind_of

_TRAILING = "{clauses}{tail}"
_ALWAYS_KNOWN = frozenset({"self", "you", "bearer"})
# Fixed words of a condition that may point at what the effect names.
_LOOKS_BACK = re.compile(r"\b(?:that (?!\{)|those|the same|this way|by this|it is aimed)")


def move_condition_first(match: PhraseMatch) -> PhraseMatch:
    """Return the match with its condition in front, if that changes nothing but the order."""
    frame = match.phrase.say
    if not isinstance(frame, str) or frame.partition(";")[0] != _TRAILING:
        return match
    clauses, tail = match.roles["clauses"], match.roles["tail"]
    template = LEADING.get(tail.phrase.say) if isinstance(tail.phrase.say, str) else None
    if (
        not template
        or not _is_one_effect(clauses)
        or _depends_on_order(tail.roles["cond"], clauses)
    ):
        return match
    roles = {role: value for role, value in match.roles.items() if role != "tail"}
    phrase = match.phrase._replace(say=frame.replace(_TRAILING, template))
    return match._replace(phrase=phrase, roles={**roles, **tail.roles})


def _is_one_effect(clauses: tuple[Any, ...]) -> bool:
    """Return whether the clauses are a single effect, so that a condition covers all of them.

    After several things that are done in turn, a condition may be only the last one's.
    """
    first, *others = clauses
    steps = first.steps[:-1] if isinstance(first, Clause) else ()
    return not others and all(s.effect.symbol == "state" and not s.modifiers for s in steps)


def _depends_on_order(condition: Any, clauses: tuple[Any, ...]) -> bool:
    """Return whether moving the condition before the clauses would change what a pronoun means."""
    noun_phrases = [
        p for p in _walk_tree(clauses) if isinstance(p, NounPhrase) and p.ref not in _ALWAYS_KNOWN
    ]
    new = {noun_phrase.key for noun_phrase in noun_phrases if not noun_phrase.again}
    points_back = any(noun_phrase.again for noun_phrase in noun_phrases)
    for part in _walk_tree(condition):
        if isinstance(part, LiteralFallback) or (
            isinstance(part, NounPhrase) and new and part.ref == "risen"
        ):
            return True
        if (
            isinstance(part, NounPhrase)
            and new
            and (part.other or (part.again and part.key in new))
        ):
            return True
        if isinstance(part, NounPhrase) and points_back and _is_new_creature(part):
            return True
        if isinstance(part, PhraseMatch) and new and _LOOKS_BACK.search(str(part.phrase.say)):
            return True
    return False


def _is_new_creature(noun_phrase: NounPhrase) -> bool:
    """Return whether it is "a creature" of some kind that has not been named before."""
    is_one = noun_phrase.det == "a" and not (noun_phrase.again or noun_phrase.plural)
    return is_one and object_kind_of(noun_phrase, "") == "creature"


def _walk_tree(node: Any) -> Iterator[Any]:
    """Yield a node of the parse tree and everything within it."""
    yield node
    inner = node.roles if isinstance(node, PhraseMatch) else node
    if isinstance(inner, Mapping | tuple):
        for part in inner.values() if isinstance(inner, Mapping) else inner:
            yield from _walk_tree(part)
