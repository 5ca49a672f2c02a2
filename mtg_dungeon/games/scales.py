"""How each game weighs a fight: in XP for 5e and d20, and in Hit Dice or levels for the rest."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from mtg_dungeon.games.challenge import challenge_of, row_near
from mtg_dungeon.games.tables.fifth import BUDGETS
from mtg_dungeon.games.threat import Fighter, damage_a_round
from mtg_dungeon.model.options import System

HIT_POINTS_A_DIE = 4.5
DAMAGE_A_DIE = 2.0
BY_XP = ("d20", "5e")

# A hard fight, in Hit Dice for each character: so many, and so many more a level. These games
# publish no budget, so they are fitted to the fights of benchmarks/difficulty.py.
_HARD = {"ose": (0.6, 0.68), "dcc": (1.0, 0.74), "shadowdark": (1.15, 0.74)}
_SHARES_OF_HARD = (0.55, 0.78, 1)


class Budget(NamedTuple):
    """The most that an easy, a moderate and a hard fight weigh. Under half of `low` is trivial."""

    low: float
    moderate: float
    high: float


class Typical(NamedTuple):
    armor_class: int
    bonus: int
    attacks: int


class Character(NamedTuple):
    hit_points: int
    bonus: int


def budget_for(system: System, level: int, party: int) -> Budget:
    if system in BY_XP:
        return Budget(*(xp * party for xp in BUDGETS[min(max(level, 1), len(BUDGETS)) - 1]))
    start, a_level = _HARD[system]
    return Budget(*(share * (start + a_level * level) * party for share in _SHARES_OF_HARD))


def weight_of(fighters: Sequence[Fighter], system: System) -> float:
    if system in BY_XP:
        return sum(challenge_of(fighter).xp for fighter in fighters)
    dice = [_fighting_dice(fighter) for fighter in fighters]
    # A band strikes less as its members fall, and one big monster does not. Four alike weigh
    # just their sum.
    return sqrt(0.6 * sum(dice) * sum(dice) + 1.6 * sum(each * each for each in dice))


def typical(system: System, hit_points: float) -> Typical:
    """What the game's own monsters have at these hit points."""
    if system in BY_XP:
        row = row_near(hit_points)
        return Typical(row.armor_class, row.bonus, row.attacks)
    dice = hit_points / HIT_POINTS_A_DIE
    attacks = 1 + (dice >= 3) + (dice >= 8) + (dice >= 13)
    return Typical(min(round(12.5 + dice / 3), 18), min(round(dice * 0.75), 12), attacks)


def character(system: System, level: int) -> Character:
    """A plain member of the party."""
    if system in BY_XP:
        return Character(3 + 7 * level, 5 + (level + 1) // 3)
    if system == "ose":
        return Character(1 + 4 * level, 1 + level // 2)
    return Character(3 + 4 * level, 2 + (level + 1) // 2)


def highest_armor(system: System, level: int) -> int:
    """The AC that a plain character hits three times in ten."""
    return character(system, level).bonus + 15


def _fighting_dice(fighter: Fighter) -> float:
    """The Hit Dice of a typical monster that lasts as long and strikes as hard, taken together."""
    block = fighter.block
    usual = typical("ose", fighter.hit_points)
    is_hit = _chance(0.5 + (usual.armor_class - (block.armor_class or 0)) / 20)
    hits = _chance(0.5 + ((block.attack_bonus or 0) - usual.bonus) / 20)
    damage = damage_a_round(block, fighter.carried) * hits / is_hit
    return sqrt(fighter.hit_points / HIT_POINTS_A_DIE * max(damage, 0.5) / DAMAGE_A_DIE)


def _chance(share: float) -> float:
    return min(max(share, 0.05), 0.95)
