"""The one place that opens a socket: headers, time-outs, pacing and a second try."""

import json
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar
from urllib.parse import urlsplit

import requests

from mtg_dungeon.cards.scryfall.pace import Pacer, Turn
from mtg_dungeon.decklist.decode import printable
from mtg_dungeon.decklist.limits import MAX_BYTES
from mtg_dungeon.errors import NetworkError
from mtg_dungeon.version import __version__

T = TypeVar("T")

API = "https://api.scryfall.com"
IMAGES = "https://cards.scryfall.io"
IMAGE_GAP_SECONDS = 0.1  # images have no rate limit, so this is courtesy
USER_AGENT = f"mtg-dungeon/{__version__}"
TIMEOUT_SECONDS = (5.0, 15.0)  # to connect, and between bytes
HURRIED_SECONDS = (2.0, 5.0)
LOCKOUT_SECONDS = 60.0
_LONGEST_LOCKOUT_SECONDS = 600.0
_LONGEST_REPLY_SECONDS = 60.0
_CHUNK_BYTES = 1 << 14


class PassingError(NetworkError):
    """A fault that a second try may not meet."""


class HttpSession:
    """Its methods raise `NetworkError` with a reason that fits into a longer message."""

    def __init__(self, pacer: Pacer, notify: Callable[[str], None]) -> None:
        self._pacer, self._notify = pacer, notify
        self.base = (os.environ.get("MTG_DUNGEON_SCRYFALL_URL") or API).rstrip("/")
        self._http = requests.Session()
        self._http.headers.update({"User-Agent": USER_AGENT, "Accept": "application/json"})

    def close(self) -> None:
        self._http.close()

    @contextmanager
    def hurried(self) -> Iterator[None]:
        """For requests that a run can do without: short time-outs, no pause, no second try."""
        self._pacer.patient = False
        try:
            yield
        finally:
            self._pacer.patient = True

    def retrying(self, attempt: Callable[[], T]) -> T:
        """Try again once for each kind of passing fault, and three times in all at most."""
        met: set[str] = set()
        while True:
            try:
                return attempt()
            except PassingError as error:
                if str(error) in met or len(met) == 2 or not self._pacer.patient:
                    raise
                met.add(str(error))
                self._notify(f"Trying the server again, since {error}")

    def request(self, url: str, body: object = None) -> dict[str, Any]:
        """Scryfall's reply, which may be its own error object."""
        address = urlsplit(url)
        target = f"{self.base}/{address.path.lstrip('/')}?{address.query}".rstrip("?")
        return self.retrying(lambda: _reply(*self.exchange(target, body)))

    def exchange(self, url: str, body: object = None, **headers: str) -> tuple[int, bytes]:
        """One request, in its turn: the status, which is 200 or says why not, and the body."""
        with self._pacer.turn() as turn, self._open(url, body, headers) as response:
            _check(response, turn)
            return response.status_code, _body(response, MAX_BYTES)

    def image_path(self, url: str) -> str | None:
        """The path of a picture on Scryfall's image host or the stand-in, and of no other."""
        for host in (IMAGES,) if self.base == API else (IMAGES, self.base):
            if url.startswith(f"{host}/") and url.isascii() and url.isprintable():
                return url.removeprefix(host)
        return None

    def image(self, path: str, *, most: int) -> bytes:
        """A stand-in for the API stands in for the image host too."""
        url = (IMAGES if self.base == API else self.base) + path
        with self._pacer.turn() as turn, self._open(url, None, {"Accept": "image/*"}) as response:
            _check(response, turn)
            turn.rest = IMAGE_GAP_SECONDS
            if response.status_code != 200:
                raise NetworkError(f"it has no such picture (HTTP {response.status_code})")
            return _body(response, most)

    def download(self, url: str, *, most: int) -> Iterator[bytes]:
        """A large file. Files have no rate limit, so others need not wait for its body."""
        with self._pacer.turn() as turn:
            response = self._open(url, None, {"Accept": "*/*"})
            _check(response, turn)
        with response:
            if response.status_code != 200:
                raise NetworkError(f"it refused the download (HTTP {response.status_code})")
            yield from _chunks(response, most)

    def _open(self, url: str, body: object, headers: dict[str, str]) -> requests.Response:
        try:
            return self._http.request(
                "GET" if body is None else "POST",
                url,
                json=body,
                headers=headers,
                timeout=TIMEOUT_SECONDS if self._pacer.patient else HURRIED_SECONDS,
                stream=True,
                allow_redirects=False,  # only addresses built here are ever fetched
            )
        except requests.Timeout as error:
            raise PassingError("it did not answer in time") from error
        except ValueError as error:
            raise NetworkError("MTG_DUNGEON_SCRYFALL_URL is not a web address") from error
        except requests.ConnectionError as error:
            host = printable(urlsplit(url).netloc.rpartition("@")[2])
            raise PassingError(f"{host} could not be reached") from error
        except OSError as error:
            raise PassingError("its reply was cut short") from error


def _check(response: requests.Response, turn: Turn) -> None:
    status = response.status_code
    if status in (200, 400, 404, 422):
        return
    response.close()
    if status == 429:
        asked = response.headers.get("Retry-After", "")
        seconds = float(asked) if asked.isdecimal() else 0
        turn.rest = max(LOCKOUT_SECONDS, min(seconds, _LONGEST_LOCKOUT_SECONDS))
        raise PassingError("it is limiting requests from this address")
    if status >= 500:
        raise PassingError(f"it is out of service (HTTP {status})")
    raise NetworkError(f"it refused the request (HTTP {status})")


def _body(response: requests.Response, most: int) -> bytes:
    content, start = bytearray(), time.monotonic()
    for chunk in _chunks(response, most):
        content += chunk
        if time.monotonic() - start > _LONGEST_REPLY_SECONDS:
            raise PassingError("it did not answer in time")
    return bytes(content)


def _chunks(response: requests.Response, most: int) -> Iterator[bytes]:
    size = 0
    try:
        for chunk in response.iter_content(_CHUNK_BYTES):
            if (size := size + len(chunk)) > most:
                raise NetworkError(f"its reply was over {most // 1_000_000:,} MB")
            yield chunk
    except OSError as error:
        raise PassingError("its reply was cut short") from error


def _reply(status: int, content: bytes) -> dict[str, Any]:
    try:
        reply = json.loads(content)
    except (ValueError, RecursionError):
        reply = None
    if isinstance(reply, dict) and reply.get("object") == "error":
        return {"code": "", "details": ""} | reply | {"status": status}
    if not isinstance(reply, dict) or "object" not in reply or status != 200:
        raise PassingError("its reply was not card data")
    return reply
