"""A folder of campaigns that the first release wrote is still known as the program's own."""

import shutil
from pathlib import Path

import pytest

import mtg_dungeon
from tests.released.stored import mark_as_newer, read

BOOK = Path("batch/deck/book.md")
SAVE = Path("batch/deck/campaign.json")
OPTIONS = "--offline --cards cards.json --levels 2 --rooms 3 --system dcc -f md -o batch".split()


@pytest.fixture
def batch(command):
    return lambda *more, status=0: command("campaign", "deck.txt", *OPTIONS, *more, status=status)


def folders():
    return [path.name for path in Path("batch").iterdir() if path.is_dir()]


def test_it_keeps_its_folder_and_its_seed(batch):
    batch()
    assert folders() == ["deck"]
    assert mtg_dungeon.load(SAVE).seed == "6"


def test_other_options_replace_its_files_and_keep_its_seed(batch):
    batch("--levels", 1)
    campaign = mtg_dungeon.load(SAVE)
    assert (campaign.seed, len(campaign.levels)) == ("6", 1)
    assert not Path("batch/deck/level-2.svg").exists()


def test_an_edit_is_spared(batch):
    BOOK.write_text("My own notes.", "utf-8")
    assert batch(status=None).status in (
        0,
        1,
    )  # skipped, or refused by a version that would rebuild
    assert BOOK.name in batch("--seed", 7, status=1).err
    assert BOOK.read_text("utf-8") == "My own notes."
    assert read(SAVE)["seed"] == "6"


def test_it_stays_in_the_index_when_another_deck_is_added(command):
    title = read(SAVE)["title"]
    Path("other").mkdir()
    shutil.copy("deck.txt", "other")  # of one name, so it must be given another folder
    command("campaign", "other/deck.txt", *OPTIONS, "--levels", 1, "--seed", 7)
    assert len(folders()) == 2
    assert read(SAVE)["seed"] == "6"
    assert title in Path("batch/index.html").read_text("utf-8")


def test_a_newer_record_is_refused(batch):
    mark_as_newer("batch/deck/.mtg-dungeon.json")
    before = SAVE.read_bytes()
    assert "newer" in batch("--seed", 7, status=1).err
    assert SAVE.read_bytes() == before
