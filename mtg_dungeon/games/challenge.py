"""A block's challenge rating in 5e."""

from bisect import bisect_left
from itertools import pairwise

from mtg_dungeon.games.tables.fifth import ROWS, Row
from mtg_dungeon.games.threat import Fighter, damage_a_round

POINTS_A_ROW = 2

_HIT_POINT_EDGES = [(low.hit_points + high.hit_points) / 2 for low, high in pairwise(ROWS)]
_DAMAGE_EDGES = [(low.damage + high.damage) / 2 for low, high in pairwise(ROWS)]


def challenge_of(fighter: Fighter) -> Row:
    """The row midway between those of its defence and its offence, rounding down."""
    block = fighter.block
    defence = bisect_left(_HIT_POINT_EDGES, fighter.hit_points)
    defence = _moved(defence, (block.armor_class or 0) - ROWS[defence].armor_class)
    offence = bisect_left(_DAMAGE_EDGES, damage_a_round(block, fighter.carried))
    offence = _moved(offence, (block.attack_bonus or 0) - ROWS[offence].bonus)
    return ROWS[(defence + offence) // 2]


def row_near(hit_points: float) -> Row:
    return ROWS[bisect_left(_HIT_POINT_EDGES, hit_points)]


def _moved(row: int, points: int) -> int:
    return min(max(row + int(points / POINTS_A_ROW), 0), len(ROWS) - 1)
