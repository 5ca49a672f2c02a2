"""What ten rooms' hoards are worth in each game, in gold for each character."""

from mtg_dungeon.model.options import System

# By the party's level, from 1. A higher level takes the last figure.
GOLD_A_CHARACTER: dict[System, tuple[int, ...]] = {
    "5e": (100, 200, 350, 500, 1_000, 1_250, 1_500, 1_750, 2_000, 2_500, 8_000, 10_000, 12_000, 14_000, 16_000, 18_000, 50_000),
    # A quarter of the XP between a fighter's levels: gold gives three quarters, over three dungeons.
    "ose": (500, 500, 1_000, 2_000, 4_000, 8_000, 14_000, 30_000),
    "dcc": (50, 100, 150, 200, 250, 300, 350, 400, 450, 500),
    "shadowdark": (50, 50, 50, 125, 125, 125, 200),
}
