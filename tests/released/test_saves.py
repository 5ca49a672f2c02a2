"""The first release's dungeons and campaigns open whole."""

import json
from pathlib import Path

import pytest

import mtg_dungeon
from tests.released.stored import letters, losses, mark_as_newer, read

SAVES = [f"{name}.json" for name in "dungeon fate classic mapless tuned gauntlet campaign".split()]
EXPORTS = ("foundry", "5etools", "homebrewery", "obsidian", "improved-initiative")
every_save = pytest.mark.parametrize("name", SAVES)


def levels(save):
    return save.get("levels", [save])


def as_json(value):
    return json.loads(mtg_dungeon.render(value, format="json"))


def writing(save):
    """The stored names and passages that a book must hold."""
    yield save["title"]
    for figure in save.get("cast", ()):
        yield from (figure["called"], figure["want"], figure["secret"])
    yield from (faction["name"] for faction in save.get("factions", ()))
    yield from (clue["words"] for clue in save.get("clues", ()))
    for level in levels(save):
        yield from (rumour["text"] for rumour in level["lore"]["rumours"])
        for room in level["rooms"]:
            yield from (room["name"], room["read_aloud"])
            yield from (block["title"] for block in room["blocks"])
            yield from (offer["name"] for offer in room["offers"])


def test_a_loss_is_noticed():
    old = {"format_version": 1, "rooms": [{"name": "Hall", "roll": 1}]}
    assert not losses(old, {"format_version": 2, "rooms": [{"name": "Hall", "roll": 1, "new": 0}]})
    for rooms in ([], [{"name": "Hall"}], [{"name": "Hall", "roll": True}], None):
        assert losses(old, {**old, "rooms": rooms})


@every_save
def test_every_key_and_value_is_kept(name):
    opened = mtg_dungeon.load(name)
    again = mtg_dungeon.render(opened, format="json")
    assert losses(read(name), json.loads(again)) == []
    assert mtg_dungeon.load(again.encode()) == opened


@every_save
def test_its_book_holds_its_writing(name):
    opened, save = mtg_dungeon.load(name), read(name)
    book = letters(mtg_dungeon.render(opened, format="md", explain=True))
    assert [words for words in writing(save) if letters(words) not in book] == []


@pytest.mark.parametrize("name", ["classic.json", "gauntlet.json", "campaign.json"])
def test_it_prints_in_the_other_formats(name):
    opened = mtg_dungeon.load(name)
    boss = levels(read(name))[-1]["boss"]
    for format in ("text", "html", *EXPORTS):
        assert boss in str(mtg_dungeon.render(opened, format=format)), format


@pytest.mark.parametrize("name", [name for name in SAVES if name != "mapless.json"])
def test_its_maps_are_drawn(name):
    opened = mtg_dungeon.load(name)
    for depth in range(1, len(levels(read(name))) + 1):
        assert "<svg" in mtg_dungeon.render(opened, format="svg", depth=depth)


@pytest.mark.parametrize(
    ("name", "output", "opening"),
    [
        ("gauntlet.json", "book.pdf", b"%PDF"),
        ("gauntlet.json", "map.png", b"\x89PNG"),
        ("classic.json", "map.dd2vtt", b"{"),
    ],
)
def test_it_prints_in_the_slow_formats(command, name, output, opening):
    command("export", name, "--offline", "-o", output)
    assert Path(output).read_bytes().startswith(opening)


@every_save
def test_a_room_is_rerolled_and_the_rest_stay(command, name):
    old = levels(read(name))
    number = next(room["number"] for room in old[-1]["rooms"] if room["cards"])
    command("reroll", name, "--room", number, "--depth", len(old), "-o", "new.json")
    new = levels(as_json(mtg_dungeon.load("new.json")))
    assert losses(old[:-1], new[:-1]) == []
    assert losses(old[-1]["rooms"][number - 1], new[-1]["rooms"][number - 1])
    for before, after in zip(old[-1]["rooms"], new[-1]["rooms"], strict=True):
        kept = {key: before[key] for key in ("name", "cards", "monsters", "blocks", "hoard")}
        assert before["number"] == number or losses(kept, after) == []


@every_save
def test_it_is_played_and_left_as_it_is(command, name):
    before = Path(name).read_bytes()
    moves = ["1", "kill all", "search =25", "force 1 =25"] * 2
    command("play", name, "--offline", "-o", "new.game.json", typed=moves)
    game = read("new.game.json")
    assert game["state"]["levels"][0]["visited"]
    assert losses(read(name), game["adventure"]) == []
    assert Path(name).read_bytes() == before


@pytest.mark.parametrize("name", ["dungeon.json", "campaign.json"])
def test_a_newer_save_is_refused(name):
    mark_as_newer(name)
    with pytest.raises(mtg_dungeon.SaveError, match=r"(?i)newer|upgrade"):
        mtg_dungeon.load(name)
