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
