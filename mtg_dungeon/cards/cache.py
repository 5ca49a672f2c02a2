"""The card cache: where it is, and the commands that look after it."""

import time
from collections.abc import Callable
from contextlib import closing
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from mtg_dungeon.cards.store.card_store import Store
from mtg_dungeon.cards.store.location import CARDS_FILE, find_cache_folder
from mtg_dungeon.errors import CacheError, NetworkError

BULK_CARDS = 20_000  # a file of so many is taken for one of Scryfall's bulk files


class CacheInfo(NamedTuple):
    """`path` is the cache's folder; `cards` counts tokens and other extras too."""

    path: Path
    cards: int
    size_bytes: int
    filled_at: float = 0


def cache_info(cache_dir: Path | None) -> CacheInfo:
    path = find_cache_folder(cache_dir) / CARDS_FILE
    with closing(Store(path)) as store:
        size = path.stat().st_size if path.exists() else 0
        return CacheInfo(path.parent, store.count(), size, store.when("filled"))


def import_cards(path: Path, cache_dir: Path | None) -> int:
    """Add a file's cards, all or none, and return how many distinct ones it held."""
    # Imported here, since it loads pydantic.
    from mtg_dungeon.cards.records.files import read_records

    records = read_records(path)
    first = next(records)  # a wrong path fails here, before any cache is made
    with closing(Store(find_cache_folder(cache_dir) / CARDS_FILE)) as store:
        count = store.save(chain([first], records), imported=True)
        if count >= BULK_CARDS:
            store.note("filled", time.time())
        return count


def sync_cache(cache_dir: Path | None, notify: Callable[[str], None]) -> int:
    """Add every card from Scryfall's bulk file, all or none, and return their number."""
    # Imported here, since they load requests, scrython and pydantic.
    from mtg_dungeon.cards.scryfall.client import Scryfall
    from mtg_dungeon.cards.scryfall.sync import sync

    folder = find_cache_folder(cache_dir)
    with closing(Store(folder / CARDS_FILE)) as store, closing(Scryfall(folder, notify)) as client:
        try:
            return sync(client, store, folder, notify)
        except NetworkError as error:
            raise NetworkError(
                f"Scryfall did not supply its cards: {error}.\n"
                "Check your connection and try again. The cache is as it was."
            ) from error


def clear_cache(cache_dir: Path | None) -> int:
    """Remove the cards and return their number. The record of the last request stays."""
    folder = find_cache_folder(cache_dir)
    try:
        cards = cache_info(folder).cards
    except CacheError:  # clearing is the cure for a cache that cannot be read
        cards = 0
    try:
        for name in (CARDS_FILE, f"{CARDS_FILE}-journal"):
            (folder / name).unlink(missing_ok=True)
    except OSError as error:
        raise CacheError(
            f"The card cache in {folder} cannot be cleared: {error.strerror}. Check the folder."
        ) from error
    return cards
