"""Filling the cache from Scryfall's bulk file, which is never held in memory."""

import io
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from mtg_dungeon.cards.records.convert import Record
from mtg_dungeon.cards.records.files import DAMAGE, stream_records
from mtg_dungeon.cards.scryfall.client import Scryfall
from mtg_dungeon.cards.scryfall.session import PassingError
from mtg_dungeon.cards.store.card_store import Store
from mtg_dungeon.errors import CacheError, CardFileError
from mtg_dungeon.model.progress import Progress, report_progress

_LARGEST_BYTES = 1_000_000_000  # forty times the file
_STEP_PERCENT = 5


def sync(scryfall: Scryfall, store: Store, folder: Path, notify: Callable[[str], None]) -> int:
    """Add every card, all or none, and return their number."""
    store.note("synced", store.when("synced"))  # an unusable cache fails before the download
    address, size = scryfall.bulk_file()

    def attempt() -> int:
        # It is stored only once it is whole, so that a slow line locks no other process out.
        # The file has no name, so not even a killed process leaves it behind.
        with tempfile.TemporaryFile(dir=folder) as file:
            meter = _Meter(f"Downloading Scryfall's cards ({size / 1e6:.1f} MB)", size, notify)
            for chunk in scryfall.session.download(address, most=_LARGEST_BYTES):
                file.write(chunk)
                meter.show(file.tell())
            meter.finish()
            meter = _Meter("Storing the cards", file.tell(), notify)
            file.seek(0)
            return store.save(_records(file, meter), imported=True)

    try:
        count = scryfall.session.retrying(attempt)
    except OSError as error:
        raise CacheError(
            f"The download cannot be kept in {folder}: {error.strerror or error}. "
            "Free some space, or use another folder with --cache-dir."
        ) from error
    store.note("filled", time.time())
    store.note("synced", time.time())
    return count


class _Meter:
    def __init__(self, task: str, total: int, notify: Callable[[str], None]) -> None:
        self._task, self._total, self._notify = task, max(total, 1), notify
        self._next = 0

    def show(self, done: int) -> None:
        self._reach(min(100 * done // self._total, 99))

    def finish(self) -> None:
        self._reach(100)

    def _reach(self, percent: int) -> None:
        while self._next <= percent:
            report_progress(self._notify, Progress(self._task, self._next))
            self._next += _STEP_PERCENT


def _records(file: io.BufferedRandom, meter: _Meter) -> Iterator[Record]:
    try:
        # One card of a shape that is new to us must not keep out all the rest.
        for count, record in enumerate(stream_records(file, skip_faulty=True)):
            if count % 200 == 0:
                meter.show(file.tell())
            yield record
    except (CardFileError, *DAMAGE) as error:
        raise PassingError("its bulk file was damaged or cut short") from error
    meter.finish()
