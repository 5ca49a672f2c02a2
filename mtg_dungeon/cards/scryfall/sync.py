"""Filling the cache from Scryfall's bulk file, which is never held in memory."""

import io
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from mtg_dungeon.cards.records.convert import CardRecord
from mtg_dungeon.cards.records.files import GZIP_ERRORS, stream_records
from mtg_dungeon.cards.scryfall.client import ScryfallClient
from mtg_dungeon.cards.scryfall.session import TransientError
from mtg_dungeon.cards.store.card_store import CardStore
from mtg_dungeon.errors import CacheError, CardFileError
from mtg_dungeon.model.progress import Progress, report_progress

_LARGEST_BYTES = 1_000_000_000  # forty times the file
_STEP_PERCENT = 5


def sync_store(
    scryfall: ScryfallClient, store: CardStore, folder: Path, notify: Callable[[str], None]
) -> int:
    """Download the bulk file, store all its cards or none, and return their number.

    Raises `NetworkError` if the download fails, and `CacheError` if it cannot be kept in `folder`.
    """
    # This write changes nothing, but makes an unusable cache fail before the download.
    store.note_event("synced", store.time_of("synced"))
    address, size = scryfall.locate_bulk_file()

    def download_and_store() -> int:
        """Download the file once, store its cards, and return their number."""
        # It is stored only once it is whole, so that a slow line locks no other process out.
        # The file has no name, so not even a killed process leaves it behind.
        with tempfile.TemporaryFile(dir=folder) as file:
            meter = _ProgressMeter(
                f"Downloading Scryfall's cards ({size / 1e6:.1f} MB)", size, notify
            )
            for chunk in scryfall.session.download(address, max_bytes=_LARGEST_BYTES):
                file.write(chunk)
                meter.show(file.tell())
            meter.finish()
            meter = _ProgressMeter("Storing the cards", file.tell(), notify)
            file.seek(0)
            return store.save(_read_bulk_records(file, meter), imported=True)

    try:
        count = scryfall.session.retry(download_and_store)
    except OSError as error:
        raise CacheError(
            f"The download cannot be kept in {folder}: {error.strerror or error}. "
            "Free some space, or use another folder with --cache-dir.",
            plain="There is no room for Scryfall's cards. Free some space, and try again.",
        ) from error
    store.note_event("filled", time.time())
    store.note_event("synced", time.time())
    return count


class _ProgressMeter:
    """A reporter of one task's progress, in steps of five per cent."""

    def __init__(self, task: str, total: int, notify: Callable[[str], None]) -> None:
        self._task, self._total, self._notify = task, max(total, 1), notify
        self._next_percent = 0

    def show(self, done: int) -> None:
        """Report that `done` of the total is done, stopping short of 100 per cent."""
        self._report_up_to(min(100 * done // self._total, 99))

    def finish(self) -> None:
        """Report every step that is left, up to 100 per cent."""
        self._report_up_to(100)

    def _report_up_to(self, percent: int) -> None:
        """Report each step up to `percent` that has not been reported yet."""
        while self._next_percent <= percent:
            report_progress(self._notify, Progress(self._task, self._next_percent))
            self._next_percent += _STEP_PERCENT


def _read_bulk_records(file: io.BufferedRandom, meter: _ProgressMeter) -> Iterator[CardRecord]:
    """Yield a bulk file's sound records, showing progress. Raises `TransientError` if damaged."""
    try:
        # One card of a shape that is new to us must not keep out all the rest.
        for count, record in enumerate(stream_records(file, skip_faulty=True)):
            if count % 200 == 0:
                meter.show(file.tell())
            yield record
    except (CardFileError, *GZIP_ERRORS) as error:
        raise TransientError("its bulk file was damaged or cut short") from error
    meter.finish()
