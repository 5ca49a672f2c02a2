"""CSV exports and spreadsheets, read by the headings of their columns."""

from mtg_dungeon.decklist.cells import Header, find_header, rows_below
from mtg_dungeon.decklist.entries import Entries, board_zone, category_zone, cleaned, is_yes
from mtg_dungeon.decklist.headings import heading_of, squeezed
from mtg_dungeon.decklist.model import Decklist, Zone
from mtg_dungeon.errors import DeckError

# A column of true and false, and where true sends its row. The first match decides.
_FLAGS = {"maybeboard": Zone.IGNORED, "commander": Zone.COMMANDER, "sideboard": Zone.SIDEBOARD}
_TOTALS = ("total", "totals", "grandtotal", "subtotal", "sum")
_FILLER = ' \t,;|"-:=\xa0'
_LONGEST_SET_CODE = 6


def read_table(lines: list[str], within: int, name: str) -> Decklist | None:
    """None unless one of the first `within` lines is a header."""
    if not (header := find_header(lines[:within])):
        return None
    if "name" not in header.columns:
        raise DeckError(
            f"The table at line {header.position + 1} has no column headed Name or Card. "
            "Rename the column of card names, or export the deck again with them."
        )
    entries = Entries()
    title = _read_above(lines[: header.position], entries)
    section, doubted = Zone.MAIN, False
    for number, cells in rows_below(header, lines):
        text = lines[number - 1].strip()
        if not text.strip(_FILLER) and not "".join(cells).strip(_FILLER + "\n"):
            continue
        cells = _with_whole_name(cells, header)
        row = {field: cleaned(cells[at]) for field, at in header.columns.items() if at < len(cells)}
        filled = [cell for cell in cells if cell.strip()]
        if len(filled) == 1 and (heading := heading_of(filled[0].strip())):
            section = heading if isinstance(heading, Zone) else section
        elif squeezed(row.get("name", "")) == header.labels[header.columns["name"]]:
            pass  # the header again, where two exports are joined
        elif filled and squeezed(filled[0]) in _TOTALS:
            entries.skip(number, text, "This row is a total, so it is skipped.")
        elif not text.startswith(("# ", "//", "```")):
            if not doubted and _may_hide_a_count(cells, header):
                message = "No column is headed Count or Quantity, so each row is one card."
                entries.skip(header.position + 1, lines[header.position], message)
                doubted = True
            count, zone = row.get("count") or None, _zone(row) or section
            entries.add(number, row.get("name"), count, zone, _printing(row), text)
    return entries.decklist(title, name)


def _read_above(lines: list[str], entries: Entries) -> str:
    """The title above the header. Whatever else is there is reported."""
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


def _with_whole_name(cells: list[str], header: Header) -> list[str]:
    """Mend `1,Krenko, Mob Boss`, which was typed without quotes."""
    at, extra = header.columns["name"], len(cells) - len(header.labels)
    end = at + 1
    while end - at <= extra and cells[end].startswith(" ") and cells[end].strip():
        end += 1
    return [*cells[:at], header.delimiter.join(cells[at:end]), *cells[end:]]


def _may_hide_a_count(cells: list[str], header: Header) -> bool:
    """True if an unknown column holds a small number. CubeCobra has a row for each copy."""
    if "count" in header.columns or "cmc" in header.labels:
        return False
    unknown = (cell.strip() for at, cell in enumerate(cells) if at not in header.columns.values())
    return any(cell.isdigit() and len(cell) < 3 for cell in unknown)


def _zone(row: dict[str, str]) -> Zone | None:
    set_name = row.get("set name", "").lower()
    if set_name.endswith(" tokens") or set_name.startswith("extras:"):  # Deckbox's word for them
        return Zone.IGNORED
    for flag, zone in _FLAGS.items():
        if flag in row and is_yes(row[flag]):
            return zone
    return board_zone(row.get("board")) or category_zone(row.get("category", "").partition(",")[0])


def _printing(row: dict[str, str]) -> tuple[str, str]:
    code = row.get("set", "")
    is_code = code.isalnum() and len(code) <= _LONGEST_SET_CODE
    return code if is_code else "", row.get("number", "").strip("='\"").removesuffix(".0")
