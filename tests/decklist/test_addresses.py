"""A deck's address, against a CubeCobra on loopback."""

import threading
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from mtg_dungeon.cards import addresses
from mtg_dungeon.cards.source import CardSource
from mtg_dungeon.errors import DeckError, NetworkError


@pytest.fixture
def asked(location: str, monkeypatch: pytest.MonkeyPatch) -> Iterator[list[str]]:
    """The paths asked of a CubeCobra that redirects every request to `location`."""
    paths: list[str] = []

    class Redirector(BaseHTTPRequestHandler):
        """The handler that records a request and redirects it."""

        def do_GET(self) -> None:
            """Send the redirect."""
            paths.append(self.path)
            self.send_response(302)
            self.send_header("Location", location)
            self.end_headers()

        def log_message(self, *_: object) -> None:
            """Log nothing."""

    with HTTPServer(("127.0.0.1", 0), Redirector) as server:
        monkeypatch.setattr(addresses, "_CUBECOBRA", f"http://127.0.0.1:{server.server_port}/cube")
        threading.Thread(target=server.serve_forever, args=(0.005,)).start()
        yield paths
        server.shutdown()


@pytest.mark.parametrize(
    ("location", "error", "words"),
    [("/404", DeckError, "has no public deck"), ("/user/login", NetworkError, "HTTP 302")],
)
def test_only_a_redirect_to_404_means_no_deck_and_none_is_followed(
    error: type[Exception], words: str, asked: list[str]
) -> None:
    with CardSource() as source, pytest.raises(error, match=words):
        addresses.fetch_deck("cubecobra.com/cube/deck/wrong", source)
    assert asked == ["/cube/deck/download/txt/wrong/0"]
