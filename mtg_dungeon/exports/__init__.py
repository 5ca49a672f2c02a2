"""Files for other programs: virtual tabletops, trackers and notebooks."""

import re
from importlib import import_module

from mtg_dungeon.errors import OutputError
from mtg_dungeon.exports.subject import Files, Subject

# What some system refuses in a name, or reads as a way out of the folder.
_UNSAFE = re.compile(r'[\x00-\x1f\\:*?"<>|]|^\.*$')


def build_export(module: str, subject: Subject) -> Files:
    """Make the files of the export that `module` names, at paths safe to join to a folder.

    Raises OptionError if the subject has nothing that the export can hold, and OutputError if a
    path is unsafe.
    """
    # Only the export that is asked for is loaded, since a run never needs the others.
    files: Files = import_module(f"{__name__}.{module}").build_files(subject)
    for path in files:
        if any(map(_UNSAFE.search, path.split("/"))):
            raise OutputError(f"{path!r} cannot be a file's name. Please report it, with the deck.")
    return files
