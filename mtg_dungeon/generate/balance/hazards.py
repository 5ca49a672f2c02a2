"""Softening the traps that come from tables, whose dice are too great for frail characters."""

from collections.abc import Collection

from mtg_dungeon.generate.balance.amounts import choose_dice
from mtg_dungeon.model.copying import replace
from mtg_dungeon.model.dice import mean_roll
from mtg_dungeon.model.dungeon import Dungeon
from mtg_dungeon.model.effects import Damage, OnSave
from mtg_dungeon.model.map import Hazard

# In a character's hit points: the most that a trap deals to one victim, and to each of several.
MOST_TO_ONE, MOST_TO_EACH = 0.6, 0.35


def soften_hazards(dungeon: Dungeon, numbers: Collection[int], character: int) -> Dungeon:
    """Return the dungeon with the traps of its halls, and of these rooms, fit for its characters.

    `character` is a plain one's hit points.
    """
    rooms = tuple(
        replace(room, hazard=_soften(room.hazard, character))
        if room.hazard and room.number in numbers
        else room
        for room in dungeon.rooms
    )
    if plan := dungeon.map:
        spots = (replace(s, hazard=s.hazard and _soften(s.hazard, character)) for s in plan.spots)
        plan = replace(plan, spots=tuple(spots))
    return replace(dungeon, rooms=rooms, map=plan)


def _soften(hazard: Hazard, character: int) -> Hazard:
    """Return a trap with smaller dice in its rule and its text, if it deals too much."""
    match hazard.rule.effects:
        case (OnSave(save, (Damage(target, amount) as damage,)),):
            most = character * (MOST_TO_ONE if target.count == 1 else MOST_TO_EACH)
            dice = str(choose_dice(most, 6))
            effect = hazard.effect.replace(f" {amount.dice} ", f" {dice} ", 1)
            if mean_roll(dice) < mean_roll(amount.dice) and effect != hazard.effect:
                softer = OnSave(save, (replace(damage, amount=replace(amount, dice=dice)),))
                return replace(hazard, effect=effect, rule=replace(hazard.rule, effects=(softer,)))
    return hazard
