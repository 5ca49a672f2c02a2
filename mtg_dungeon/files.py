"""Naming a file safely, and writing it whole or not at all."""

import os
import re
from pathlib import Path

from mtg_dungeon.errors import OutputError

LONGEST_NAME = 60  # characters, each of which may take four bytes
_RESERVED = r"(?i)con|prn|aux|nul|(?:com|lpt)\d"  # on Windows


def check_writable(path: Path, *, force: bool) -> None:
    """Raise `OutputError` if a path is a folder, or a file that may not be overwritten."""
    try:
        if path.is_dir():
            raise OutputError(f"{path} is a folder. Give -o a file's name.")
        if path.is_file() and not force:
            raise OutputError(f"{path} already exists. Add --force to overwrite it.")
    except OSError as error:
        raise _cannot_write(path, error) from error


def write_whole(path: Path, content: str | bytes, *, force: bool) -> None:
    """Write a file through a draft, so that it is whole or unchanged. Raises `OutputError`."""
    check_writable(path, force=force)
    data = content.encode("utf-8", "replace") if isinstance(content, str) else content
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # a pipe or a device, which a rename would replace
            return
        target = path.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".mtg-dungeon-{os.getpid()}.tmp")
        try:
            draft.write_bytes(data)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise _cannot_write(path, error) from error


def _cannot_write(path: Path, error: OSError) -> OutputError:
    """Return the error to raise when the system refuses a write."""
    return OutputError(f"Cannot write {path}: {error.strerror}. Try another place with -o.")


def safe_name(name: str) -> str:
    """Return a name as one plain part of a path that every system allows."""
    safe = re.sub(r"[^\w-]+", "-", name)[:LONGEST_NAME].strip("-") or "deck"
    return f"{safe}-deck" if re.fullmatch(_RESERVED, safe) else safe
