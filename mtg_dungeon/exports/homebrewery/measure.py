"""How much of a page things take, in CSS pixels, by the sizes in the 5ePHB theme.

The Homebrewery hides what overflows a page, so letters are taken to be wider than they are.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

PAGE_WIDTH = 672
PAGE_HEIGHT = 938
COLUMN = 319
GAP = 13  # between blocks
INDENT = 18


class SizedBlock(NamedTuple):
    """What is never split between columns. A `wide` one spans both; one that `leads` is kept
    with the next."""

    source: str
    height: float
    wide: bool = False
    leads: bool = False


class Type(NamedTuple):
    size: float
    leading: float


BODY = Type(12.9, 16.1)
BOXED = Type(12, 14.5)
ALOUD = Type(12, 18.1)
CELL = Type(12, 16)
BOX_TITLE = Type(16, 14)  # small capitals, which are wider than their size says
MONSTER_NAME = Type(26, 23.5)
HEADINGS = {1: Type(37, 34), 2: Type(31, 28.1), 3: Type(24, 21.7), 4: Type(19, 17)}

_EMS = {
    **dict.fromkeys(" .,:;'’!|ijl", 0.29),
    **dict.fromkeys("ftrI()-/“”", 0.39),
    **dict.fromkeys("abcdeghknopqsuvxyz0123456789+×·", 0.57),
    **dict.fromkeys("ABCDEFGHJKLNOPQRSTUVXYZ", 0.74),
    **dict.fromkeys("mw", 0.86),
}
_WIDEST = 1.0
_SPACE = _EMS[" "]
_CELL_PADDING = 3


def height_of(words: str, type: Type, width: float) -> float:
    room = max(width / type.size, _WIDEST)
    lines, used = 1, -_SPACE
    for word in map(_ems, words.split()):
        if used > 0 and used + _SPACE + word > room:
            lines, used = lines + 1, -_SPACE
        used += _SPACE + word
        if used > room:  # a word longer than the line
            more = ceil(used / (room - _WIDEST / 2)) - 1
            lines, used = lines + more, room
    return lines * type.leading


def row_heights(rows: Sequence[Sequence[str]], width: float) -> list[float]:
    """A browser gives each column its longest word, and shares the rest by the longest cells."""
    columns = [[cell.split() or [""] for cell in column] for column in zip(*rows, strict=True)]
    least = [max(_ems(word) for cell in column for word in cell) for column in columns]
    most = [max(sum(_ems(w) + _SPACE for w in cell) for cell in column) for column in columns]
    spare = max((width - _CELL_PADDING * len(columns)) / CELL.size - sum(least), 0)
    share = spare / (sum(most) - sum(least))
    widths = [(a + (b - a) * share) * CELL.size + 0.01 for a, b in zip(least, most, strict=True)]
    return [
        max(height_of(cell, CELL, each) for cell, each in zip(row, widths, strict=True))
        for row in rows
    ]


@lru_cache(maxsize=8192)
def _ems(word: str) -> float:
    return sum(_EMS.get(letter, _WIDEST) for letter in word)
