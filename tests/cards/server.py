"""A Scryfall on loopback, for the faults that only a real socket shows."""

import gzip
import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.cards.fakes import CARDS, Json


def build_bulk_file(cards: list[Json]) -> bytes:
    """Return the cards as a gzipped file of JSON Lines."""
    return gzip.compress("\n".join(map(json.dumps, cards)).encode())


class Server(ThreadingHTTPServer):
    """A server of cards and their bulk file, which fails where it is told to.

    `faults` maps a request's number, from 1, to 429, 503, html, stall, hang, cut or torn.
    """

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.address = f"http://127.0.0.1:{self.server_port}"
        self.file_address = f"{self.address}/files/oracle.jsonl.gz"
        self.cards = list(CARDS)
        self.faults: dict[int, str] = {}
        self.asked: list[str] = []
        self.stalled, self.over = threading.Event(), threading.Event()


@contextmanager
def serve() -> Iterator[Server]:
    """Run a server in a thread for the length of a `with` block."""
    with Server() as server:
        threading.Thread(target=server.serve_forever, args=(0.005,)).start()
        try:
            yield server
        finally:
            server.over.set()
            server.shutdown()


class _Handler(BaseHTTPRequestHandler):
    """The handler of one request to a `Server`."""

    server: Server

    def do_GET(self) -> None:
        """Record the request, and send its reply, spoiled by any planned fault."""
        self.server.asked.append(self.path.partition("?")[0].split("/")[1])
        fault = self.server.faults.get(len(self.server.asked), "")
        status, body = self._answer()
        if fault in ("429", "503", "html"):
            status, body = int(fault.replace("html", "200")), b"<html>Away</html>"
        elif fault == "torn":  # cut short, with a length that hides it
            body = body[: len(body) // 2]
        with suppress(ConnectionError):
            if fault != "hang":
                self.send_response(status)
                self.send_header("Content-Length", str(len(body)))
                self.end_headers()
                self.wfile.write(body[: len(body) // 2] if fault in ("cut", "stall") else body)
        if fault in ("stall", "hang"):
            self.server.stalled.set()
            self.server.over.wait(20)

    do_POST = do_GET

    def do_OPTIONS(self) -> None:
        """Answer a browser that asks whether it may send a request."""
        self.send_response(204)
        self.end_headers()

    def end_headers(self) -> None:
        """Allow a page of any origin to read the reply, as Scryfall does."""
        self.send_header("Access-Control-Allow-Origin", "*")
        self.send_header("Access-Control-Allow-Headers", "*")
        super().end_headers()

    def _answer(self) -> tuple[int, bytes]:
        """Return the status and body that the request would get with no fault."""
        cards = self.server.cards
        if self.path.startswith("/files/"):
            return 200, build_bulk_file(cards)
        if self.path == "/bulk-data/oracle_cards":
            entry = {"object": "bulk_data", "compressed_size": len(build_bulk_file(cards))}
            entry["jsonl_download_uri"] = self.server.file_address
            return 200, json.dumps(entry).encode()
        if self.path == "/cards/collection":
            wanted = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["identifiers"]
            found = [c for each in wanted for c in cards if each.items() <= c.items()]
            return 200, json.dumps({"object": "list", "data": found}).encode()
        return 404, b'{"object": "error"}'

    def log_message(self, *_: object) -> None:
        """Log nothing."""
