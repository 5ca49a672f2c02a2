"""What Old-School Essentials, Dungeon Crawl Classics and Shadowdark share: counting in Hit Dice."""

from collections.abc import Sequence
from typing import TypeVar

from mtg_dungeon.games.profile import MonsterLimits, TypicalMonster
from mtg_dungeon.model.dice import Dice
from mtg_dungeon.model.effects import SaveKind

T = TypeVar("T")

HIT_POINTS_A_DIE = Dice.of(1, 8).mean
# 22 Hit Dice, where OSE's tables end, and the four attacks of 2d12 of Shadowdark's greatest.
LIMITS = MonsterLimits(hit_points=99, damage=52)
SAVE_DC = 20  # what a save with no DC must reach, once its number is turned into a bonus
_DICE_FOR_ANOTHER_ATTACK = (3, 8, 13)


def typical_monster_for(hit_points: float) -> TypicalMonster:
    """Return the numbers that old-school monsters usually have at these hit points."""
    dice = hit_points / HIT_POINTS_A_DIE
    return TypicalMonster(
        armor_class=min(round(12.5 + dice / 3), 18),
        bonus=min(round(dice * 0.75), 12),
        attacks=1 + sum(dice >= least for least in _DICE_FOR_ANOTHER_ATTACK),
    )


def list_saves(numbers: Sequence[int]) -> dict[SaveKind, int]:
    """Return saves against death, wands, paralysis, breath and spells as bonuses to reach 20."""
    death, _, paralysis, breath, spells = (SAVE_DC - number for number in numbers)
    return {"Body": death, "Might": paralysis, "Reflex": breath, "Mind": spells}


def count_hit_dice(hit_points: int) -> int:
    """Return how many d8s would give about these hit points."""
    return round(hit_points / HIT_POINTS_A_DIE)


def find_row(table: Sequence[tuple[int, T]], hit_dice: int) -> T:
    """Return a table's value for these Hit Dice. Each row starts with the fewest that it covers."""
    return next(value for least, value in reversed(table) if hit_dice >= least or not least)
