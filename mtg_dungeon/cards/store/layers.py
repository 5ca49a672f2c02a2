"""The cards at hand, in order: the user's files, the starter cards, the cache."""

import json
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TypeVar

from mtg_dungeon.cards.records.convert import Record
from mtg_dungeon.cards.records.names import Rank
from mtg_dungeon.cards.starter import STARTER_CARDS
from mtg_dungeon.cards.store.card_store import Answer, Match, Printing, Store
from mtg_dungeon.cards.store.database import FormatError
from mtg_dungeon.errors import CacheError

T = TypeVar("T")

DAY_SECONDS = 24 * 60 * 60


def within_a_day(then: float) -> bool:
    return 0 <= time.time() - then < DAY_SECONDS


class CardStores:
    """If the cache fails, `warn` is told and the run keeps its cards in memory.

    With no `warn`, as when there is nowhere else to get cards, the failure is raised.
    """

    def __init__(
        self, card_files: Sequence[Path], cache_file: Path, warn: Callable[[str], None] | None
    ) -> None:
        self.own, self.cache = Store(), Store(cache_file)
        self._starter, self._spare = Store(), Store()
        self._starter.save(json.loads(STARTER_CARDS.read_bytes()), imported=True)
        self._stores = [self.own, self._starter, self._spare, self.cache]
        self._warn = warn
        self.failure: CacheError | None = None
        try:
            for path in card_files:
                # Imported here, since it loads pydantic.
                from mtg_dungeon.cards.records.files import read_records

                self.own.save(read_records(path), imported=True)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        for store in (self.own, self._starter, self._spare, self.cache):
            store.close()

    def best(self, name: str) -> Match | None:
        """The best claim to a name. Between equal claims the earlier shelf wins."""
        matches = []
        for match in self.each(lambda store: store.find(name)):
            if not (match.extra or match.loose) and match.rank <= Rank.BACK:
                return match
            matches.append(match)
        return min(matches, key=lambda match: match.order, default=None)

    def find(self, name: str) -> Match | None:
        """The best claim, unless it is only a prepared spell that may be a card of its own."""
        match = self.best(name)
        if match and match.rank is Rank.PREPARED and not (match.sure or self.answer(name)):
            return None
        return match

    def find_printing(self, printing: Printing) -> Match | None:
        return next(iter(self.each(lambda store: store.find_printing(printing))), None)

    def is_full(self) -> bool:
        """True if the cache has been filled from a bulk file."""
        return any(self.each(lambda store: store.when("filled")))

    def deck_names(self) -> list[str]:
        return sorted({name for names in self.each(lambda s: s.deck_names()) for name in names})

    def answer(self, name: str) -> Answer | None:
        return next(iter(self.each(lambda store: store.answer(name))), None)

    def is_unasked(self, name: str) -> bool:
        answer = self.answer(name)
        return not (answer and (self.best(name) or within_a_day(answer.asked_at)))

    def is_unfinished(self, name: str) -> bool:
        """True if a request for this name alone might still find a card."""
        match, answer = self.best(name), self.answer(name)
        return (not match or bool(match.extra)) and (not answer or answer.suggestion is None)

    def keep(self, records: Sequence[Record]) -> None:
        self._write(lambda store: store.save(records, imported=False))

    def note_answers(self, names: Sequence[str], suggestion: str | None = None) -> None:
        self._write(lambda store: store.note_answers(names, suggestion))

    def each(self, ask: Callable[[Store], T | None]) -> Iterable[T]:
        """The answer of each shelf that has one."""
        for store in self._stores:
            try:
                answer = ask(store)
            except CacheError as error:
                self._go_on(error)
                self._stores = [other for other in self._stores if other is not store]
            else:
                if answer:
                    yield answer

    def _write(self, write: Callable[[Store], object]) -> None:
        try:
            write(self._spare if self.failure else self.cache)
        except CacheError as error:
            self._go_on(error)
            write(self._spare)

    def _go_on(self, error: CacheError) -> None:
        if not self._warn or isinstance(error, FormatError):
            raise error
        if not self.failure:
            self._warn(f"Warning: {error} Cards fetched in this run are not kept.")
        self.failure = error
