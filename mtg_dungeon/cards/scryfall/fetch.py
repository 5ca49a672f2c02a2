"""Which questions to put to Scryfall, so that few are needed and none is repeated."""

import re
from collections.abc import Callable, Collection, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from mtg_dungeon.cards.records.convert import Record, card_name, extra_kind
from mtg_dungeon.cards.records.names import letters, names_of, parts, spelling
from mtg_dungeon.cards.store.card_store import Printing
from mtg_dungeon.cards.store.layers import CardStores, within_a_day
from mtg_dungeon.english import counted

if TYPE_CHECKING:
    from mtg_dungeon.cards.scryfall.client import Scryfall

BATCH = 75
MOST_NAMES = 750  # beyond this, Scryfall asks that its bulk files be used
MOST_SINGLE_REQUESTS = 20
_LONGEST_NAME = 200
# One malformed identifier makes Scryfall refuse its whole batch.
_SET_CODE = re.compile(r"[A-Za-z0-9]{3,6}")
_NUMBER = re.compile(r"\S{1,12}")


class Fetcher:
    """Brings cards into the cache. Every reply is saved before the next request is sent."""

    def __init__(self, shelves: CardStores, folder: Path, notify: Callable[[str], None]) -> None:
        self.shelves, self.notify = shelves, notify
        self._folder = folder
        self._single_requests = 0

    @cached_property
    def scryfall(self) -> "Scryfall":
        # Imported here, since it loads requests, scrython and pydantic.
        from mtg_dungeon.cards.scryfall.client import Scryfall

        return Scryfall(self._folder, self.notify)

    def close(self) -> None:
        if "scryfall" in vars(self):
            self.scryfall.close()

    def sync(self, because: str) -> None:
        """Fill the cache from the bulk file, unless that was done within a day."""
        # Imported here, since it loads requests, scrython and pydantic.
        from mtg_dungeon.cards.scryfall.sync import sync

        if not within_a_day(self.shelves.cache.when("synced")):
            self.notify(f"{because}, so `cache sync` runs first, as Scryfall asks of bulk look-ups")
            sync(self.scryfall, self.shelves.cache, self._folder, self.notify)

    def fetch(self, names: Sequence[str], doubtful: Collection[str]) -> None:
        """Ask for the names in batches, then one by one for misses that are not `doubtful`."""
        shelves = self.shelves
        names = [name for name in names if len(name) <= _LONGEST_NAME]
        if len(unasked := [name for name in names if shelves.is_unasked(name)]) > MOST_NAMES:
            self.sync(f"{len(unasked):,} names are not in the cache")
            unasked = [name for name in unasked if not shelves.best(name)]
            if len(unasked) > MOST_NAMES:  # so many that the bulk file lacks are no cards
                return
        self._fetch_batches(unasked)
        missed = [name for name in names if name not in doubtful and shelves.is_unfinished(name)]
        if missed and self._single_requests < MOST_SINGLE_REQUESTS:
            self.notify(f"Asking Scryfall about {counted(len(missed), 'unmatched name')}")
        # A joined name is likelier to be a real card, so it comes before the requests run out.
        for name in sorted(missed, key=lambda name: "/" not in name):
            if self._single_requests < MOST_SINGLE_REQUESTS:
                self._fetch_alone(name)

    def fetch_exact(self, name: str) -> None:
        """Ask for one card whose name is known to be right."""
        if self.shelves.is_unasked(name):
            self.shelves.keep(self.scryfall.exact(name))
            self.shelves.note_answers([name])

    def fetch_printings(self, printings: Sequence[Printing]) -> None:
        """Ask in batches, and leave any past the bulk limit for the next run."""
        wanted = {
            f"({code}) {number}": {"set": code.lower(), "collector_number": number}
            for code, number in printings
            if _SET_CODE.fullmatch(code) and _NUMBER.fullmatch(number)
        }
        labels = [label for label in wanted if self.shelves.is_unasked(label)][:MOST_NAMES]
        for start in range(0, len(labels), BATCH):
            batch = labels[start : start + BATCH]
            self.notify(f"Fetching {counted(len(batch), 'card')} by set and number from Scryfall")
            self.shelves.keep(self.scryfall.collection([wanted[label] for label in batch]))
            self.shelves.note_answers(batch)

    def _fetch_batches(self, names: Sequence[str]) -> None:
        wanted: dict[str, list[str]] = {}
        for name in names:
            wanted.setdefault(spelling(_identifier(name)), []).append(name)
        groups = list(wanted.values())
        for start in range(0, len(groups), BATCH):
            batch = groups[start : start + BATCH]
            self.notify(f"Fetching {counted(len(batch), 'card')} from Scryfall")
            identifiers = [{"name": _identifier(group[0])} for group in batch]
            self.shelves.keep(self.scryfall.collection(identifiers))
            self.shelves.note_answers([name for group in batch for name in group])

    def _fetch_alone(self, name: str) -> None:
        scryfall = self.scryfall
        if "/" in name:
            questions = [scryfall.exact, scryfall.fuzzy]
        elif self.shelves.best(name):
            questions = [scryfall.deck_cards_named]
        else:
            questions = [scryfall.fuzzy]  # it also knows flavour names and translations
        suggestion = ""
        for ask in questions:
            self._single_requests += 1
            records = ask(name)
            if answers := [record for record in records if _answers_to(record, name)]:
                self.shelves.keep(answers)
                break
            suggestion = next((card_name(r) for r in records if not extra_kind(r)), "")
        self.shelves.note_answers([name], suggestion)


def _identifier(name: str) -> str:
    """A batch finds a two-part card only by one face, and a longer one only whole."""
    faces = parts(name)
    return faces[0] if len(faces) <= 2 else " // ".join(faces)


def _answers_to(record: Record, name: str) -> bool:
    wanted = letters(spelling(name))
    return any(letters(spelling(known_as)) == wanted for known_as, _ in names_of(record))
