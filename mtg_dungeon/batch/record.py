"""A folder's record of what was written in it, by which a batch resumes and spares edits."""

import json
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from mtg_dungeon.errors import OutputError
from mtg_dungeon.files import write_whole

RECORD = ".mtg-dungeon.json"
RECORD_VERSION = 1


class Record(NamedTuple):
    """`files` has each file's digests: two while it is being replaced. `entry` is for the index."""

    origin: str = ""
    seed: str = ""
    fingerprint: str = ""  # of the cards and options; empty until every file is written
    formats: Mapping[str, list[str]] = {}
    files: Mapping[str, list[str]] = {}
    entry: Mapping[str, str] = {}


def digest(content: str | bytes) -> str:
    data = content.encode("utf-8", "replace") if isinstance(content, str) else content
    return sha256(data).hexdigest()


def read_record(folder: Path) -> Record | None:
    """None if there is none, or it is damaged. The files then count as the user's own."""
    try:
        stored = json.loads((folder / RECORD).read_bytes())
        version = stored.pop("format_version")
        if version > RECORD_VERSION:
            raise OutputError(
                f"{folder} was written by a newer mtg-dungeon. Upgrade, or use another -o."
            )
        record = Record(**stored)
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None
    is_whole = all(
        type(value) is type(usual) for value, usual in zip(record, Record(), strict=True)
    )
    return record if is_whole and all(map(_is_inside, record.files)) else None


def write_record(folder: Path, record: Record) -> None:
    stored = {"format_version": RECORD_VERSION, **record._asdict()}
    write_whole(folder / RECORD, json.dumps(stored, indent=1) + "\n", force=True)


def is_edited(folder: Path, name: str, record: Record, *also: str) -> bool:
    """Whether a file is there, and is neither as it was written nor one of the `also` digests."""
    path = folder / name
    return path.is_file() and digest(path.read_bytes()) not in (*record.files.get(name, ()), *also)


def _is_inside(name: str) -> bool:
    return not Path(name).anchor and ".." not in Path(name).parts
