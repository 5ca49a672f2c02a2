"""The decks that files, folders and patterns stand for, and the folder that each is built in."""

import glob
import os
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path

from mtg_dungeon.batch.record import RECORD_FILE, read_record
from mtg_dungeon.cards.starter import STARTERS
from mtg_dungeon.decklist.limits import MAX_BYTES
from mtg_dungeon.errors import DungeonError
from mtg_dungeon.files import safe_name
from mtg_dungeon.inputs import is_address
from mtg_dungeon.model.progress import Notify
from mtg_dungeon.saves.kinds import FileKind, describe_mistaken_deck, file_kind_of

DECK_ENDINGS = frozenset(("", *".txt .dec .dek .dck .cod .mwdeck .csv .tsv .xml .json".split()))
INDEX = "index.html"


def is_file(source: str) -> bool:
    """Whether a source stands for a path, and not a starter deck, standard input or an address."""
    return not (source in (*STARTERS, "-") or is_address(source))


def expand_sources(sources: Sequence[str], output: Path, notify: Notify) -> list[str]:
    """Return each deck that the files, folders and patterns stand for, once.

    A source that stands for none is kept, to fail in its turn. `notify` is told of each save
    or game: one in a folder is skipped, and one that is named is kept.
    """
    decks: dict[str, str] = {}
    for source in sources:
        if not is_file(source):
            decks.setdefault(source, source)
            continue
        exists = os.path.lexists(source)
        paths = [source] if exists else sorted(glob.glob(source, recursive=True))  # noqa: PTH207
        found = [
            str(d) for path in paths for d in _find_decks(Path(path), output.resolve(), notify)
        ]
        for deck in found or [source]:
            decks.setdefault(os.path.realpath(deck), deck)
    return list(decks.values())


def _find_decks(path: Path, output: Path, notify: Notify) -> Iterator[Path]:
    """Yield a file, or every deck file under a folder, but nothing from a campaign's folder."""
    if path.is_dir():
        for file in _list_deck_files(path):
            if (kind := _read_kind(file)) == "deck":
                yield file
            else:
                notify(f"Skipped: {describe_mistaken_deck(kind, str(file))}")
    elif not (path.parent / RECORD_FILE).exists() or path.parent.resolve() == output:
        if (kind := _read_kind(path)) != "deck":
            notify(f"Warning: {describe_mistaken_deck(kind, str(path))}")
        yield path


def _list_deck_files(top: Path) -> Iterator[Path]:
    """Yield each file with a deck's ending under a folder, unless hidden or a campaign's."""
    for folder, folders, names in os.walk(top):
        inner = (name for name in folders if not name.startswith("."))
        folders[:] = sorted(name for name in inner if not Path(folder, name, RECORD_FILE).exists())
        files = (Path(folder, name) for name in sorted(names) if not name.startswith("."))
        yield from (file for file in files if file.suffix.lower() in DECK_ENDINGS)


def _read_kind(path: Path) -> FileKind:
    """Return what kind of file this is. One that cannot be read is a deck, to fail in its turn."""
    try:
        # A pipe can be read only once, and a deck's reader refuses what is too large.
        is_readable = path.is_file() and path.stat().st_size <= MAX_BYTES
        return file_kind_of(path.read_bytes()) if is_readable else "deck"
    except OSError:
        return "deck"


def origin_of(source: str, output: Path) -> str:
    """Return what a folder's record calls its deck: for a file, its path from `output`.

    So the record still holds if decks and campaigns are moved together.
    """
    if not is_file(source):
        return source
    try:
        return os.path.join(".", os.path.relpath(os.path.realpath(source), output.resolve()))  # noqa: PTH118
    except ValueError:  # on another drive
        return os.path.realpath(source)


class FolderNames:
    """Gives each deck the folder that it had before, or else a name that no other has."""

    def __init__(self, output: Path) -> None:
        self._owned: dict[str, str] = {}
        self._taken = {INDEX}
        for path in sorted(output.iterdir()) if output.is_dir() else ():
            try:
                origin = record.origin if (record := read_record(path)) else None
            except DungeonError:
                origin = None  # it is reported if a deck comes to that folder
            is_here = origin and (not origin.startswith(".") or (output / origin).exists())
            if origin and is_here:
                self._owned[origin] = path.name
            if is_here or path.is_symlink() or not path.is_dir():
                self._taken.add(path.name.casefold())

    def name_for(self, origin: str, name: str) -> str:
        """Return the folder that this origin's deck already has, or a free name like `name`."""
        if origin not in self._owned:
            stem = safe_name(name)
            names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
            self._owned[origin] = next(n for n in names if n.casefold() not in self._taken)
            self._taken.add(self._owned[origin].casefold())
        return self._owned[origin]
