"""Our own traps, with DCs and damage for the party's level."""

from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.generate.rooms.tables.hazards import PITS, TRAPS
from mtg_dungeon.model.dice import Dice, Stream, half_up
from mtg_dungeon.model.map import Hazard

BASE_DC = 11


def trap_damage(level: int) -> Dice:
    return Dice.of(half_up(level), 6)


def roll_hazard(
    level: int, veil: AvoidFilter, stream: Stream, *, pit: bool = False, color: str = ""
) -> Hazard | None:
    """A pit, a trap of this colour, or any trap. None if the players have ruled them all out."""
    every = [row for rows in TRAPS.values() for row in rows]
    row = veil.pick(stream, PITS if pit else TRAPS.get(color, every)) or veil.pick(stream, every)
    if row is None or veil.hides("trap"):
        return None
    name, sign, effect = row
    dc = BASE_DC + level // 2
    return Hazard(name, sign, effect.format(dc=dc, damage=trap_damage(level)), dc)
