import io
import json
from pathlib import Path

import pytest

import mtg_dungeon
from mtg_dungeon.errors import SaveError
from mtg_dungeon.play.game import Game, make_starting_state
from mtg_dungeon.play.store import GameFile, read_game
from mtg_dungeon.saves.places import OffMapPlace
from tests.cli.running import call
from tests.play.player import Player, dealt

DEAL = ("--offline", "--seed", "1", "--rooms", "2")


@pytest.fixture
def sit(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    Path("save.json").write_text(
        mtg_dungeon.render(dealt(rooms=2), format="json"), encoding="utf-8"
    )

    def sitting(lines, *args):
        monkeypatch.setattr("sys.stdin", io.StringIO(lines) if isinstance(lines, str) else lines)
        return call(capsys, "play", *args)

    return sitting


def test_a_resumed_game_goes_on_as_it_would_have(sit):
    first, rest = "go\nroll\n1\n", "hit a d4\nkill all\nsearch\n"
    code, whole, err = sit(first + rest, *DEAL, "-o", "whole.json")
    assert (code, err.splitlines()[-1][-27:]) == (0, "mtg-dungeon play whole.json")
    sit(first + "serch\nroll\nundo\nquit\nroll\n", "save.json", "-o", "parts.json")
    _, resumed, _ = sit(rest, "parts.json")
    assert resumed.partition("> hit")[2] == whole.partition("> hit")[2] != ""
    assert Path("parts.json").read_bytes() == Path("whole.json").read_bytes()


def test_ctrl_c_keeps_the_game_and_a_slip_is_met_with_a_guess(sit):
    class Interrupted(io.StringIO):
        def readline(self):
            if line := super().readline():
                return line
            raise KeyboardInterrupt

    code, out, err = sit(Interrupted("go\nlisen\nhelp\n"), "save.json", "-o", "game.json")
    assert code == 130
    assert "Did you mean listen?" in out
    assert "Take back the last move" in out
    assert "mtg-dungeon play game.json" in err
    assert read_game(Path("game.json").read_bytes(), "").state.place != OffMapPlace.TOWN


def test_nothing_is_overwritten_unasked(sit):
    save = Path("save.json").read_bytes()
    sit("", "save.json")
    sit("", "save.json")
    games = list(Path().glob("*.game.json"))
    assert len(games) == 2
    assert "--force" in sit("", "save.json", "-o", games[0])[2]
    assert sit("", "save.json", "-o", "save.json", "--force")[0] == 2
    assert "--rooms cannot change it" in sit("", games[0], "--rooms", "3")[2]
    assert sit("", "-")[0] == 2
    assert Path("save.json").read_bytes() == save


def test_two_sittings_of_one_game_part_company(tmp_path):
    dungeon, path = dealt(rooms=2), tmp_path / "game.json"
    one, other = GameFile(path, dungeon), GameFile(path, dungeon)
    assert not one.save(make_starting_state(dungeon, "one"))
    assert other.save(make_starting_state(dungeon, "other"))
    assert [read_game(f.path.read_bytes(), "").state.seed for f in (one, other)] == ["one", "other"]


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (lambda saved: saved.update(game_version=3), "newer"),
        (lambda saved: saved.pop("adventure"), "not a saved dungeon"),
        (lambda saved: saved["state"].update(depth=3), "levels"),
        (lambda saved: saved["state"].update(place="room 9"), "place"),
        (lambda saved: saved["state"].update(place="attic"), "state.place"),
        (lambda saved: saved["state"].update(behind=3), "state.behind"),
        (lambda saved: saved["state"].update(paces="soon"), "state.paces"),
    ],
)
def test_a_damaged_or_newer_game_is_refused(tmp_path, change, complaint):
    dungeon = dealt(rooms=2)
    file = GameFile(tmp_path / "game.json", dungeon)
    file.save(Game(dungeon, make_starting_state(dungeon)).state)
    saved = json.loads(file.path.read_text())
    change(saved)
    with pytest.raises(SaveError, match=complaint):
        read_game(json.dumps(saved).encode(), "It")


def test_characters_are_kept_across_a_resume_and_undo_gives_the_same_rolls(sit):
    dungeon = dealt(rooms=2, layout="none", level=5, balance=True)
    Path("save.json").write_text(mtg_dungeon.render(dungeon, format="json"), encoding="utf-8")
    way = Player(dungeon, characters="ready").reach_the_boss().typed
    first, rest = "\n".join([*way, "round\n"]), "round\nfight\nstatus\n"
    _, whole, _ = sit(first + rest, "save.json", "--characters", "ready", "-o", "whole.json")
    sit(first + "fight\nundo\n", "save.json", "--characters", "ready", "-o", "parts.json")
    _, resumed, _ = sit(rest, "parts.json")
    assert "Round 2" in whole
    assert whole.endswith(resumed.partition("> round")[2])
    assert Path("parts.json").read_bytes() == Path("whole.json").read_bytes()
    assert "has its characters already" in sit("", "parts.json", "--characters", "ready")[2]
    assert "There is no file nobody.toml" in sit("", "save.json", "--characters", "nobody.toml")[2]
