"""CSV exports and spreadsheets, read by the headings of their columns."""

from mtg_dungeon.decklist.cells import TableHeader, find_header, read_rows
from mtg_dungeon.decklist.entries import (
    DecklistBuilder,
    clean_field,
    is_yes,
    zone_of_board,
    zone_of_category,
)
from mtg_dungeon.decklist.headings import heading_of, normalize_label
from mtg_dungeon.decklist.model import Decklist, Zone
from mtg_dungeon.errors import DeckError

# A column of true and false, and where true sends its row. The first match decides.
_FLAGS = {"maybeboard": Zone.IGNORED, "commander": Zone.COMMANDER, "sideboard": Zone.SIDEBOARD}
_TOTALS = ("total", "totals", "grandtotal", "subtotal", "sum")
_FILLER = ' \t,;|"-:=\xa0'
_LONGEST_SET_CODE = 6


def read_table(lines: list[str], within: int, name: str) -> Decklist | None:
    """Read a table as a decklist, or return None if no header is in the first `within` lines.

    Raises `DeckError` if the header has no column of names.
    """
    if not (header := find_header(lines[:within])):
        return None
    if "name" not in header.columns:
        raise DeckError(
            f"The table at line {header.position + 1} has no column headed Name or Card. "
            "Rename the column of card names, or export the deck again with them."
        )
    entries = DecklistBuilder()
    title = _read_above_header(lines[: header.position], entries)
    section, has_warned = Zone.MAIN, False
    for number, cells in read_rows(header, lines):
        text = lines[number - 1].strip()
        if not text.strip(_FILLER) and not "".join(cells).strip(_FILLER + "\n"):
            continue
        cells = _rejoin_name(cells, header)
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
            if not has_warned and _has_unlabelled_count(cells, header):
                message = "No column is headed Count or Quantity, so each row is one card."
                entries.skip(header.position + 1, lines[header.position], message)
                has_warned = True
            count, zone = row.get("count") or None, _zone_of_row(row) or section
            entries.add(number, row.get("name"), count, zone, _printing_of_row(row), text)
    return entries.build_decklist(title, name)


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


def _zone_of_row(row: dict[str, str]) -> Zone | None:
    """Return the zone that a row's set, flags, board or category puts it in, or None."""
    set_name = row.get("set name", "").lower()
    if set_name.endswith(" tokens") or set_name.startswith("extras:"):  # Deckbox's word for them
        return Zone.IGNORED
    for flag, zone in _FLAGS.items():
        if flag in row and is_yes(row[flag]):
            return zone
    return zone_of_board(row.get("board")) or zone_of_category(
        row.get("category", "").partition(",")[0]
    )


def _printing_of_row(row: dict[str, str]) -> tuple[str, str]:
    """Return a row's set code and collector number, each "" if it has none."""
    code = row.get("set", "")
    is_code = code.isalnum() and len(code) <= _LONGEST_SET_CODE
    return code if is_code else "", row.get("number", "").strip("='\"").removesuffix(".0")
