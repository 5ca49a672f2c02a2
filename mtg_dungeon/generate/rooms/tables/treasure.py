"""Unguarded treasure by level. These figures are Open Game Content: see OGL.md."""

from typing import NamedTuple


class TreasureRow(NamedTuple):
    """Coins are (die, multiplier). Chances are in a hundred."""

    up_to_level: int
    silver: tuple[int, int]
    gold: tuple[int, int]
    gold_chance: int
    gem_chance: int
    jewellery_chance: int
    pieces_die: int
    item_chance: int


TREASURE = (
    TreasureRow(1, (6, 100), (6, 10), 50, 5, 2, 6, 2),
    TreasureRow(3, (12, 100), (6, 100), 50, 10, 5, 6, 8),
    TreasureRow(5, (6, 1000), (6, 200), 100, 20, 10, 6, 10),
    TreasureRow(7, (6, 2000), (6, 500), 100, 30, 15, 6, 15),
    TreasureRow(9, (6, 5000), (6, 1000), 100, 40, 20, 12, 20),
)

GEM_VALUES = (10, 25, 50, 50, 100, 250)
JEWELLERY_VALUES = (100, 150, 200, 300, 500, 750)
