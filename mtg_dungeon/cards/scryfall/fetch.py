"""Which questions to put to Scryfall, so that few are needed and none is repeated."""

import re
from collections.abc import Callable, Collection, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from mtg_dungeon.cards.records.convert import CardRecord, card_name_of, extra_kind_of
from mtg_dungeon.cards.records.names import letters_of, names_of, spelling_of, split_face_names
from mtg_dungeon.cards.store.card_store import SetAndNumber
from mtg_dungeon.cards.store.layers import CardStores, is_within_a_day
from mtg_dungeon.english import counted

if TYPE_CHECKING:
    from mtg_dungeon.cards.scryfall.client import ScryfallClient

BATCH_SIZE = 75
MOST_NAMES = 750  # beyond this, Scryfall asks that its bulk files be used
MOST_SINGLE_REQUESTS = 20
_LONGEST_NAME = 200
# One malformed identifier makes Scryfall refuse its whole batch.
_SET_CODE = re.compile(r"[A-Za-z0-9]{3,6}")
_NUMBER = re.compile(r"\S{1,12}")


class CardFetcher:
    """A fetcher of cards from Scryfall into the local stores.

    Every reply is saved before the next request is sent. A failed request raises `NetworkError`.
    """

    def __init__(self, stores: CardStores, folder: Path, notify: Callable[[str], None]) -> None:
        self.stores, self.notify = stores, notify
        self._folder = folder
        self._single_requests = 0

    @cached_property
    def scryfall(self) -> "ScryfallClient":
        """The client, which is made at its first use."""
        # Imported here, since it loads requests, scrython and pydantic.
        from mtg_dungeon.cards.scryfall.client import ScryfallClient

        return ScryfallClient(self._folder, self.notify)

    def close(self) -> None:
        """Close the client, if it was ever made."""
        if "scryfall" in vars(self):
            self.scryfall.close()

    def sync(self, reason: str) -> None:
        """Fill the cache from the bulk file, announcing `reason`, unless done within a day."""
        # Imported here, since it loads requests, scrython and pydantic.
        from mtg_dungeon.cards.scryfall.sync import sync_store

        if not is_within_a_day(self.stores.cache.time_of("synced")):
            self.notify(f"{reason}, so all cards are fetched first, as Scryfall asks")
            sync_store(self.scryfall, self.stores.cache, self._folder, self.notify)

    def fetch_names(self, names: Sequence[str], doubtful: Collection[str]) -> None:
        """Fetch and store cards by name: in batches, then singly for misses not `doubtful`.

        With over `MOST_NAMES` new names, the bulk file is downloaded first.
        """
        stores = self.stores
        names = [name for name in names if len(name) <= _LONGEST_NAME]
        if len(unasked := [name for name in names if stores.is_unasked(name)]) > MOST_NAMES:
            self.sync(f"{len(unasked):,} names are not in the cache")
            unasked = [name for name in unasked if not stores.find_best(name)]
            if len(unasked) > MOST_NAMES:  # so many that the bulk file lacks are no cards
                return
        self._fetch_batches(unasked)
        missed = [name for name in names if name not in doubtful and stores.is_unfinished(name)]
        if missed and self._single_requests < MOST_SINGLE_REQUESTS:
            self.notify(f"Asking Scryfall about {counted(len(missed), 'unmatched name')}")
        # A joined name is likelier to be a real card, so it comes before the requests run out.
        for name in sorted(missed, key=lambda name: "/" not in name):
            if self._single_requests < MOST_SINGLE_REQUESTS:
                self._fetch_alone(name)

    def fetch_exact(self, name: str) -> None:
        """Fetch and store one card whose name is known to be right, unless already asked for."""
        if self.stores.is_unasked(name):
            self.stores.save_fetched(self.scryfall.fetch_exact(name))
            self.stores.note_answers([name])

    def fetch_printings(self, printings: Sequence[SetAndNumber]) -> None:
        """Fetch and store cards by set and number, leaving any past `MOST_NAMES` to another run."""
        wanted = {
            f"({code}) {number}": {"set": code.lower(), "collector_number": number}
            for code, number in printings
            if _SET_CODE.fullmatch(code) and _NUMBER.fullmatch(number)
        }
        labels = [label for label in wanted if self.stores.is_unasked(label)][:MOST_NAMES]
        for start in range(0, len(labels), BATCH_SIZE):
            batch = labels[start : start + BATCH_SIZE]
            self.notify(f"Fetching {counted(len(batch), 'card')} by set and number from Scryfall")
            self.stores.save_fetched(
                self.scryfall.fetch_collection([wanted[label] for label in batch])
            )
            self.stores.note_answers(batch)

    def _fetch_batches(self, names: Sequence[str]) -> None:
        """Fetch and store cards by name, `BATCH_SIZE` a request, and note each name as asked."""
        wanted: dict[str, list[str]] = {}
        for name in names:
            wanted.setdefault(spelling_of(_batch_name_of(name)), []).append(name)
        groups = list(wanted.values())
        for start in range(0, len(groups), BATCH_SIZE):
            batch = groups[start : start + BATCH_SIZE]
            self.notify(f"Fetching {counted(len(batch), 'card')} from Scryfall")
            identifiers = [{"name": _batch_name_of(group[0])} for group in batch]
            self.stores.save_fetched(self.scryfall.fetch_collection(identifiers))
            self.stores.note_answers([name for group in batch for name in group])

    def _fetch_alone(self, name: str) -> None:
        """Ask about one name that a batch missed, and store its card or Scryfall's suggestion."""
        scryfall = self.scryfall
        if "/" in name:
            questions = [scryfall.fetch_exact, scryfall.fetch_fuzzy]
        elif self.stores.find_best(name):
            questions = [scryfall.search_by_name]
        else:
            questions = [scryfall.fetch_fuzzy]  # it also knows flavour names and translations
        suggestion = ""
        for ask in questions:
            self._single_requests += 1
            records = ask(name)
            if answers := [record for record in records if _has_name(record, name)]:
                self.stores.save_fetched(answers)
                break
            suggestion = next((card_name_of(r) for r in records if not extra_kind_of(r)), "")
        self.stores.note_answers([name], suggestion)


def _batch_name_of(name: str) -> str:
    """Return the name to ask for in a batch: a two-part card's front, or else the whole name.

    A batch finds a two-part card only by one face, and a longer one only whole.
    """
    faces = split_face_names(name)
    return faces[0] if len(faces) <= 2 else " // ".join(faces)


def _has_name(record: CardRecord, name: str) -> bool:
    """Return whether this is one of a record's names, ignoring case, spaces and punctuation."""
    wanted = letters_of(spelling_of(name))
    return any(letters_of(spelling_of(known_as)) == wanted for known_as, _ in names_of(record))
