"""The figures that moves and tuning are sized by, from whichever game is being played."""

from functools import cache
from itertools import cycle, islice
from typing import NamedTuple

from mtg_dungeon.games.lookup import game_of
from mtg_dungeon.games.party.character import Character
from mtg_dungeon.games.profile import TypicalMonster
from mtg_dungeon.model.options import System

# The games whose monsters are built as 5e's are. The others count in Hit Dice.
XP_SYSTEMS: tuple[System, ...] = ("d20", "5e")
FRAIL_HIT_POINTS = 8
SPELLS_TO_SPARE = 3  # a day, from which a caster no longer saves them all for the boss


class PlainCharacter(NamedTuple):
    """The mean numbers of a member of the party."""

    hit_points: int
    bonus: int  # to hit


def typical_monster_for(system: System, hit_points: float) -> TypicalMonster:
    """Return the numbers that the game's own monsters have at these hit points."""
    return game_of(system).typical_monster_for(hit_points)


def list_characters(system: System, level: int, count: int) -> tuple[Character, ...]:
    """Return a party of ready-made characters: a fighter, a healer, a thief, a mage, and so on."""
    return tuple(islice(cycle(game_of(system).build_party(level)), count))


@cache
def plain_character_for(system: System, level: int) -> PlainCharacter:
    """Return the mean numbers of this game's ready-made characters of this level."""
    party = game_of(system).build_party(level)
    return PlainCharacter(
        round(sum(each.hit_points for each in party) / len(party)),
        round(sum(each.weapon.bonus for each in party) / len(party)),
    )


def is_frail(system: System, level: int) -> bool:
    """Whether the least of dice may well fell a plain character of this level."""
    return plain_character_for(system, level).hit_points < FRAIL_HIT_POINTS


@cache
def casts_often(system: System, level: int) -> bool:
    """Whether a party of this level casts a spell in most fights."""
    party = game_of(system).build_party(level)
    return any(each.weapon.is_spell or len(each.spells.slots) >= SPELLS_TO_SPARE for each in party)


def highest_armor_for(system: System, level: int) -> int:
    """Return the AC that a plain character of this level hits three times in ten."""
    return plain_character_for(system, level).bonus + 15
