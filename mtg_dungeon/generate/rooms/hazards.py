"""Traps that come from tables and not from cards, with DCs and damage for the party's level."""

from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.generate.rooms.tables.hazards import PITS, TRAPS
from mtg_dungeon.model.dice import Dice, Stream, half_up
from mtg_dungeon.model.map import Hazard

BASE_DC = 11


def trap_damage_at(level: int) -> Dice:
    """Return a trap's damage at a party level: a d6 for every two levels, rounded up."""
    return Dice.of(half_up(level), 6)


def roll_hazard(
    level: int, avoid: AvoidFilter, stream: Stream, *, pit: bool = False, color: str = ""
) -> Hazard | None:
    """Return a random pit, trap of this colour, or other trap, or None if all are avoided."""
    every = [row for rows in TRAPS.values() for row in rows]
    row = avoid.pick(stream, PITS if pit else TRAPS.get(color, every)) or avoid.pick(stream, every)
    if row is None or avoid.is_avoided("trap"):
        return None
    name, sign, effect = row
    dc = BASE_DC + level // 2
    return Hazard(name, sign, effect.format(dc=dc, damage=trap_damage_at(level)), dc)
