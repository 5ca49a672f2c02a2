"""Results reach their place whole, or the command says why not."""

import errno
import os
import re
import signal
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest

from mtg_dungeon import build_dungeon, render
from mtg_dungeon.batch import run as batch
from mtg_dungeon.errors import OutputError
from mtg_dungeon.files import write_all, write_whole
from mtg_dungeon.files.drafts import reserve_draft
from mtg_dungeon.play.session import quote_for_shell
from mtg_dungeon.rendering.screen import stand_in_for
from tests.cli.running import call
from tests.shared import in_long_sweep, long_sweep

pty = pytest.importorskip("pty")
resource = pytest.importorskip("resource")

PROGRAM = (sys.executable, "-m", "mtg_dungeon")
BUILD = "build --offline --seed 1 --rooms 2"
PLAY = "play --offline --seed 1 --rooms 2"
WRITERS = [
    BUILD,
    "stats --deck starter --offline",
    "deck starter --offline",
    "export save.json --offline",
    "reroll save.json --room 1",
    PLAY,
]
FILES = {"a.md": "new", "inner/b.md": "new", "inner/c.md": "new"}


@pytest.fixture(autouse=True)
def _contained(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")


@pytest.fixture
def save():
    Path("save.json").write_text(render(build_dungeon(seed=1, rooms=2), format="json"), "utf-8")


def start(words, **settings):
    settings = {"stdin": subprocess.DEVNULL, "stderr": subprocess.PIPE, **settings}
    return subprocess.run([*PROGRAM, *words.split()], check=False, timeout=120, **settings)


def limit_files(size):
    """A `preexec_fn` after which a write past this size is short, as on a full disk."""
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def contents(folder="."):
    return {p.as_posix(): p.is_file() and p.read_text() for p in Path(folder).rglob("*")}


@pytest.mark.parametrize(
    ("words", "unbuffered"),
    [
        (BUILD, "1"),
        *in_long_sweep(
            ("cache info", ""), (f"{BUILD} -f png", "1"), (BUILD, ""), ("--version", "1")
        ),
    ],
)
def test_a_short_write_is_an_error(monkeypatch, words, unbuffered):
    monkeypatch.setenv("PYTHONUNBUFFERED", unbuffered)
    with Path("out").open("wb") as file:
        file.seek(10**6 - 5)
        done = start(words, stdout=file, preexec_fn=limit_files(10**6))
    assert done.returncode == 1
    assert done.stderr.splitlines()[-1].startswith(b"Error: File too large")


@pytest.mark.parametrize("words", ["cache info", *in_long_sweep(BUILD, PLAY, "--version")])
def test_a_closed_output_is_named_and_a_gone_reader_is_not(words):
    done = start(words, preexec_fn=lambda: os.close(1))
    assert (done.returncode, b"Standard output is closed" in done.stderr) == (1, True)
    reader, writer = os.pipe()
    os.close(reader)
    done = start(words, stdout=writer)
    os.close(writer)
    assert (done.returncode, re.search(b"Error|Exception", done.stderr)) == (1, None)


@long_sweep
def test_a_stream_that_is_not_needed_may_be_closed_or_full():
    assert start(f"{BUILD} -o a.md", preexec_fn=lambda: os.close(1)).returncode == 0
    done = start(f"{BUILD} -o b.md", stdout=subprocess.PIPE, preexec_fn=lambda: os.close(2))
    assert (done.returncode, done.stdout) == (0, b"")
    with Path("log").open("wb") as log:
        log.seek(10**6)
        assert start(f"{BUILD} -o c.md", stderr=log, preexec_fn=limit_files(10**6)).returncode == 0


@long_sweep
def test_a_failed_export_leaves_nothing_and_can_be_run_again():
    words = f"{BUILD} -f foundry -o out/new/"
    Path("out").mkdir()
    assert b"Cannot write out/new" in start(words, preexec_fn=limit_files(1000)).stderr
    assert contents("out") == {}
    assert start(words).returncode == 0


@pytest.mark.parametrize("failing", range(3))
def test_a_failure_among_the_renames_puts_the_old_files_back(monkeypatch, failing):
    write_all(Path("out"), {"a.md": "old", "mine.md": "old"}, force=False)
    before, replace, calls = contents(), Path.replace, iter(range(99))

    def fail_once(path, target):
        if next(calls) == failing:
            raise OSError(errno.ENOSPC, "No space")
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", fail_once)
    with pytest.raises(OutputError, match="No space"):
        write_all(Path("out"), FILES, force=True)
    assert contents() == before


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL])
@pytest.mark.parametrize("write", ["write_whole(Path('x'), '')", "write_all(Path('x'), {'a': ''})"])
def test_a_stop_leaves_no_draft_or_the_next_write_removes_it(stop, write):
    script = (
        "import os; from pathlib import Path; from mtg_dungeon.files import *;"
        f"Path.replace = Path.rename = lambda *_: os.kill(os.getpid(), {stop:d});"
        f"{write[:-1]}, force=False)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == -stop
    assert bool(contents()) == (stop == signal.SIGKILL)
    write_whole(Path("next"), "new", force=False)
    assert contents() == {"next": "new"}


def test_a_live_draft_is_spared_until_it_is_old():
    with reserve_draft(Path()) as draft:
        draft.touch()
        write_whole(Path("a"), "", force=True)
        assert draft.exists()
        os.utime(draft, (0, 0))
        write_whole(Path("a"), "", force=True)
        assert not draft.exists()


def test_threads_do_not_share_a_draft():
    names = [str(number) for number in range(200)]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda name: write_whole(Path(name), name, force=False), names))
    assert contents() == {name: name for name in names}


@pytest.mark.parametrize("has_nameless_files", [True, False])
@pytest.mark.parametrize("mode", [0o600, 0o666, 0o755])
def test_overwriting_keeps_the_mode(monkeypatch, mode, has_nameless_files):
    if not has_nameless_files:
        monkeypatch.delattr(os, "O_TMPFILE", raising=False)
    path = Path("a.md")
    path.touch()
    write_whole(Path("fresh"), "", force=False)
    assert Path("fresh").stat().st_mode == path.stat().st_mode
    path.chmod(mode)
    write_whole(path, "new", force=True)
    write_all(Path(), FILES, force=True)
    assert stat.S_IMODE(path.stat().st_mode) == mode


@pytest.mark.parametrize("words", [*WRITERS, f"{BUILD} -f 5etools"])
def test_a_last_slash_does_not_name_a_file(capsys, save, words):
    status, _, err = call(capsys, *words.split(), "-o", "new/")
    assert (status, "new/ is a folder" in err, Path("new").exists()) == (1, True, False)


@pytest.mark.parametrize("place", ["loop", "loop/inner"])
@pytest.mark.parametrize(
    "words", [*WRITERS, f"{BUILD} -f obsidian", "campaign starter-commander --offline"]
)
def test_a_loop_of_links_is_refused(capsys, save, words, place):
    Path("loop").symlink_to("loop")
    status, _, err = call(capsys, *words.split(), "-o", place, "--force")
    assert (status, f"Cannot write {place}" in err) == (1, True)


def show_on_terminal(words, typed=""):
    """What a command prints on a terminal, from both of its streams."""
    ours, theirs = pty.openpty()
    os.write(ours, typed.encode())
    shown = b""
    with subprocess.Popen([*PROGRAM, *words.split()], stdin=theirs, stdout=theirs, stderr=theirs):
        os.close(theirs)
        with suppress(OSError):  # how Linux reports that the other end has closed
            while chunk := os.read(ours, 4096):
                shown += chunk
    os.close(ours)
    return shown.decode("ascii")


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        (BUILD, "latin-1"),
        *in_long_sweep((f"{BUILD} -f md", "ascii"), (WRITERS[2], "cp437"), (PLAY, "latin-1")),
    ],
)
def test_a_terminal_that_is_not_utf_8_gets_ascii(monkeypatch, words, encoding):
    for name, value in {"PYTHONIOENCODING": encoding, "NO_COLOR": "1", "COLUMNS": "60"}.items():
        monkeypatch.setenv(name, value)
    shown = show_on_terminal(words, "1\nmap\nquit\n")
    assert "??" not in shown
    assert re.search(r"\|\. \.|\. \. \.|###|:@:", shown)
    if words == BUILD:
        assert max(map(len, shown.splitlines())) == 60
        assert {len(line) for line in shown.splitlines() if line.startswith(("+-", "+="))} == {60}


@long_sweep
def test_messages_get_stand_ins_and_a_pipe_stays_utf_8(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    assert b'"2xe"--.md' in start(f"{BUILD} -o “2×é”—.md").stderr
    assert "═" in start(BUILD, stdout=subprocess.PIPE).stdout.decode()
    assert "".join(map(stand_in_for, "5′ û 牌")) == "5' u ??"


def test_windows_gets_no_more_workers_than_it_allows(monkeypatch):
    def refuse(workers, *_):
        raise LookupError(workers)

    monkeypatch.setattr(batch, "ProcessPoolExecutor", refuse)
    monkeypatch.setattr(sys, "platform", "win32")
    with pytest.raises(LookupError, match=r"^61$"):
        list(batch._run_jobs([], None, 64))


@pytest.mark.parametrize(
    ("platform", "path", "quoted"),
    [
        ("linux", "my game.json", "'my game.json'"),
        ("win32", r"C:\games\a.game.json", r"C:\games\a.game.json"),
        ("win32", r"My Games\Bob's.json", '"My Games\\Bob\'s.json"'),
        ("win32", "d&d.json", '"d&d.json"'),
        ("win32", r"a\%OS%.json", r'"a\\"^%"OS"^%".json"'),
    ],
)
def test_the_resume_hint_suits_the_shell(monkeypatch, platform, path, quoted):
    monkeypatch.setattr(sys, "platform", platform)
    assert quote_for_shell(path) == quoted
