"""Cards kept by name, on disk or in memory, with what Scryfall has said about each name."""

import json
import time
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, Literal, NamedTuple

from mtg_dungeon.cards.records.convert import Record, card_name, extra_kind
from mtg_dungeon.cards.records.names import Rank, letters, names_of, spelling
from mtg_dungeon.cards.store.database import Database

Printing = tuple[str, str]  # a set code and a collector number
Event = Literal["filled", "synced", "refresh failed"]

_FIND = """
    SELECT record, extra, spelling != ? AS loose, rank, imported, fetched_at
    FROM names JOIN cards USING (key) WHERE letters = ?
    ORDER BY extra != '', loose, rank, key LIMIT 1"""
_FIND_PRINTING = """
    SELECT record, extra, 0, 0, imported, fetched_at
    FROM printings JOIN cards USING (key) WHERE set_code = ? AND number = ?"""
# A foreign or reversible printing never replaces an ordinary one.
_SAVE = """
    INSERT INTO cards VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (key) DO UPDATE SET
        preferred = excluded.preferred, imported = max(imported, excluded.imported),
        fetched_at = excluded.fetched_at, record = excluded.record
    WHERE excluded.preferred >= preferred"""
_ENCODER = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"))


class Match(NamedTuple):
    """A record that answers to a name. It is `loose` if their spaces or punctuation differ."""

    record: Record
    extra: str
    loose: bool
    rank: Rank
    imported: bool
    fetched_at: float

    @property
    def order(self) -> tuple[bool, bool, int]:
        """The lowest is the best."""
        return bool(self.extra), self.loose, max(self.rank, Rank.FRONT)

    @property
    def sure(self) -> bool:
        """False if a card that was never fetched may have the better claim to the name."""
        return self.imported or not (self.extra or self.loose or self.rank is Rank.PREPARED)


class Answer(NamedTuple):
    """Scryfall was asked about a name. `suggestion` is None until it is asked about it alone."""

    asked_at: float
    suggestion: str | None


class Store:
    def __init__(self, path: Path | None = None) -> None:
        self._database = Database(path)

    def close(self) -> None:
        self._database.close()

    def count(self) -> int:
        return sum(row[0] for row in self._database.query("SELECT count(*) FROM cards"))

    def deck_names(self) -> list[str]:
        return [row[0] for row in self._database.query("SELECT name FROM cards WHERE extra = ''")]

    def deck_records(self) -> Iterator[Record]:
        rows = self._database.query("SELECT record FROM cards WHERE extra = ''")
        return (self._parsed(row[0]) for row in rows)

    def find(self, name: str) -> Match | None:
        spelled = spelling(name)
        return self._match(_FIND, spelled, letters(spelled))

    def find_printing(self, printing: Printing) -> Match | None:
        return self._match(_FIND_PRINTING, *map(str.lower, printing))

    def save(self, records: Iterable[Record], *, imported: bool) -> int:
        """Keep all of the records or none, and return how many distinct cards they are."""
        keys = set()
        now = time.time()
        with self._database.transaction() as connection:
            for record in records:
                name, extra = card_name(record), extra_kind(record)
                # Many different tokens share a name.
                key = f"{name}\n{record.get('oracle_id', '')}" if extra else name
                keys.add(key)
                preferred = record.get("lang", "en") == "en" and name == record["name"]
                text = _ENCODER.encode(record)
                connection.execute(_SAVE, (key, name, extra, preferred, imported, now, text))
                if "set" in record and "collector_number" in record:
                    connection.execute(
                        "REPLACE INTO printings VALUES (?, ?, ?)",
                        (record["set"].lower(), record["collector_number"].lower(), key),
                    )
                for known_as, rank in names_of(record):
                    spelled = spelling(known_as)
                    connection.execute(
                        "INSERT OR IGNORE INTO names VALUES (?, ?, ?, ?)",
                        (letters(spelled), spelled, key, int(rank)),
                    )
        return len(keys)

    def answer(self, name: str) -> Answer | None:
        rows = self._database.query(
            "SELECT asked_at, suggestion FROM answers WHERE spelling = ?", spelling(name)
        )
        return Answer(*rows[0]) if rows else None

    def note_answers(self, names: Iterable[str], suggestion: str | None = None) -> None:
        with self._database.transaction() as connection:
            connection.executemany(
                "INSERT OR REPLACE INTO answers VALUES (?, ?, ?)",
                [(spelling(name), time.time(), suggestion) for name in names],
            )

    def note_checked(self, names: Iterable[str]) -> None:
        """Start anew the age of the deck cards of these names."""
        with self._database.transaction() as connection:
            connection.executemany(
                "UPDATE cards SET fetched_at = ? WHERE key = ?",
                [(time.time(), name) for name in names],
            )

    def when(self, event: Event) -> float:
        """The time of the last such event, or 0."""
        rows = self._database.query("SELECT at FROM events WHERE name = ?", event)
        return float(rows[0][0]) if rows else 0

    def note(self, event: Event, at: float) -> None:
        with self._database.transaction() as connection:
            connection.execute("REPLACE INTO events VALUES (?, ?)", (event, at))

    def _match(self, sql: str, *values: str) -> Match | None:
        for text, extra, loose, rank, imported, at in self._database.query(sql, *values):
            return Match(self._parsed(text), extra, bool(loose), Rank(rank), bool(imported), at)
        return None

    def _parsed(self, text: str) -> Any:
        try:
            return json.loads(text)
        except (ValueError, TypeError) as error:
            raise self._database.damaged() from error
