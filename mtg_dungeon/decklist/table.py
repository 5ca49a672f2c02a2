"""CSV exports and spreadsheets, read by the headings of their columns."""

import re

from mtg_dungeon.decklist.cells import (
    TableHeader,
    find_columns,
    find_header,
    list_labels,
    read_rows,
)
from mtg_dungeon.decklist.entries import DecklistBuilder, clean_field, is_no
from mtg_dungeon.decklist.headings import heading_of, normalize_label
from mtg_dungeon.decklist.markup import strip_markup
from mtg_dungeon.decklist.model import Decklist, Zone
from mtg_dungeon.decklist.table_zones import ZoneColumns
from mtg_dungeon.errors import DeckError

_MARKDOWN_RULE = re.compile(r"[\s|:]*-[\s|:-]*")
_ZONE_PREFIXES = {Zone.IGNORED: "Maybeboard"} | {
    zone: zone.value for zone in Zone if zone is not Zone.IGNORED
}
_TOTALS = ("total", "totals", "grandtotal", "subtotal", "sum")
_FILLER = ' \t,;|"-:=\xa0'
_LONGEST_SET_CODE = 6
_ROWS_SAMPLED = 5000  # to learn what the columns hold


def read_table(lines: list[str], within: int, name: str) -> Decklist | None:
    """Read a table as a decklist, or return None if no header is in the first `within` lines.

    A Markdown table among other text also gives None, since it is part of a text list.
    Raises `DeckError` if the header has no column of names.
    """
    if not (header := find_header(lines[:within])):
        return None
    if lines[header.position].lstrip().startswith("|") and (
        sum(not line.lstrip().startswith(("|", "```")) for line in lines if line.strip()) > 1
    ):
        return None
    if "name" not in header.columns:
        raise DeckError(
            f"The table at line {header.position + 1} has no column headed Name or Card. "
            "Rename the column of card names, or export the deck again with them."
        )
    entries = DecklistBuilder()
    title = _read_above_header(lines[: header.position], entries)
    section, has_warned = Zone.MAIN, False
    rows = [(number, _rejoin_name(cells, header)) for number, cells in read_rows(header, lines)]
    if fault := _describe_unread_columns(header, [cells for _, cells in rows]):
        entries.skip(header.position + 1, lines[header.position], fault)
    zones = ZoneColumns(header, [cells for _, cells in rows[:_ROWS_SAMPLED]])
    for number, cells in rows:
        text = lines[number - 1].strip()
        if not text.strip(_FILLER) and not "".join(cells).strip(_FILLER + "\n"):
            continue
        row = {
            field: clean_field(cells[at]) for field, at in header.columns.items() if at < len(cells)
        }
        filled = [cell for cell in cells if cell.strip()]
        if len(filled) == 1 and (heading := heading_of(filled[0].strip())):
            section = heading if isinstance(heading, Zone) else section
        elif normalize_label(row.get("name", "")) == header.labels[header.columns["name"]]:
            pass  # the header again, where two exports are joined
        elif filled and normalize_label(filled[0]) in _TOTALS:
            entries.skip(number, text, "This row is a total, so it is skipped.")
        elif not text.startswith(("# ", "//", "```")):
            if not (has_warned or zones.count_columns) and _has_unlabelled_count(cells, header):
                message = "No column is headed Count or Quantity, so each row is one card."
                entries.skip(header.position + 1, lines[header.position], message)
                has_warned = True
            if unknown := zones.find_unknown_value(cells):
                entries.warn_of_board(number, unknown)
            name_cell = row.get("name", "")
            card = strip_markup(name_cell[:1000]) if header.delimiter == "|" else name_cell
            for zone, count in _count_by_zone(cells, row, zones, section):
                entries.add(number, card, count, zone, _printing_of_row(row), text)
    return entries.build_decklist(title, name)


class MarkdownTable:
    """A reader of the Markdown tables in a text list, which remembers the last header."""

    def __init__(self) -> None:
        self._header: TableHeader | None = None

    def rewrite_row(self, text: str, below: str) -> str:
        """Return a row as a card line, or "" for a header or a rule. `below` is the next line.

        A row of a table with no column of names comes back as it is.
        """
        cells = [cell.strip() for cell in text.strip("|").split("|")]
        if _MARKDOWN_RULE.fullmatch(text):
            return ""
        labels = list_labels(cells)
        columns = find_columns(labels)
        if "name" in columns or ("|" in below and _MARKDOWN_RULE.fullmatch(below)):
            self._header = TableHeader(0, "|", labels, columns) if "name" in columns else None
            return ""
        if not (header := self._header):
            return (
                f"{cells[0]} {cells[1]}" if cells[1:] and cells[0].rstrip("x").isdigit() else text
            )
        row = {field: cells[at] for field, at in header.columns.items() if at < len(cells)}
        if not row.get("name") or normalize_label(row["name"]) in _TOTALS:
            return ""
        # A count is often headed "#", which is no word.
        count = row.get("count", cells[0] if not header.labels[0] else "")
        zone = ZoneColumns(header, [cells]).find_zone(cells)
        prefix = f"{_ZONE_PREFIXES[zone]}: " if zone else ""
        return f"{prefix}{count} {row['name']}".strip()


def _describe_unread_columns(header: TableHeader, rows: list[list[str]]) -> str:
    """Return a warning about columns that hold more cards than are read, or "" if none does."""
    columns, labels = header.columns, header.labels
    count_label = labels[columns["count"]] if "count" in columns else None
    if labels.count(labels[columns["name"]]) > 1 or (count_label and labels.count(count_label) > 1):
        return (
            "Only the first of the lists that stand side by side is read. Move the rest below it."
        )
    at = columns.get("foil count")
    if at is None or (count_label or "").startswith("total"):
        return ""
    if all(is_no(cells[at]) for cells in rows if at < len(cells)):
        return ""
    return "The column of foil copies is not added to the count. Add them, if they are more cards."


def _count_by_zone(
    cells: list[str], row: dict[str, str], zones: ZoneColumns, section: Zone
) -> list[tuple[Zone, str | None]]:
    """Return each zone in which a row has copies, with their count as it is written.

    Beside a column of sideboard copies alone, the plain count is the main deck's.
    """
    own_zone = zones.find_zone(cells) or section
    if not zones.count_columns:
        return [(own_zone, row.get("count") or None)]
    counts = {Zone.MAIN: row.get("count", "")} | {
        zone: clean_field(cells[at]) for zone, at in zones.count_columns.items() if at < len(cells)
    }
    filled: list[tuple[Zone, str | None]] = [
        (own_zone if zone is Zone.MAIN else zone, count)
        for zone, count in counts.items()
        if not is_no(count)
    ]
    return filled or [(own_zone, "0")]


def _read_above_header(lines: list[str], entries: DecklistBuilder) -> str:
    """Return the title above the header, or "", and warn of any other text that is there."""
    title = ""
    for number, line in enumerate(lines, 1):
        text = line.strip(_FILLER)
        if not text or line.strip('" ').lower().startswith(("sep=", "#", "//", "```")):
            continue
        if title or text.split()[0].rstrip("x").isdigit():
            entries.skip(number, text, "This line is above the table's header, so it is skipped.")
        else:
            title = text
    return title


def _rejoin_name(cells: list[str], header: TableHeader) -> list[str]:
    """Return the cells with a split name joined again, as in an unquoted `1,Krenko, Mob Boss`."""
    at, extra = header.columns["name"], len(cells) - len(header.labels)
    if extra <= 0:
        return cells
    end = at + 1
    while end - at <= extra and cells[end].startswith(" ") and cells[end].strip():
        end += 1
    return [*cells[:at], header.delimiter.join(cells[at:end]), *cells[end:]]


def _has_unlabelled_count(cells: list[str], header: TableHeader) -> bool:
    """Return whether a table with no count column has a small number in an unknown one.

    CubeCobra's tables, known by their CMC column, are exempt: they have a row for each copy.
    """
    if "count" in header.columns or "cmc" in header.labels:
        return False
    unknown = (cell.strip() for at, cell in enumerate(cells) if at not in header.columns.values())
    return any(cell.isdigit() and len(cell) < 3 for cell in unknown)


def _printing_of_row(row: dict[str, str]) -> tuple[str, str]:
    """Return a row's set code and collector number, each "" if it has none."""
    code = row.get("set", "")
    is_code = code.isalnum() and len(code) <= _LONGEST_SET_CODE
    return code if is_code else "", row.get("number", "").strip("='\"").removesuffix(".0")
