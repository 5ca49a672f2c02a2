import gc
import socket

import pytest


@pytest.fixture(scope="session")
def dead_address():
    """A loopback port that is ours, and that nothing listens on."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}"


@pytest.fixture(autouse=True)
def _no_real_cache_or_scryfall(monkeypatch, tmp_path, dead_address):
    monkeypatch.setenv("MTG_DUNGEON_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("MTG_DUNGEON_SCRYFALL_URL", dead_address)


def pytest_collection_finish():
    """Spare the collector the tables and the tests, as the command itself does."""
    gc.freeze()
    gc.set_threshold(20_000)
