"""Lines of delimited text as rows of cells, and the row that heads them."""

import csv
from collections.abc import Iterator
from typing import NamedTuple

from mtg_dungeon.decklist.headings import COLUMNS, DELIMITERS, squeezed

# A quote left open must not swallow the rest of the file.
_MOST_LINES_IN_A_ROW = 50
_WIDEST = 20_000


class Header(NamedTuple):
    """`position` counts lines from 0, and `columns` says where each known field is."""

    position: int
    delimiter: str
    labels: list[str]
    columns: dict[str, int]


def find_header(lines: list[str]) -> Header | None:
    """The line that names the most known columns, if it names enough to be a header."""
    headers = []
    for position, line in enumerate(lines):
        for delimiter in (each for each in DELIMITERS if each in line):
            labels = [squeezed(cell.partition("(")[0]) for cell in _alone(line, delimiter)]
            columns = _columns(labels)
            named = "name" in columns and (len(columns) > 1 or sum(map(bool, labels)) > 2)
            if named or ("count" in columns and len(columns) > 2):
                headers.append(Header(position, delimiter, labels, columns))
    return max(headers, key=lambda each: ("name" in each.columns, len(each.columns)), default=None)


def rows_below(header: Header, lines: list[str]) -> Iterator[tuple[int, list[str]]]:
    """Each row, with the number of the line on which it starts."""
    position, delimiter = header.position + 1, header.delimiter
    while position < len(lines):
        line, taken = lines[position], 1
        if '"' not in line:
            cells = line[:_WIDEST].split(delimiter)
        else:
            span = range(position, min(position + _MOST_LINES_IN_A_ROW, len(lines)))
            reader = csv.reader(
                (lines[each][:_WIDEST] + "\n" for each in span),
                delimiter=delimiter,
                skipinitialspace=True,
                strict=True,
            )
            try:
                cells, taken = next(reader), reader.line_num
            except csv.Error:
                cells = _alone(line, delimiter)
        yield position + 1, cells
        position += taken


def _alone(line: str, delimiter: str) -> list[str]:
    return next(csv.reader([line[:_WIDEST]], delimiter=delimiter, skipinitialspace=True))


def _columns(labels: list[str]) -> dict[str, int]:
    columns = {}
    for field, words in COLUMNS.items():
        if label := next((word for word in words.split() if word in labels), None):
            columns[field] = labels.index(label)
    return columns
