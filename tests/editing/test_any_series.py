"""Any series of edits leaves a save that loads, prints, and has no reference to what is gone."""

import gzip
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from random import Random

import pytest

from mtg_dungeon import EditError, build_campaign, build_dungeon, edit, load, render
from mtg_dungeon.edits import AddNote, SetText
from mtg_dungeon.model.campaign import levels_of
from tests.editing.random_edits import assert_is_whole, assert_rooms_agree, draw_edit
from tests.shared import long_sweep

RELEASED = Path(__file__).parents[1] / "released" / "c1d8d29"
BUILD = partial(build_dungeon, "starter-commander", seed=4, offline=True)
STARTS = {
    "plain": partial(BUILD, rooms=6),
    "tuned": partial(BUILD, rooms=4, system="5e", level=3, balance=True),
    "literal": partial(BUILD, rooms=5, literal=True, stock="classic", roll_hp=True, level=3),
    "gauntlet": partial(BUILD, rooms=6, layout="gauntlet", balance=False, level=3),
    "campaign": partial(build_campaign, seed=4, levels=2, rooms=3, level=3, offline=True),
    "old": lambda: load(gzip.decompress((RELEASED / "tuned.json.gz").read_bytes())),
}


@cache
def start(name):
    return STARTS[name]()


def run_series(name, seed, steps):
    """Make some edits at random, and assert that all holds and that the user's words are kept."""
    adventure, random, made, written = start(name), Random(f"{name} {seed}"), 0, {}
    while made < steps:
        change = draw_edit(adventure, random, f"Zq{made}x")
        with suppress(EditError):
            adventure, made = edit(adventure, change, offline=True), made + 1
            for level in levels_of(adventure):
                assert_rooms_agree(level)
            if isinstance(change, AddNote):
                written[made] = change.text
            elif isinstance(change, SetText) and change.part in ("name", "read_aloud"):
                written[change.depth, change.room, change.part] = change.text
    assert_is_whole(adventure)
    book = render(adventure, format="md")
    assert not [text for text in written.values() if text not in book]


@pytest.mark.parametrize("name", STARTS)
def test_a_series_of_edits_leaves_a_whole_save(name):
    run_series(name, 0, 10)


@long_sweep
@pytest.mark.parametrize("name", STARTS)
def test_many_series_do(name):
    for seed in range(1, 13):
        run_series(name, seed, 1 + seed)
