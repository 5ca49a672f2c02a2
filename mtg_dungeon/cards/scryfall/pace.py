"""One queue of requests for every run and process that shares a cache."""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from mtg_dungeon.errors import NetworkError

GAP_SECONDS = 0.55  # Scryfall allows two requests a second
_WORTH_SAYING_SECONDS = 2


class _LastRequest(NamedTuple):
    """When the last request ended, and for how many seconds no other may follow it."""

    ended: float = 0.0
    rest: float = 0.0


class RequestTurn:
    """The right to send one request. `rest` is the seconds of silence that must follow it."""

    def __init__(self, rest: float) -> None:
        self.rest = rest


class Pacer:
    """A queue that spaces out the requests of every process that shares a lock file.

    It holds the lock through each request, and times the gap from the reply. The lock is a tiny
    SQLite file, which works alike on every system and dies with its process.
    """

    def __init__(self, path: Path, notify: Callable[[str], None]) -> None:
        self._path = path
        self._notify = notify
        self._last = _LastRequest()  # this process's own, in case the file cannot be written
        self.is_patient = True  # if not, a long wait is an error

    @contextmanager
    def take_turn(self) -> Iterator[RequestTurn]:
        """Wait until a request may be sent, and hold the lock through the `with` block.

        Raises `NetworkError` in place of a long wait, unless `is_patient`.
        """
        connection, last = self._lock()
        with closing(connection):
            self._wait(max(last, self._last, key=lambda request: request.ended + request.rest))
            turn = RequestTurn(GAP_SECONDS)
            try:
                yield turn
            finally:
                self._last = _LastRequest(time.time(), turn.rest)
                with suppress(sqlite3.Error):
                    connection.execute("REPLACE INTO pace VALUES (1, ?, ?)", self._last)
                    connection.execute("COMMIT")

    def _wait(self, last: _LastRequest) -> None:
        """Sleep until the last request's rest is over. A long wait is announced, or is an error."""
        # Never longer than the rest itself, since the clock may have been put back.
        seconds = min(last.ended + last.rest - time.time(), last.rest)
        if seconds > _WORTH_SAYING_SECONDS:
            if not self.is_patient:
                raise NetworkError("it asked for a pause")
            self._notify(f"Scryfall asked for a pause: waiting {seconds:.0f} seconds")
        if seconds > 0:
            time.sleep(seconds)

    def _lock(self) -> tuple[sqlite3.Connection, _LastRequest]:
        """Wait for the lock, and return the connection that holds it and the last request.

        If the file cannot be used, the connection is to memory and locks nothing.
        """
        start, said = time.monotonic(), False
        while True:
            try:
                return self._try_lock()
            except (OSError, sqlite3.Error) as error:
                if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                    if not said and time.monotonic() - start > _WORTH_SAYING_SECONDS:
                        if not self.is_patient:
                            raise NetworkError("another run is using it") from error
                        self._notify("Waiting for another run's turn with Scryfall")
                        said = True
                    continue
                if type(error) is sqlite3.DatabaseError:  # damaged: the next turn makes a new one
                    with suppress(OSError):
                        self._path.unlink()
                # With no record to go by, assume that a request has just ended.
                return sqlite3.connect(":memory:"), _LastRequest(time.time(), GAP_SECONDS)

    def _try_lock(self) -> tuple[sqlite3.Connection, _LastRequest]:
        """Lock the file and return its connection and the last request, or raise if that fails."""
        self._path.parent.mkdir(parents=True, exist_ok=True)
        # A short time-out, because Ctrl-C is not heard while SQLite waits.
        connection = sqlite3.connect(self._path, 0.2, isolation_level=None)
        try:
            connection.execute("PRAGMA synchronous = OFF")
            connection.execute("BEGIN EXCLUSIVE")
            connection.execute("CREATE TABLE IF NOT EXISTS pace (id PRIMARY KEY, ended, rest)")
            last = connection.execute("SELECT ended, rest FROM pace").fetchone()
        except BaseException:
            connection.close()
            raise
        return connection, _LastRequest(*last) if last else _LastRequest()
