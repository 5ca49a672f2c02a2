"""Real cards and decks, which may lie beside the checkout but never in it."""

import os
from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[2] / "shared"
REAL_CARDS = SHARED / "data" / "cards.jsonl.gz"
PRECONS = SHARED / "data" / "precons"

needs_shared = pytest.mark.skipif(
    not REAL_CARDS.exists(), reason="the real cards and decks are not in ../shared"
)
IS_FULL_SWEEP = bool(os.environ.get("MTG_DUNGEON_FULL_SWEEP"))
long_sweep = pytest.mark.skipif(not IS_FULL_SWEEP, reason="set MTG_DUNGEON_FULL_SWEEP=1 to run it")


def in_long_sweep(*cases):
    """Return these cases of a parametrised test, marked to run only in the full sweep."""
    rows = (case if isinstance(case, tuple) else (case,) for case in cases)
    return [pytest.param(*row, marks=long_sweep) for row in rows]


def sweep_size(quick, full):
    """Return how many seeds, rooms or examples this run should try."""
    return full if IS_FULL_SWEEP else quick
