"""A grid as the data that tables.typ sets, with its columns' widths worked out from its words."""

from collections.abc import Container
from itertools import pairwise
from math import sqrt

from mtg_dungeon.book.page import Grid
from mtg_dungeon.rendering.pdf.words import SURE_TO_FIT, Data, most_lines, plain

_FEW_ROWS = 8  # in a table that is kept in one piece
_NARROW = 12  # letters, in a column that never wraps
_ALL_NARROW = 42  # letters, in all such columns together
_CROWDED = 52  # letters, in a row of the average length
_WIDE_COLUMNS = 4
_SPREAD_ROWS = 16
_SPREAD_LINES = 60


def can_spread(grid: Grid) -> bool:
    """Whether to set it across the page, where it cannot be broken."""
    is_short = len(grid.rows) <= _SPREAD_ROWS and _lines(grid) <= _SPREAD_LINES
    return len(grid.head) >= _WIDE_COLUMNS and is_short


def table_data(grid: Grid, anchors: Container[str], *, spread: bool = False) -> Data:
    links = [link if link in anchors else "" for link in grid.links]
    lengths = [list(map(len, cells)) for cells in zip(grid.head, *grid.rows, strict=True)]
    shares = _shares(lengths)
    row = sum(sum(each) / len(each) + 2 for each in lengths)
    is_crowded = not spread and len(shares) >= _WIDE_COLUMNS and (row > _CROWDED or any(links))
    wordy_pairs = (n for n, pair in enumerate(pairwise(shares)) if all(pair))
    return {
        "kind": "grid",
        "head": [plain(cell) for cell in grid.head],
        "rows": [[plain(cell) for cell in row] for row in grid.rows],
        "links": links if any(links) else [],
        "shares": shares,
        # This column and the next share a cell, one above the other.
        "stacked": next(wordy_pairs, None) if is_crowded else None,
        "short": len(grid.rows) <= _FEW_ROWS and 2 * _lines(grid) <= SURE_TO_FIT,
        "tall": any(most_lines(*row) * len(row) > SURE_TO_FIT for row in grid.rows),
    }


def _lines(grid: Grid) -> int:
    return sum(most_lines(*row) for row in grid.rows)


def _shares(lengths: list[list[int]]) -> list[int]:
    """Each column's part of the spare width, or 0 if it takes just what it needs."""
    needed = sum(max(each) + 1 for each in lengths if max(each) <= _NARROW)
    narrow = _NARROW if needed <= _ALL_NARROW else 0
    # The root keeps a column of names from being squeezed by one of sentences.
    return [
        round(10 * sqrt(max(each) / 2 + sum(each) / len(each))) if max(each) > narrow else 0
        for each in lengths
    ]
