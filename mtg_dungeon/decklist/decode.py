"""Bytes to text, whichever editor saved them."""

import codecs
import re

from mtg_dungeon.decklist.limits import MAX_LINES, build_line_count_error
from mtg_dungeon.errors import DeckError
from mtg_dungeon.printable import CONTROLS

# The name of an error handler: a byte that is not UTF-8 is read as Windows would read it.
WINDOWS_FALLBACK = "mtg-dungeon-cp1252"

# UTF-32 comes first because its little-endian mark begins with UTF-16's.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_BINARY_STARTS = (b"%PDF", b"PK\x03\x04", b"\x1f\x8b", b"\x89PNG", b"\xff\xd8\xff", b"GIF8")
_NEVER_IN_TEXT = re.compile("[\x00-\x08\x0e-\x1a\x1c-\x1f\ufffd]")
_LINE_ENDS = ("\r\r\n", "\r\n", *"\r\x0b\x0c\x85\u2028\u2029")
# Colour codes, control characters, marks that hide or reorder text, and lone surrogates
_UNPRINTABLE = re.compile(
    "\x1b\\[[0-9;]*[A-Za-z]|"
    f"[{CONTROLS}\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]"
)


def _decode_as_windows(error: UnicodeError) -> tuple[str, int]:
    """Handle a decoding error: return the bad bytes read as cp1252, and where to go on from.

    In any encoding but UTF-8 they become the replacement character.
    """
    if not isinstance(error, UnicodeDecodeError):
        raise error
    if error.encoding != "utf-8":
        return "\ufffd", error.end
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error(WINDOWS_FALLBACK, _decode_as_windows)


def sniff_encoding(head: bytes) -> str:
    """Return the name of the codec for a file that begins with these bytes."""
    for mark, encoding in _BYTE_ORDER_MARKS:
        if head.startswith(mark):
            return encoding
    # Latin text in UTF-16 has a zero in every other byte.
    even, odd = head[:200:2].count(0), head[1:200:2].count(0)
    if abs(even - odd) > len(head[:200]) / 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8-sig"


def printable(text: str) -> str:
    """Return text without colour codes, or control or hidden characters. Tabs and newlines stay."""
    return text if text.isprintable() else _UNPRINTABLE.sub("", text)


def decoded(data: bytes) -> str:
    """Decode a file's bytes as UTF-8, -16 or -32, reading any that are bad UTF-8 as cp1252.

    It gives what `WINDOWS_FALLBACK` gives, without a call for each of what may be millions of
    bytes.
    """
    encoding = sniff_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        if encoding != "utf-8-sig":
            return data.decode(encoding, "replace")
    windows = bytes(range(0x80, 0x100)).decode("cp1252", "replace")
    return data.decode(encoding, "surrogateescape").translate(dict(enumerate(windows, 0xDC80)))


def decode_lines(data: bytes) -> list[str]:
    """Decode a text file, and return its lines without unprintable characters.

    Raises `DeckError` if the file is binary or has too many lines.
    """
    text = decoded(data).rstrip("\x00\x1a")
    sample = text[:8192]
    if data.startswith(_BINARY_STARTS) or len(_NEVER_IN_TEXT.findall(sample)) > max(
        len(sample) / 50, 0 if "\x00" in sample else 2
    ):
        raise DeckError(
            "The decklist is not a text file. Save or export it as plain text, "
            'with lines such as "4 Lightning Bolt".'
        )
    for end in _LINE_ENDS:
        text = text.replace(end, "\n")
    if text.count("\n") >= MAX_LINES:
        raise build_line_count_error()
    if not text.replace("\n", "").isprintable():
        text = _UNPRINTABLE.sub("", text)
    return text.split("\n")
