"""Dealing one room of a finished dungeon again."""

import json
from collections import Counter
from dataclasses import replace

import pytest

from mtg_dungeon import OptionError, build_dungeon, load, load_deck, render, reroll_room
from tests.cli.running import call
from tests.makers import card, deck

STARTER = load_deck("starter-commander")
WAYS = [
    {},
    {"layout": "suits", "stock": "classic"},
    {"layout": "fate", "stock": "ose", "system": "ose"},
    {"layout": "gauntlet"},
    {"layout": "none", "system": "5e", "balance": True},
]


def count_cards(dungeon):
    """Return the number of copies of each card in a dungeon's rooms and reserve."""
    return Counter([*dungeon.reserve, *(name for room in dungeon.rooms for name in room.cards)])


@pytest.mark.parametrize("options", WAYS)
def test_only_that_room_changes(options):
    before = build_dungeon(STARTER, seed=4, rooms=4, **options)
    for number in range(1, len(before.rooms) + 1):
        after = reroll_room(before, number)
        assert after.rooms[number - 1].rerolls == 1
        assert after.rooms[number - 1].exits == before.rooms[number - 1].exits
        for old, new in zip(before.rooms, after.rooms, strict=True):
            assert old.number == number or replace(new, heard_in=old.heard_in) == old
        assert count_cards(after) == count_cards(before)
        assert (after.title, after.boss) == (before.title, before.boss)
        assert not before.map or after.map.rows == before.map.rows
        assert len({room.name for room in after.rooms}) == len(after.rooms)
        assert load(render(after, format="json").encode()) == after


def test_the_new_cards_come_from_the_reserve_and_the_boss_stays():
    before = build_dungeon(STARTER, seed=1, rooms=4)
    assert set(reroll_room(before, 2).rooms[1].cards) <= set(before.reserve)
    assert before.boss in reroll_room(before, 4).rooms[3].cards


def test_the_same_save_gives_the_same_room_unless_the_seed_differs():
    before = build_dungeon(STARTER, seed=1, rooms=4)
    once = reroll_room(before, 2)
    assert reroll_room(before, 2) == once
    assert reroll_room(before, 2, seed="again").rooms[1].cards != once.rooms[1].cards
    assert reroll_room(once, 2).rooms[1].cards != once.rooms[1].cards


@pytest.mark.parametrize("count", [2, 5])
def test_a_deck_with_no_reserve_can_be_rerolled(count):
    before = build_dungeon(deck((count, card("Bear"))), seed=1, rooms=3)
    for number in range(1, len(before.rooms) + 1):
        assert set(reroll_room(before, number).rooms[number - 1].cards) == {"Bear"}


@pytest.mark.parametrize("number", [0, 5, -1, True, "2"])
def test_a_room_that_is_not_there(number):
    with pytest.raises(OptionError, match="from 1 to 4"):
        reroll_room(build_dungeon(STARTER, seed=1, rooms=4), number)


def test_the_save_is_replaced_only_when_asked(capsys, tmp_path):
    save = tmp_path / "save.json"
    call(capsys, "build", "--seed", 1, "-o", save)
    before = save.read_text()
    status, _, err = call(capsys, "reroll", save, "--room", 2)
    assert (status, save.read_text()) == (0, before)
    assert "-o SAVE --force" in err
    assert call(capsys, "reroll", save, "--room", 2, "-o", save)[0] != 0
    assert call(capsys, "reroll", save, "--room", 2, "-o", save, "--force")[0] == 0
    assert json.loads(save.read_text())["rooms"][1]["rerolls"] == 1


@pytest.mark.parametrize("literal", [False, True])
def test_a_loaded_save_is_given_the_same_moves_as_a_fresh_dungeon(literal):
    fresh = build_dungeon(STARTER, seed=4, rooms=4, system="5e", balance=True, literal=literal)
    loaded = load(render(fresh, format="json").encode())
    for number in (1, 4):
        assert reroll_room(loaded, number) == reroll_room(fresh, number)
    (boss, *_) = reroll_room(loaded, 4).rooms[-1].blocks
    assert boss.moves
    assert boss.adapted != literal
