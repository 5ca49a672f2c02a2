"""Getting the bytes of whatever a user names: a file, or standard input."""

import os
import sys
from pathlib import Path

from mtg_dungeon.errors import DungeonError

_SITES = ("scryfall.com/", "cubecobra.com/", "moxfield.com/", "archidekt.com/")

FilePath = str | os.PathLike[str]
Source = FilePath | bytes


def read_input(
    source: Source, *, most: int, error: type[DungeonError], advice: str
) -> tuple[bytes, str]:
    """Return a source's bytes, cut one past `most`, and a name for what they hold.

    Raises `error`, ending in `advice`, if a file cannot be read.
    """
    if isinstance(source, bytes):
        return source, "Dungeon"
    if source == "-":
        return (sys.stdin.buffer.read(most + 1) if sys.stdin else b""), "Dungeon"
    path = Path(source)
    try:
        with path.open("rb") as file:
            return file.read(most + 1), path.stem
    except FileNotFoundError as cause:
        raise error(f"There is no file {source}. {advice}") from cause
    except IsADirectoryError as cause:
        raise error(f"{path} is a folder. {advice}") from cause
    except (OSError, ValueError) as cause:
        reason = cause.strerror if isinstance(cause, OSError) else cause
        raise error(f"Cannot read {path}: {reason}. {advice}") from cause


def is_address(source: str) -> bool:
    """Whether a source is a web address, which a browser may show without its `https://`."""
    text = source.strip().lower()
    scheme, found, _ = text.partition("://")
    if found and scheme.isalpha():
        return True
    bare = text.startswith(_SITES) or (text.startswith("www.") and "/" in text)
    return bare and not os.path.exists(source)  # noqa: PTH110 (it never raises)
