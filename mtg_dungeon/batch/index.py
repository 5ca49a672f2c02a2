"""The page that lists every campaign in a folder, whichever run built it."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from mtg_dungeon.batch.folder import write_files
from mtg_dungeon.batch.job import BOOKS
from mtg_dungeon.batch.record import FolderRecord, hash_content, read_record
from mtg_dungeon.batch.sources import INDEX
from mtg_dungeon.errors import DungeonError
from mtg_dungeon.rendering.html.index import Listing, as_html_index


def write_index(output: Path, *, force: bool) -> None:
    """Write the index page of a folder of campaigns, if it has any and the page would change.

    Raises `OutputError` if that would lose the user's edits to it.
    """
    if listings := list(_list_campaigns(output)):
        page, old = as_html_index(listings), read_record(output) or FolderRecord()
        new = FolderRecord(fingerprint=hash_content(page))
        if force or old.fingerprint != new.fingerprint or not (output / INDEX).exists():
            write_files(output, {INDEX: page}, old, new, force=force)


def _list_campaigns(output: Path) -> Iterator[Listing]:
    """Yield the index's row for each finished campaign in a folder, from its record."""
    for folder in sorted(output.iterdir()) if output.is_dir() else ():
        with suppress(DungeonError):
            record = read_record(folder)
            if record and record.fingerprint and record.origin:
                books = [
                    name for name in (*BOOKS.values(), "campaign.json") if name in record.files
                ]
                maps = [name for name in record.formats.get("svg", ()) if "players" not in name]
                words = (record.entry.get(key, "") for key in ("title", "deck", "villain", "party"))
                title, deck, villain, party = words
                yield Listing(folder.name, title, deck, villain, party, books, "".join(maps[-1:]))
