"""A rule as a flat list of the things that it does, taking the best case of every condition."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from mtg_dungeon.model.copying import replace
from mtg_dungeon.model.effects import Choose, Deed, Effect, ForEach, If, Manual, OnSave, Tally
from mtg_dungeon.model.rule import Rule, Use


class FlatDeed(NamedTuple):
    """One thing that a rule does, with what was lost in taking it out of its place."""

    deed: Deed
    mode: int = 0  # deeds of different modes never happen together
    tally: Tally | None = None  # what it was multiplied by, or depended on
    is_loosened: bool = False  # a condition, a count or something untyped was dropped
    is_guess: bool = False  # it comes from text that was not read


def list_rules(rule: Rule) -> Iterator[Rule]:
    """Yield a rule, and each that it grants to its own side, which is taken as its own."""
    yield rule
    for target, granted in rule.grants:
        if target.side != "foe":
            yield from list_rules(granted)


def flatten_rule(rule: Rule) -> list[FlatDeed]:
    """Return every deed of a rule's effects, of every branch and mode, in the card's order."""
    return list(_flatten(rule.effects))


def _flatten(effects: Iterable[Effect]) -> Iterator[FlatDeed]:
    """Yield the deeds within some effects, each marked with what it stood under."""
    for effect in effects:
        match effect:
            case OnSave(_, inner):
                yield from _flatten(inner)
            case If(_, then, otherwise, tally):
                yield from _loosen(_flatten((*then, *otherwise)), tally)
            case ForEach(tally, inner):
                yield from _loosen(_flatten(inner), tally)
            case Choose(options):
                for mode, option in enumerate(options, 1):
                    yield from (flat._replace(mode=mode) for flat in _flatten(option))
            case Manual(parts, cause):
                for flat in _loosen(_flatten(parts), None):
                    yield flat._replace(is_guess=flat.is_guess or cause == "unread")
            case _:
                yield FlatDeed(effect)


def _loosen(deeds: Iterable[FlatDeed], tally: Tally | None) -> Iterator[FlatDeed]:
    """Yield the deeds marked as having lost a condition or a count."""
    return (flat._replace(tally=flat.tally or tally, is_loosened=True) for flat in deeds)


def add_spell_uses(rule: Rule, use: Use | None, recharge_over: int | None, once: bool) -> Rule:
    """Return a spell's rule with the uses that the method gives to the spell as a whole."""
    uses = replace(rule.uses, use=use, recharge_over=recharge_over, times=1 if once else None)
    return replace(rule, uses=uses)
