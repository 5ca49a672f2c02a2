"""Keeping text as text in programs that look for markup in it, and naming their files."""

import json
import re
from itertools import chain, count

from mtg_dungeon.english import folded
from mtg_dungeon.files import safe_name
from mtg_dungeon.printable import printable
from mtg_dungeon.rendering.markdown_dialects import OBSIDIAN

JOINER = "\u2060"  # it has no width, and no parser reads past it

# What opens HTML, an entity, a 5etools tag, a Foundry enricher, and a wiki or Markdown link.
_MARKUP_OPENER = re.compile(r"<(?=[\w/!?])|&(?=[\w#])|\{(?=[@=#])|@(?=\w)|\[(?=\[)|\](?=[(\]])")


def defuse_markup(text: str) -> str:
    """Return text that looks the same but opens no markup, for a field that has no way to escape.

    An invisible character is put after each one that could open some.
    """
    return _MARKUP_OPENER.sub(rf"\g<0>{JOINER}", printable(text))


def defuse_name(text: str) -> str:
    """Return text that opens no markup and has no straight quote, to suit an HTML attribute."""
    return defuse_markup(text).replace('"', "”")


def defuse_as_markdown(text: str) -> str:
    """Return text as one line of Markdown that shows it as it is, and opens no other markup."""
    return OBSIDIAN.escape_list_start(OBSIDIAN.escape(defuse_markup(text)))


def as_json_file(value: object) -> str:
    """Return a value as the text of a JSON file: indented, and ending in a newline."""
    return json.dumps(value, ensure_ascii=False, indent=2) + "\n"


class FileStems:
    """The names given out to one folder's files, which differ even where case is ignored."""

    def __init__(self) -> None:
        self._taken: set[str] = set()

    def claim(self, name: str) -> str:
        """Take and return a safe file name, less its extension, numbered if it is taken already."""
        stem = safe_name(re.sub("['’]", "", name))
        stems = chain([stem], (f"{stem}-{number}" for number in count(2)))
        stem = next(each for each in stems if folded(each) not in self._taken)
        self._taken.add(folded(stem))
        return stem
