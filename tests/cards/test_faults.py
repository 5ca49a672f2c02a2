"""Each fault ends in a result or a plain message, and loses nothing that was cached."""

import errno
import os
import signal
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing

import pytest

from mtg_dungeon.cards.cache import read_cache_info
from mtg_dungeon.cards.scryfall import sync
from mtg_dungeon.cards.store import database
from mtg_dungeon.cards.store.location import CARDS_FILE, PACE_FILE
from mtg_dungeon.errors import CacheError
from tests.cards.fakes import CARDS, card, counts, load
from tests.cli.running import call
from tests.shared import long_sweep

NETWORK = ["429", "503", "html", "stall", "hang", "cut", "torn"]


@pytest.fixture(autouse=True)
def _one_card_cached(server):
    """Start each test with Opt in the cache, and no request on record."""
    load("1 Opt")
    server.asked.clear()


def is_as_it_was(folder):
    """Return whether the cache still holds only Opt, and assert that it has no stray files."""
    assert {path.name for path in folder.iterdir()} == {CARDS_FILE, PACE_FILE}
    return (read_cache_info(None).cards, counts(load("1 Opt", offline=True).main)) == (
        1,
        {"Opt": 1},
    )


def start_command(*args):
    """Start the command line in a process of its own, and return the process."""
    command = [sys.executable, "-m", "mtg_dungeon", *args]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def restrict_cache(monkeypatch, pragma):
    """Apply a pragma to every connection to the cache, so that SQLite refuses to write.

    File permissions would not bind the root user.
    """
    connect = sqlite3.connect

    def restricted(place, *args, **settings):
        connection = connect(place, *args, **settings)
        if str(place).endswith(CARDS_FILE):
            connection.execute(f"PRAGMA {pragma}")
        return connection

    monkeypatch.setattr(sqlite3, "connect", restricted)


@pytest.mark.parametrize("fault", NETWORK)
def test_a_passing_fault_does_not_stop_a_sync_or_a_deck(fault, server, capsys, slept):
    server.faults = {1: fault, 4: fault}
    assert call(capsys, "stats", "Erase")[0] == 0
    status, _, err = call(capsys, "cache", "sync")
    assert (status, read_cache_info(None).cards) == (0, len(CARDS))
    assert server.asked == ["cards", "cards", "bulk-data", "files", "files"]
    assert ("waiting 60 seconds" in err) == (fault == "429")


@pytest.mark.parametrize("fault", NETWORK)
def test_a_lasting_fault_stops_a_sync_plainly(fault, server, capsys, cache_dir, slept):
    server.faults = dict.fromkeys(range(2, 9), fault)
    status, out, err = call(capsys, "cache", "sync")
    assert (status, out, len(server.asked)) == (1, "", 3)
    assert "Error: Scryfall did not supply its cards" in err
    assert is_as_it_was(cache_dir)


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl-C to one process")
def test_ctrl_c_during_a_download(server, cache_dir):
    server.faults = {2: "stall"}
    with start_command("cache", "sync") as run:
        assert server.stalled.wait(20)
        run.send_signal(signal.SIGINT)
        _, err = run.communicate(timeout=20)
    assert (run.returncode, "Traceback" in err) == (130, False)
    assert is_as_it_was(cache_dir)


def test_ctrl_c_while_cards_are_stored(capsys, cache_dir, monkeypatch):
    def interrupted(*_, **__):
        yield from CARDS
        raise KeyboardInterrupt

    monkeypatch.setattr(sync, "stream_records", interrupted)
    assert call(capsys, "cache", "sync")[0] == 130
    assert is_as_it_was(cache_dir)


def test_a_full_disk_during_a_download(capsys, cache_dir, monkeypatch):
    def full(**_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("tempfile.TemporaryFile", full)
    status, _, err = call(capsys, "cache", "sync")
    assert (status, "No space left on device. Free some space" in err) == (1, True)
    assert is_as_it_was(cache_dir)


@pytest.mark.parametrize("pragma", ["max_page_count = 1", "query_only = 1"], ids=["full", "locked"])
def test_a_full_or_read_only_cache(pragma, server, capsys, cache_dir, monkeypatch):
    server.cards.append(card("Tome", oracle_text="Words. " * 9000))
    restrict_cache(monkeypatch, pragma)
    status, _, err = call(capsys, "cache", "sync")
    assert (status, "--cache-dir" in err) == (1, True)
    said = []
    assert counts(load("1 Opt\n2 Tome", notify=said.append).main) == {"Opt": 1, "Tome": 2}
    assert sum("are not kept" in message for message in said) == 1
    assert is_as_it_was(cache_dir)


@pytest.mark.parametrize("kept", [0, 100, 5000])
def test_a_damaged_cache_is_gone_round_and_left_alone(kept, capsys, cache_dir):
    path = cache_dir / CARDS_FILE
    path.write_bytes(damaged := path.read_bytes()[:kept] + b"junk" * 9000)
    status, out, err = call(capsys, "stats", "Opt")
    assert (status, "Opt" in out, err.count("cache clear")) == (0, True, 1)
    for command in (("stats", "Opt", "--offline"), ("cache", "sync"), ("cache", "info")):
        status, _, err = call(capsys, *command)
        assert (status, "cache clear" in err) == (1, True)
    assert path.read_bytes() == damaged
    assert [call(capsys, "cache", step)[0] for step in ("clear", "sync")] == [0, 0]


def test_an_older_format_says_to_clear(cache_dir):
    with closing(sqlite3.connect(cache_dir / CARDS_FILE)) as connection:
        connection.execute("PRAGMA user_version = 1")
    with pytest.raises(CacheError, match=r"format 1.*cache clear"):
        load("1 Opt")


def test_a_cache_in_use_is_waited_for_but_not_for_ever(cache_dir, monkeypatch):
    with closing(sqlite3.connect(cache_dir / CARDS_FILE, check_same_thread=False)) as other:
        other.execute("BEGIN EXCLUSIVE")
        with monkeypatch.context() as patch:
            patch.setattr(database, "BUSY_SECONDS", 0)
            with pytest.raises(CacheError, match="locked"):
                load("1 Opt", offline=True)
        threading.Timer(0.3, other.rollback).start()
        assert counts(load("1 Opt", offline=True).main) == {"Opt": 1}


@long_sweep
def test_several_processes_on_one_new_cache(tmp_path):
    commands = [("cache", "sync"), ("cache", "sync"), ("stats", "Erase")]
    runs = [start_command(*command, "--cache-dir", str(tmp_path / "new")) for command in commands]
    errors = [run.communicate(timeout=60)[1] for run in runs]
    assert [run.returncode for run in runs] == [0, 0, 0], errors
    assert not any("Warning" in err for err in errors)
    assert read_cache_info(tmp_path / "new").cards == len(CARDS)
