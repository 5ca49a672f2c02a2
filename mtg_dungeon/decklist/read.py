"""The way in: a file's bytes become a `Decklist`."""

import re

from mtg_dungeon.decklist.decode import decode_lines, printable
from mtg_dungeon.decklist.limits import MAX_BYTES, too_many_bytes
from mtg_dungeon.decklist.model import Decklist
from mtg_dungeon.decklist.text import read_text
from mtg_dungeon.errors import DeckError

# How a format that has no reader begins.
_OTHER_FORMATS = (
    ("rich text", re.compile(r"\{\\rtf")),
    ("a web page", re.compile(r"<(?:!doctype html|html)", re.IGNORECASE)),
    ("XML", re.compile(r"<[?!A-Za-z]")),
    ("JSON", re.compile(r'(?:\[\s*)?\{\s*"')),
    (
        "a CSV table",
        re.compile(
            r'"?sep=|(?=(?:[^\n,;\t]*[,;\t]){2}[^\n,;\t])(?:[^\n]*[,;\t])?'
            r'"?(?:card name|name|card)"?(?:[,;\t]|\n)',
            re.IGNORECASE,
        ),
    ),
)


def read_decklist(data: bytes, *, name: str) -> Decklist:
    """Read a text decklist of any dialect. `name` is its title unless it gives one.

    Raises `DeckError` if the data is empty, binary, absurdly large or in another format.
    """
    if len(data) > MAX_BYTES:
        raise too_many_bytes()
    lines = decode_lines(data)
    head = "\n".join(line[:1000] for line in lines[:20]).lstrip()
    for kind, start in _OTHER_FORMATS:
        if start.match(head):
            raise DeckError(
                f"The decklist looks like {kind}, which cannot be read. Export the deck as "
                'plain text, with lines such as "4 Lightning Bolt".'
            )
    decklist = read_text(lines, " ".join(printable(name).split()))
    if not decklist.lines:
        why = "".join(f"Line {note.line}: {note.message} " for note in decklist.notes[:1])
        raise DeckError(
            f'The decklist has no cards. {why}Give one card a line, such as "4 Lightning Bolt".'
        )
    return decklist
