"""Finding the zone of a table's rows, from whichever columns tell of it."""

from mtg_dungeon.decklist.cells import TableHeader
from mtg_dungeon.decklist.entries import (
    clean_field,
    is_known_board,
    is_no,
    is_yes,
    zone_of_board,
    zone_of_category,
)
from mtg_dungeon.decklist.headings import normalize_label
from mtg_dungeon.decklist.model import Zone

# A column of true and false, and where true sends its row. The first match decides.
_FLAGS = {
    "maybeboard": Zone.IGNORED,
    "commander": Zone.COMMANDER,
    "companion": Zone.COMPANION,
    "sideboard": Zone.SIDEBOARD,
}
_LETTERS = {"m": Zone.MAIN, "d": Zone.MAIN, "s": Zone.SIDEBOARD, "c": Zone.COMMANDER}
# Columns in which M, S, C or Commander means something else
_OTHER_MEANINGS = ("rar", "colo", "cond", "lang", "format", "size", "cost", "set", "edition")
_CARD_FIELDS = ("name", "count", "foil count", "set", "number")
_MOST_COMMANDERS = 4


class ZoneColumns:
    """The columns of one table that tell of zones, some known by heading and some by content."""

    def __init__(self, header: TableHeader, rows: list[list[str]]) -> None:
        self._columns = {f: at for f, at in header.columns.items() if f not in _CARD_FIELDS}
        self._has_count = "count" in header.columns
        self._others = [
            at
            for at, label in enumerate(header.labels)
            if at not in header.columns.values() and not label.startswith(_OTHER_MEANINGS)
        ]
        if "board" not in self._columns:
            for at in (self._columns.get("main"), self._columns.get("sideboard"), *self._others):
                if at is not None and _is_board_column(_list_values(rows, at, header)):
                    self._columns = {f: i for f, i in self._columns.items() if i != at}
                    self._columns["board"] = at
                    break
        # Columns that hold the copies in a zone, and not a yes or a no
        self.count_columns: dict[Zone, int] = {}
        for field, zone in (("main", Zone.MAIN), ("sideboard", Zone.SIDEBOARD)):
            if field in self._columns and self._holds_counts(
                _list_values(rows, self._columns[field], header)
            ):
                self.count_columns[zone] = self._columns.pop(field)

    def _holds_counts(self, values: list[str]) -> bool:
        """Return whether a column's values are numbers of copies, where 1 might also mean yes."""
        numbers = [value.removesuffix(".0") for value in values if value[:1].isdigit()]
        is_only_count = not self._has_count or bool(self.count_columns)
        is_pair = bool(self.count_columns) or {"main", "sideboard"} <= set(self._columns)
        return bool(numbers) and (
            (is_only_count and is_pair) or any(number not in ("0", "1") for number in numbers)
        )

    def find_zone(self, cells: list[str]) -> Zone | None:
        """Return the zone that a row's set, flags, board or category puts it in, or None."""
        row = self._read_fields(cells)
        set_name = row.get("set name", "").lower()
        if set_name.endswith(" tokens") or set_name.startswith("extras:"):  # Deckbox's word
            return Zone.IGNORED
        for flag, zone in _FLAGS.items():
            if flag in row and (is_yes(row[flag]) or _zone_of_cell(row[flag]) is zone):
                return zone
        if row.get("main") and is_no(row["main"]):
            return Zone.SIDEBOARD
        named = _zone_of_cell(row.get("board", "")) or zone_of_category(
            row.get("category", "").partition(",")[0]
        )
        others = (cells[at].strip().lower() for at in self._others if at < len(cells))
        return named or (Zone.SIDEBOARD if "sideboard" in others else None)

    def find_unknown_value(self, cells: list[str]) -> str:
        """Return a value in a row's board or flags that is not understood, or ""."""
        row = self._read_fields(cells)
        board = row.get("board", "")
        if board and not (_zone_of_cell(board) or is_known_board(board)):
            return board
        # A Commander column may hold the name of each deck's commander.
        flags = (row.get(flag, "") for flag in ("main", "sideboard", "maybeboard"))
        return next((v for v in flags if v and not (is_yes(v) or is_no(v) or _zone_of_cell(v))), "")

    def _read_fields(self, cells: list[str]) -> dict[str, str]:
        """Return a row's cells under the names of their fields."""
        return {f: clean_field(cells[at]) for f, at in self._columns.items() if at < len(cells)}


def _zone_of_cell(cell: str) -> Zone | None:
    """Return the zone that a cell names, in a word or a letter, or None."""
    return (_LETTERS.get(cell.lower()) or zone_of_board(cell)) if cell else None


def _list_values(rows: list[list[str]], at: int, header: TableHeader) -> list[str]:
    """Return a column's cells, leaving out empty ones and repeats of its heading."""
    name_at = header.columns["name"]
    return [
        cells[at].strip()
        for cells in rows
        if max(at, name_at) < len(cells) and cells[at].strip("-: ") and cells[name_at].strip()
        if normalize_label(cells[name_at]) != header.labels[name_at]
    ]


def _is_board_column(values: list[str]) -> bool:
    """Return whether a column names zones, whatever its heading.

    Most of its values must be zones, and few of them commanders: a rarity may be C or M too.
    """
    zones = {value: _zone_of_cell(value) for value in set(values)}
    if all(len(value) == 1 for value in zones) and not all(zones.values()):
        return False
    found = [zones[value] for value in values if zones[value]]
    if 2 * len(found) <= len(values) or found.count(Zone.COMMANDER) > _MOST_COMMANDERS:
        return False
    return Zone.MAIN in found or Zone.SIDEBOARD in found or values[0].lower() == "commander"
