"""A decklist's bytes as lines of printable text."""

import re

from mtg_dungeon.decklist.limits import MAX_LINES, build_line_count_error
from mtg_dungeon.errors import DeckError
from mtg_dungeon.inputs import decode_text
from mtg_dungeon.printable import CONTROLS

_NOT_TEXT = (
    "The decklist is not a text file. Save or export it as plain text, "
    'with lines such as "4 Lightning Bolt".'
)
_BINARY_STARTS = (b"%PDF", b"PK\x03\x04", b"\x1f\x8b", b"\x89PNG", b"\xff\xd8\xff", b"GIF8")
# These go before decoding, since a list with some on every line does not look like text.
_COLOUR_CODES = re.compile(rb"\x1b\[[0-9;]*m")
_NEVER_IN_TEXT = re.compile("[\x00-\x08\x0e-\x1a\x1c-\x1f\ufffd]")
_LINE_ENDS = ("\r\r\n", "\r\n", *"\r\x0b\x0c\x85\u2028\u2029")
# Colour codes, control characters, marks that hide or reorder text, and lone surrogates
_UNPRINTABLE = re.compile(
    "\x1b\\[[0-9;]*[A-Za-z]|"
    f"[{CONTROLS}\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]"
)


def strip_unprintable(text: str) -> str:
    """Return text without colour codes, or control or hidden characters. Tabs and newlines stay."""
    return text if text.isprintable() else _UNPRINTABLE.sub("", text)


def decode_lines(data: bytes) -> list[str]:
    """Decode a text file, and return its lines without unprintable characters.

    Raises `DeckError` if the file is binary or has too many lines.
    """
    try:
        text = decode_text(_COLOUR_CODES.sub(b"", data)).rstrip("\x00\x1a")
    except UnicodeError as error:
        raise DeckError(_NOT_TEXT) from error
    sample = text[:8192]
    if data.startswith(_BINARY_STARTS) or len(_NEVER_IN_TEXT.findall(sample)) > max(
        len(sample) / 50, 0 if "\x00" in sample else 2
    ):
        raise DeckError(_NOT_TEXT)
    text = text.replace("Ã—", "×")  # "4× Opt", saved twice, would lose its count
    for end in _LINE_ENDS:
        text = text.replace(end, "\n")
    if text.count("\n") >= MAX_LINES:
        raise build_line_count_error()
    if not text.replace("\n", "").isprintable():
        text = _UNPRINTABLE.sub("", text)
    return text.split("\n")
