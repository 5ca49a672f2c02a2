"""The commands that look after the card cache: describe, import, sync and clear."""

import time
from collections.abc import Callable
from contextlib import closing
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from mtg_dungeon.cards.store.card_store import CardStore
from mtg_dungeon.cards.store.location import CARDS_FILE, find_cache_folder
from mtg_dungeon.errors import CacheError, NetworkError

BULK_CARDS = 20_000  # a file of so many is taken for one of Scryfall's bulk files


class CacheInfo(NamedTuple):
    """A summary of the card cache: where it is, and how much it holds."""

    path: Path  # the cache's folder
    cards: int  # tokens and other extras included
    size_bytes: int
    filled_at: float = 0  # when a bulk file was last stored; 0 if never


def read_cache_info(cache_dir: Path | None) -> CacheInfo:
    """Return a summary of the cache. Raises `CacheError` if it cannot be read."""
    path = find_cache_folder(cache_dir) / CARDS_FILE
    with closing(CardStore(path)) as store:
        size = path.stat().st_size if path.exists() else 0
        return CacheInfo(path.parent, store.count(), size, store.time_of("filled"))


def import_cards(
    path: Path, cache_dir: Path | None, warn: Callable[[str], None] | None = None
) -> int:
    """Add a file's cards to the cache, all or none, and return how many distinct ones it held.

    `warn`, or else the log, is told of doubtful cards. Raises `CardFileError` for a faulty file,
    and `CacheError` if the cache cannot be written.
    """
    # Imported here, since it loads pydantic.
    from mtg_dungeon.cards.records.files import read_records

    records = read_records(path, warn)
    first = next(records)  # a wrong path fails here, before any cache is made
    with closing(CardStore(find_cache_folder(cache_dir) / CARDS_FILE)) as store:
        count = store.save(chain([first], records), imported=True)
        if count >= BULK_CARDS:
            store.note_event("filled", time.time())
        return count


def sync_cache(cache_dir: Path | None, notify: Callable[[str], None]) -> int:
    """Add every card of Scryfall's bulk file to the cache, all or none, and return their number.

    Raises `NetworkError` if the download fails, and `CacheError` if the cache cannot be written.
    """
    # Imported here, since they load requests, scrython and pydantic.
    from mtg_dungeon.cards.scryfall.client import ScryfallClient
    from mtg_dungeon.cards.scryfall.sync import sync_store

    folder = find_cache_folder(cache_dir)
    with (
        closing(CardStore(folder / CARDS_FILE)) as store,
        closing(ScryfallClient(folder, notify)) as client,
    ):
        try:
            return sync_store(client, store, folder, notify)
        except NetworkError as error:
            raise NetworkError(
                f"Scryfall did not supply its cards: {error}.\n"
                "Check your connection and try again. The cache is as it was."
            ) from error


def clear_cache(cache_dir: Path | None) -> int:
    """Delete the cache's cards, and return how many there were.

    The record of the last request stays. Raises `CacheError` if the file cannot be deleted.
    """
    folder = find_cache_folder(cache_dir)
    try:
        cards = read_cache_info(folder).cards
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
