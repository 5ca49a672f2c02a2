import re
from dataclasses import replace

import pytest

from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Exit
from mtg_dungeon.model.map import Chamber, Door, Hazard, Map, Spot, Way
from mtg_dungeon.play.chart import draw_known_map
from mtg_dungeon.play.clock import PACES_A_TURN
from mtg_dungeon.play.exits import list_all_exits
from mtg_dungeon.saves.places import DoorKey, HallPlace, RoomPlace
from tests.play.player import Player, campaign, dealt

LAYOUTS = ("cards", "suits", "fate", "gauntlet", "none")
SNARE = Hazard("Snare", "A loop of wire glints.", "It bites.", 12)


def marked(dungeon):
    """Each room's words carry its number."""

    def mark(room):
        tag = f"<<{room.number}>>"
        words = dict.fromkeys(("name", "read_aloud", "note", "want", "tactics"), tag)
        return replace(room, blocks=tuple(replace(b, title=tag) for b in room.blocks), **words)

    return replace(dungeon, rooms=tuple(map(mark, dungeon.rooms)))


def quiet(dungeon, **changes):
    """With no monsters, and these changes to room 1."""
    rooms = [replace(r, monsters=(), mood=None, furnishings=()) for r in dungeon.rooms]
    return replace(dungeon, wanderers=(), rooms=(replace(rooms[0], **changes), *rooms[1:]))


def at_a_door(**changes):
    """A player in room 1, and the number of an exit whose door has these changes."""
    dungeon = quiet(dealt(rooms=4))
    way = next(way for way in dungeon.rooms[0].exits if way.rooms)
    doors = list(dungeon.map.doors)
    doors[way.door] = replace(doors[way.door], **{"dc": 13, "onward": way.side, **changes})
    player = Player(replace(dungeon, map=replace(dungeon.map, doors=tuple(doors))))
    return player.stand_in(RoomPlace(1)), lambda: player.number_of(
        lambda w: w.key == DoorKey(way.door)
    )


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_player_reaches_the_boss_and_is_shown_no_unopened_room(layout):
    def watch(player):
        game = player.game
        opened = set(game.progress.opened_rooms)
        drawn = "\n".join(draw_known_map(game, 200))
        assert {int(n) for n in re.findall(r"<<(\d+)>>", player.said + drawn)} <= opened
        if plan := game.level.map:
            assert {int(n) for n in re.findall(r"\d+", drawn)} == opened
            signed = ("water", "chasm", "lava", "bridge", "cells")
            drawn_over = {at for at, kind in plan.index_terrain().items() if kind in signed}
            floor = sum(len({*c.squares()} - drawn_over) for c in plan.chambers if c.room in opened)
            assert floor - len(opened) - 1 <= drawn.count("·") <= floor
            assert "$" not in drawn

    player = Player(marked(dealt(rooms=5, layout=layout)), watch).reach_the_boss()
    assert "<<5>>" in player.said
    assert "won" in player.type("kill all")


def test_the_map_and_the_scene_do_not_depend_on_what_is_unseen():
    dungeon = dealt(rooms=6)  # a room's sign alone is meant to be noticed from outside
    dungeon = replace(dungeon, rooms=tuple(replace(room, sign="") for room in dungeon.rooms))
    player = Player(dungeon)
    while len(player.game.progress.opened_rooms) < 2:
        player.type(player.next_move())
    seen = player.game.progress.visited
    near = {way.to for place in seen for way in list_all_exits(player.game, place)}
    halls = [s for hall in dungeon.map.halls for s in hall]
    kept = tuple(s for s in halls if HallPlace(s) in {*seen, *near})
    rooms = (r if RoomPlace(r.number) in seen else dungeon.rooms[0] for r in dungeon.rooms)
    assert len(kept) < len(halls)
    plan = replace(dungeon.map, halls=(kept,))
    other = Player(replace(dungeon, rooms=tuple(rooms), map=plan, reserve=()))
    other.game.state = player.game.state
    for line in ("look", "map", "exits", "status", "terms", "to 6", "look dead"):
        assert (player.type(line), player.said) == (other.type(line), other.said)


def test_a_large_map_is_cut_to_the_part_that_the_party_is_in():
    player = Player(dealt(rooms=12))
    for room in range(1, 13):
        player.stand_in(RoomPlace(room))
        *rows, _, _ = draw_known_map(player.game, 20, is_whole=False)
        assert sum(row.count("X") for row in rows) == 1
        assert len(rows) <= 18
        assert all(len(row) <= 20 for row in rows if "map" not in row)
    assert len(draw_known_map(player.game, 200)) > 20


@pytest.mark.parametrize("layout", ["cards", "gauntlet"])
def test_a_player_takes_a_campaigns_stairs_and_learns_no_secret_unasked(layout):
    story = campaign(layout)

    def watch(player):
        for figure in story.cast:
            assert not figure.secret or repr(figure.secret)[1:-1] not in player.said

    player = Player(story, watch).reach_the_boss()
    assert player.history.count("stairs") == 1
    assert ("lair" in player.type("round", "round")) == bool(story.lair)
    player.watch = None
    assert "monsters want" in player.type("talk")
    assert "won" in player.type("kill all")


def test_in_a_campaign_with_no_plan_one_check_wins_a_secret():
    story = campaign()
    levels = tuple(replace(level, plan=None) for level in story.levels)
    player = Player(replace(story, levels=levels)).reach_the_boss()
    assert "confides" in player.type("talk =15")
    assert "ending" not in player.type("kill all")


def test_stairs_lead_back_up_and_the_road_is_rolled_both_ways():
    story = campaign()
    player = Player(replace(story, levels=tuple(map(quiet, story.levels)))).reach_the_boss()
    player.type("to up", "up")
    assert player.game.state.depth == 1
    assert "home" in player.type("to out", "out")
    player = Player(dealt(rooms=4))
    player.type("go", "to out", "out")
    assert player.game.state.rolls["wanderers"] == 2


@pytest.mark.parametrize("kind", ["stuck", "locked", "barred"])
def test_a_fast_door_looks_plain_and_holds_until_it_is_forced(kind):
    player, number = at_a_door(kind=kind)
    player.type("look")
    assert kind not in player.said
    assert "#" not in player.said
    assert player.type(number()) == [kind]
    assert player.type("force =12") == ["failed"]
    assert player.game.state.place == RoomPlace(1)
    assert ("picked" in player.type("pick =13")) == (kind == "locked")
    player.type("force =13")
    assert player.game.state.place != RoomPlace(1)


def test_a_key_opens_its_door_and_a_bar_lifts_from_behind():
    player, number = at_a_door(kind="locked", key_room=1)
    player.type("search", "loot")
    assert player.game.progress.keys
    assert "key turns" in player.type(number())
    player, number = at_a_door(kind="barred", onward="nowhere")
    assert "bar lifted" in player.type(number())


def test_a_secret_door_is_not_shown_until_found_and_may_open_one_way():
    player, number = at_a_door(kind="secret", one_way="nowhere")
    player.type("look")
    assert "secret" not in player.said
    assert "nothing found" in player.type("search =12")
    assert "secret here" in player.type("search =13")
    assert "$" in "".join(draw_known_map(player.game, 80))
    assert player.type(number()) == ["one way"]


def test_a_rooms_trap_shows_only_its_sign_until_found_or_sprung():
    def entered():
        player = Player(quiet(dealt(layout="none"), hazard=SNARE))
        player.type("go", "1")
        assert SNARE.sign in player.said
        assert SNARE.name not in player.said
        return player

    assert "sprung" in entered().type("1")
    assert "sprung" not in entered().type("back")
    assert "sprung" not in entered().type("search =12", "1")
    assert "sprung" in entered().type("search =12", "disarm =7")
    assert "disarmed" in entered().type("search =12", "disarm =8", "disarm =12")


@pytest.mark.parametrize("is_trap", [True, False])
def test_a_hall_stops_the_party_at_a_traps_sign_or_a_band(is_trap):
    dungeon = quiet(dealt(rooms=4))
    scout = Player(dungeon)
    scout.type("go")
    square = scout.game.state.place.square
    band = Spot("A", *square, "monsters", monsters=(dungeon.boss,) * 2)
    spot = Spot("A", *square, "trap", SNARE) if is_trap else band
    player = Player(replace(dungeon, map=replace(dungeon.map, spots=(spot,))))
    player.type("go")
    if is_trap:
        assert SNARE.sign in player.said
        assert SNARE.name not in player.said
        assert "sprung" in player.type(player.number_of(lambda way: way.kind == "hall"))
    else:
        assert [foe.letter for foe in player.game.standing_foes] == ["a", "b"]
        assert player.type(player.number_of(lambda way: way.kind == "door")) == ["beset"]
        assert "fled" in player.type("back")


def test_listening_moves_the_surprise_roll_by_one():
    dungeon = replace(dealt(layout="none"), wanderers=())
    outcomes = set()
    for seed in map(str, range(1, 25)):
        player = Player(dungeon, seed=seed)
        heard = Stream(seed, "play", "listening", 1).die(6) <= 2
        assert player.type("go", "listen") == ["stirring" if heard else "unheard"]
        assert player.type("listen") == ["listened"]
        die = Stream(seed, "play", "surprise", 1).die(6)
        surprised = "surprised" in player.type("1")
        assert surprised == (die + (1 if heard else -1) <= 2)
        outcomes.add((heard, surprised))
    assert len(outcomes) >= 3


def test_wanderers_are_checked_every_two_turns_and_come_on_a_one():
    dungeon = dealt(layout="none")
    player = Player(replace(quiet(dungeon), wanderers=dungeon.wanderers)).stand_in(RoomPlace(1))
    for turn in range(1, 41):
        kinds = player.type("wait")
        assert player.game.state.paces == turn * PACES_A_TURN
        assert player.game.state.rolls.get("wanderers", 0) == turn // 2
        is_due = turn % 2 == 0 and Stream("1", "play", "wanderers", turn // 2).die(6) == 1
        assert ("wanderer" in kinds) == is_due
        player.type("spare all")
    assert "wanderer" in player.history


def test_a_search_covers_the_known_hall_and_the_party_then_stops_at_the_door():
    hall = tuple((1, y) for y in range(1, 6))
    chamber = Chamber(1, 3, 2, 2, 2, (4, 3))
    door, entrance = Door(2, 3, "secret", "east", 13), Way(1, 1, "entrance", "north")
    dungeon = quiet(dealt(rooms=1), exits=(Exit("west", 0, by_hall=True),))
    player = Player(replace(dungeon, map=Map(6, 7, (chamber,), (hall,), (door,), (entrance,))))
    player.type("go")
    assert player.game.state.place == HallPlace((1, 5))
    assert "secret along" in player.type("search =13")
    player.type("back", "east")
    assert player.game.state.place == RoomPlace(1)
