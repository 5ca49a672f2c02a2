"""Drafts: the hidden files and folders in which a result is written before it takes its name."""

import os
import platform
import re
import shutil
import signal
import threading
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

LONGEST_WRITE_SECONDS = 3600
_DRAFT_NAME = re.compile(
    r"\.mtg-dungeon-(?P<process>[0-9]{1,9})(?:-(?P<machine>[0-9a-f]{8})-[0-9a-f]{16})?\.tmp"
)
_MACHINE = f"{zlib.crc32(os.fsencode(platform.node())):08x}"
_STOP_SIGNALS = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP")]


@contextmanager
def reserve_draft(folder: Path) -> Iterator[Path]:
    """Yield an unused hidden path in a folder, and afterwards remove whatever is left there."""
    # Not `tempfile`, whose files and folders are private to their owner, as the result would be.
    draft = folder / f".mtg-dungeon-{os.getpid()}-{_MACHINE}-{os.urandom(8).hex()}.tmp"
    try:
        yield draft
    finally:
        _remove_draft(draft)


def sweep_drafts(folder: Path) -> None:
    """Remove the drafts that killed runs have left in a folder, as far as the system allows."""
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            with suppress(OSError):  # its writer has just finished with it
                if _is_abandoned_draft(entry):
                    _remove_draft(Path(entry))


@contextmanager
def unwind_on_stop() -> Iterator[None]:
    """Make SIGTERM and SIGHUP run the block's clean-up before they end the process.

    It does nothing outside the main thread, or for a signal that the program handles or ignores.
    """
    received: list[int] = []

    def unwind(number: int, frame: object) -> None:
        """Leave the block at the first signal. A second must not cut the clean-up short."""
        received.append(number)
        if len(received) == 1:
            raise SystemExit(128 + number)

    is_main = threading.current_thread() is threading.main_thread()
    caught = [n for n in _STOP_SIGNALS if is_main and signal.getsignal(n) == signal.SIG_DFL]
    try:
        for number in caught:
            signal.signal(number, unwind)
        yield
    finally:
        for number in caught:
            signal.signal(number, signal.SIG_DFL)
        if received:
            signal.raise_signal(received[0])


def _is_abandoned_draft(entry: os.DirEntry[str]) -> bool:
    """Whether an entry is a draft that is old, or whose writer ran on this machine and is gone."""
    name = _DRAFT_NAME.fullmatch(entry.name)
    if not name:
        return False
    if name["machine"] in (None, _MACHINE) and _has_ended(int(name["process"])):
        return True
    return time.time() - entry.stat(follow_symlinks=False).st_mtime > LONGEST_WRITE_SECONDS


def _has_ended(process_id: int) -> bool:
    """Whether a process is known to have ended."""
    if os.name != "posix":  # on Windows, signal 0 is Ctrl-C
        return False
    try:
        os.kill(process_id, 0)
    except OSError as error:
        return isinstance(error, ProcessLookupError)
    return False


def _remove_draft(draft: Path) -> None:
    """Remove a draft file or folder, if it is there and the system allows."""
    with suppress(OSError):
        if draft.is_dir():
            shutil.rmtree(draft)
        else:
            draft.unlink()
