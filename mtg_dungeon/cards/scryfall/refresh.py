"""Fetching old cards again, since rules text is revised. It is never worth a failed run."""

import re
import time
from collections.abc import Sequence

from mtg_dungeon.cards.records.convert import Record, card_name
from mtg_dungeon.cards.scryfall.fetch import BATCH, MOST_NAMES, Fetcher
from mtg_dungeon.cards.store.layers import within_a_day
from mtg_dungeon.english import counted
from mtg_dungeon.errors import CacheError, NetworkError

STALE_SECONDS = 30 * 24 * 60 * 60  # a cached card older than this is fetched again
# Any other id is a custom card's, and would make Scryfall refuse the batch.
_SCRYFALL_ID = re.compile(r"[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[0-9a-f]{4}-[0-9a-f]{12}")


def refresh(stale: Sequence[Record], fetcher: Fetcher) -> bool:
    """True if Scryfall was asked. After a failure it is not asked again for a day."""
    cache = fetcher.shelves.cache
    names = {r["id"]: card_name(r) for r in stale if _SCRYFALL_ID.fullmatch(r.get("id", ""))}
    try:
        if not names or within_a_day(cache.when("refresh failed")):
            return False
        # Noted beforehand: a cache that cannot record a failure would stall every run.
        cache.note("refresh failed", time.time())
    except CacheError:
        return False
    try:
        with fetcher.scryfall.session.hurried():
            _fetch_again(names, fetcher)
        cache.note("refresh failed", 0)
    except (NetworkError, CacheError):
        fetcher.notify("The cards could not be refreshed, so the cached ones are used")
    return True


def _fetch_again(names: dict[str, str], fetcher: Fetcher) -> None:
    """By id, so that each card keeps its printing, and with it its art and flavour text."""
    cache, ids = fetcher.shelves.cache, list(names)
    if len(ids) > MOST_NAMES:
        fetcher.sync(f"{len(ids):,} cached cards are over 30 days old")
        cache.note_checked(names.values())
        return
    fetcher.notify(f"Refreshing {counted(len(ids), 'card')} cached over 30 days ago")
    for start in range(0, len(ids), BATCH):
        batch = ids[start : start + BATCH]
        cache.save(fetcher.scryfall.collection([{"id": each} for each in batch]), imported=False)
        cache.note_checked(names[each] for each in batch)
