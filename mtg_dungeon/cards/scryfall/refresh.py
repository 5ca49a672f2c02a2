"""Fetching old cards again, since rules text is revised. It is never worth a failed run."""

import re
import time
from collections.abc import Sequence

from mtg_dungeon.cards.records.convert import CardRecord, card_name_of
from mtg_dungeon.cards.scryfall.fetch import BATCH_SIZE, MOST_NAMES, CardFetcher
from mtg_dungeon.cards.store.layers import is_within_a_day
from mtg_dungeon.english import counted
from mtg_dungeon.errors import CacheError, NetworkError

STALE_SECONDS = 30 * 24 * 60 * 60  # a cached card older than this is fetched again
# Any other id is a custom card's, and would make Scryfall refuse the batch.
_SCRYFALL_ID = re.compile(r"[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[0-9a-f]{4}-[0-9a-f]{12}")


def refresh_cards(stale: Sequence[CardRecord], fetcher: CardFetcher) -> bool:
    """Fetch stale cards into the cache again, and return whether Scryfall was asked.

    A failure is only reported, and then Scryfall is not asked again for a day.
    """
    cache = fetcher.stores.cache
    names = {r["id"]: card_name_of(r) for r in stale if _SCRYFALL_ID.fullmatch(r.get("id", ""))}
    try:
        if not names or is_within_a_day(cache.time_of("refresh failed")):
            return False
        # Noted beforehand: a cache that cannot record a failure would stall every run.
        cache.note_event("refresh failed", time.time())
    except CacheError:
        return False
    try:
        with fetcher.scryfall.session.hurry():
            _fetch_again(names, fetcher)
        cache.note_event("refresh failed", 0)
    except (NetworkError, CacheError):
        fetcher.notify("The cards could not be refreshed, so the cached ones are used")
    return True


def _fetch_again(names: dict[str, str], fetcher: CardFetcher) -> None:
    """Fetch and store the cards of `names`, which maps ids to names; or sync, if they are many.

    They are fetched by id, so that each keeps its printing, and with it its art and flavour text.
    """
    cache, ids = fetcher.stores.cache, list(names)
    if len(ids) > MOST_NAMES:
        fetcher.sync(f"{len(ids):,} cached cards are over 30 days old")
        cache.note_checked(names.values())
        return
    fetcher.notify(f"Refreshing {counted(len(ids), 'card')} cached over 30 days ago")
    for start in range(0, len(ids), BATCH_SIZE):
        batch = ids[start : start + BATCH_SIZE]
        cache.save(
            fetcher.scryfall.fetch_collection([{"id": each} for each in batch]), imported=False
        )
        cache.note_checked(names[each] for each in batch)
