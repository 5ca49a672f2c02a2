from collections.abc import Iterator
from pathlib import Path

import pytest
import responses

from mtg_dungeon.cards.scryfall import pace, session
from tests.cards.fakes import ADDRESS, FakeScryfall
from tests.cards.server import Server, serve


@pytest.fixture(autouse=True)
def cache_dir(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    """A cache folder that does not exist yet, whatever the suite's own settings are."""
    monkeypatch.setenv("MTG_DUNGEON_CACHE", str(tmp_path / "cards-cache"))
    monkeypatch.setenv("MTG_DUNGEON_SCRYFALL_URL", ADDRESS)
    return tmp_path / "cards-cache"


@pytest.fixture
def scryfall(monkeypatch: pytest.MonkeyPatch) -> Iterator[FakeScryfall]:
    """A mock Scryfall, with no gap between requests."""
    monkeypatch.setattr(pace, "GAP_SECONDS", 0)
    monkeypatch.setattr(
        "scrython.base.urlopen", lambda *_: pytest.fail("scrython opened a socket of its own")
    )
    with responses.RequestsMock(assert_all_requests_are_fired=False) as mock:
        yield FakeScryfall(mock)


@pytest.fixture
def slept(monkeypatch: pytest.MonkeyPatch) -> list[float]:
    """The lengths of the sleeps asked for, none of which takes any time."""
    seconds: list[float] = []
    monkeypatch.setattr("time.sleep", seconds.append)
    return seconds


@pytest.fixture
def server(monkeypatch: pytest.MonkeyPatch, cache_dir: Path) -> Iterator[Server]:
    """A Scryfall on loopback, with a short time-out and no gap between requests."""
    monkeypatch.setattr(pace, "GAP_SECONDS", 0)
    monkeypatch.setattr(session, "TIMEOUT_SECONDS", (2, 0.25))
    with serve() as running:
        monkeypatch.setenv("MTG_DUNGEON_SCRYFALL_URL", running.address)
        yield running


"""Fixtures that give each test an empty cache and a Scryfall of its own."""
