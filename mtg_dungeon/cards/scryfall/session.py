"""The one place that opens a socket: headers, time-outs, pacing and a second try."""

import json
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar
from urllib.parse import urlsplit

import requests

from mtg_dungeon.cards.scryfall.pace import Pacer, RequestTurn
from mtg_dungeon.decklist.decode import strip_unprintable
from mtg_dungeon.decklist.limits import MAX_BYTES
from mtg_dungeon.errors import NetworkError
from mtg_dungeon.version import __version__

T = TypeVar("T")

API_URL = "https://api.scryfall.com"
IMAGES_URL = "https://cards.scryfall.io"
IMAGE_GAP_SECONDS = 0.1  # images have no rate limit, so this is courtesy
USER_AGENT = f"mtg-dungeon/{__version__}"
TIMEOUT_SECONDS = (5.0, 15.0)  # to connect, and between bytes
HURRIED_SECONDS = (2.0, 5.0)
LOCKOUT_SECONDS = 60.0
_LONGEST_LOCKOUT_SECONDS = 600.0
_LONGEST_REPLY_SECONDS = 60.0
_CHUNK_BYTES = 1 << 14


class TransientError(NetworkError):
    """A network fault that a second try may not meet."""


class HttpSession:
    """A paced HTTP session with Scryfall, or with a stand-in at $MTG_DUNGEON_SCRYFALL_URL.

    Its methods raise `NetworkError` with a reason that fits into a longer message.
    """

    def __init__(self, pacer: Pacer, notify: Callable[[str], None]) -> None:
        self._pacer, self._notify = pacer, notify
        self.base_url = (os.environ.get("MTG_DUNGEON_SCRYFALL_URL") or API_URL).rstrip("/")
        self._http = requests.Session()
        self._http.headers.update({"User-Agent": USER_AGENT, "Accept": "application/json"})

    def close(self) -> None:
        """Close the session's connections."""
        self._http.close()

    @contextmanager
    def hurry(self) -> Iterator[None]:
        """Give a `with` block's requests short time-outs, no long pause and no second try.

        It is for requests that a run can do without.
        """
        self._pacer.is_patient = False
        try:
            yield
        finally:
            self._pacer.is_patient = True

    def retry(self, attempt: Callable[[], T]) -> T:
        """Call `attempt` and return its result, trying again after a `TransientError`.

        It tries again once for each kind of fault, and three times in all at most.
        """
        met: set[str] = set()
        while True:
            try:
                return attempt()
            except TransientError as error:
                if str(error) in met or len(met) == 2 or not self._pacer.is_patient:
                    raise
                met.add(str(error))
                self._notify(f"Trying the server again, since {error}")

    def request_json(self, url: str, body: object = None) -> dict[str, Any]:
        """Request a URL's path from the API, with retries, and return the reply's JSON object.

        The reply may be Scryfall's own error object.
        """
        address = urlsplit(url)
        target = f"{self.base_url}/{address.path.lstrip('/')}?{address.query}".rstrip("?")
        return self.retry(lambda: _parse_reply(*self.request_bytes(target, body)))

    def request_bytes(self, url: str, body: object = None, **headers: str) -> tuple[int, bytes]:
        """Send one request in its turn, and return its status (200, 400, 404 or 422) and body."""
        with self._pacer.take_turn() as turn, self._open(url, body, headers) as response:
            if _is_redirect_to_missing_page(response):
                return 404, b""
            _check_status(response, turn)
            return response.status_code, _read_body(response, MAX_BYTES)

    def image_path_of(self, url: str) -> str | None:
        """Return the path of a picture on Scryfall's image host or the stand-in, else None."""
        for host in (IMAGES_URL,) if self.base_url == API_URL else (IMAGES_URL, self.base_url):
            if url.startswith(f"{host}/") and url.isascii() and url.isprintable():
                return url.removeprefix(host)
        return None

    def fetch_image(self, path: str, *, max_bytes: int) -> bytes:
        """Return the picture at a path on the image host, or on the stand-in if there is one."""
        url = (IMAGES_URL if self.base_url == API_URL else self.base_url) + path
        with (
            self._pacer.take_turn() as turn,
            self._open(url, None, {"Accept": "image/*"}) as response,
        ):
            _check_status(response, turn)
            turn.rest = IMAGE_GAP_SECONDS
            if response.status_code != 200:
                raise NetworkError(f"it has no such picture (HTTP {response.status_code})")
            return _read_body(response, max_bytes)

    def download(self, url: str, *, max_bytes: int) -> Iterator[bytes]:
        """Yield a large file in chunks.

        Files have no rate limit, so other requests need not wait for its body.
        """
        with self._pacer.take_turn() as turn:
            response = self._open(url, None, {"Accept": "*/*"})
            _check_status(response, turn)
        with response:
            if response.status_code != 200:
                raise NetworkError(f"it refused the download (HTTP {response.status_code})")
            yield from _stream_body(response, max_bytes)

    def _open(self, url: str, body: object, headers: dict[str, str]) -> requests.Response:
        """Send a GET, or a POST if there is a body, and return the response, still unread."""
        try:
            return self._http.request(
                "GET" if body is None else "POST",
                url,
                json=body,
                headers=headers,
                timeout=TIMEOUT_SECONDS if self._pacer.is_patient else HURRIED_SECONDS,
                stream=True,
                allow_redirects=False,  # only addresses built here are ever fetched
            )
        except requests.Timeout as error:
            raise TransientError("it did not answer in time") from error
        except ValueError as error:
            raise NetworkError("MTG_DUNGEON_SCRYFALL_URL is not a web address") from error
        except requests.ConnectionError as error:
            host = strip_unprintable(urlsplit(url).netloc.rpartition("@")[2])
            raise TransientError(f"{host} could not be reached") from error
        except OSError as error:
            raise TransientError("its reply was cut short") from error


def _is_redirect_to_missing_page(response: requests.Response) -> bool:
    """Return whether a response redirects to /404, which is how CubeCobra answers a wrong id."""
    target = response.headers.get("Location", "").partition("?")[0]
    return response.is_redirect and target.rstrip("/").endswith("/404")


def _check_status(response: requests.Response, turn: RequestTurn) -> None:
    """Raise `NetworkError` unless the status is 200 or one with which Scryfall explains a miss.

    A status of 429 also lengthens the turn's rest, to wait out the lockout.
    """
    status = response.status_code
    if status in (200, 400, 404, 422):
        return
    response.close()
    if status == 429:
        asked = response.headers.get("Retry-After", "")
        seconds = float(asked) if asked.isdecimal() else 0
        turn.rest = max(LOCKOUT_SECONDS, min(seconds, _LONGEST_LOCKOUT_SECONDS))
        raise TransientError("it is limiting requests from this address")
    if status >= 500:
        raise TransientError(f"it is out of service (HTTP {status})")
    raise NetworkError(f"it refused the request (HTTP {status})")


def _read_body(response: requests.Response, max_bytes: int) -> bytes:
    """Return a response's whole body. Raises `NetworkError` if it is too large or too slow."""
    content, start = bytearray(), time.monotonic()
    for chunk in _stream_body(response, max_bytes):
        content += chunk
        if time.monotonic() - start > _LONGEST_REPLY_SECONDS:
            raise TransientError("it did not answer in time")
    return bytes(content)


def _stream_body(response: requests.Response, max_bytes: int) -> Iterator[bytes]:
    """Yield a response's body in chunks. Raises `NetworkError` if it is too large or cut short."""
    size = 0
    try:
        for chunk in response.iter_content(_CHUNK_BYTES):
            if (size := size + len(chunk)) > max_bytes:
                raise NetworkError(f"its reply was over {max_bytes // 1_000_000:,} MB")
            yield chunk
    except OSError as error:
        raise TransientError("its reply was cut short") from error


def _parse_reply(status: int, content: bytes) -> dict[str, Any]:
    """Return a reply as a Scryfall object, or as its error object with the status filled in.

    Raises `TransientError` if it is neither.
    """
    try:
        reply = json.loads(content)
    except (ValueError, RecursionError):
        reply = None
    if isinstance(reply, dict) and reply.get("object") == "error":
        return {"code": "", "details": ""} | reply | {"status": status}
    if not isinstance(reply, dict) or "object" not in reply or status != 200:
        raise TransientError("its reply was not card data")
    return reply
