"""What is written in each stored file, and that it reads back."""

import json
import subprocess
import sys
from dataclasses import replace

import pytest

from mtg_dungeon.batch.record import RECORD_FILE, FolderRecord, read_record, write_record
from mtg_dungeon.model.deck import Problem
from mtg_dungeon.saves.adventure import read_save
from mtg_dungeon.saves.json_text import as_json
from mtg_dungeon.saves.places import Deed, DoorKey, HallPlace, HiddenKey, OffMapPlace, RoomPlace
from mtg_dungeon.saves.schema.game import StoredProgress, StoredState
from tests.play.player import dealt

MARKDOWN_BUILD = """
import sys, mtg_dungeon as m
m.render(m.build_dungeon(m.load_deck("starter", offline=True), seed=1, rooms=2), format="md")
print([name for name in sys.modules if name.startswith(("pydantic", "mtg_dungeon.saves.schema"))])
"""


def test_json_is_indented_by_one_and_not_escaped():
    report = {"problems": (Problem(1, "Æther", "?"),), "none": []}
    plain = {"problems": [{"line": 1, "text": "Æther", "message": "?"}], "none": []}
    assert as_json(report) == json.dumps(plain, indent=1, ensure_ascii=False) + "\n"


def test_a_lone_surrogate_is_replaced_and_nothing_else_changes():
    dungeon = dealt(rooms=2)
    assert as_json(replace(dungeon, seed="é\udc80")) == as_json(replace(dungeon, seed="é?"))


def test_a_maps_rows_are_written_first_and_never_read():
    dungeon = dealt(rooms=2)
    saved = json.loads(as_json(dungeon))
    assert next(iter(saved["map"].items())) == ("rows", list(dungeon.map.rows))
    saved["map"]["rows"] = 7
    assert read_save(json.dumps(saved).encode(), "It") == dungeon


def test_a_markdown_build_does_not_import_the_schema():
    run = subprocess.run([sys.executable, "-c", MARKDOWN_BUILD], capture_output=True, text=True)
    assert run.stdout == "[]\n", run.stderr


def test_a_games_places_are_strings_in_the_file_and_values_outside_it():
    saved = {
        "visited": ["gate", "room 3", "hall 4 9"],
        "listened": {"door 2": 1, "room 4": -1},
        "uncovered": {"hall 4 9": "sprung", "room 3: Circle of Protection: Red": "found"},
        "done": ["road: morale", "room 3: buy Smoke pot"],
    }
    stored, room, hall = StoredProgress.model_validate(saved), RoomPlace(3), HallPlace((4, 9))
    assert stored.visited == [OffMapPlace.GATE, room, hall]
    assert list(stored.listened) == [DoorKey(2), RoomPlace(4)]
    assert list(stored.uncovered) == [HiddenKey(hall), HiddenKey(room, "Circle of Protection: Red")]
    assert stored.done == [Deed(OffMapPlace.ROAD, "morale"), Deed(room, "buy", "Smoke pot")]
    assert stored.model_dump(exclude_unset=True) == saved


@pytest.mark.parametrize("behind", ["", "up", "door 0", "hall 1 2"])
def test_the_way_back_is_stored_as_it_was_read(behind):
    stored = StoredState.model_validate({"seed": "1", "levels": [], "behind": behind})
    assert stored.model_dump()["behind"] == behind


def test_a_record_keeps_a_path_that_is_not_utf_8(tmp_path):
    record = FolderRecord(origin="caf\udce9.txt", files={"caf\udce9/a.md": ["0"]})
    write_record(tmp_path, record)
    assert read_record(tmp_path) == record


@pytest.mark.parametrize(
    "change", [{"files": {"../a": []}}, {"files": {"/a": []}}, {"seed": 1}, {"other": 1}]
)
def test_a_damaged_record_counts_as_none(tmp_path, change):
    (tmp_path / RECORD_FILE).write_text(json.dumps({"format_version": 1, **change}))
    assert read_record(tmp_path) is None


def test_the_numbers_of_the_dearest_card_are_written_and_read_back():
    dungeon = dealt(rooms=2)
    huge = replace(dungeon.entries[0], level=10**6, hit_dice="1000000d4", hit_points=2_500_000)
    dungeon = replace(dungeon, entries=(huge, *dungeon.entries[1:]))
    assert read_save(as_json(dungeon).encode(), "It") == dungeon
