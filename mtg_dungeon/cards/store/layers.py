"""The cards at hand, in order: the user's files, the starter cards, the cache."""

import json
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TypeVar

from mtg_dungeon.cards.records.convert import CardRecord
from mtg_dungeon.cards.records.names import NameRank
from mtg_dungeon.cards.starter import STARTER_CARDS
from mtg_dungeon.cards.store.card_store import CardMatch, CardStore, ScryfallAnswer, SetAndNumber
from mtg_dungeon.cards.store.database import CacheFormatError
from mtg_dungeon.errors import CacheError
from mtg_dungeon.model.progress import Notify

T = TypeVar("T")

DAY_SECONDS = 24 * 60 * 60


def is_within_a_day(then: float) -> bool:
    """Return whether a time, in seconds since 1970, lies in the last 24 hours."""
    return 0 <= time.time() - then < DAY_SECONDS


class CardStores:
    """The local stores, searched as one: the user's files, the starter cards, then the cache.

    If the cache fails, `notify` is told and the run keeps the cards that it fetches in memory.
    Offline, when there is nowhere else to get cards, the `CacheError` is raised.
    """

    def __init__(
        self, card_files: Sequence[Path], cache_file: Path, notify: Notify, *, is_offline: bool
    ) -> None:
        self.custom, self.cache = CardStore(), CardStore(cache_file)
        self._starter, self._fallback = CardStore(), CardStore()
        self._starter.save(json.loads(STARTER_CARDS.read_bytes()), imported=True)
        self._stores = [self.custom, self._starter, self._fallback, self.cache]
        self._warn = None if is_offline else notify
        self.failure: CacheError | None = None
        try:
            for path in card_files:
                # Imported here, since it loads pydantic.
                from mtg_dungeon.cards.records.files import read_records

                self.custom.save(read_records(path, notify), imported=True)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        """Close every store."""
        for store in (self.custom, self._starter, self._fallback, self.cache):
            store.close()

    def find_best(self, name: str) -> CardMatch | None:
        """Return the best match for a name, or None. Between equals the earlier store wins."""
        matches = []
        for match in self._ask_each(lambda store: store.find(name)):
            if not (match.extra_kind or match.loose) and match.rank <= NameRank.BACK:
                return match
            matches.append(match)
        return min(matches, key=lambda match: match.sort_key, default=None)

    def find(self, name: str) -> CardMatch | None:
        """Return the best match, unless it is a prepared spell that may be a card of its own."""
        match = self.find_best(name)
        if (
            match
            and match.rank is NameRank.PREPARED
            and not (match.is_certain or self.find_answer(name))
        ):
            return None
        return match

    def find_printing(self, printing: SetAndNumber) -> CardMatch | None:
        """Return the first store's match for a set code and collector number, or None."""
        return next(iter(self._ask_each(lambda store: store.find_printing(printing))), None)

    def is_full(self) -> bool:
        """Return whether the cache has been filled from a bulk file."""
        return any(self._ask_each(lambda store: store.time_of("filled")))

    def list_deck_names(self) -> list[str]:
        """Return the sorted names of every store's deck cards."""
        return sorted(
            {name for names in self._ask_each(lambda s: s.list_deck_names()) for name in names}
        )

    def find_answer(self, name: str) -> ScryfallAnswer | None:
        """Return the note of when Scryfall was asked about this name, or None if it never was."""
        return next(iter(self._ask_each(lambda store: store.find_answer(name))), None)

    def is_unasked(self, name: str) -> bool:
        """Return whether Scryfall was never asked for the name, or had no match over a day ago."""
        answer = self.find_answer(name)
        return not (answer and (self.find_best(name) or is_within_a_day(answer.asked_at)))

    def is_unfinished(self, name: str) -> bool:
        """Return whether the name has no deck card, and Scryfall was never asked about it alone."""
        match, answer = self.find_best(name), self.find_answer(name)
        return (not match or bool(match.extra_kind)) and (not answer or answer.suggestion is None)

    def save_fetched(self, records: Sequence[CardRecord]) -> None:
        """Store records from Scryfall in the cache or, if that has failed, in memory."""
        self._write(lambda store: store.save(records, imported=False))

    def note_answers(self, names: Sequence[str], suggestion: str | None = None) -> None:
        """Record that Scryfall has just been asked about these names, and what it suggested."""
        self._write(lambda store: store.note_answers(names, suggestion))

    def _ask_each(self, ask: Callable[[CardStore], T | None]) -> Iterable[T]:
        """Yield each store's result for `ask`, unless empty. A store that fails is dropped."""
        for store in self._stores:
            try:
                answer = ask(store)
            except CacheError as error:
                self._tolerate_failure(error)
                self._stores = [other for other in self._stores if other is not store]
            else:
                if answer:
                    yield answer

    def _write(self, write: Callable[[CardStore], object]) -> None:
        """Call `write` on the cache or, if that fails or has failed, on the store in memory."""
        try:
            write(self._fallback if self.failure else self.cache)
        except CacheError as error:
            self._tolerate_failure(error)
            write(self._fallback)

    def _tolerate_failure(self, error: CacheError) -> None:
        """Record a failure of the cache, with one warning; raise it if the run cannot go on."""
        if not self._warn or isinstance(error, CacheFormatError):
            raise error
        if not self.failure:
            self._warn(f"Warning: {error} Cards fetched in this run are not kept.")
        self.failure = error
