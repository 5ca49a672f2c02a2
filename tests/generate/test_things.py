"""The objects, traps and treasure that a room's cards and hoard become."""

from dataclasses import replace
from functools import cache

import pytest

from mtg_dungeon import build_campaign, build_dungeon, load_deck, render, reroll_room
from mtg_dungeon.adapt.flavour import fixtures
from mtg_dungeon.adapt.things import find_fixture
from mtg_dungeon.generate.rooms.tables import consumables
from mtg_dungeon.generate.rooms.tables.hazards import PITS, TRAPS
from mtg_dungeon.generate.rooms.tables.traps import TRAP_ROWS
from mtg_dungeon.generate.rooms.treasure import appraise_hoard, resize_hoard
from mtg_dungeon.generate.story.sighted import split_sight
from mtg_dungeon.model.dungeon import Hoard
from tests.generate.thing_checks import (
    assert_nothing_is_in_two_places,
    assert_things_hold,
    find_treasure_text,
)
from tests.makers import card, deck, entry

WAYS = [
    {"system": "5e", "level": 4},
    {"system": "ose", "level": 1, "stock": "ose"},
    {"system": "dcc", "level": 2, "stock": "classic", "layout": "none"},
    {"system": "shadowdark", "level": 5, "layout": "gauntlet"},
    {"literal": True, "level": 3},
]
BLAST = card("Blast", "{R}", "Sorcery", "Blast deals 3 damage to any target.")
AXE = card("Plain Axe", "{1}", "Artifact — Equipment", "Equipped creature gets +1/+0.\nEquip {1}")
FONT = card("Font of Cheer", "{W}", "Enchantment", "Creatures you control get +1/+1.")


@cache
def build_sample(index):
    """Return ten rooms of the starter deck, built in one of the `WAYS`."""
    return build_dungeon(load_deck("starter-commander"), seed=index, rooms=10, **WAYS[index])


def build_from(*cards, rooms=4, **options):
    """Return a dungeon with no map, dealt from many copies of these cards and one boss."""
    cards = deck(*((20, one) for one in cards), commanders=[card("Boss")])
    return build_dungeon(cards, seed=1, rooms=rooms, layout="none", level=3, **options)


@pytest.mark.parametrize("index", range(len(WAYS)))
def test_every_thing_is_a_feature_and_no_separate_line_repeats_it(index):
    dungeon = build_sample(index)
    assert_things_hold(dungeon)
    page = render(dungeon, format="md")
    assert "**Treasure.**" in page
    assert not any(line in page for line in ("**Hoard:**", "**Key:**", "**Trigger:**"))


@pytest.mark.parametrize("index", [1, 3])
def test_rerolls_keep_the_treasure_whole(index):
    dungeon = build_sample(index)
    for number in (10, *(room.number for room in dungeon.rooms[:5] if room.hoard)):
        dungeon = reroll_room(dungeon, number, seed="again")
        assert_things_hold(dungeon)


def test_no_item_or_potion_comes_twice_in_a_campaign():
    campaign = build_campaign(load_deck("starter-commander"), seed=1, levels=3, level=2)
    assert_nothing_is_in_two_places(*campaign.levels)


def test_a_room_with_no_features_still_prints_its_hoard_keys_and_traps():
    dungeon = build_from(BLAST)
    rooms = tuple(replace(room, features=()) for room in dungeon.rooms)
    page = render(replace(dungeon, rooms=rooms, plan=None), format="md")
    assert all(line in page for line in ("**Hoard:**", "**Trigger:**", "**Way round:**", "potion"))
    dungeon = next(d for d in map(build_sample, (0, 1, 4)) if any(x.key_room for x in d.map.doors))
    rooms = tuple(replace(room, features=()) for room in dungeon.rooms)
    assert "**Key:**" in render(replace(dungeon, rooms=rooms, plan=None), format="md")


@pytest.mark.parametrize("literal", [False, True])
def test_only_the_first_copy_of_an_item_is_real(literal):
    dungeon = build_from(AXE, literal=literal)
    assert_things_hold(dungeon)
    first, second = dungeon.rooms[:2]
    assert (first.fakes, second.fakes) == ((), ("Plain Axe",))
    assert "Plain Axe (below)" in find_treasure_text(first)
    assert "a powerless copy of Plain Axe" in find_treasure_text(second)


def test_a_shrine_is_an_object_from_its_name_and_its_box_does_not_repeat_its_use():
    dungeon = build_from(FONT, rooms=2)
    (feature,) = (f for f in dungeon.rooms[0].features if f.box)
    assert (feature.name, feature.decor) == ("Font", "well")
    assert feature.text.endswith(
        "Drink from it (as pictured) to gain Font of Cheer (below), once in all."
    )
    page = render(dungeon, format="md").split("### 1.")[1].split("### 2.")[0]
    assert page.count("brims with bright water") == 1
    assert "touch it" not in page


def test_scrolls_in_one_room_are_each_a_different_thing():
    spells = [card(f"Cure {n}", "{W}", "Sorcery", "You gain 3 life.") for n in "ABCDEF"]
    dungeon = build_from(*spells, rooms=8)
    assert_things_hold(dungeon)
    assert any(sum(f.role == "scroll" for f in room.furnishings) > 1 for room in dungeon.rooms)
    for room in dungeon.rooms:
        names = [feature.name for feature in room.features if feature.box]
        assert len(set(names)) == len(names)


def test_a_level_does_not_repeat_a_trap_until_its_table_is_used_up():
    dungeon = build_from(BLAST, rooms=9)
    assert_things_hold(dungeon)
    assert len({room.furnishings[0].trap.sign for room in dungeon.rooms[:8]}) == 8


def test_avoided_words_stay_out_of_objects_traps_and_treasure():
    words = ["water", "soot", "sword", "imp", "potion"]
    dungeon = build_from(BLAST, FONT, rooms=10, avoid=words)
    assert_things_hold(dungeon)
    for room in dungeon.rooms:
        said = " ".join([room.read_aloud, *(feature.text for feature in room.features)]).lower()
        assert not {word.strip(".,:;") for word in said.split()} & set(words)


@pytest.mark.parametrize(("level", "xp_to_gain"), [(1, 2000), (4, 8000), (6, 32000)])
def test_ten_rooms_of_ose_hold_a_quarter_of_a_level_in_gold(level, xp_to_gain):
    cards = deck((40, card("Bear")))
    dungeon = build_dungeon(cards, seed=1, rooms=10, level=level, party=5, system="ose")
    gold = sum(appraise_hoard(room.hoard) for room in dungeon.rooms if room.hoard)
    assert gold == pytest.approx(5 * xp_to_gain / 4, rel=0.05)
    assert any(step.drawn is None and "scaled" in step.result for step in dungeon.steps)


def test_shadowdark_treasure_has_its_xp():
    rooms = build_sample(3).rooms
    assert find_treasure_text(rooms[-1]).endswith(" 3 XP.")
    assert {find_treasure_text(room)[-5:] for room in rooms[:-1] if room.hoard} == {"1 XP."}


@pytest.mark.parametrize("worth", [1, 19, 20, 333, 12_345, 999_999])
def test_a_resized_hoard_is_worth_what_was_asked(worth):
    for hoard in (Hoard(100), Hoard(3000, 1200, (50, 10), (750,), "Axe")):
        resized = resize_hoard(hoard, worth)
        assert appraise_hoard(resized) == pytest.approx(worth, rel=0.05)
        assert resized.item == hoard.item


@pytest.mark.parametrize("cost", ["{W}", "{U}", "{B}", "{R}", "{G}", "{1}"])
def test_every_known_noun_gives_a_short_sight_that_is_not_the_cards_name(cost):
    for noun in (*fixtures.MONUMENTS, *fixtures.FIXTURES, "sword", "zzz"):
        thing = entry(noun.title(), cost, "Enchantment")
        for kind in ("shrine", "scroll", "curse"):
            sight, cue, _ = split_sight(find_fixture(thing, kind, lambda _: True).sight)
            assert cue
            assert len(sight.split()) <= 8
            assert noun not in sight.lower()


def test_the_tables_are_full_and_every_tell_has_one_noun():
    assert len({*consumables.HEALING_POTIONS, *consumables.POTIONS}) >= 30
    assert len(set(consumables.SCROLLS)) >= 20
    assert all(len(rows) >= 6 for rows in TRAP_ROWS.values())
    for row in (row for rows in TRAP_ROWS.values() for row in rows):
        assert row.tell.count("*") == 2
        assert len(f"{row.trigger} {row.way_round}".split()) <= 13
    for row in (*PITS, *(row for rows in TRAPS.values() for row in rows)):
        assert row.sign.count("*") == 2
        assert row.way_round
