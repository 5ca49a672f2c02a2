"""A folder's record of what was written in it, by which a batch resumes and spares edits."""

from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from mtg_dungeon.errors import OutputError
from mtg_dungeon.files import write_whole
from mtg_dungeon.saves.batch_record import format_record, parse_record
from mtg_dungeon.saves.schema.batch_record import StoredRecord
from mtg_dungeon.saves.versions import NewerVersionError

RECORD_FILE = ".mtg-dungeon.json"


class FolderRecord(NamedTuple):
    """What a batch wrote in one folder, and what it was made from."""

    origin: str = ""  # where the deck came from
    seed: str = ""
    fingerprint: str = ""  # of the cards and options; empty until every file is written
    formats: Mapping[str, list[str]] = {}  # the names of each format's files
    files: Mapping[str, list[str]] = {}  # each file's digest, or two while it is being replaced
    entry: Mapping[str, str] = {}  # what the index page says of this campaign


def hash_content(content: str | bytes) -> str:
    """Return the SHA-256, in hexadecimal, of the bytes that this content is written as."""
    data = content.encode("utf-8", "replace") if isinstance(content, str) else content
    return sha256(data).hexdigest()


def read_record(folder: Path) -> FolderRecord | None:
    """Return a folder's record, or None if it has none or a damaged one.

    With no record, the folder's files count as the user's own. Raises `OutputError` if a later
    release wrote it.
    """
    try:
        stored = parse_record((folder / RECORD_FILE).read_bytes())
    except OSError:
        return None
    except NewerVersionError:
        raise OutputError(
            f"{folder} was written by a newer mtg-dungeon. Upgrade, or use another -o."
        ) from None
    return FolderRecord(**stored.as_arguments()) if stored else None


def write_record(folder: Path, record: FolderRecord) -> None:
    """Write a folder's record in place of any that it has, or raise `OutputError`."""
    write_whole(folder / RECORD_FILE, format_record(StoredRecord.from_working(record)), force=True)


def is_edited(folder: Path, name: str, record: FolderRecord, *other_digests: str) -> bool:
    """Return whether a file exists, and matches neither its record nor any of `other_digests`."""
    path = folder / name
    known = (*record.files.get(name, ()), *other_digests)
    return path.is_file() and hash_content(path.read_bytes()) not in known
