"""Reading and writing the bytes of the record that a batch keeps in each folder."""

import json

from mtg_dungeon.saves.schema.batch_record import StoredRecord
from mtg_dungeon.saves.versions import StoredFormat

RECORD_FORMAT = StoredFormat("format_version", 1, migrations={})


def parse_record(data: bytes) -> StoredRecord | None:
    """Return the record in a file's bytes, or None if it is damaged.

    Raises `NewerVersionError` if a later release wrote it.
    """
    try:
        saved = RECORD_FORMAT.upgrade(json.loads(data))
        del saved[RECORD_FORMAT.version_key]
        return StoredRecord.model_validate(saved)
    except (ValueError, RecursionError):
        return None


def format_record(record: StoredRecord) -> str:
    """Return the text of a record's file."""
    saved = {RECORD_FORMAT.version_key: RECORD_FORMAT.version, **record.model_dump()}
    # The standard encoder escapes lone surrogates, so a path that is not UTF-8 reads back the same.
    return json.dumps(saved, indent=1) + "\n"
