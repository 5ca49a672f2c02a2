"""A harmful idea's effects, with their save: shared by monsters' moves, loot and traps."""

from mtg_dungeon.adapt import tables
from mtg_dungeon.adapt.ideas import Idea, damage_type_of
from mtg_dungeon.adapt.tables import Cadence
from mtg_dungeon.model.copying import replace
from mtg_dungeon.model.effects import (
    Amount,
    Condition,
    Damage,
    Deed,
    Effect,
    OnSave,
    Push,
    Save,
    SaveKind,
    Target,
)
from mtg_dungeon.model.entry import Entry

_WITHSTOOD = frozenset({"necrotic", "poison", "cold", "radiant"})  # the other types are dodged
_MOST_STOPPED = 2  # foes that one move can take out of the fight


def scale_by_print(amount: Amount) -> float:
    """Return how much stronger or weaker than usual a card's printed number makes its move."""
    points = 4 if amount.tally else amount.points
    return tables.PRINTED_FACTORS[min(max(points, 1), len(tables.PRINTED_FACTORS)) - 1]


def build_harm(
    idea: Idea, entry: Entry, target: Target, cadence: Cadence, *, is_owner_gone: bool = False
) -> tuple[Effect, ...]:
    """Return a harmful idea's deeds on one target, under the one save that resists them.

    `is_owner_gone` is for a move whose owner is dead or is a thing, and so can hold nothing.
    """
    deeds = list(idea.deeds)
    first = deeds[0]
    if isinstance(first, Condition) and first.state in tables.SLIGHT_STATES:
        deeds.insert(0, Damage(target, Amount(), damage_type_of(entry)))
    if not isinstance(first, Damage) and any(
        isinstance(d, Condition) and tables.HINDRANCES[d.state].is_grave for d in deeds
    ):
        count = _MOST_STOPPED if target.count is None else target.count
        target = replace(target, count=count, range=target.range and max(target.range, 30))
    built = tuple(_aim_deed(deed, idea, target, cadence, is_owner_gone) for deed in deeds)
    if isinstance(built[0], Damage) and not built[1:]:
        is_sure = target.is_named or (cadence == "every round" and target.count == 1)
        if is_sure and idea.role != "slay":
            return built
    save = Save(_choose_save(built[0]), 0, "half" if isinstance(built[0], Damage) else "none")
    return (OnSave(save, built),)


def _aim_deed(deed: Deed, idea: Idea, target: Target, cadence: Cadence, is_gone: bool) -> Deed:
    """Return one harmful deed on the move's target, with its share or its end."""
    if isinstance(deed, Damage):
        if idea.role == "slay":
            share = tables.SLAYING_SHARES[target.count != 1]
            amount = Amount(share=share, basis="character")
        else:
            shares = tables.SHARES["blast" if target.count is None else "strike"]
            weakening = 0.7 if target.count == 2 or idea.role == "hinder" else 1
            share = shares[cadence] * scale_by_print(deed.amount) * weakening
            amount = Amount(3 if deed.amount.tally else deed.amount.points, share=share)
        return replace(deed, target=target, amount=amount, feeds=deed.feeds and not is_gone)
    if isinstance(deed, Condition):
        state = "dazed" if is_gone and deed.state in tables.NEED_THEIR_OWNER else deed.state
        duration = tables.HINDRANCES[state].duration
        is_rider = idea.role != "hinder" or state in tables.SLIGHT_STATES  # it comes with damage
        is_brief = duration == "save ends" and (
            cadence == "every round" or target.count != 1 or is_rider
        )
        return Condition(target, state, "round" if is_brief else duration, deed.shape)
    return Push(target)


def _choose_save(deed: Deed) -> SaveKind:
    """Return the kind of save that resists a harmful deed."""
    if isinstance(deed, Damage):
        if deed.type == "psychic":
            return "Mind"
        return "Body" if deed.type in _WITHSTOOD or deed.cause != "damage" else "Reflex"
    return tables.HINDRANCES[deed.state].save if isinstance(deed, Condition) else "Might"
