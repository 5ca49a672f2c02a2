"""Cards kept by name, on disk or in memory, with what Scryfall has said about each name."""

import json
import time
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from mtg_dungeon.cards.convert import Record, card_name, extra_kind
from mtg_dungeon.cards.database import Database
from mtg_dungeon.cards.names import Rank, letters, names_of, spelling

_FIND = """
    SELECT record, extra, imported, rank, spelling != ? AS loose
    FROM names JOIN cards USING (key) WHERE letters = ?
    ORDER BY extra != '', loose, rank, key LIMIT 1"""
# A foreign or reversible printing never replaces an ordinary one.
_SAVE = """
    INSERT INTO cards VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (key) DO UPDATE SET
        preferred = excluded.preferred, imported = max(imported, excluded.imported),
        fetched_at = excluded.fetched_at, record = excluded.record
    WHERE excluded.preferred >= preferred"""
_ENCODER = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"))


@dataclass(frozen=True, slots=True)
class Match:
    """A record that answers to a name. It is `loose` if their spaces or punctuation differ."""

    record: Record
    extra: str
    loose: bool
    rank: Rank
    imported: bool

    @property
    def order(self) -> tuple[bool, bool, int]:
        """The lowest is the best."""
        return bool(self.extra), self.loose, max(self.rank, Rank.FRONT)

    @property
    def sure(self) -> bool:
        """False if a card that was never fetched may have the better claim to the name."""
        return self.imported or not (self.extra or self.loose or self.rank is Rank.PREPARED)


@dataclass(frozen=True, slots=True)
class Answer:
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

    def find(self, name: str) -> Match | None:
        spelled = spelling(name)
        for text, extra, imported, rank, loose in self._database.query(
            _FIND, spelled, letters(spelled)
        ):
            try:
                return Match(json.loads(text), extra, bool(loose), Rank(rank), bool(imported))
            except ValueError as error:
                raise self._database.damaged() from error
        return None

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
