"""Cards kept by name, on disk or in memory, with what Scryfall has said about each name."""

import json
import time
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, Literal, NamedTuple

from mtg_dungeon.cards.records.convert import CardRecord, card_name_of, extra_kind_of
from mtg_dungeon.cards.records.names import NameRank, letters_of, names_of, spelling_of
from mtg_dungeon.cards.store.database import Database

SetAndNumber = tuple[str, str]  # a set code and a collector number
CacheEvent = Literal["filled", "synced", "refresh failed"]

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


class CardMatch(NamedTuple):
    """A stored record that answers to a name or a printing, and how well it does."""

    record: CardRecord
    extra_kind: str  # "a token" and so on; empty for a deck card
    loose: bool  # the two names differ in their spaces or punctuation
    rank: NameRank
    imported: bool  # it came from a file, not from a request for this card
    fetched_at: float

    @property
    def sort_key(self) -> tuple[bool, bool, int]:
        """The key that sorts the matches for one name, best first."""
        return bool(self.extra_kind), self.loose, max(self.rank, NameRank.FRONT)

    @property
    def is_certain(self) -> bool:
        """Whether no card that is yet to be fetched can have a better claim to the name."""
        return self.imported or not (
            self.extra_kind or self.loose or self.rank is NameRank.PREPARED
        )


class ScryfallAnswer(NamedTuple):
    """A note that Scryfall was asked about a name: when, and what card it suggested."""

    asked_at: float
    suggestion: str | None  # None until the name is asked about alone; empty if there is none


class CardStore:
    """One database of card records, in the file at `path` or, with none, in memory.

    Its methods raise `CacheError` if the file cannot be used.
    """

    def __init__(self, path: Path | None = None) -> None:
        self._database = Database(path)

    def close(self) -> None:
        """Close the database."""
        self._database.close()

    def count(self) -> int:
        """Return the number of cards, tokens and other extras included."""
        return sum(row[0] for row in self._database.query("SELECT count(*) FROM cards"))

    def list_deck_names(self) -> list[str]:
        """Return the names of the cards that can be in a deck."""
        return [row[0] for row in self._database.query("SELECT name FROM cards WHERE extra = ''")]

    def read_deck_records(self) -> Iterator[CardRecord]:
        """Yield the records of the cards that can be in a deck."""
        rows = self._database.query("SELECT record FROM cards WHERE extra = ''")
        return (self._parse_record(row[0]) for row in rows)

    def find(self, name: str) -> CardMatch | None:
        """Return the best match for a name, whatever its case, accents and punctuation, or None."""
        spelled = spelling_of(name)
        return self._query_match(_FIND, spelled, letters_of(spelled))

    def find_printing(self, printing: SetAndNumber) -> CardMatch | None:
        """Return the match for a set code and collector number, or None."""
        return self._query_match(_FIND_PRINTING, *map(str.lower, printing))

    def save(self, records: Iterable[CardRecord], *, imported: bool) -> int:
        """Store all of the records or none, and return how many distinct cards they are.

        `imported` says that they come from a file, not from requests for single cards.
        """
        keys = set()
        now = time.time()
        with self._database.transaction() as connection:
            for record in records:
                name, extra = card_name_of(record), extra_kind_of(record)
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
                    spelled = spelling_of(known_as)
                    connection.execute(
                        "INSERT OR IGNORE INTO names VALUES (?, ?, ?, ?)",
                        (letters_of(spelled), spelled, key, int(rank)),
                    )
        return len(keys)

    def find_answer(self, name: str) -> ScryfallAnswer | None:
        """Return the note of when Scryfall was asked about this name, or None if it never was."""
        rows = self._database.query(
            "SELECT asked_at, suggestion FROM answers WHERE spelling = ?", spelling_of(name)
        )
        return ScryfallAnswer(*rows[0]) if rows else None

    def note_answers(self, names: Iterable[str], suggestion: str | None = None) -> None:
        """Record that Scryfall has just been asked about these names, and what it suggested."""
        with self._database.transaction() as connection:
            connection.executemany(
                "INSERT OR REPLACE INTO answers VALUES (?, ?, ?)",
                [(spelling_of(name), time.time(), suggestion) for name in names],
            )

    def note_checked(self, names: Iterable[str]) -> None:
        """Mark the deck cards of these names as just fetched, so that they are no longer stale."""
        with self._database.transaction() as connection:
            connection.executemany(
                "UPDATE cards SET fetched_at = ? WHERE key = ?",
                [(time.time(), name) for name in names],
            )

    def time_of(self, event: CacheEvent) -> float:
        """Return when the event last happened, in seconds since 1970, or 0 if it never has."""
        rows = self._database.query("SELECT at FROM events WHERE name = ?", event)
        return float(rows[0][0]) if rows else 0

    def note_event(self, event: CacheEvent, at: float) -> None:
        """Record the time at which the event last happened."""
        with self._database.transaction() as connection:
            connection.execute("REPLACE INTO events VALUES (?, ?)", (event, at))

    def _query_match(self, sql: str, *values: str) -> CardMatch | None:
        """Run a query, and return its first row as a match, or None if it has no rows."""
        for text, extra, loose, rank, imported, at in self._database.query(sql, *values):
            return CardMatch(
                self._parse_record(text), extra, bool(loose), NameRank(rank), bool(imported), at
            )
        return None

    def _parse_record(self, text: str) -> Any:
        """Parse a stored record's JSON. Raises `CacheError` if it is damaged."""
        try:
            return json.loads(text)
        except (ValueError, TypeError) as error:
            raise self._database.build_damage_error() from error
