"""Writing a set of files into a folder, so that no edit is lost and a stop can be resumed."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from mtg_dungeon.batch.record import FolderRecord, hash_content, is_edited, write_record
from mtg_dungeon.english import listed
from mtg_dungeon.errors import OutputError
from mtg_dungeon.files import write_whole


def write_files(
    folder: Path,
    files: Mapping[str, str | bytes],
    old: FolderRecord,
    new: FolderRecord,
    *,
    force: bool,
) -> None:
    """Write a campaign's files and its record, and remove the files that an earlier one left.

    `new` is the record to write, less its digests. If a user's edit would be lost, nothing is
    written and it raises `OutputError`, unless `force` is set.
    """
    digests = {name: hash_content(content) for name, content in files.items()}
    is_same = bool(old.fingerprint) and old.fingerprint == new.fingerprint
    edited = [] if force else [n for n in files if is_edited(folder, n, old, digests[n])]
    if lost := [name for name in edited if not (is_same and name in old.files)]:
        raise OutputError(
            f"Your changes to {listed(lost)} in {folder} would be lost, so nothing there was"
            " written. Move your work away, or add --force."
        )
    both = {n: list(dict.fromkeys((*old.files.get(n, ()), d))) for n, d in digests.items()}
    write_record(folder, new._replace(fingerprint="", files={**old.files, **both}))
    for name, content in files.items():
        if name not in edited:
            write_whole(folder / name, content, force=True)
    kept = dict(old.files) if is_same else {}
    for name in old.files:  # what an earlier campaign left would belie this one
        if not (name in files or name in kept or is_edited(folder, name, old)):
            (folder / name).unlink(missing_ok=True)
            for inner in Path(name).parents[:-1]:
                with suppress(OSError):  # it still holds something
                    (folder / inner).rmdir()
    formats = {**old.formats, **new.formats} if is_same else new.formats
    written = {name: [each] for name, each in digests.items()}
    write_record(folder, new._replace(formats=formats, files=kept | written))
