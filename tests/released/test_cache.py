"""The first release's card cache still serves its cards."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import mtg_dungeon
from tests.released.stored import NEWER, losses, read

CACHED = {"cache_dir": "cache", "offline": True}


def names(listed):
    deck = mtg_dungeon.load_deck(listed.encode(), strict=True, **CACHED)
    return sorted(stack.name for stack in deck.main)


def test_its_cards_are_whole():
    listed = "".join(f"1 {card['name']}\n" for card in read("cards.json")).encode()
    dungeon = mtg_dungeon.build_dungeon(
        mtg_dungeon.load_deck(listed, strict=True, **CACHED), seed=1, rooms=1
    )
    served = json.loads(mtg_dungeon.render(dungeon, format="json"))["cards"]
    assert sorted(c["name"] for c in served) == sorted(c["name"] for c in read("cards.json"))
    stored = {card["name"]: card for card in read("tuned.json")["cards"]}
    for card in served:
        assert card["name"] == "The Whole Shelf" or losses(stored[card["name"]], card) == []


def test_a_card_is_found_by_a_face_and_without_accents():
    assert names("1 emigre moth") == ["Émigré Moth // Lamp Eater"]


def test_a_card_is_found_by_its_printing():
    assert names("1 Kelleroger (ZZZ) 7") == ["Cellar Ogre"]


def test_it_takes_more_cards_and_keeps_its_own(command):
    Path("more.json").write_text('{"name": "Spare Stamp", "type_line": "Artifact"}', "utf-8")
    command("cache", "import", "more.json", "--offline", "--cache-dir", "cache")
    assert names("1 Spare Stamp\n1 Cellar Ogre") == ["Cellar Ogre", "Spare Stamp"]


def test_a_newer_cache_is_refused():
    with closing(sqlite3.connect("cache/mtg-dungeon.sqlite3")) as database:
        database.execute(f"PRAGMA user_version = {NEWER}")
    with pytest.raises(mtg_dungeon.CacheError, match=r"(?i)newer|upgrade"):
        names("1 Cellar Ogre")
