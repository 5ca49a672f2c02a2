import io
import json
import shutil
from typing import NamedTuple

import pytest

from mtg_dungeon.cli.main import run
from tests.released.stored import unpack

FULL = 20_000  # an import of so many cards makes a cache full


class Result(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture(autouse=True)
def _among_the_stored_files(tmp_path, monkeypatch):
    unpack(tmp_path / "user")
    monkeypatch.chdir(tmp_path / "user")
    yield
    monkeypatch.chdir(tmp_path)
    shutil.rmtree("user")  # two megabytes a test


@pytest.fixture
def command(capsys, monkeypatch):
    """Runs a command line, with `typed` as the lines of its input."""

    def call(*args, typed=(), status=0):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        with pytest.raises(SystemExit) as stopped:
            run([str(arg) for arg in args])
        result = Result(stopped.value.code, *capsys.readouterr())
        assert status in (None, result.status), (args, result.err)
        return result

    return call


@pytest.fixture(scope="session")
def full_cache(tmp_path_factory):
    """A cache that can be searched and drawn from with no network."""
    folder = tmp_path_factory.mktemp("full")
    kinds = ["Creature — Goblin"] * 60 + ["Creature — Rat"] * (FULL - 60)
    body = {"mana_cost": "{1}", "power": "1", "toughness": "1"}
    cards = [{"name": f"Clerk {n}", "type_line": kind, **body} for n, kind in enumerate(kinds)]
    (folder / "all.jsonl").write_text("\n".join(map(json.dumps, cards)), "utf-8")
    with pytest.raises(SystemExit) as stopped:
        run(["cache", "import", str(folder / "all.jsonl"), "--offline", "--cache-dir", str(folder)])
    assert stopped.value.code == 0
    return folder
