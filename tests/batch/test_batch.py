import json
from pathlib import Path

import pytest
import responses

from mtg_dungeon.batch import folder
from mtg_dungeon.batch.record import RECORD_FILE
from mtg_dungeon.cards.scryfall import pace
from mtg_dungeon.cards.starter import find_starter_deck
from mtg_dungeon.files import safe_name
from tests.cards.fakes import ADDRESS, FakeScryfall
from tests.cli.running import call
from tests.shared import long_sweep

LIST = find_starter_deck("starter-commander").read_text()
SMALL = ("--levels", 2, "--rooms", 2)


@pytest.fixture(autouse=True)
def _here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("decks").mkdir()


@pytest.fixture
def run(capsys):
    def run(*args, out="out", jobs=1):
        status, _, err = call(capsys, "campaign", *args, "-o", out, "--jobs", jobs, *SMALL)
        return status, err

    return run


def write(*names, text=LIST):
    for name in names:
        Path("decks", name).parent.mkdir(exist_ok=True)
        Path("decks", name).write_text(text)


def contents(path):
    return {
        file.name: file.read_bytes() for file in Path(path).iterdir() if file.name != RECORD_FILE
    }


def folders(out="out"):
    return sorted(path.parent.name for path in Path(out).glob("*/campaign.json"))


def test_a_folder_of_decks_gives_a_folder_each_and_an_index(run):
    write("a.txt", "deep/b.txt", "notes.md", ".hidden.txt")
    assert run("decks", "--offline")[0] == 0
    assert folders() == ["a", "b"]
    maps = {f"level-{n}{reader}.svg" for n in (1, 2) for reader in ("", "-players")}
    assert set(contents("out/a")) == {"campaign.json", "book.html", *maps}
    index, saved = (
        Path("out/index.html").read_text(),
        json.loads(contents("out/a")["campaign.json"]),
    )
    assert all(words in index for words in ("a/book.html", "b/level-2.svg", saved["villains"][0]))
    assert '<a href="../index.html">' in Path("out/a/book.html").read_text("utf-8")


def test_a_bad_deck_does_not_stop_the_rest(run):
    write("a.txt")
    write("bad.txt", text="4 No Such Card\n")
    status, err = run("decks/*.txt", "missing.txt", "--offline")
    assert (status, folders()) == (1, ["a"])
    table = err[err.index("Failed") :]
    assert all(words in table for words in ("bad.txt", "No Such Card", "no file missing.txt"))


@long_sweep
def test_a_campaign_depends_on_neither_jobs_nor_other_decks(run):
    write("a.txt", "b.txt")
    assert run("decks", "--offline", "--seed", 1, jobs=2)[0] == 0
    run("decks/b.txt", "--offline", "--seed", 1, out="alone")
    assert contents("out/b") == contents("alone/b")


def test_decks_of_one_name_keep_their_own_folders(run):
    write("y/Same.txt")
    run("decks", "--offline")
    before = contents("out/Same")
    write("x/same.txt", "x/index.html.txt")
    assert "Skipped 1" in run("decks", "--offline")[1]
    assert (folders(), contents("out/Same")) == (["Same", "index-html", "same-2"], before)


@pytest.mark.parametrize("name", ["../../x", "/etc/x", "..", "", "a\\b", "CON", "x" * 999, "a\0b"])
def test_a_name_is_one_plain_part_of_a_path(name):
    safe = safe_name(name)
    assert Path(safe).parts == (safe,)
    assert safe.replace("-", "").isalnum()
    assert len(safe) <= 65
    assert safe != "CON"


def test_a_second_run_skips_what_is_unchanged_and_keeps_its_seed(run):
    write("a.txt", "b.txt")
    run("decks", "--offline")
    before = contents("out/a")
    write("b.txt", text=f"{LIST}\n1 Twine Spider\n")
    err = run("decks", "--offline")[1]
    assert "Built 1 campaign" in err
    assert "Skipped 1" in err
    Path("out/a/book.html").unlink()
    run("decks", "--offline", "-f", "html", "-f", "md")
    assert contents("out/a").items() > before.items()


def test_an_edit_is_never_overwritten_without_force(run):
    write("a.txt")
    run("decks", "--offline", "--seed", 1)
    for name in ("out/a/book.html", "out/index.html"):
        Path(name).write_text("mine")
    assert run("decks", "--offline", "--seed", 1, "-f", "html", "-f", "md")[0] == 1  # the index
    before = contents("out/a")
    status, err = run("decks", "--offline", "--seed", 2)
    assert (status, contents("out/a"), before["book.html"]) == (1, before, b"mine")
    assert "book.html" in err
    assert "--force" in err
    assert Path("out/index.html").read_text() == "mine"
    assert run("decks", "--offline", "--seed", 2, "--force")[0] == 0
    assert "book.md" not in contents("out/a")
    assert contents("out/a")["book.html"] != b"mine" != Path("out/index.html").read_bytes()


def test_files_that_it_never_wrote_are_the_users(run):
    write("a.txt")
    Path("out/a").mkdir(parents=True)
    Path("out/a/campaign.json").write_text("mine")
    assert run("decks", "--offline")[0] == 1
    assert contents("out/a") == {"campaign.json": b"mine"}


def test_a_batch_that_is_stopped_midway_resumes(run, monkeypatch):
    write("a.txt")
    run("decks", "--offline", "--seed", 1)
    write_whole = folder.write_whole

    def stop_at_the_book(path, *args, **settings):
        if path.name == "book.html":
            raise KeyboardInterrupt
        write_whole(path, *args, **settings)

    with monkeypatch.context() as patch:
        patch.setattr(folder, "write_whole", stop_at_the_book)
        assert run("decks", "--offline", "--seed", 2)[0] == 130
    assert run("decks", "--offline")[0] == 0
    run("decks", "--offline", "--seed", 2, out="whole")
    assert contents("out/a") == contents("whole/a")


def test_a_newer_record_is_refused(run):
    write("a.txt")
    Path("out/a").mkdir(parents=True)
    Path("out/a", RECORD_FILE).write_text('{"format_version": 2}')
    assert "newer mtg-dungeon" in run("decks", "--offline")[1]


def test_its_own_output_is_never_taken_for_decks(run):
    write("a.txt")
    for _ in range(2):
        assert run("decks", "--offline", out="decks/out")[0] == 0
    assert folders("decks/out") == ["a"]


def test_unknown_names_are_looked_up_together_and_once(run, monkeypatch):
    monkeypatch.setattr(pace, "GAP_SECONDS", 0)
    monkeypatch.setenv("MTG_DUNGEON_SCRYFALL_URL", ADDRESS)
    for number, name in enumerate("ab"):
        write(f"{name}.txt", text=f"{LIST}1 Opt\n1 Filler {number}\n")
    with responses.RequestsMock(assert_all_requests_are_fired=False) as web:
        scryfall = FakeScryfall(web)
        assert run("decks", "--sideboard")[0] == 0
    (request,) = scryfall.requests
    assert len(json.loads(request.body)["identifiers"]) == 3
    assert b"Filler 1" in contents("out/b")["campaign.json"]


def test_without_scryfall_only_the_decks_that_need_it_fail(run, monkeypatch):
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    write("a.txt")
    write("b.txt", text=f"{LIST}\n1 New Thing\n")
    status, err = run("decks")
    assert (status, folders()) == (1, ["a"])
    assert "Scryfall did not supply" in err


@pytest.mark.parametrize("option", [("--level", 0), ("-f", "docx"), ("--layout", "maze")])
def test_a_bad_option_is_refused_before_any_work(run, option):
    assert (run("starter", *option)[0], Path("out").exists()) == (2, False)
