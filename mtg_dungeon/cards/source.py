"""Where cards come from: the user's files, the starter set, the cache, then Scryfall."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Self

from mtg_dungeon.cards.cache import CARDS_FILE, PACE_FILE, cache_folder
from mtg_dungeon.cards.convert import Record, to_card
from mtg_dungeon.cards.fetch import Fetcher, refuse_bulk
from mtg_dungeon.cards.meld import meld_result
from mtg_dungeon.cards.model import Card
from mtg_dungeon.cards.shelves import Shelves
from mtg_dungeon.cards.store import Match
from mtg_dungeon.errors import CacheError, NetworkError

if TYPE_CHECKING:
    from mtg_dungeon.cards.suggest import Suggester

_NAMES_SHOWN = 5
_MOST_SUGGESTIONS = 200  # each one scans every known name


class CardSource:
    """Finds cards by name. Nothing is written, and no socket opened, until a card is missing."""

    def __init__(
        self,
        *,
        cache_dir: Path | None = None,
        offline: bool = False,
        card_files: Sequence[Path] = (),
        notify: Callable[[str], None] | None = None,
    ) -> None:
        folder = cache_folder(cache_dir)
        self.offline = offline
        self._shelves = Shelves(card_files, folder / CARDS_FILE)
        self._fetcher = Fetcher(self._shelves, folder / PACE_FILE, notify or (lambda _: None))
        self._failure: NetworkError | None = None
        self._suggester: Suggester | None = None
        self._suggestions = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._fetcher.close()
        self._shelves.close()

    def find(self, names: Iterable[str], doubtful: Collection[str] = ()) -> dict[str, Match | None]:
        """The match for each name. Raises `NetworkError` if a failure leaves one unsettled.

        A `doubtful` name may not be a card at all, so it is worth no request of its own and
        does not fail a deck.
        """
        found = {name: self._shelves.find(name) for name in names}
        unsure = [name for name, match in found.items() if not (match and match.sure)]
        if self.offline or not unsure:
            return found
        refuse_bulk(sum(map(self._fetcher.is_unasked, unsure)))
        try:
            self._fetcher.fetch(unsure, doubtful)
        except NetworkError as error:
            self._failure = error
            missing = [n for n in unsure if n not in doubtful and self._is_unsettled(n)]
            if missing:
                raise NetworkError(_explain(missing, error)) from error
        self._suggester = None
        return found | {name: self._shelves.find(name) for name in unsure}

    def card(self, match: Match) -> Card:
        card = to_card(match.record)
        if card.layout == "meld":
            return replace(card, melds_into=meld_result(match.record, self._related))
        return card

    def is_custom(self, name: str) -> bool:
        """True if the user's own files have a deck card of this name."""
        match = self._shelves.own.find(name)
        return bool(match and not match.extra)

    def was_checked(self, name: str) -> bool:
        """True if Scryfall itself has said that it knows no such card."""
        return not (self.offline or self._fetcher.is_unfinished(name))

    def suggestion(self, name: str) -> str:
        """A card that may have been meant, or an empty string. It makes no request."""
        answer = self._shelves.cache.answer(name)
        if answer and answer.suggestion:
            return answer.suggestion
        self._suggestions += 1
        if self._suggestions > _MOST_SUGGESTIONS:
            return ""
        if not self._suggester:
            from mtg_dungeon.cards.suggest import Suggester

            self._suggester = Suggester(self._shelves.deck_names())
        return self._suggester.nearest(name)

    def _is_unsettled(self, name: str) -> bool:
        match = self._shelves.find(name)
        return (not match or bool(match.extra)) and (
            self._fetcher.is_unasked(name) or self._fetcher.is_unfinished(name)
        )

    def _related(self, name: str) -> Record | None:
        """A card that would be good to have, but is not worth failing for."""
        try:
            if not (self._shelves.find(name) or self.offline or self._failure):
                self._fetcher.fetch_exact(name)
            match = self._shelves.find(name)
        except NetworkError as error:
            self._failure, match = error, None
        except CacheError:
            match = None
        return match.record if match and not match.extra else None


def _explain(missing: Sequence[str], reason: NetworkError) -> str:
    listed = "; ".join(missing[:_NAMES_SHOWN])
    if len(missing) > _NAMES_SHOWN:
        listed += f"; and {len(missing) - _NAMES_SHOWN} more"
    cards = "1 card" if len(missing) == 1 else f"{len(missing)} cards"
    return (
        f"Scryfall did not supply {cards} ({listed}): {reason}.\n"
        "Check your connection and try again; cards already fetched are kept. To go without "
        "the network, use --offline, with `mtg-dungeon cache import FILE` or --cards FILE."
    )
