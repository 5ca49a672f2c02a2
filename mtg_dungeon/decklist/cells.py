"""Lines of delimited text as rows of cells, and the row that heads them."""

import csv
from collections.abc import Iterator
from typing import NamedTuple

from mtg_dungeon.decklist.headings import COLUMNS, DELIMITERS, normalize_label

# A quote left open must not swallow the rest of the file.
_MOST_LINES_IN_A_ROW = 50
_LONGEST_LINE = 20_000


class TableHeader(NamedTuple):
    """The row that heads a table, and the columns that it names."""

    position: int  # its line, counted from 0
    delimiter: str
    labels: list[str]  # normalized
    columns: dict[str, int]  # where each known field is


def find_header(lines: list[str]) -> TableHeader | None:
    """Return the line that names the most known columns, or None if none names enough."""
    headers = []
    for position, line in enumerate(lines):
        for delimiter in (each for each in DELIMITERS if each in line):
            labels = list_labels(_split_line(line, delimiter))
            columns = find_columns(labels)
            named = "name" in columns and (len(columns) > 1 or sum(map(bool, labels)) > 2)
            if named or ("count" in columns and len(columns) > 2):
                headers.append(TableHeader(position, delimiter, labels, columns))
    return max(headers, key=lambda each: ("name" in each.columns, len(each.columns)), default=None)


def list_labels(cells: list[str]) -> list[str]:
    """Return a header's cells as normalized labels, without any remarks in parentheses."""
    return [normalize_label(cell.partition("(")[0]) for cell in cells]


def read_rows(header: TableHeader, lines: list[str]) -> Iterator[tuple[int, list[str]]]:
    """Yield each row below the header, as the number of its first line and its cells."""
    position, delimiter = header.position + 1, header.delimiter
    while position < len(lines):
        line, taken = lines[position], 1
        if '"' not in line:
            cells = line[:_LONGEST_LINE].split(delimiter)
        else:
            span = range(position, min(position + _MOST_LINES_IN_A_ROW, len(lines)))
            reader = csv.reader(
                (lines[each][:_LONGEST_LINE] + "\n" for each in span),
                delimiter=delimiter,
                skipinitialspace=True,
                strict=True,
            )
            try:
                cells, taken = next(reader), reader.line_num
            except csv.Error:
                cells = _split_line(line, delimiter)
        yield position + 1, cells
        position += taken


def _split_line(line: str, delimiter: str) -> list[str]:
    """Split one line into cells as CSV, letting no quoted cell run on to the next line."""
    return next(csv.reader([line[:_LONGEST_LINE]], delimiter=delimiter, skipinitialspace=True))


def find_columns(labels: list[str]) -> dict[str, int]:
    """Return the index among the labels of each known field's column."""
    columns = {}
    for field, words in COLUMNS.items():
        if label := next((word for word in words.split() if word in labels), None):
            columns[field] = labels.index(label)
    # "Is in sideboard?" and the like
    others = [at for at, label in enumerate(labels) if at not in columns.values()]
    if flags := [at for at in others if "sideboard" in labels[at]]:
        columns.setdefault("sideboard", flags[0])
    return columns
