"""`simulate`, as a function and as a command, and the ratings of a book."""

import gzip
import json
import os
import re
import subprocess
import sys
from functools import cache

import pytest

from mtg_dungeon import OptionError, build_campaign, build_dungeon, load, render, simulate
from tests.cli.running import call
from tests.makers import card, deck
from tests.released.stored import RELEASE
from tests.shared import long_sweep

SYSTEMS = ("d20", "5e", "ose", "dcc", "shadowdark")
OLD_SAVES = ("dungeon", "fate", "classic", "mapless", "tuned", "gauntlet", "campaign")


@cache
def build(system="5e", **choices):
    return build_dungeon("starter", seed=1, rooms=6, system=system, **{"level": 3, **choices})


@pytest.fixture
def save(tmp_path):
    (tmp_path / "save.json").write_text(render(build(), format="json"), "utf-8")
    return tmp_path / "save.json"


def total_loss(forecast):
    return sum(room.hp_lost for room in forecast.rooms)


def test_it_fights_each_room_with_monsters_for_the_books_own_party():
    dungeon, forecast = build(), simulate(build(), fights=20)
    assert (forecast.system, forecast.level, forecast.party, forecast.fights) == ("5e", 3, 4, 20)
    fought = [room.number for room in forecast.rooms if not room.is_trap]
    assert fought == [room.number for room in dungeon.rooms if room.monsters]
    assert [room.number for room in forecast.rooms if room.is_boss] == [6]
    assert forecast.day.rests_after == dungeon.day.rests_after


def test_fresh_fights_bear_out_the_books_figures():
    dungeon = build(balance=True)
    forecast = simulate(dungeon, fights=150)
    for room in forecast.rooms:
        odds = dungeon.rooms[room.number - 1].rating.odds
        assert room.hp_lost == pytest.approx(odds.hp_lost, abs=0.12)
    assert forecast.day.cleared == pytest.approx(dungeon.day.cleared, abs=0.2)


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_stronger_party_loses_less_and_clears_the_day_more_often(system):
    weak, strong = (simulate(build(system), level=n, party=n, fights=15) for n in (1, 12))
    assert total_loss(weak) > 5 * total_loss(strong)
    assert (weak.day.cleared < 0.3, strong.day.cleared > 0.9) == (True, True)
    assert "deadly" in {room.grade for room in weak.rooms}
    assert {room.grade for room in strong.rooms} == {"trivial"}


def test_a_room_of_defenders_says_to_walk_past():
    walls = deck(
        (20, card("Wall", text="Defender")),
        commanders=[card("Ann", types="Legendary Creature — Elf")],
    )
    dungeon = build_dungeon(walls, seed=1, rooms=3, layout="none")
    assert ["walk past" in (room.rating.warning or "") for room in dungeon.rooms] == [
        True,
        True,
        False,
    ]


def test_a_save_gives_the_figures_of_the_dungeon_that_it_holds(save):
    assert simulate(load(save), fights=10) == simulate(build(), fights=10)


@long_sweep
def test_another_process_gives_the_same_bytes(save, capsys):
    args = ["simulate", str(save), "--fights", "10", "--format", "json"]
    other = subprocess.run(
        [sys.executable, "-m", "mtg_dungeon", *args],
        env={**os.environ, "PYTHONHASHSEED": "7"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert other.stdout == call(capsys, *args)[1]


def test_the_json_has_its_promised_names(save, capsys):
    status, out, _ = call(capsys, "simulate", save, "--fights", 10, "--party", 2, "-f", "json")
    data, forecast = json.loads(out), simulate(build(), party=2, fights=10)
    assert (status, data["party"], len(data["rooms"])) == (0, 2, len(forecast.rooms))
    for row, room in zip(data["rooms"], forecast.rooms, strict=True):
        names = ("number", "won", "death", "hp_lost", "rounds")
        assert [row[name] for name in names] == [getattr(room, name) for name in names]
        assert all(0 <= row[name] <= 1 for name in ("won", "death", "hp_lost"))
    assert data["day"]["cleared"] == forecast.day.cleared
    assert data["day"]["rests_after"] == list(forecast.day.rests_after)


def test_the_text_has_a_row_for_each_room_and_a_bar_for_each_stop(save, capsys):
    _, out, _ = call(capsys, "simulate", save, "--fights", 10, "--level", 2, "--party", 5)
    forecast = simulate(build(), level=2, party=5, fights=10)
    assert "For five characters of level 2" in out
    assert f"The day: cleared {forecast.day.cleared:.0%} of the time" in out
    for room in forecast.rooms:
        assert re.search(rf"(?m)^ *{room.number} .* {room.grade} .* {room.hp_lost:.0%}", out)
    bars = [(int(value), len(bar)) for bar, value in re.findall(r"(█+)\S* (\d+)", out)]
    assert [value for value, _ in bars] == [100, *(round(100 * hp) for _, hp in forecast.left)]
    assert all(width == pytest.approx(bars[0][1] * value / 100, abs=1) for value, width in bars)


def test_a_campaign_gives_every_level_or_the_one_asked_for(tmp_path, capsys):
    campaign, path = build_campaign(seed=1, levels=2, rooms=3), tmp_path / "campaign.json"
    path.write_text(render(campaign, format="json"), "utf-8")
    args = ("simulate", path, "--fights", 3, "-f", "json")
    levels = json.loads(call(capsys, *args)[1])["levels"]
    assert [each["title"] for each in levels] == [each.title for each in campaign.levels]
    assert json.loads(call(capsys, *args, "--depth", 2)[1])["rooms"] == levels[1]["rooms"]
    with pytest.raises(OptionError, match="from 1 to 2"):
        simulate(campaign)


@pytest.mark.parametrize("name", OLD_SAVES)
def test_a_save_of_the_first_release_is_fought(name):
    saved = load(gzip.decompress((RELEASE / f"{name}.json.gz").read_bytes()))
    forecast = simulate(saved, fights=5, depth=1)
    assert [room.is_boss for room in forecast.rooms if not room.is_trap][-1]
    assert total_loss(forecast) > 0
    assert "The day: cleared" in render(forecast, format="md")


@pytest.mark.parametrize(
    ("flag", "value", "advice"),
    [
        ("fights", 0, "from 1 to"),
        ("fights", 10**9, "from 1 to"),
        ("level", 21, "from 1 to 20"),
        ("party", 0, "from 1 to 12"),
        ("depth", 3, "--depth"),
    ],
)
def test_a_value_that_cannot_be_used_says_what_can(flag, value, advice, save, capsys):
    with pytest.raises(OptionError, match=advice):
        simulate(build(), **{flag: value})
    status, out, err = call(capsys, "simulate", save, f"--{flag}", value)
    assert (status > 0, out, advice in err) == (True, "", True)


@pytest.mark.parametrize("value", ["5", 2.5])
def test_a_count_must_be_a_whole_number(value):
    with pytest.raises(OptionError, match="whole number"):
        simulate(build(), fights=value)


def test_a_file_that_is_no_save_is_refused(tmp_path, capsys):
    (tmp_path / "deck.txt").write_text("4 Bear")
    status, out, err = call(capsys, "simulate", tmp_path / "deck.txt")
    assert (status > 0, out, "deck.txt" in err) == (True, "", True)
