"""How much of a page things take, in CSS pixels, by the sizes in the 5ePHB theme.

The Homebrewery hides what overflows a page, so letters are taken to be wider than they are.
"""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

PAGE_WIDTH = 672
PAGE_HEIGHT = 938
COLUMN_WIDTH = 319
GAP = 13  # between blocks
INDENT = 18


class SizedBlock(NamedTuple):
    """A piece of Markdown that is never split between columns, with its estimated height."""

    source: str
    height: float
    is_wide: bool = False  # it spans both columns
    keeps_with_next: bool = False


class FontSize(NamedTuple):
    """The size of a style of type, and the height of each of its lines."""

    size: float
    leading: float


BODY = FontSize(12.9, 16.1)
BOXED = FontSize(12, 14.5)
ALOUD = FontSize(12, 18.1)
CELL = FontSize(12, 16)
BOX_TITLE = FontSize(16, 14)  # small capitals, which are wider than their size says
MONSTER_NAME = FontSize(26, 23.5)
HEADINGS = {1: FontSize(37, 34), 2: FontSize(31, 28.1), 3: FontSize(24, 21.7), 4: FontSize(19, 17)}

# The width of each letter, in ems. Any other is taken to be the widest.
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


def estimate_height(words: str, font: FontSize, width: float) -> float:
    """Return the height of words when they are wrapped to a width, erring on the tall side."""
    room = max(width / font.size, _WIDEST)
    lines, used = 1, -_SPACE
    for word in map(_measure_word, words.split()):
        if used > 0 and used + _SPACE + word > room:
            lines, used = lines + 1, -_SPACE
        used += _SPACE + word
        if used > room:  # a word longer than the line
            more = ceil(used / (room - _WIDEST / 2)) - 1
            lines, used = lines + more, room
    return lines * font.leading


def estimate_row_heights(rows: Sequence[Sequence[str]], width: float) -> list[float]:
    """Return the height of each row of a table of this width.

    A browser gives each column its longest word, and shares the rest by the longest cells.
    """
    columns = [[cell.split() or [""] for cell in column] for column in zip(*rows, strict=True)]
    least = [max(_measure_word(word) for cell in column for word in cell) for column in columns]
    most = [
        max(sum(_measure_word(w) + _SPACE for w in cell) for cell in column) for column in columns
    ]
    spare = max((width - _CELL_PADDING * len(columns)) / CELL.size - sum(least), 0)
    share = spare / (sum(most) - sum(least))
    # The hundredth keeps a rounding error from breaking a column's longest word.
    widths = [(a + (b - a) * share) * CELL.size + 0.01 for a, b in zip(least, most, strict=True)]
    return [
        max(estimate_height(cell, CELL, each) for cell, each in zip(row, widths, strict=True))
        for row in rows
    ]


def _measure_word(word: str) -> float:
    """Return a word's width in ems."""
    return sum(_EMS.get(letter, _WIDEST) for letter in word)
