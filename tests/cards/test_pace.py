"""The gap between requests, kept through a file."""

import time
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from pathlib import Path

import pytest

from mtg_dungeon.cards.cache import clear_cache
from mtg_dungeon.cards.scryfall import pace
from mtg_dungeon.cards.scryfall.pace import Pacer
from mtg_dungeon.cards.store.location import PACE_FILE

GAP = 0.05


def take_turn(folder: Path, rest: float | None = None) -> float:
    """Take one turn with a new pacer, and return the time at which it came."""
    with Pacer(folder / PACE_FILE, lambda _: None).take_turn() as turn:
        turn.rest = rest or turn.rest
        return time.time()


def test_separate_pacers_share_one_queue(cache_dir: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(pace, "GAP_SECONDS", GAP)
    with ThreadPoolExecutor(4) as pool:
        times = sorted(pool.map(take_turn, [cache_dir] * 6))
    assert min(later - earlier for earlier, later in pairwise(times)) >= GAP * 0.99


def test_a_pause_outlasts_its_run_and_a_cleared_cache(cache_dir: Path, slept: list[float]) -> None:
    take_turn(cache_dir, rest=60)
    clear_cache(cache_dir)
    take_turn(cache_dir)
    assert slept == [pytest.approx(60, abs=2)]


def test_a_clock_put_back_does_not_lengthen_the_wait(
    cache_dir: Path, slept: list[float], monkeypatch: pytest.MonkeyPatch
) -> None:
    take_turn(cache_dir)
    monkeypatch.setattr("time.time", lambda: 1000.0)
    take_turn(cache_dir)
    assert slept == [pace.GAP_SECONDS]


def test_a_damaged_record_means_a_full_gap(tmp_path: Path, slept: list[float]) -> None:
    (tmp_path / PACE_FILE).write_bytes(b"not a database" * 100)
    take_turn(tmp_path)
    assert slept == [pytest.approx(pace.GAP_SECONDS, abs=0.2)]
