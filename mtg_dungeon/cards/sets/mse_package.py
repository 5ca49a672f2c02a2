"""Getting the text of a Magic Set Editor set: a zip, a folder, or a bare `set` file."""

import io
import re
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import IO

from mtg_dungeon.cards.sets.limits import MAX_SET_BYTES, check_size
from mtg_dungeon.errors import CardFileError
from mtg_dungeon.inputs import decode_text

SET_FILE = "set"

_INCLUDE = re.compile(r"^include[ _]file:(.*)", re.MULTILINE)
# The other methods unpack a whole block at once, however large it is.
_BOUNDED_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


def read_zipped_set(file: io.BufferedReader) -> str:
    """Return the text of the set in a zip, with its included files. No picture is unpacked.

    Raises `CardFileError` if the zip is damaged, too large or holds no set, and `UnicodeError` if
    the set is not text.
    """
    try:
        with zipfile.ZipFile(file) as archive:
            # Someone who zips a set's folder by hand leaves that folder in every name.
            members = {info.filename.rpartition("/")[2]: info for info in archive.infolist()}
            if SET_FILE not in members:
                raise CardFileError("it is a zip, but no Magic Set Editor set, so unpack it first")

            def open_member(name: str) -> IO[bytes]:
                """Open a file of the zip, or raise `FileNotFoundError`."""
                if name not in members:
                    raise FileNotFoundError(name)
                if members[name].compress_type not in _BOUNDED_METHODS:
                    raise CardFileError("it is zipped by an unusual method, so unpack it first")
                return archive.open(members[name])

            with open_member(SET_FILE) as member:
                data = member.read(MAX_SET_BYTES + 1)
            check_size(len(data))
            return _append_included(decode_text(data), open_member)
    except UnicodeError:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise CardFileError("it is a zip that is damaged, cut short or locked") from error


def read_unzipped_set(text: str, folder: Path) -> str:
    """Return a bare set's text, with the files that it includes from its own folder.

    Raises `CardFileError` if one is missing or they are too large, and `UnicodeError` if one is
    not text.
    """
    return _append_included(text, lambda name: (folder / name).open("rb"))


def _append_included(text: str, open_file: Callable[[str], IO[bytes]]) -> str:
    """Return a set's text followed by that of each file that it includes."""
    texts, size = [text], len(text)
    for name in dict.fromkeys(name.strip() for name in _INCLUDE.findall(text)):
        if re.search(r"[/\\:\x00]", name):
            raise CardFileError(f'it includes "{name[:80]}", which is outside the set')
        try:
            with open_file(name) as file:
                data = file.read(MAX_SET_BYTES - size + 1)
        except FileNotFoundError as error:
            raise CardFileError(f'it includes "{name[:80]}", which is missing') from error
        size += len(data)
        check_size(size)
        texts.append(decode_text(data))
    return "\n".join(texts)
