"""The figures that rating and balancing need, from whichever game is being played."""

from collections.abc import Sequence

from mtg_dungeon.games.fifth import XpScale
from mtg_dungeon.games.lookup import GAMES, game_of
from mtg_dungeon.games.profile import Budget, Character, TypicalMonster
from mtg_dungeon.games.threat import Fighter
from mtg_dungeon.model.options import System

# The games that weigh a fight in XP. The others weigh it in Hit Dice.
XP_SYSTEMS = tuple(system for system, game in GAMES.items() if isinstance(game.scale, XpScale))


def budget_for(system: System, level: int, party: int) -> Budget:
    """Return what fights may weigh in this game, for `party` characters of this level."""
    return game_of(system).scale.budget_for(level, party)


def weight_of(fighters: Sequence[Fighter], system: System) -> float:
    """Return what these monsters weigh together, in the game's unit: XP or Hit Dice."""
    return game_of(system).scale.weigh(fighters)


def typical_monster_for(system: System, hit_points: float) -> TypicalMonster:
    """Return the numbers that the game's own monsters have at these hit points."""
    return game_of(system).scale.typical_monster_for(hit_points)


def plain_character_for(system: System, level: int) -> Character:
    """Return the numbers of a plain character of this level in this game."""
    return game_of(system).character_at(level)


def highest_armor_for(system: System, level: int) -> int:
    """Return the AC that a plain character of this level hits three times in ten."""
    return plain_character_for(system, level).bonus + 15
