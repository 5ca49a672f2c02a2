"""Setting up standard output and standard error, so that no result is cut short in silence."""

import codecs
import io
import os
import sys
from contextlib import suppress
from typing import TextIO

from mtg_dungeon.rendering.screen import stand_in_for

_STAND_INS = "mtg-dungeon-stand-ins"  # the name of the codecs' error handler


def prepare_streams() -> None:
    """Make standard output raise for any write that fails, and give both streams stand-ins."""
    codecs.register_error(_STAND_INS, _replace_unencodable)
    stdout = sys.stdout
    if stdout is None:
        # It was closed. With -o that is no fault, so this fails only when it is written to.
        sys.stdout = os.fdopen(os.open(os.devnull, os.O_RDONLY), "w", closefd=False)
    elif sys.stdout is sys.__stdout__ and isinstance(stdout.buffer, io.RawIOBase):
        # Under PYTHONUNBUFFERED, Python drops the rest of a short write. A buffer writes it again.
        sys.stdout = os.fdopen(
            stdout.fileno(), "w", buffering=1, encoding=stdout.encoding, closefd=False
        )
    if sys.stderr is None:  # or `print` would send the warnings to standard output
        sys.stderr = os.fdopen(os.open(os.devnull, os.O_WRONLY), "w", closefd=False)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A redirected result is a file, and should be the same bytes on every system.
        encoding = None if sys.stdout.isatty() else "utf-8"
        sys.stdout.reconfigure(encoding=encoding, errors=_STAND_INS, newline="\n")
    if isinstance(sys.stderr, io.TextIOWrapper):
        sys.stderr.reconfigure(errors=_STAND_INS)


def flush_or_discard(stream: TextIO) -> None:
    """Flush a stream. If that fails, discard its output from now on, and raise the `OSError`.

    Python would otherwise try again as it exits, print a traceback and exit with 120.
    """
    try:
        stream.flush()
    except OSError:
        with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
            os.dup2(nowhere.fileno(), stream.fileno())
        raise


def _replace_unencodable(error: UnicodeError) -> tuple[str, int]:
    """Return stand-ins for the characters that an encoding lacks, and the place to go on from."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return "".join(map(stand_in_for, error.object[error.start : error.end])), error.end
