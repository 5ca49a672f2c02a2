"""Real cards and decks, and real sockets to a stand-in for Scryfall."""

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import pytest
import requests

from mtg_dungeon.cards.cache import clear_cache, import_cards
from mtg_dungeon.cards.matching.resolve import resolve_deck
from mtg_dungeon.cards.source import CardSource
from mtg_dungeon.decklist.read import read_decklist
from mtg_dungeon.model.deck import Deck
from tests.cards.fakes import card_from_scryfall, counts, load
from tests.shared import PRECONS, REAL_CARDS, SHARED, long_sweep, needs_shared

pytestmark = [needs_shared, long_sweep]
LOAD = "import sys; from tests.cards.fakes import load; load(sys.argv[1], strict=True)"


@pytest.fixture(scope="module")
def source(tmp_path_factory: pytest.TempPathFactory) -> Iterator[CardSource]:
    """An offline source with every real card in its cache."""
    folder = tmp_path_factory.mktemp("full")
    import_cards(REAL_CARDS, folder)
    with CardSource(cache_dir=folder, offline=True) as opened:
        yield opened


@pytest.fixture
def standin(monkeypatch: pytest.MonkeyPatch) -> Iterator[str]:
    """The address of a running stand-in for Scryfall, which the product is pointed at."""
    command = [sys.executable, str(SHARED / "tools" / "scryfall_standin.py"), "--lockout", "1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            address = server.stdout.readline().strip()
            assert address.startswith("http://127.0.0.1:")
            monkeypatch.setenv("MTG_DUNGEON_SCRYFALL_URL", address)
            yield address
        finally:
            server.terminate()


def read_deck(path: Path, source: CardSource) -> Deck:
    """Read a deck file, and return its deck."""
    return resolve_deck(read_decklist(path.read_bytes(), name=""), source)


def list_front_names(names: list[str]) -> list[str]:
    """Return the sorted names of the cards' front faces."""
    return sorted(name.partition(" // ")[0] for name in names)


def test_every_precon_matches_its_index(source: CardSource) -> None:
    index = json.loads((PRECONS / "index.json").read_bytes())
    assert len(index) == 232
    for entry in index:
        deck = read_deck(PRECONS / entry["path"], source)
        found = sum(counts(deck.main).values()), list_front_names(list(counts(deck.commanders)))
        assert (*found, deck.problems) == (
            entry["main"],
            list_front_names(entry["commanders"]),
            (),
        ), entry


@pytest.mark.parametrize("layout", ["normal", "split", "transform", "modal_dfc", "reversible"])
def test_a_recorded_reply_gives_whole_faces(layout: str) -> None:
    reply = json.loads((SHARED / "data" / "scryfall_replies" / f"card_{layout}.json").read_bytes())
    faces = card_from_scryfall(reply).faces
    assert len(faces) == (1 if layout in ("normal", "reversible") else 2)
    assert all(face.type_line and face.artist and face.art_url for face in faces)


def test_runs_and_processes_stay_within_the_limit(standin: str, source: CardSource) -> None:
    def stats() -> dict[str, int]:
        return dict(requests.get(f"{standin}/_stats", timeout=5).json())

    path = PRECONS / "commander" / "who-timey-wimey.txt"
    deck = load(path.read_text(encoding="utf-8"))
    assert deck.main == read_deck(path, source).main
    assert load(path.read_text(encoding="utf-8")) == deck
    assert stats() == {"requests": 2, "over_limit": 0, "/cards/collection": 2}

    clear_cache(None)
    deck = load("1 Illusion\n1 Wear/Tear\n1 Fang, Fearless l'Cie")
    assert list(counts(deck.main))[:2] == ["Illusion // Reality", "Wear // Tear"]
    assert deck.main[2].card
    assert deck.main[2].card.melds_into

    root = Path(__file__).parents[2]
    names = ("Opt", "Shock", "Serra Angel")
    runs = [subprocess.Popen([sys.executable, "-c", LOAD, name], cwd=root) for name in names]
    assert [run.wait(60) for run in runs] == [0, 0, 0]
    assert (stats()["/cards/collection"], stats()["over_limit"]) == (6, 0)
