"""A grid as the data that tables.typ sets, with its columns' widths worked out from its words."""

from collections.abc import Container
from itertools import pairwise
from math import sqrt

from mtg_dungeon.book.anchors import Anchor
from mtg_dungeon.book.page import Grid
from mtg_dungeon.rendering.anchor_ids import id_of
from mtg_dungeon.rendering.pdf.text import LINES_SURE_TO_FIT, Data, estimate_lines, prepare_words

_FEW_ROWS = 8  # in a table that is kept in one piece
_NARROW = 12  # letters, in a column that never wraps
_ALL_NARROW = 42  # letters, in all such columns together
_CROWDED = 52  # letters, in a row of the average length
_WIDE_COLUMNS = 4  # in a table that one column of the page may not hold
_SPREAD_ROWS = 16  # at most, in a table that is set across the page
_SPREAD_LINES = 60


def can_spread(grid: Grid) -> bool:
    """Return whether a table is wide enough to span the page, and short enough not to break."""
    is_short = len(grid.rows) <= _SPREAD_ROWS and _estimate_table_lines(grid) <= _SPREAD_LINES
    return len(grid.head) >= _WIDE_COLUMNS and is_short


def build_table_data(grid: Grid, anchors: Container[Anchor], *, spread: bool = False) -> Data:
    """Return a table's cells, its links to `anchors`, its columns' widths, and how it may break.

    With `spread`, it is set across both columns of the page.
    """
    links = [id_of(link) if link in anchors else "" for link in grid.links]
    lengths = [list(map(len, cells)) for cells in zip(grid.head, *grid.rows, strict=True)]
    shares = _share_out_width(lengths)
    mean_row = sum(sum(column) / len(column) + 2 for column in lengths)
    is_crowded = not spread and len(shares) >= _WIDE_COLUMNS and (mean_row > _CROWDED or any(links))
    wordy_pairs = (n for n, pair in enumerate(pairwise(shares)) if all(pair))
    is_short = len(grid.rows) <= _FEW_ROWS and 2 * _estimate_table_lines(grid) <= LINES_SURE_TO_FIT
    return {
        "kind": "grid",
        "head": [prepare_words(cell) for cell in grid.head],
        "rows": [[prepare_words(cell) for cell in row] for row in grid.rows],
        "links": links if any(links) else [],
        "shares": shares,
        # This column and the next share a cell, one above the other.
        "stacked": next(wordy_pairs, None) if is_crowded else None,
        "short": is_short,  # it is never split
        # A row may be taller than a column, so even a cell may be split.
        "tall": any(estimate_lines(*row) * len(row) > LINES_SURE_TO_FIT for row in grid.rows),
    }


def _estimate_table_lines(grid: Grid) -> int:
    """Return an estimate of the lines that a table takes, with each row as one run of words."""
    return sum(estimate_lines(*row) for row in grid.rows)


def _share_out_width(lengths: list[list[int]]) -> list[int]:
    """Return each column's share of the spare width, or 0 if it takes just what it needs.

    `lengths` has, for each column, the number of letters in each of its cells.
    """
    needed = sum(max(each) + 1 for each in lengths if max(each) <= _NARROW)
    narrow = _NARROW if needed <= _ALL_NARROW else 0
    # The root keeps a column of names from being squeezed by one of sentences.
    return [
        round(10 * sqrt(max(each) / 2 + sum(each) / len(each))) if max(each) > narrow else 0
        for each in lengths
    ]
