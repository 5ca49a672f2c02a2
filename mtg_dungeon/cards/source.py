"""Where cards come from: the user's files, the starter set, the cache, then Scryfall."""

import time
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Self

from mtg_dungeon.cards.records.convert import Record, to_card
from mtg_dungeon.cards.records.meld import meld_result
from mtg_dungeon.cards.scryfall.fetch import Fetcher
from mtg_dungeon.cards.scryfall.refresh import STALE_SECONDS, refresh
from mtg_dungeon.cards.store.card_store import Match, Printing
from mtg_dungeon.cards.store.layers import CardStores
from mtg_dungeon.cards.store.location import CARDS_FILE, find_cache_folder
from mtg_dungeon.errors import NetworkError
from mtg_dungeon.model.card import Card

if TYPE_CHECKING:
    from mtg_dungeon.cards.store.suggest import Suggester

_NAMES_SHOWN = 5
_MOST_SUGGESTIONS = 200  # each one scans every known name


class CardSource:
    """Finds cards by name. Nothing is written, and no socket opened, while the cache will do."""

    def __init__(
        self,
        *,
        cache_dir: Path | None = None,
        offline: bool = False,
        card_files: Sequence[Path] = (),
        notify: Callable[[str], None] | None = None,
    ) -> None:
        self.offline, self._asking = offline, not offline
        self.was_asked = not offline  # a batch asks once, and then reads each deck offline
        self.notify = notify or (lambda _: None)
        folder = find_cache_folder(cache_dir)
        warn = None if offline else self.notify
        self.shelves = CardStores(card_files, folder / CARDS_FILE, warn)
        self.fetcher = Fetcher(self.shelves, folder, self.notify)
        self._failure: NetworkError | None = None
        self._suggester: Suggester | None = None
        self._suggestions = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.fetcher.close()
        self.shelves.close()

    def find(self, names: Iterable[str], doubtful: Collection[str] = ()) -> dict[str, Match | None]:
        """The match for each name. Raises `NetworkError` if a failure leaves one unsettled.

        A `doubtful` name may not be a card at all, so it is worth no request of its own and
        does not fail a deck.
        """
        found = {name: self.shelves.find(name) for name in names}
        unsure = [name for name, match in found.items() if not (match and match.sure)]
        if unsure and self._asking:
            try:
                self.fetcher.fetch(unsure, doubtful)
            except NetworkError as error:
                self._fail(
                    [n for n in unsure if n not in doubtful and self._is_unsettled(n)], error
                )
            self._suggester = None
            found |= {name: self.shelves.find(name) for name in unsure}
        if self._refresh(found.values()):
            return {name: self.shelves.find(name) or match for name, match in found.items()}
        return found

    def find_printings(self, printings: Iterable[Printing]) -> dict[Printing, Match | None]:
        """The match for each set code and collector number. It fails as `find` does."""
        found = {printing: self.shelves.find_printing(printing) for printing in printings}
        missing = [printing for printing, match in found.items() if not match]
        if missing and self._asking:
            try:
                self.fetcher.fetch_printings(missing)
            except NetworkError as error:
                self._fail(
                    [" ".join(p) for p in missing if not self.shelves.find_printing(p)], error
                )
            self._suggester = None
        if self._refresh(found.values()) or missing:
            return {printing: self.shelves.find_printing(printing) for printing in found}
        return found

    def card(self, match: Match) -> Card:
        card = to_card(match.record)
        if card.layout == "meld":
            return replace(card, melds_into=meld_result(match.record, self._related))
        return card

    def is_custom(self, name: str) -> bool:
        """True if the user's own files have a deck card of this name."""
        match = self.shelves.own.find(name)
        return bool(match and not match.extra)

    def was_checked(self, name: str) -> bool:
        """True if Scryfall itself has said that it knows no such card."""
        return self.was_asked and not self.shelves.is_unfinished(name)

    def suggestion(self, name: str) -> str:
        """A card that may have been meant, or an empty string. It makes no request."""
        answer = self.shelves.answer(name)
        if answer and answer.suggestion:
            return answer.suggestion
        self._suggestions += 1
        if self._suggestions > _MOST_SUGGESTIONS:
            return ""
        if not self._suggester:
            # Imported here, since it loads rapidfuzz.
            from mtg_dungeon.cards.store.suggest import Suggester

            self._suggester = Suggester(self.shelves.deck_names())
        return self._suggester.nearest(name)

    def _fail(self, missing: Sequence[str], error: NetworkError) -> None:
        """A name that a full cache lacks is most likely a typo, so there the run goes on."""
        self._failure = error
        if missing and not self.shelves.is_full():
            raise NetworkError(_explain(missing, error)) from error
        if missing:
            self.notify(f"Warning: going on with the cache alone, without Scryfall: {error}.")
            self._asking = False

    def _refresh(self, matches: Iterable[Match | None]) -> bool:
        """Fetch the old cards again, if that can be done, and say whether any may have changed."""
        oldest = time.time() - STALE_SECONDS
        stale = [m.record for m in matches if m and m.fetched_at < oldest and not m.extra]
        if not stale or self.offline or self._failure:
            return False
        return refresh(stale, self.fetcher)

    def _is_unsettled(self, name: str) -> bool:
        match = self.shelves.find(name)
        return (not match or bool(match.extra)) and (
            self.shelves.is_unasked(name) or self.shelves.is_unfinished(name)
        )

    def _related(self, name: str) -> Record | None:
        """A card that would be good to have, but is not worth failing for."""
        try:
            if not (self.shelves.find(name) or self.offline or self._failure):
                self.fetcher.fetch_exact(name)
            match = self.shelves.find(name)
        except NetworkError as error:
            self._failure, match = error, None
        return match.record if match and not match.extra else None


def _explain(missing: Sequence[str], reason: NetworkError) -> str:
    listed = "; ".join(missing[:_NAMES_SHOWN])
    if len(missing) > _NAMES_SHOWN:
        listed += f"; and {len(missing) - _NAMES_SHOWN} more"
    cards = "1 card" if len(missing) == 1 else f"{len(missing)} cards"
    return (
        f"Scryfall did not supply {cards} ({listed}): {reason}.\n"
        "Check your connection and try again; cards already fetched are kept. To go without "
        "the network, use --offline, after `mtg-dungeon cache sync` or with --cards FILE."
    )
