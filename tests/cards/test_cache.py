"""The cache's place, its commands, and what a build from it imports."""

import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import platformdirs
import pytest

from mtg_dungeon.cards.cache import CacheInfo, clear_cache, import_cards, read_cache_info
from mtg_dungeon.cards.records.files import read_cards
from mtg_dungeon.cards.starter import STARTER_CARDS
from mtg_dungeon.cards.store.location import CARDS_FILE, MARKER_FILE, find_cache_folder
from mtg_dungeon.errors import CacheError, CardFileError
from tests.cards.fakes import CARDS, card, load, write_cards


@pytest.fixture
def full(tmp_path: Path, cache_dir: Path) -> Path:
    """The file of a cache that holds all the made-up cards."""
    assert import_cards(write_cards(tmp_path / "all.json", CARDS), None) == len(CARDS)
    return cache_dir / CARDS_FILE


def test_the_place(tmp_path: Path, cache_dir: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    assert (find_cache_folder(Path("given")), find_cache_folder(None)) == (
        tmp_path / "given",
        cache_dir,
    )
    monkeypatch.delenv("MTG_DUNGEON_CACHE")
    (tmp_path / "cache").mkdir()
    assert find_cache_folder(None) == platformdirs.user_cache_path("mtg-dungeon", appauthor=False)
    (tmp_path / "cache" / MARKER_FILE).touch()
    assert find_cache_folder(None) == tmp_path / "cache"


def test_looking_and_clearing_create_nothing(cache_dir: Path) -> None:
    assert (read_cache_info(None), clear_cache(None)) == (CacheInfo(cache_dir, 0, 0), 0)
    with pytest.raises(CardFileError):
        import_cards(cache_dir / "absent.json", None)
    assert not cache_dir.exists()


@pytest.mark.parametrize("name", ["starter.txt", "starter-commander.txt"])
def test_a_starter_deck_needs_no_cache(name: str, cache_dir: Path) -> None:
    deck = load((STARTER_CARDS.parent / name).read_text(encoding="utf-8"), strict=True)
    # The starter file skips the checks at run time, so it must already be clean.
    cleaned = {each.name: each.faces for each in read_cards(STARTER_CARDS)}
    assert all(stack.card and stack.card.faces == cleaned[stack.name] for stack in deck.main)
    assert not cache_dir.exists()


def test_clearing_removes_only_our_cards(full: Path) -> None:
    for name in (MARKER_FILE, "notes.txt"):
        (full.parent / name).touch()
    assert read_cache_info(None) == CacheInfo(full.parent, len(CARDS), full.stat().st_size)
    assert clear_cache(None) == len(CARDS)
    assert {path.name for path in full.parent.iterdir()} == {MARKER_FILE, "notes.txt"}


def test_an_import_is_all_or_nothing(full: Path, tmp_path: Path) -> None:
    with pytest.raises(CardFileError):
        import_cards(write_cards(tmp_path / "bad.json", [card("New"), {"name": "Bad"}]), None)
    assert read_cache_info(None).cards == len(CARDS)


def test_an_import_updates_a_card_but_not_with_a_translation(full: Path, tmp_path: Path) -> None:
    newer = [card("Opt", power="2"), card("Opt", power="3", lang="fr", printed_name="Option")]
    assert import_cards(write_cards(tmp_path / "newer.json", newer), None) == 1
    (stack,) = load("1 Opt\n1 Option", offline=True).main
    assert stack.card
    assert (stack.count, stack.card.front.power) == (2, "2")


def test_a_newer_format_is_refused(full: Path) -> None:
    with closing(sqlite3.connect(full)) as connection:
        connection.execute("PRAGMA user_version = 99")
    with pytest.raises(CacheError, match=r"format 99.*Upgrade"):
        load("1 Opt")


def test_a_damaged_cache_says_how_to_mend_it(full: Path) -> None:
    full.write_bytes(b"junk" * 1000)
    with pytest.raises(CacheError, match="cache clear"):
        load("1 Opt", offline=True)
    clear_cache(None)
    assert read_cache_info(None).cards == 0


def test_a_file_in_place_of_the_folder_is_explained(tmp_path: Path) -> None:
    path = write_cards(tmp_path / "all.json", CARDS)
    with pytest.raises(CacheError, match="--cache-dir"):
        import_cards(path, path)


def test_a_deck_from_the_cache_imports_nothing_heavy(full: Path) -> None:
    script = """
import sys
from mtg_dungeon.cards.matching.resolve import resolve_deck
from mtg_dungeon.cards.source import CardSource
from mtg_dungeon.decklist.read import read_decklist
with CardSource() as source:
    resolve_deck(read_decklist(b"1 Fire/Ice\\n1 urzas saga\\n1 Rats", name=""), source, strict=True)
heavy = {"requests", "scrython", "pydantic", "rapidfuzz"}
print(heavy & set(sys.modules))
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("set()\n", "")
