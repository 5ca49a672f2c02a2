"""The deeds that many meanings are built from."""

from collections.abc import Callable, Sequence
from typing import Any

from mtg_dungeon.model.effects import (
    Amount,
    Condition,
    Damage,
    Duration,
    Effect,
    ForEach,
    Heal,
    State,
    Target,
)
from mtg_dungeon.translate.meaning.values import (
    ALLY,
    FOE,
    RowValues,
    is_ours,
)

Deeds = Sequence[Effect]
DeedBuilder = Callable[[RowValues], Deeds]

_MOMENTARY = frozenset({"disarmed", "prone"})
_LASTING = frozenset({"cracked", "robbed", "dispelled", "forgetful", "poisoned", "transformed"})


def as_someone(target: Target) -> Target:
    """Return the creature that stands for whoever has a card, a corpse or a land."""
    return Target(target.side, None if target.count is None else 1, is_named=target.is_named)


def multiply(amount: Amount, effect: Effect) -> Deeds:
    """Return an effect for each of an amount's tally, or just once if it has none."""
    return [ForEach(amount.tally, (effect,))] if amount.tally else [effect]


def impose(state: State, values: RowValues, target: Target | None = None) -> Deeds:
    """Put the row's target, or another, in that state."""
    usual: Duration = (
        "instant" if state in _MOMENTARY else "fight" if state in _LASTING else "round"
    )
    return [Condition(target or values.target, state, values.duration_or(usual))]


def gain_lands(target: Target) -> Deeds:
    """Heal an ally one hit point for each land that a target names, or a foe for a foe's."""
    return [Heal(FOE if target.side == "foe" else ALLY, Amount(target.count or 1), "land")]


def destroy(cause: Any, values: RowValues) -> Deeds:
    """Kill a creature or an ally's thing, or else break, dispel or slow what is a foe's."""
    target = values.target
    if target.kind == "creature" or is_ours(target):
        return [Damage(target, Amount(), cause=cause)]
    if target.kind == "land":
        return impose("slowed", values, as_someone(target))
    return impose("cracked" if target.kind == "item" else "dispelled", values)
