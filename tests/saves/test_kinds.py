"""No command takes a save for a decklist in silence."""

import io
import json
from pathlib import Path

import pytest

from mtg_dungeon.cards.starter import find_starter_deck
from mtg_dungeon.cli.main import run
from mtg_dungeon.saves.kinds import file_kind_of
from tests.saves.edits import text_of


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    """Runs a command line that must succeed, beside a save, and gives its standard error."""
    monkeypatch.chdir(tmp_path)
    Path("save.json").write_text(text_of("mapless"), "utf-16")

    def call(line):
        monkeypatch.setattr("sys.stdin", io.StringIO("1\n"))
        with pytest.raises(SystemExit) as stopped:
            run([*line.split(), "--offline"])
        said = " ".join(capsys.readouterr().err.split())
        assert stopped.value.code == 0, said
        return said

    return call


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_play_opens_a_save_that_an_editor_has_encoded(command, encoding):
    Path("save.json").write_text(text_of("mapless"), encoding)
    command("play save.json -o game.json")
    assert json.loads(Path("game.json").read_bytes())["adventure"] == json.loads(text_of("mapless"))


@pytest.mark.parametrize("start", ["build", "deck", "stats --deck", "campaign --levels 1"])
def test_a_save_read_as_a_deck_warns_and_names_export(command, start):
    assert command(f"{start} save.json").count("mtg-dungeon export save.json") == 1


def test_a_folders_saves_and_games_are_skipped_with_a_note(command):
    Path("game.json").write_text(text_of("game"))
    Path("deck.txt").write_bytes(Path(find_starter_deck("starter")).read_bytes())
    said = command("campaign . --levels 1 --format json -o out")
    assert "Skipped: save.json is a saved" in said
    assert "mtg-dungeon play game.json" in said
    assert [path.name for path in Path("out").iterdir() if path.is_dir()] == ["deck"]


def test_a_damaged_save_is_still_a_save_and_another_programs_json_is_not():
    assert file_kind_of(text_of("mapless")[:300].encode()) == "save"
    for data in (b'{"format_version": 1, "cards": ["Opt"]}', b"4 Opt", b"\x89PNG\x00\x81\x8d", b""):
        assert file_kind_of(data) == "deck"
