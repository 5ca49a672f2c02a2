"""Traps that come from tables and not from cards, with DCs and damage for the party's level."""

from mtg_dungeon.games.rolls import describe_save
from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.generate.rolls import choose_wording_system
from mtg_dungeon.generate.rooms.tables.hazards import PITS, TRAPS, HazardRow
from mtg_dungeon.generate.story.sighted import split_sight
from mtg_dungeon.model.dice import Dice, Stream, half_up
from mtg_dungeon.model.effects import Amount, Damage, OnSave, Save, Target
from mtg_dungeon.model.map import Hazard
from mtg_dungeon.model.options import Options
from mtg_dungeon.model.rule import Rule

BASE_DC = 11


def trap_damage_at(level: int) -> Dice:
    """Return a trap's damage at a party level: a d6 for every two levels, rounded up."""
    return Dice.of(half_up(level), 6)


def roll_hazard(
    options: Options, avoid: AvoidFilter, stream: Stream, *, pit: bool = False, color: str = ""
) -> Hazard | None:
    """Return a random pit, trap of this colour, or other trap, or None if all are avoided."""
    every = [row for rows in TRAPS.values() for row in rows]
    row = avoid.pick(stream, PITS if pit else TRAPS.get(color, every)) or avoid.pick(stream, every)
    if row is None or avoid.is_avoided("trap"):
        return None
    return _build_hazard(row, options)


def refit_hazard(hazard: Hazard, options: Options) -> Hazard:
    """Return a trap for other options, or as it is if the tables no longer have it."""
    rows = (row for table in (PITS, *TRAPS.values()) for row in table if row.name == hazard.name)
    row = next((row for row in rows if split_sight(row.sign)[0] == hazard.sign), None)
    return _build_hazard(row, options) if row else hazard


def _build_hazard(row: HazardRow, options: Options) -> Hazard:
    """Return the trap that a row of the tables makes for a party."""
    save = Save(row.save, BASE_DC + options.level // 2, row.on_success)
    dice = str(trap_damage_at(options.level))
    harms = () if row.victims == 0 else (Damage(Target("foe", row.victims), Amount(dice=dice)),)
    effect = row.effect.format(
        save=describe_save(save, choose_wording_system(options)), damage=dice
    )
    sign, cue, _ = split_sight(row.sign)
    rule = Rule(effects=(OnSave(save, harms),))
    return Hazard(row.name, sign, effect, save.dc, rule, cue, row.way_round)
