"""What a terminal can show, and ASCII stand-ins for the characters that it may not have."""

import unicodedata
from typing import NamedTuple

# Each is one column for one, so that a drawing keeps its shape. A map's corners are not `+`, and
# its halls not `#`, since those are its doors.
_DRAWING = {
    "─┌┐└┘┬┴┼": "-", "│├┤║": "|", "━═": "=", "╭╮╰╯╔╗╚╝": "+",
    "·": ".", "░": ":", "■": "%", "█": "#", "•": "*", "↓": "v",
}  # fmt: skip
_WRITING = {
    "‘’‚′´": "'", "“”„″«»": '"', "‐‑–−": "-", "—": "--", "…": "...", "×": "x", "⁄": "/", "꞉": ":",
    "½": "1/2", "²": "^2", "∞": "infinity", "≤": "<=", "≥": ">=", "→": "->", "←": "<-", "★": "*",
    "☐": "[ ]", "©": "(c)", "®": "(R)", "™": "(TM)",
    "Æ": "Ae", "æ": "ae", "Œ": "Oe", "œ": "oe", "ß": "ss", "Þ": "Th", "þ": "th",
    "Ø": "O", "ø": "o", "ÐĐ": "D", "ðđ": "d", "Ł": "L", "ł": "l", "ı": "i",
}  # fmt: skip
_STAND_INS = {ord(each): plain for group, plain in (_DRAWING | _WRITING).items() for each in group}


class Screen(NamedTuple):
    """How text is to be laid out for a terminal."""

    width: int
    color: bool
    is_ascii: bool  # it is not UTF-8, so drawings and punctuation take their stand-ins


def as_ascii_drawing(lines: str) -> str:
    """Return laid-out text with its frames, bars and map in ASCII, each in the same column."""
    return lines.replace("…", ".").translate(_STAND_INS)  # Rich ends a cut title with one


def as_ascii_words(words: str) -> str:
    """Return words with ASCII for their punctuation and ligatures, which may lengthen them.

    Other letters stay, since the terminal may have them.
    """
    return words.replace("·", "-").translate(_STAND_INS)


def stand_in_for(character: str) -> str:
    """Return the ASCII nearest to a character, or a question mark for each column that it fills."""
    parts = unicodedata.normalize("NFKD", character.translate(_STAND_INS))
    bare = "".join(part for part in parts if not unicodedata.combining(part))
    if bare.isascii():
        return bare
    return "??" if unicodedata.east_asian_width(character) in ("W", "F") else "?"
