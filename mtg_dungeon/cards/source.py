"""Where cards come from: the user's files, the starter set, the cache, then Scryfall."""

import time
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Self

from mtg_dungeon.cards.records.convert import CardRecord, to_card
from mtg_dungeon.cards.records.meld import find_meld_result
from mtg_dungeon.cards.scryfall.fetch import CardFetcher
from mtg_dungeon.cards.scryfall.refresh import STALE_SECONDS, refresh_cards
from mtg_dungeon.cards.store.card_store import CardMatch, SetAndNumber
from mtg_dungeon.cards.store.layers import CardStores
from mtg_dungeon.cards.store.location import CARDS_FILE, find_cache_folder
from mtg_dungeon.errors import NetworkError
from mtg_dungeon.model.card import Card

if TYPE_CHECKING:
    from mtg_dungeon.cards.store.suggest import NameSuggester

_NAMES_SHOWN = 5
_MOST_SUGGESTIONS = 200  # each one scans every known name


class CardSource:
    """A finder of cards, which asks Scryfall for those that the local stores lack.

    Nothing is written, and no socket opened, while the cache will do. Making one raises
    `CardFileError` if one of `card_files` is faulty. A look-up raises `CacheError` if the cache is
    of another format or, when offline, cannot be read.
    """

    def __init__(
        self,
        *,
        cache_dir: Path | None = None,
        offline: bool = False,
        card_files: Sequence[Path] = (),
        notify: Callable[[str], None] | None = None,
    ) -> None:
        self.offline, self._may_ask = offline, not offline
        # Whether Scryfall has had its say on the names. A batch asks once for all its decks, and
        # then sets this on the offline source that reads each.
        self.was_asked = not offline
        self.notify = notify or (lambda _: None)
        folder = find_cache_folder(cache_dir)
        self.stores = CardStores(card_files, folder / CARDS_FILE, self.notify, is_offline=offline)
        self.fetcher = CardFetcher(self.stores, folder, self.notify)
        self._failure: NetworkError | None = None
        self._suggester: NameSuggester | None = None
        self._suggestion_count = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Close the stores, and any connection to Scryfall."""
        self.fetcher.close()
        self.stores.close()

    def find(
        self, names: Iterable[str], doubtful: Collection[str] = ()
    ) -> dict[str, CardMatch | None]:
        """Return the match for each name, or None, fetching missing and stale cards unless offline.

        A `doubtful` name may not be a card at all, so it is worth no request of its own and does
        not fail a deck. Raises `NetworkError` if a failed request leaves another name unsettled,
        unless the cache is full.
        """
        found = {name: self.stores.find(name) for name in names}
        unsure = [name for name, match in found.items() if not (match and match.is_certain)]
        if unsure and self._may_ask:
            try:
                self.fetcher.fetch_names(unsure, doubtful)
            except NetworkError as error:
                self._handle_failure(
                    [n for n in unsure if n not in doubtful and self._is_unsettled(n)], error
                )
            self._suggester = None
            found |= {name: self.stores.find(name) for name in unsure}
        if self._refresh_stale(found.values()):
            return {name: self.stores.find(name) or match for name, match in found.items()}
        return found

    def find_printings(
        self, printings: Iterable[SetAndNumber]
    ) -> dict[SetAndNumber, CardMatch | None]:
        """Return the match for each set and number, or None. It fetches and fails as `find`."""
        found = {printing: self.stores.find_printing(printing) for printing in printings}
        missing = [printing for printing, match in found.items() if not match]
        if missing and self._may_ask:
            try:
                self.fetcher.fetch_printings(missing)
            except NetworkError as error:
                self._handle_failure(
                    [" ".join(p) for p in missing if not self.stores.find_printing(p)], error
                )
            self._suggester = None
        if self._refresh_stale(found.values()) or missing:
            return {printing: self.stores.find_printing(printing) for printing in found}
        return found

    def build_card(self, match: CardMatch) -> Card:
        """Build the `Card` of a match, with the face that it melds into, which may be fetched."""
        card = to_card(match.record)
        if card.layout == "meld":
            return replace(card, melds_into=find_meld_result(match.record, self._find_related))
        return card

    def is_custom(self, name: str) -> bool:
        """Return whether the user's own files have a deck card of this name."""
        match = self.stores.custom.find(name)
        return bool(match and not match.extra_kind)

    def was_checked(self, name: str) -> bool:
        """Return whether Scryfall has been asked all that could find a card of this name."""
        return self.was_asked and not self.stores.is_unfinished(name)

    def suggest_name(self, name: str) -> str:
        """Return the name of a card that may have been meant, or "". It makes no request."""
        answer = self.stores.find_answer(name)
        if answer and answer.suggestion:
            return answer.suggestion
        self._suggestion_count += 1
        if self._suggestion_count > _MOST_SUGGESTIONS:
            return ""
        if not self._suggester:
            # Imported here, since it loads rapidfuzz.
            from mtg_dungeon.cards.store.suggest import NameSuggester

            self._suggester = NameSuggester(self.stores.list_deck_names())
        return self._suggester.find_nearest(name)

    def _handle_failure(self, missing: Sequence[str], error: NetworkError) -> None:
        """Record a failed request and, if cards are `missing`, raise `NetworkError` naming them.

        A name that a full cache lacks is most likely a typo, so with a full cache this only warns,
        and stops further requests.
        """
        self._failure = error
        if missing and not self.stores.is_full():
            raise NetworkError(
                _describe_fetch_failure(missing, error),
                plain=f"Scryfall did not supply the cards: {error}. Check your connection, and try"
                " again. The starter deck needs no connection.",
            ) from error
        if missing:
            self.notify(f"Warning: going on with the cache alone, without Scryfall: {error}.")
            self._may_ask = False

    def _refresh_stale(self, matches: Iterable[CardMatch | None]) -> bool:
        """Fetch the stale cards again, if possible, and return whether any may have changed."""
        oldest = time.time() - STALE_SECONDS
        stale = [m.record for m in matches if m and m.fetched_at < oldest and not m.extra_kind]
        if not stale or self.offline or self._failure:
            return False
        return refresh_cards(stale, self.fetcher)

    def _is_unsettled(self, name: str) -> bool:
        """Return whether the name has no deck card yet, and Scryfall might still find one."""
        match = self.stores.find(name)
        return (not match or bool(match.extra_kind)) and (
            self.stores.is_unasked(name) or self.stores.is_unfinished(name)
        )

    def _find_related(self, name: str) -> CardRecord | None:
        """Return a deck card's record by exact name, fetched if need be, or None if that fails."""
        try:
            if not (self.stores.find(name) or self.offline or self._failure):
                self.fetcher.fetch_exact(name)
            match = self.stores.find(name)
        except NetworkError as error:
            self._failure, match = error, None
        return match.record if match and not match.extra_kind else None


def _describe_fetch_failure(missing: Sequence[str], reason: NetworkError) -> str:
    """Return the message that names the cards that Scryfall did not supply, why, and what to do."""
    listed = "; ".join(missing[:_NAMES_SHOWN])
    if len(missing) > _NAMES_SHOWN:
        listed += f"; and {len(missing) - _NAMES_SHOWN} more"
    cards = "1 card" if len(missing) == 1 else f"{len(missing)} cards"
    return (
        f"Scryfall did not supply {cards} ({listed}): {reason}.\n"
        "Check your connection and try again; cards already fetched are kept. To go without "
        "the network, use --offline, after `mtg-dungeon cache sync` or with --cards FILE."
    )
