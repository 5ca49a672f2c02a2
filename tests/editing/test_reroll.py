"""Dealing one room of a finished dungeon again."""

import json
from collections import Counter
from dataclasses import fields, replace

import pytest

from mtg_dungeon import OptionError, build_dungeon, load, load_deck, render, reroll_room
from mtg_dungeon.generate.plan.sides import can_carry_quarrel
from tests.cli.running import call
from tests.generate.adventure_checks import SABOTAGE, assert_references_hold
from tests.makers import card, deck
from tests.shared import in_long_sweep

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


def list_references(dungeon, number):
    """Return, by the fields of a room that tell of it, each part of the plan that can move."""
    plan, rivals = dungeon.plan, dungeon.plan.rivals
    meeting = next((each for each in plan.meetings if each.room == number), None)
    is_rival = bool(rivals) and number in rivals.rooms
    terms = is_rival and (rivals.rooms[0], plan.find_prize("rivals"), rivals.foe_room)
    pieces = [piece for piece in plan.pieces if piece.room == number]
    prizes = [prize for prize in plan.prizes if prize.room == number]
    sights = [piece.sight for piece in pieces], is_rival and rivals.name
    return {
        ("name", "sign"): [piece.title for piece in pieces if piece.title],
        ("read_aloud",): sights,
        ("features",): (pieces, prizes, sights),
        ("want", "way_round"): terms,
        ("tactics",): meeting and (meeting.flight, meeting.flee_room),
    }


def can_stay_rivals(room, old):
    """Return whether a room's new monsters suit the quarrel, and their table lets them be calm."""
    return room.holds != "hostile" and can_carry_quarrel(room, old)


def assert_plan_moves_only_at_need(before, after, number):
    """Assert that the plan changes, outside a room, only where it relied on what has gone."""
    old, new, room = before.plan, after.plan, after.rooms[number - 1]
    lacks = {"guard_room": room.mood != "hostile", "hoard_room": room.hoard is None}
    for piece in set(old.pieces) - set(new.pieces):
        is_adrift = any(n == number and lacks.get(slot) for slot, n in piece.links)
        assert is_adrift or (piece.role, piece.room) == ("scene", number), piece
    assert {p for p in old.prizes if p.wanted_by != "rivals"} <= set(new.prizes)
    was, now = ({*(plan.rivals.rooms if plan.rivals else ())} for plan in (old, new))
    for meeting in set(old.meetings) - set(new.meetings):
        is_adrift = meeting.flee_room == number and room.mood != "hostile"
        assert is_adrift or meeting.room in {number, *(was ^ now)}, meeting
    if old.rivals and (number not in was or can_stay_rivals(room, before.rooms[number - 1])):
        assert new.find_prize("rivals") == old.find_prize("rivals")
        assert replace(new.rivals, foe_room=old.rivals.foe_room) == old.rivals
        is_adrift = old.rivals.foe_room == number and room.mood != "hostile"
        assert is_adrift or new.rivals.foe_room == old.rivals.foe_room


def assert_only_references_change(before, after, number):
    """Assert that another room changes only in who hears whom, and in what the plan moved."""
    assert_plan_moves_only_at_need(before, after, number)
    for old, new in zip(before.rooms, after.rooms, strict=True):
        if old.number == number:
            continue
        was, now = list_references(before, old.number), list_references(after, old.number)
        free = {"heard_in", *(name for names in was if was[names] != now[names] for name in names)}
        if number in (*old.heard_in, *new.heard_in):
            free |= {"alarm", "rating"}
        changed = {f.name for f in fields(old) if getattr(old, f.name) != getattr(new, f.name)}
        if "features" in changed - free:  # what sabotage does follows the boss's moves
            kinds = {feature.kind for feature in set(old.features) ^ set(new.features)}
            assert kinds <= {*SABOTAGE, "reckoning"}, (number, old.number)
            assert number == len(before.rooms)
        assert changed - {"features"} <= free, (number, old.number)


@pytest.mark.parametrize(
    ("rooms", "options"), [*((4, way) for way in WAYS), *in_long_sweep((10, {}))]
)
def test_other_rooms_change_only_where_a_reference_forces_it(rooms, options):
    before = build_dungeon(STARTER, seed=4, rooms=rooms, **options)
    for number in range(1, len(before.rooms) + 1):
        after = reroll_room(before, number)
        assert after.rooms[number - 1].rerolls == 1
        assert after.rooms[number - 1].exits == before.rooms[number - 1].exits
        assert_only_references_change(before, after, number)
        assert_references_hold(after)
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
