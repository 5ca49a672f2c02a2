"""Each edit: what it changes, what follows, and what it leaves alone."""

import gzip
import json
import re
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import get_args

import pytest
from pydantic import TypeAdapter, ValidationError

from mtg_dungeon import (
    EditError,
    UnknownCardsError,
    build_campaign,
    build_dungeon,
    edit,
    load,
    render,
    reroll_room,
)
from mtg_dungeon import edits as e
from mtg_dungeon.model.dice import Dice
from tests.cards.fakes import card, write_cards
from tests.cli.running import call
from tests.editing.random_edits import assert_is_whole
from tests.generate.adventure_checks import assert_adventure_holds, list_written_lines

ROOT = Path(__file__).parents[2]
BUILD = partial(
    build_dungeon, "starter-commander", seed=7, rooms=8, level=3, system="5e", offline=True
)


@pytest.fixture(scope="module")
def plain():
    return load(render(BUILD(), format="json").encode())


@pytest.fixture(scope="module")
def tuned():
    return BUILD(balance=True)


@pytest.fixture(scope="module")
def campaign():
    return build_campaign(seed=3, levels=2, rooms=4, level=3, offline=True)


@pytest.fixture(scope="module")
def old():
    return load(gzip.decompress((ROOT / "tests/released/c1d8d29/dungeon.json.gz").read_bytes()))


@pytest.fixture
def ogres(tmp_path):
    """The options with which `edit` finds two cards that are in no deck."""
    body = {"type_line": "Creature — Ogre", "power": "6", "toughness": "6", "mana_cost": "{5}{R}"}
    cards = [card("Bog Ogre", **body), card("Wet Field", type_line="Land")]
    return {"cards": [write_cards(tmp_path / "cards.json", cards)], "offline": True}


def find_fight(dungeon):
    """Return the first room before the last whose leader has a move, and that leader."""
    fights = (room for room in dungeon.rooms[:-1] if room.mood)
    room = next(r for r in fights if any(not move.keyword for move in r.blocks[0].moves))
    return room, room.monsters[0].name


def by_hand(dungeon, change):
    """Return a dungeon as it opens after `change` has been made to its JSON."""
    data = json.loads(render(dungeon, format="json"))
    change(data)
    return load(json.dumps(data).encode())


def book(adventure):
    return render(adventure, format="md")


def test_every_edit_is_read_from_json_by_its_kind():
    adapter = TypeAdapter(e.Edit)
    typed = '{"kind": "move_card", "room": 3, "card": "3a", "to": 5, "depth": 2}'
    assert adapter.validate_json(typed) == e.MoveCard(3, "3a", 5, depth=2)
    assert adapter.validate_json('{"kind": "redraw_map"}') == e.RedrawMap()
    assert len({kind.kind for kind in get_args(e.Edit)}) == len(e.__all__) - 1
    with pytest.raises(ValidationError):
        adapter.validate_json('{"kind": "redraw_map", "rooms": 3}')


@pytest.mark.parametrize(
    ("part", "item"),
    [("title", None), ("hook", None), ("aim", None), ("setting", None), ("theme", None),
     ("rumour", 2), ("clock", "1"), ("aftermath", 1), ("passage", "by force"), ("name", None),
     ("read_aloud", None), ("want", None), ("way_round", None), ("tactics", None)],
)  # fmt: skip
def test_a_text_is_printed_outlasts_changes_and_can_be_given_back(plain, part, item):
    in_room = part in ("name", "read_aloud", "want", "way_round", "tactics")
    change = e.SetText(part, "Quince jelly", 8 if in_room else None, item)
    mine = edit(plain, change)
    assert "Quince jelly" in book(mine)
    assert "Quince jelly" in book(edit(mine, e.RerollRoom(8), e.RedrawHook()))
    assert edit(mine, replace(change, text=None)) == plain


def test_rumours_call_a_room_by_its_new_name(plain):
    rumour = next(rumour for rumour in plain.lore.rumours if rumour.room)
    mine = edit(plain, e.SetText("name", "The Jam Cellar", rumour.room))
    assert all("Jam Cellar" in r.text for r in mine.lore.rumours if r.room == rumour.room)


def test_notes_are_numbered_and_can_be_removed(plain):
    mine = edit(plain, e.AddNote("One.", 2), e.AddNote("Two.", 2), e.AddNote("Three."))
    assert [(f.name, f.text) for f in mine.rooms[1].features[-2:]] == [
        ("Note", "One."),
        ("Note 2", "Two."),
    ]
    assert mine.lore.briefing[-1].text == "Three."
    lighter = reroll_room(edit(mine, e.SetText("feature", "", 2, "note")), 2)
    assert [f.text for f in lighter.rooms[1].features if f.kind == "note"] == ["Two."]


def test_words_for_treasure_outlast_a_reroll_and_hide_no_new_treasure(plain):
    name = next(f.name for f in plain.rooms[-1].features if f.kind == "treasure")
    mine = reroll_room(edit(plain, e.SetText("feature", "A tin crown.", 8, name)), 8)
    texts = {feature.kind: feature.text for feature in mine.rooms[-1].features}
    assert texts["note"] == "A tin crown." != texts["treasure"]


def test_a_hand_edit_outlasts_an_edit_even_of_words_that_were_set(plain):
    room, _ = find_fight(plain)

    def change(data):
        data["lore"]["hook"] = "By hand."
        data["rooms"][room.number - 1]["read_aloud"] = "Also by hand."
        data["rooms"][-1]["monsters"][0]["hit_points"] = 77
        data["rooms"][-1]["blocks"][0]["armor_class"] = 7

    mine = by_hand(edit(plain, e.SetText("hook", "By edit.")), change)
    mine = edit(mine, e.AddCard(room.number, "Twine Spider"), e.SetParty(level=6), offline=True)
    assert (mine.lore.hook, mine.rooms[room.number - 1].read_aloud) == ("By hand.", "Also by hand.")
    assert (mine.rooms[-1].monsters[0].hit_points, mine.rooms[-1].blocks[0].armor_class) == (77, 7)


def test_a_hand_edit_of_one_feature_leaves_the_others_to_follow(plain):
    def change(data):
        data["rooms"][-1]["features"][0]["text"] = "By hand."
        data["rooms"][-1]["features"].append({"name": "Cat", "text": "It watches."})

    first, *others, last = edit(by_hand(plain, change), e.SetParty(level=9)).rooms[-1].features
    assert (first.text, last.name) == ("By hand.", "Cat")
    assert tuple(others) == edit(plain, e.SetParty(level=9)).rooms[-1].features[1:]
    assert tuple(others) != plain.rooms[-1].features[1:]


def test_a_campaign_in_another_game_keeps_none_of_the_old_one_s_rolls(campaign):
    fifth = edit(campaign, e.SetParty(system="5e"))
    assert re.search(r"DC \d", book(fifth))
    assert not re.findall(r".*DC \d.*", book(edit(fifth, e.SetParty(system="ose"))))


@pytest.mark.parametrize("name", ["plain", "tuned"])
def test_a_new_monster_makes_its_fight_harder_and_leaves_the_rest(name, ogres, request):
    dungeon = request.getfixturevalue(name)
    room, _ = find_fight(dungeon)
    mine = edit(
        dungeon, e.AddCard(room.number, "bog ogre"), e.AddCard(room.number, "Bog Ogre"), **ogres
    )
    now = mine.rooms[room.number - 1]
    assert now.cards == (*room.cards, "Bog Ogre", "Bog Ogre")
    assert now.rating.odds.hp_lost > room.rating.odds.hp_lost
    assert {(m.name, m.hit_points) for m in room.monsters} <= {
        (m.name, m.hit_points) for m in now.monsters
    }
    assert [r.blocks for r in mine.rooms if r is not now] == [
        r.blocks for r in dungeon.rooms if r is not room
    ]
    assert_is_whole(mine)


@pytest.mark.parametrize("name", ["plain", "tuned"])
def test_a_room_can_be_emptied(name, request):
    dungeon = request.getfixturevalue(name)
    room = dungeon.rooms[dungeon.plan.rivals.rooms[0] - 1]
    mine = dungeon
    while monsters := mine.rooms[room.number - 1].monsters:
        mine = edit(mine, e.RemoveCard(room.number, monsters[0].id))
    now = mine.rooms[room.number - 1]
    assert (now.mood, now.want, now.tactics, now.alarm, now.name) == (
        None,
        None,
        None,
        None,
        room.name,
    )
    assert len(mine.reserve) - len(dungeon.reserve) == len(room.cards) - len(now.cards) > 0
    assert_is_whole(mine)


def test_a_swap_makes_a_new_boss_whom_the_story_names(plain, ogres):
    mine = edit(plain, e.SwapCard(8, plain.boss, "Bog Ogre"), **ogres)
    assert mine.boss == "Bog Ogre"
    assert "Bog Ogre" in mine.lore.aim
    assert not [line for line in list_written_lines(mine) if plain.boss.split()[-1] in line]
    assert_is_whole(mine)


def test_numbers_and_moves_are_rated_travel_and_outlast_a_new_party(tuned):
    room, name = find_fight(tuned)
    move = next(move.name for move in room.blocks[0].moves if not move.keyword)
    mine = edit(
        tuned,
        e.SetNumbers(room.number, name, hit_points=203, damage="4D6 + 1", save_dc=19),
        e.SetMove(room.number, name, move, name="Sneeze"),
        e.SetMove(room.number, name, "sneeze", text="All are blown over."),
    )
    assert mine.rooms[room.number - 1].rating.odds.hp_lost > room.rating.odds.hp_lost
    mine = edit(mine, e.MoveCard(room.number, name, 8), e.SetParty(5, 3, "ose"))
    block = next(block for block in mine.rooms[-1].blocks if block.name == name)
    assert (block.hit_points, block.damage, block.save_dc) == (203, "4d6+1", 19)
    assert Dice.parse(block.hit_dice).average == 203
    assert [m.text for m in block.moves if m.name in (move, "Sneeze")] == ["All are blown over."]
    assert "All are blown over." in book(mine)
    assert_is_whole(mine)


@pytest.mark.parametrize("name", ["plain", "campaign", "old"])
def test_a_renamed_boss_is_never_called_by_the_old_name(name, request):
    adventure = request.getfixturevalue(name)
    boss = getattr(adventure, "levels", [adventure])[-1].boss
    mine = edit(adventure, e.RenameCard(boss, "Aunt Prue"))
    assert "Aunt Prue" in book(mine)
    assert boss not in book(mine)
    assert boss.split(",")[0] not in book(edit(mine, e.SetParty(level=4)))
    assert_is_whole(mine)


def test_a_monster_is_renamed_as_a_kind_or_as_one_person(plain, ogres):
    ogre = edit(plain, e.SwapCard(8, plain.boss, "Bog Ogre"), **ogres)
    assert edit(ogre, e.RenameCard("Bog Ogre", "Cave Troll")).lore.aim.startswith("The Cave Troll ")
    meg = edit(ogre, e.RenameCard("Bog Ogre", "Meg", legend=True), e.SetParty(level=4))
    assert meg.lore.aim.startswith("Meg ")
    assert "the meg" not in book(meg).lower()


def test_a_new_hook_is_another_scheme_in_the_same_rooms(plain):
    mine = edit(plain, e.RedrawHook())
    assert mine.lore.scheme != plain.lore.scheme
    assert (mine.title, mine.lore.hook) != (plain.title, plain.lore.hook)
    assert [room.monsters for room in mine.rooms] == [room.monsters for room in plain.rooms]
    assert edit(plain, e.RedrawHook()) == mine
    assert_adventure_holds(mine)


def test_a_new_map_keeps_the_rooms_and_each_drawing_differs(plain):
    mine = edit(plain, e.RedrawMap())
    assert len({plain.map.rows, mine.map.rows, edit(mine, e.RedrawMap()).map.rows}) == 3
    assert [room.blocks for room in mine.rooms] == [room.blocks for room in plain.rooms]
    assert mine.map.walls == plain.map.walls != "plain"
    assert_adventure_holds(mine)


def test_a_new_party_gets_the_same_story_tuned_to_it(tuned):
    mine = edit(tuned, e.SetParty(level=9, party=5))
    assert (mine.options.level, mine.options.party, mine.title) == (9, 5, tuned.title)
    assert [room.cards for room in mine.rooms] == [room.cards for room in tuned.rooms]
    assert mine.rooms[-1].monsters[0].hit_points > 1.5 * tuned.rooms[-1].monsters[0].hit_points
    assert "1,125 gp" in mine.lore.hook
    assert mine.day.cleared > 0.5


def test_a_campaign_is_edited_by_depth(campaign):
    mine = edit(
        campaign,
        e.SetText("title", "Ours"),
        e.SetText("hook", "Go down."),
        e.SetText("name", "The Sump", 1, depth=2),
        e.RedrawHook(),
        e.RedrawMap(depth=1),
        e.SetParty(level=5, system="5e"),
    )
    first, second = mine.levels
    assert (mine.title, first.lore.hook, second.rooms[0].name) == ("Ours", "Go down.", "The Sump")
    assert second.plan.plot.scheme != campaign.levels[1].plan.plot.scheme
    assert second.options.level - 2 == campaign.levels[1].options.level
    assert f"{100 * (first.options.level + second.options.level):,} gp" in mine.aftermath[0]
    assert len({(w.x, w.y) for x in mine.levels for w in x.map.ways if "stairs" in w.kind}) == 1
    assert [x.map.walls for x in mine.levels] == [x.map.walls for x in campaign.levels]
    assert_is_whole(mine)
    with pytest.raises(EditError, match="Pick one by its depth, from 1 to 2"):
        edit(campaign, e.AddNote("Where?", 1))
    with pytest.raises(EditError, match="one of the campaign's cast"):
        edit(campaign, e.RemoveCard(4, campaign.levels[0].boss, depth=1))


def test_a_villain_s_new_numbers_reach_the_sabotage_on_every_level(campaign):
    mine = edit(campaign, e.SetNumbers(4, "4a", hit_points=300, depth=2))
    assert all(
        any("200 hp" in x.effect for x in level.plan.villain.levers) for level in mine.levels
    )
    assert "starts with 200 hp" in book(mine)
    assert mine.levels[1].rooms[-1].read_aloud == campaign.levels[1].rooms[-1].read_aloud


def test_an_old_save_says_what_cannot_follow(old):
    said, room = [], next(room for room in old.rooms[:-1] if room.mood)
    changes = e.RemoveCard(room.number, room.monsters[0].id), e.SetParty(level=9), e.RedrawMap()
    mine = edit(old, *changes, e.AddNote("Mine.", 1), notify=said.append)
    assert ["earlier version" in message for message in said] == [True] * 3
    assert [room.read_aloud for room in mine.rooms] == [room.read_aloud for room in old.rooms]
    assert "Mine." in book(mine)
    assert_is_whole(mine)
    with pytest.raises(EditError, match="no scheme to draw again"):
        edit(old, e.RedrawHook())


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (e.AddNote("x", 9), "There is no room 9. Pick one from 1 to 8"),
        (e.AddNote(" ", 1), "The text is empty"),
        (e.AddNote("x", depth=2), "has 1 level"),
        (e.SetText("name", "x"), "This needs a room"),
        (e.SetText("title", "\n"), "A name needs"),
        (e.SetText("hook", "x", 1), "A room has no hook"),
        (e.SetText("smell", "x"), "No part is called"),
        (e.SetText("feature", "x", 1, "Kettle"), "Room 1 has no feature called “Kettle”. Try"),
        (e.SetText("rumour", "x", item=7), "Pick one from 1 to 6"),
        (e.AddCard(1, "Bog Oger"), "Did you mean Bog Ogre"),
        (e.AddCard(1, "Wet Field"), "is a land"),
        (e.RemoveCard(1, "Bog Ogre"), "Room 1 has no “Bog Ogre”"),
        (e.RemoveCard(8, "8a"), "is the boss"),
        (e.MoveCard(8, "8a", 1), "stays in the last room"),
        (e.SetNumbers(8, "8a", hit_points=0), "Hit points cannot be 0"),
        (e.SetNumbers(8, "8a", damage="lots"), "dice such as 2d6"),
        (e.SetNumbers(8, "8a"), "No number is given"),
        (e.SetMove(8, "8a", "Yodel", "x"), "has no move called"),
        (e.RenameCard("Nobody", "x"), "has no card called"),
        (e.SetParty(level=21), "from 1 to 20"),
        (e.SetParty(system="chess"), "No game is called"),
        ("rename it", "is no edit"),
    ],
)
def test_a_refusal_says_what_to_try_and_names_no_flag(plain, ogres, change, message):
    with pytest.raises((EditError, UnknownCardsError), match=message) as refusal:
        edit(plain, change, **ogres)
    assert "--" not in str(refusal.value)


@pytest.fixture
def save(plain, tmp_path):
    path = tmp_path / "save.json"
    path.write_text(render(plain, format="json"), "utf-8")
    return path


def test_the_command_makes_the_library_s_edits(plain, save, ogres, capsys):
    flags = (
        "--room", 2, "--add", "Bog Ogre", "--card", "Bog Ogre", "--hp", 30, "--name", "Meg",
        "--title", "Ours", "--note", "Mind her.", "--part", "rumour:1", "--text", "Meg bites.",
        "--cards", *ogres["cards"], "--offline",
    )  # fmt: skip
    before = save.read_bytes()
    status, out, err = call(capsys, "edit", save, *flags)
    assert (status, "Mind her." in out, "unchanged" in err, save.read_bytes()) == (
        0,
        True,
        True,
        before,
    )
    assert call(capsys, "edit", save, *flags, "-o", save, "--force")[0] == 0
    assert load(save) == edit(
        plain,
        e.AddCard(2, "Bog Ogre"),
        e.SetNumbers(2, "Bog Ogre", 30),
        e.RenameCard("Bog Ogre", "Meg"),
        e.SetText("title", "Ours"),
        e.AddNote("Mind her.", 2),
        e.SetText("rumour", "Meg bites.", item=1),
        **ogres,
    )


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("", "Say what to change"),
        ("--name Porch", "--room N"),
        ("--room 1 --move x", "--to"),
        ("--room 1 --hp 3", "--card NAME"),
        ("--room 1 --text x", "go with one of"),
        ("--room 1 --feature x", "--text"),
        ("--room 9 --note x", "no room 9"),
    ],
)
def test_the_command_refuses_half_an_edit(save, capsys, flags, message):
    status, out, err = call(capsys, "edit", save, *flags.split())
    assert (status, out) == (2, "")
    assert message in " ".join(err.split())


def test_the_manual_s_example_runs():
    example = (ROOT / "docs/editing.md").read_text("utf-8").split("```python")[1].split("```")[0]
    names = {}
    exec(example, names)
    assert "Twine Spider" in names["mine"].rooms[0].cards
