"""The manual's commands run, in the order of each page, and its links lead somewhere."""

import io
import re
import shlex
import shutil
from pathlib import Path

import pytest

from mtg_dungeon.cards import cache
from mtg_dungeon.decklist.read import read_decklist
from tests.cards.fakes import card, write_cards
from tests.cli.running import call
from tests.shared import in_long_sweep

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SLOW_PAGES = [ROOT / "docs" / f"{name}.md" for name in ("campaigns", "exports", "print")]
QUICK_PAGES = [page for page in PAGES if page not in SLOW_PAGES]
STARTER = ROOT / "decklists" / "starter-commander.txt"


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text("utf-8"))


def commands(page):
    lines = "".join(blocks(page, "sh")).splitlines()
    return [
        shlex.split(line, comments=True)[1:] for line in lines if line.startswith("mtg-dungeon")
    ]


@pytest.fixture
def _readers_folder(tmp_path, monkeypatch):
    """The files that the pages suppose, and a full cache with a blank card for each real name."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.stdin", io.StringIO())
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    shutil.copytree(ROOT / "decklists", "decklists")
    for path in map(Path, ("my-deck.txt", "decks/one.txt", "more/old/two.txt")):
        path.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(STARTER, path)
    Path("house.toml").write_text(blocks(ROOT / "docs" / "house-rules.md", "toml")[0], "utf-8")
    lines = read_decklist(Path("decklists/goblins.txt").read_bytes(), name="").lines
    names = sorted({"Serra Angel", "Lightning Bolt", *(line.name for line in lines)})
    body = {"type_line": "Creature — Zombie Goblin", "power": "1", "toughness": "1"}
    monkeypatch.setattr(cache, "BULK_CARDS", len(names))
    cache.import_cards(write_cards(tmp_path / "all.json", [card(n, **body) for n in names]), None)


@pytest.mark.usefixtures("_readers_folder")
@pytest.mark.parametrize(
    "page",
    [*filter(commands, QUICK_PAGES), *in_long_sweep(*SLOW_PAGES)],
    ids=lambda page: page.stem,
)
def test_the_commands_run(page, capsys):
    for command in commands(page):
        status, _, err = call(capsys, *command)
        assert status == 0, (command, err)


def test_the_library_example_runs():
    (example,) = blocks(ROOT / "docs" / "library.md", "python")
    names = {}
    exec(example, names)
    assert len(names["dungeon"].rooms) == 4


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_the_links_lead_somewhere(page):
    assert page.name == "README.md" or f"(docs/{page.name})" in PAGES[0].read_text("utf-8")
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
            assert anchor in {re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings}
