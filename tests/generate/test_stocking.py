"""The stocking tables, the gauntlet and wandering monsters."""

import re
from collections import Counter

import pytest

from mtg_dungeon import DeckError, build_dungeon, load_deck, render
from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.generate.rooms.gauntlet import roll_stages
from mtg_dungeon.generate.rooms.tables.gauntlet import BOONS
from mtg_dungeon.generate.rooms.wandering import choose_band
from mtg_dungeon.model.dice import Stream
from tests.makers import card, deck, entry
from tests.shared import in_long_sweep, long_sweep

STARTER = load_deck("starter")


def build_many_rooms(**options):
    """Return the rooms, less the bosses', of four dungeons of 500 rooms."""
    dungeons = (
        build_dungeon(STARTER, seed=seed, rooms=500, level=1, **options) for seed in range(4)
    )
    return [room for dungeon in dungeons for room in dungeon.rooms[:-1]]


def approximate_sixths(rooms):
    """Return how many rooms in six hold each thing, to be compared approximately."""
    counts = Counter(room.holds for room in rooms)
    return pytest.approx({holds: 6 * n / len(rooms) for holds, n in counts.items()}, abs=0.2)


@long_sweep
def test_classic_stocking():
    rooms = build_many_rooms(stock="classic", layout="none")
    assert approximate_sixths(rooms) == {"monsters": 2, "trap": 1, "weird": 1, "nothing": 2}
    assert all(bool(room.monsters) == (room.holds == "monsters") for room in rooms)
    assert all(room.furnishings[0].trap for room in rooms if room.holds == "trap")


@long_sweep
def test_ose_stocking_and_its_treasure():
    rooms = build_many_rooms(stock="ose", layout="none")
    assert approximate_sixths(rooms) == {"monsters": 2, "trap": 1, "weird": 1, "nothing": 2}
    for holds, chance in {"nothing": 2, "monsters": 3, "weird": 0, "trap": 2}.items():
        hoards = [bool(room.hoard) for room in rooms if room.holds == holds]
        assert 6 * sum(hoards) / len(hoards) == pytest.approx(chance, abs=0.4)


def test_our_own_tables_fill_in_for_a_deck_of_bears():
    rooms = build_dungeon(deck((30, card())), seed=1, rooms=40, stock="classic", level=6).rooms
    traps = [room.hazard for room in rooms if room.holds == "trap"]
    assert {trap.dc for trap in traps} == {14}
    assert any("3d6" in trap.effect for trap in traps)
    weird = [room for room in rooms if room.holds == "weird"]
    assert weird
    assert all(any(feature.kind == "note" for feature in room.features) for room in weird)


def test_wanderers_are_the_reserves_common_creatures():
    dungeon = build_dungeon("starter-commander", seed=1)
    entries = {entry.name: entry for entry in dungeon.entries}
    assert len({one.doing for one in dungeon.wanderers}) == 6
    assert all(one.name in dungeon.reserve for one in dungeon.wanderers)
    assert not any(entries[one.name].is_legendary for one in dungeon.wanderers)


@pytest.mark.parametrize("number", [1, 3, 5, 7])
def test_a_fate_band_has_five_hit_points_a_number(number):
    roamers = {e.name: e for e in (entry("Small", "{1}"), entry("Large", "{4}"))}
    band = choose_band(number, list(roamers.values()), Stream("1"))
    assert abs(sum(roamers[name].hit_points for name in band) - 5 * number) <= 3


def test_the_gauntlets_stages_and_doors_are_d6s():
    floors = [roll_stages(None, str(seed), []) for seed in range(1200)]
    for counts in (Counter(map(len, floors)), Counter(len(s) for f in floors for s in f)):
        assert sorted(counts) == [1, 2, 3, 4, 5, 6]
        assert max(counts.values()) < 1.3 * min(counts.values())


@long_sweep
def test_what_lies_behind_the_gauntlets_doors():
    rooms = build_many_rooms(layout="gauntlet")
    halves = dict.fromkeys(("treasure", "trap", "shop", "boon"), 0.5)
    assert approximate_sixths(rooms) == {"passive": 1, "wary": 1, "hostile": 1, "rest": 1, **halves}
    assert all(r.mood == r.holds for r in rooms if r.holds in ("passive", "wary", "hostile"))
    assert all(o.price_gp for room in rooms if room.holds == "shop" for o in room.offers)
    assert len({o.name for r in rooms if r.holds == "boon" for o in r.offers}) == len(BOONS) >= 20
    dcs = {dc for room in rooms if room.challenge for _, dc in room.challenge.ways}
    assert dcs == {5, 10, 15, 20, 25}


@pytest.mark.parametrize("rooms", [1, 2, 9])
def test_the_gauntlet_has_the_rooms_asked_for(rooms):
    dungeon = build_dungeon(STARTER, seed=1, layout="gauntlet", rooms=rooms)
    assert [n for stage in dungeon.stages for n in stage] == list(range(1, rooms))
    assert dungeon.boss in dungeon.rooms[-1].cards


@pytest.mark.parametrize(
    ("word", "text", "hidden"),
    [
        ("spider", "Two Spiders wait", True),
        ("Spiders", "a spider's web", True),
        ("wolves", "Dire Wolf", True),
        ("elf", "Élves", True),
        ("rat", "a pirate's crate", False),
        ("c++ (x", "anything", False),
    ],
)
def test_a_word_is_matched_whole_in_either_number(word, text, hidden):
    assert AvoidFilter([word]).is_avoided(text) == hidden


@pytest.mark.parametrize("layout", ["fate", "gauntlet"])
@pytest.mark.parametrize(
    "word", ["water", *in_long_sweep("spider", "skeleton", "fire", "crypt", "blade", "letter")]
)
def test_an_avoided_word_is_on_no_page(word, layout):
    dungeon = build_dungeon(
        "starter-commander", seed=1, rooms=40, layout=layout, avoid=[word], level=3
    )
    assert not re.findall(rf"(?i)\b{word}s?\b", render(dungeon, format="md"))


def test_avoid_reaches_summons_that_the_card_does_not_name():
    ghostly = card("Widow", text="Afterlife 1")
    assert build_dungeon(deck(ghostly, card()), avoid=["spirits"]).boss == "Test"
    with pytest.raises(DeckError, match="every card"):
        build_dungeon(deck(ghostly), avoid=["spirit"])
