"""The app in each of its two ways, and a Scryfall for them to ask."""

import json
import os
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from mtg_dungeon.cards.starter import STARTER_CARDS
from tests.cards.server import serve
from tests.shared import REAL_CARDS, SHARED

ROOT = Path(__file__).parents[2]
STAND_IN = SHARED / "tools" / "scryfall_standin.py"


@contextmanager
def run_program(*args, **environment):
    """Run a Python program that serves until it is ended, and give the address that it prints."""
    command = [sys.executable, *map(str, args)]
    environment = os.environ | {name: str(value) for name, value in environment.items()}
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=ROOT, env=environment) as process:
        try:
            yield process.stdout.readline().decode().split()[-1]
        finally:
            process.terminate()


def run_app(cache, scryfall):
    command = ("-m", "mtg_dungeon", "app", "--port", "0", "--no-browser")
    return run_program(*command, MTG_DUNGEON_CACHE=cache, MTG_DUNGEON_SCRYFALL_URL=scryfall)


@contextmanager
def run_scryfall():
    """Give a Scryfall's address, and a list whose cards must be fetched from it."""
    if STAND_IN.exists() and REAL_CARDS.exists():
        with run_program(STAND_IN) as address:
            yield address, (ROOT / "decklists" / "catti-brie.txt").read_text("utf-8")
        return
    with serve() as server:
        # Under their own names, the starter cards would be found without asking.
        starters = [c for c in json.loads(STARTER_CARDS.read_bytes()) if "//" not in c["name"]]
        server.cards = [
            json.loads(json.dumps(card).replace(card["name"], f"Far {card['name']}"))
            for card in starters
        ]
        yield server.address, "".join(f"1 {card['name']}\n" for card in server.cards)


class _FileHandler(SimpleHTTPRequestHandler):
    def copyfile(self, source, outputfile):
        self.server.sent.append(Path(source.name))
        super().copyfile(source, outputfile)

    def log_message(self, *_):
        pass


@contextmanager
def host_folder(folder):
    """Serve a folder from its parent, as the plainest host would: no headers, no compression.

    Gives its address, and a list of the files that have been sent.
    """
    handler = partial(_FileHandler, directory=folder.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        server.sent = []
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{folder.name}/", server.sent
        finally:
            server.shutdown()


class Visit:
    """A new browser profile, which notes each error, and each request to any other address."""

    def __init__(self, browser, *addresses):
        self.context = browser.new_context(viewport={"width": 1280, "height": 800})
        self.context.set_default_timeout(180_000)
        self.faults, self.asked, self._addresses = [], [], addresses
        self.context.on("console", self._logged)
        self.context.on("weberror", lambda error: self.faults.append(str(error.error)))
        self.context.on("request", self._requested)

    def open(self):
        page = self.context.new_page()
        page.goto(self._addresses[0])
        return page

    def _logged(self, message):
        if message.type == "error":
            self.faults.append(message.text)

    def _requested(self, request):
        self.asked.append(request.url)
        if not request.url.startswith((*self._addresses, "blob:", "data:")):
            self.faults.append(f"A request for {request.url}")


def call_from(page, **request):
    """Return the reply to a request that a page makes through its transport."""
    return page.evaluate("async (r) => (await import('./transport.js')).call(r)", request)
