"""The SQLite file behind a store: its tables, its format version and its failures."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mtg_dungeon.errors import CacheError

FORMAT_VERSION = 2
BUSY_SECONDS = 120
_SLICE_SECONDS = 0.2  # Ctrl-C is not heard while SQLite waits
_TABLES = (
    """CREATE TABLE cards (
        key TEXT PRIMARY KEY, name TEXT NOT NULL, extra TEXT NOT NULL,
        preferred INTEGER NOT NULL, imported INTEGER NOT NULL, fetched_at REAL NOT NULL,
        record TEXT NOT NULL)""",
    """CREATE TABLE names (
        letters TEXT, spelling TEXT, key TEXT, rank INTEGER NOT NULL,
        PRIMARY KEY (letters, spelling, key)) WITHOUT ROWID""",
    "CREATE INDEX deck_names ON cards (extra, name)",
    """CREATE TABLE answers (
        spelling TEXT PRIMARY KEY, asked_at REAL NOT NULL, suggestion TEXT) WITHOUT ROWID""",
    """CREATE TABLE printings (
        set_code TEXT, number TEXT, key TEXT NOT NULL,
        PRIMARY KEY (set_code, number)) WITHOUT ROWID""",
    "CREATE TABLE events (name TEXT PRIMARY KEY, at REAL NOT NULL) WITHOUT ROWID",
)


class CacheFormatError(CacheError):
    """The cache's file is sound, but is in the format of another version."""


class Database:
    """An SQLite file that is made at its first write; with no path, a database in memory."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self._connection: sqlite3.Connection | None = None
        self._has_tables = False

    def close(self) -> None:
        """Close the connection, if there is one."""
        if self._connection:
            self._connection.close()
        self._connection, self._has_tables = None, False

    def query(self, sql: str, *values: object) -> list[sqlite3.Row]:
        """Run a query and return its rows, which are none if nothing has been written yet."""
        with self._explain_errors():
            if not self._connection and not (self.path and self.path.exists()):
                return []
            connection = self._connect()
            return (
                _execute_when_free(connection, sql, *values) if self._is_ready(connection) else []
            )

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """Give a `with` block a connection whose writes are all kept, or none.

        The file and its tables are made if they are missing.
        """
        with self._explain_errors():
            if self.path:
                self.path.parent.mkdir(parents=True, exist_ok=True)
            with self._connect() as connection:
                _execute_when_free(connection, "BEGIN IMMEDIATE")
                if not self._is_ready(connection):
                    for table in _TABLES:
                        connection.execute(table)
                    connection.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
                yield connection
                _execute_when_free(connection, "COMMIT")

    def build_damage_error(self) -> CacheError:
        """Return the error that says that the cache is damaged, and how to clear it."""
        return CacheError(
            f"The card cache {self.path} is damaged. Run `mtg-dungeon cache clear` to start anew.",
            plain="The store of cards is damaged. Clear it, and they will be fetched again.",
        )

    def _connect(self) -> sqlite3.Connection:
        """Return the connection, opening it at the first call."""
        if not self._connection:
            place = self.path or ":memory:"
            self._connection = sqlite3.connect(place, _SLICE_SECONDS, isolation_level=None)
            self._connection.row_factory = sqlite3.Row
        return self._connection

    def _is_ready(self, connection: sqlite3.Connection) -> bool:
        """Return whether the tables exist. Raises `CacheFormatError` if of another version."""
        if not self._has_tables:
            version = _execute_when_free(connection, "PRAGMA user_version")[0][0]
            if version not in (0, FORMAT_VERSION):
                cure = "Upgrade it" if version > FORMAT_VERSION else "Run `mtg-dungeon cache clear`"
                raise CacheFormatError(
                    f"The card cache {self.path} has format {version}, and this mtg-dungeon reads "
                    f"only {FORMAT_VERSION}. {cure}, or use another folder with --cache-dir.",
                    plain="The store of cards is from another version of the app. Clear it, and"
                    " they will be fetched again.",
                )
            self._has_tables = version > 0
        return self._has_tables

    @contextmanager
    def _explain_errors(self) -> Iterator[None]:
        """Turn a `with` block's file and SQLite errors into a `CacheError` that names the cure."""
        try:
            yield
        except (OSError, sqlite3.OperationalError) as error:
            reason = getattr(error, "strerror", None) or error
            raise CacheError(
                f"The card cache {self.path} cannot be used: {reason}. "
                "Check its folder and the free space, or use another with --cache-dir.",
                plain=f"Cards cannot be stored: {reason}. Free some space, and try again.",
            ) from error
        except sqlite3.DatabaseError as error:
            raise self.build_damage_error() from error


def _execute_when_free(
    connection: sqlite3.Connection, sql: str, *values: object
) -> list[sqlite3.Row]:
    """Run a statement and return its rows, waiting for any other process that is using the file."""
    deadline = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            return connection.execute(sql, values).fetchall()
        except sqlite3.OperationalError as error:
            busy = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY
            if not busy or time.monotonic() > deadline:
                raise
