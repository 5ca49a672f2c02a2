import json
import os
import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest

from tests.cli.running import call
from tests.shared import in_long_sweep, sweep_size

STARTER = Path(__file__).parents[2] / "decklists" / "starter.txt"


def test_build_with_no_deck_uses_the_starter_and_shows_its_seed(capsys):
    status, out, err = call(capsys, "build")
    assert (status, err) == (0, "")
    assert "From the deck The Dead Letter Office" in out
    assert "Seed: " in out


def test_the_json_of_a_dungeon(capsys):
    saved = json.loads(call(capsys, "build", "--seed", 7, "--format", "json")[1])
    assert (saved["format_version"], saved["seed"]) == (2, "7")
    assert saved["boss"] in saved["rooms"][-1]["cards"]
    assert sum(room["roll"] for room in saved["rooms"]) + len(saved["reserve"]) == 40


def test_the_json_of_stats_and_of_a_deck(capsys):
    (wasp,) = json.loads(call(capsys, "stats", "envelope WASP", "--format", "json")[1])
    assert (wasp["name"], wasp["kind"], wasp["recharge_over"]) == ("Envelope Wasp", "monster", None)
    assert [ability["source"] for ability in wasp["abilities"]] == ["Flying", "deathtouch"]
    deck = json.loads(call(capsys, "deck", "starter-commander", "--format", "json")[1])
    assert deck["commanders"] == [{"name": "The Sender, Come to Complain", "count": 1}]
    assert sum(stack["count"] for stack in deck["main"]) == 99


@pytest.mark.parametrize("format", ["md", *in_long_sweep("text", "json")])
def test_export_gives_what_build_gave(capsys, tmp_path, format):
    build = ("build", "starter-commander", "--seed", "x", "--roll-hp", "--rooms", sweep_size(6, 20))
    call(capsys, *build, "-o", tmp_path / "save.json")
    again = call(capsys, "export", tmp_path / "save.json", "--format", format)
    assert again == call(capsys, *build, "--format", format)


def test_a_file_is_overwritten_only_by_force(capsys, tmp_path):
    (path := tmp_path / "out.md").write_text("mine")
    status, _, err = call(capsys, "build", "-o", path)
    assert (status, path.read_text(), "--force" in err) == (1, "mine", True)
    assert call(capsys, "build", "-o", path, "--force")[0] == 0
    assert "From the deck The Dead Letter Office" in path.read_text("utf-8")


def test_an_unknown_name_is_a_warning_and_is_listed(capsys, tmp_path):
    (path := tmp_path / "deck.txt").write_text("9 Twine Spider\n1 Envelop Wasp\n")
    status, out, err = call(capsys, "build", path, "--offline", "--format", "md")
    assert status == 0
    assert all("Line 2" in words and "Envelope Wasp" in words for words in (out, err))
    assert call(capsys, "build", path, "--offline", "--strict")[:2] == (1, "")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "has no cards"),
        (b"20 Parcel Canal", "only lands"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0", "not a text file"),
        (None, "There is no file"),
    ],
)
def test_a_bad_list_gets_one_message(capsys, tmp_path, content, message):
    path = tmp_path / "deck.txt"
    if content is not None:
        path.write_bytes(content)
    status, out, err = call(capsys, "build", path, "--offline")
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert message in err


@pytest.mark.parametrize(
    "option",
    [
        "--rooms=0",
        "--rooms=501",
        "--room-die=d7",
        "--level=0",
        "--party=99",
        "--format=doc",
        "--layout=maze",
        "--stock=full",
        "--avoid=",
        "--players",
    ],
)
def test_a_bad_option_is_refused_before_the_deck_is_read(capsys, option):
    status, out, err = call(capsys, "build", "missing.txt", option)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert "Use " in err


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda saved: saved.update(format_version=99), "newer"),
        (lambda saved: saved.pop("format_version"), "not a saved dungeon"),
        (lambda saved: saved["rooms"][0].update(roll="many"), "rooms.0.roll"),
        (lambda saved: saved["map"].update(width=3), "outside the map"),
        (lambda saved: saved.update(entries=[]), "has no entry"),
    ],
)
def test_a_bad_save_is_explained(capsys, tmp_path, spoil, message):
    saved = json.loads(call(capsys, "build", "--rooms", 2, "--level", 1, "--format", "json")[1])
    spoil(saved)
    (path := tmp_path / "save.json").write_text(json.dumps(saved))
    status, _, err = call(capsys, "export", path)
    assert status == 1
    assert message in err


def test_the_cache_commands(capsys, tmp_path):
    (path := tmp_path / "cards.json").write_text(
        '[{"name": "Gnat", "type_line": "Creature", "mana_cost": "{G}", "power": "1",'
        ' "toughness": "1"}]'
    )
    assert call(capsys, "cache", "import", path)[1] == "Imported 1 card.\n"
    assert "1 card," in call(capsys, "cache", "info")[1]
    assert "1d4 (3 hp)" in call(capsys, "stats", "Gnat", "--offline")[1]
    assert call(capsys, "cache", "clear")[1] == "Removed 1 card.\n"
    assert call(capsys, "stats", "Gnat", "--offline")[0] == 1


def test_the_same_seed_gives_the_same_bytes_in_any_order_and_process():
    title, *lines = STARTER.read_bytes().splitlines()
    outputs = {
        subprocess.run(
            [sys.executable, "-m", "mtg_dungeon", "build", "-", "--seed=1", "--format=json"],
            input=b"\n".join([title, *lines[::order]]),
            env=os.environ | {"PYTHONHASHSEED": str(order + 1)},
            capture_output=True,
            check=True,
        ).stdout
        for order in (1, -1)
    }
    assert len(outputs) == 1


def test_a_markdown_build_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "mtg_dungeon", "build", "--format=md"]
    log = subprocess.run(command, capture_output=True, check=True).stderr.decode()
    imported = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "mtg_dungeon.api" in imported
    assert not imported & {"requests", "scrython", "rapidfuzz", "rich", "jinja2"}


def test_maps_are_written_by_their_extension(capsys, tmp_path):
    call(capsys, "build", "--seed=1", "-o", tmp_path / "save.json")
    for name, start in (("map.svg", b"<svg"), ("map.png", b"\x89PNG")):
        call(capsys, "export", tmp_path / "save.json", "--players", "-o", tmp_path / name)
        assert start in (tmp_path / name).read_bytes()[:100]
    assert call(capsys, "build", "--layout=none", "--format=svg")[0] == 2
    assert call(capsys, "stats", "Twine Spider", "--format=svg")[0] == 2


def test_daily_takes_its_seed_from_the_date(capsys):
    before = date.today()
    seed = json.loads(call(capsys, "build", "--daily", "--format=json")[1])["seed"]
    assert before <= date.fromisoformat(seed) <= date.today()
    assert call(capsys, "build", "--daily", "--seed=1")[0] == 2


def test_explain_shows_the_draws_and_fudges(capsys):
    page = call(capsys, "build", "--seed=1", "--explain", "--format=md")[1]
    steps = page.partition("## How it was made")[2]
    assert "a door and a room" in steps
    assert "| Fudge |" in steps
