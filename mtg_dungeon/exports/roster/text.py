"""Keeping text as text in programs that look for markup in it, and naming their files."""

import json
import re
from itertools import chain, count

from mtg_dungeon.english import folded
from mtg_dungeon.files import safe_name
from mtg_dungeon.printable import printable

JOINER = "\u2060"  # it has no width, and no parser reads past it

# What opens HTML, an entity, a 5etools tag, a Foundry enricher, and a wiki or Markdown link.
_OPENER = re.compile(r"<(?=[\w/!?])|&(?=[\w#])|\{(?=[@=#])|@(?=\w)|\[(?=\[)|\](?=[(\]])")
_MARKDOWN = re.compile(
    r"[\\`*_\[\]<>|#~$^]|&(?=#?\w+;)|%(?=%)|(?<=%)%|=(?==)|(?<==)=|(?<=\w):(?=//)|(?<=\bwww)\."
)
_LIST_START = re.compile(r"^(\d*)([-+=.)])(?=[ =-]|$)")


def defused(text: str) -> str:
    """It looks the same, but opens no markup. This is for fields that have no way to escape."""
    return _OPENER.sub(rf"\g<0>{JOINER}", printable(text))


def as_name(text: str) -> str:
    """A name may also end up inside an HTML attribute."""
    return defused(text).replace('"', "”")


def escaped(text: str) -> str:
    """For Markdown, with Obsidian's comments, highlights and block names."""
    return _MARKDOWN.sub(r"\\\g<0>", printable(text))


def unlisted(line: str) -> str:
    """A line of Markdown that does not begin a list."""
    return _LIST_START.sub(r"\1\\\2", line.strip())


def as_markdown(text: str) -> str:
    return unlisted(escaped(defused(text)))


def as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, indent=2) + "\n"


class Stems:
    """Safe names for files, no two of which are one to a file system that ignores case."""

    def __init__(self) -> None:
        self._taken: set[str] = set()

    def new(self, name: str) -> str:
        stem = safe_name(re.sub("['’]", "", name))
        stems = chain([stem], (f"{stem}-{number}" for number in count(2)))
        stem = next(each for each in stems if folded(each) not in self._taken)
        self._taken.add(folded(stem))
        return stem
