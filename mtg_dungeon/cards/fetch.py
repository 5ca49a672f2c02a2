"""Which questions to put to Scryfall, so that few are needed and none is repeated."""

import time
from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from mtg_dungeon.cards.convert import Record, card_name, extra_kind
from mtg_dungeon.cards.names import letters, names_of, parts, spelling
from mtg_dungeon.cards.shelves import Shelves
from mtg_dungeon.errors import NetworkError

if TYPE_CHECKING:
    from mtg_dungeon.cards.scryfall import Scryfall

BATCH = 75
MOST_NAMES = 750  # beyond this, Scryfall asks that its bulk files be used
MOST_SINGLE_REQUESTS = 20
MISS_SECONDS = 24 * 60 * 60
_LONGEST_NAME = 200


class Fetcher:
    """Brings cards into the cache. Every reply is saved before the next request is sent."""

    def __init__(self, shelves: Shelves, pace_file: Path, notify: Callable[[str], None]) -> None:
        self._shelves, self._cache = shelves, shelves.cache
        self._pace_file, self._notify = pace_file, notify
        self._client: Scryfall | None = None
        self._single_requests = 0

    def close(self) -> None:
        if self._client:
            self._client.close()

    def fetch(self, names: Sequence[str], doubtful: Collection[str]) -> None:
        """Ask for the names in batches, then one by one for misses that are not `doubtful`."""
        names = [name for name in names if len(name) <= _LONGEST_NAME]
        self._fetch_batches([name for name in names if self.is_unasked(name)])
        missed = [name for name in names if name not in doubtful and self.is_unfinished(name)]
        if missed and self._single_requests < MOST_SINGLE_REQUESTS:
            self._notify(f"Asking Scryfall about {_plural(len(missed), 'unmatched name')}")
        # A joined name is likelier to be a real card, so it comes before the requests run out.
        for name in sorted(missed, key=lambda name: "/" not in name):
            if self._single_requests < MOST_SINGLE_REQUESTS:
                self._fetch_alone(name)

    def fetch_exact(self, name: str) -> None:
        """Ask for one card whose name is known to be right."""
        if self.is_unasked(name):
            self._cache.save(self._scryfall().exact(name), imported=False)
            self._cache.note_answers([name])

    def is_unasked(self, name: str) -> bool:
        answer = self._cache.answer(name)
        if answer and self._shelves.best(name):
            return False
        return not answer or not 0 <= time.time() - answer.asked_at < MISS_SECONDS

    def is_unfinished(self, name: str) -> bool:
        """True if a request for this name alone might still find a card."""
        match, answer = self._shelves.best(name), self._cache.answer(name)
        return (not match or bool(match.extra)) and (not answer or answer.suggestion is None)

    def _fetch_batches(self, names: Sequence[str]) -> None:
        wanted: dict[str, list[str]] = {}
        for name in names:
            wanted.setdefault(spelling(_identifier(name)), []).append(name)
        groups = list(wanted.values())
        for start in range(0, len(groups), BATCH):
            batch = groups[start : start + BATCH]
            self._notify(f"Fetching {_plural(len(batch), 'card')} from Scryfall")
            records = self._scryfall().collection([_identifier(group[0]) for group in batch])
            self._cache.save(records, imported=False)
            self._cache.note_answers(name for group in batch for name in group)

    def _fetch_alone(self, name: str) -> None:
        scryfall = self._scryfall()
        if "/" in name:
            questions = [scryfall.exact, scryfall.fuzzy]
        elif self._shelves.best(name):
            questions = [scryfall.deck_cards_named]
        else:
            questions = [scryfall.fuzzy]  # it also knows flavour names and translations
        suggestion = ""
        for ask in questions:
            self._single_requests += 1
            records = ask(name)
            if answers := [record for record in records if _answers_to(record, name)]:
                self._cache.save(answers, imported=False)
                break
            suggestion = next((card_name(r) for r in records if not extra_kind(r)), "")
        self._cache.note_answers([name], suggestion)

    def _scryfall(self) -> "Scryfall":
        if not self._client:
            from mtg_dungeon.cards.pace import Pacer
            from mtg_dungeon.cards.scryfall import Scryfall
            from mtg_dungeon.cards.session import Session

            self._client = Scryfall(Session(Pacer(self._pace_file, self._notify)))
        return self._client


def refuse_bulk(count: int) -> None:
    if count > MOST_NAMES:
        raise NetworkError(
            f"{count:,} names are not in the cache, and Scryfall asks that so many be taken from "
            "its bulk data. Download Oracle Cards from https://scryfall.com/docs/api/bulk-data, "
            "run `mtg-dungeon cache import FILE`, then try again."
        )


def _identifier(name: str) -> str:
    """A batch finds a two-part card only by one face, and a longer one only whole."""
    faces = parts(name)
    return faces[0] if len(faces) <= 2 else " // ".join(faces)


def _answers_to(record: Record, name: str) -> bool:
    wanted = letters(spelling(name))
    return any(letters(spelling(known_as)) == wanted for known_as, _ in names_of(record))


def _plural(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
