"""The one place that opens a socket: headers, time-outs, pacing and a second try."""

import os
from typing import Any
from urllib.parse import urlsplit

import requests

from mtg_dungeon.cards.pace import Pacer, Turn
from mtg_dungeon.decklist.decode import printable
from mtg_dungeon.errors import NetworkError
from mtg_dungeon.version import __version__

API = "https://api.scryfall.com"
USER_AGENT = f"mtg-dungeon/{__version__}"
TIMEOUT_SECONDS = (5.0, 15.0)  # to connect, and between bytes
LOCKOUT_SECONDS = 60.0
_LONGEST_LOCKOUT_SECONDS = 600.0


class _PassingError(NetworkError):
    """A fault that a second try may not meet."""


class Session:
    def __init__(self, pacer: Pacer) -> None:
        self._pacer = pacer
        self._base = (os.environ.get("MTG_DUNGEON_SCRYFALL_URL") or API).rstrip("/")
        self._http = requests.Session()
        self._http.headers.update({"User-Agent": USER_AGENT, "Accept": "application/json"})

    def close(self) -> None:
        self._http.close()

    def request(self, url: str, body: object = None) -> dict[str, Any]:
        """Scryfall's reply, which may be its own error object for a 400 or a 404.

        Raises `NetworkError` with a reason that fits into a longer message.
        """
        address = urlsplit(url)
        target = f"{self._base}/{address.path.lstrip('/')}"
        try:
            return self._send(target, address.query, body)
        except _PassingError:
            return self._send(target, address.query, body)

    def _send(self, url: str, query: str, body: object) -> dict[str, Any]:
        method = "GET" if body is None else "POST"
        with self._pacer.turn() as turn:
            try:
                response = self._http.request(
                    method, url, params=query, json=body, timeout=TIMEOUT_SECONDS
                )
            except requests.Timeout as error:
                raise _PassingError("it did not answer in time") from error
            except ValueError as error:
                raise NetworkError("MTG_DUNGEON_SCRYFALL_URL is not a web address") from error
            except requests.ConnectionError as error:
                raise _PassingError(f"{printable(self._base)} could not be reached") from error
            except OSError as error:
                raise _PassingError("its reply was cut short") from error
            return _reply(response, turn)


def _reply(response: requests.Response, turn: Turn) -> dict[str, Any]:
    status = response.status_code
    if status == 429:
        asked = response.headers.get("Retry-After", "")
        seconds = float(asked) if asked.isdecimal() else 0
        turn.rest = max(LOCKOUT_SECONDS, min(seconds, _LONGEST_LOCKOUT_SECONDS))
        raise _PassingError("it is limiting requests from this address")
    if status >= 500:
        raise _PassingError(f"it is out of service (HTTP {status})")
    if status not in (200, 400, 404):
        raise NetworkError(f"it refused the request (HTTP {status})")
    try:
        reply = response.json()
    except (ValueError, RecursionError):
        reply = None
    if isinstance(reply, dict) and reply.get("object") == "error":
        return {"code": "", "details": ""} | reply | {"status": status}
    if not isinstance(reply, dict) or "object" not in reply or status != 200:
        raise _PassingError("its reply was not card data")
    return reply
