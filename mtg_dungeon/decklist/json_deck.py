"""JSON from MTGJSON, Moxfield, Archidekt, Scryfall, CubeCobra and TappedOut: boards of entries."""

from collections.abc import Iterator
from typing import Any

from mtg_dungeon.decklist.entries import (
    DecklistBuilder,
    clean_field,
    is_known_board,
    is_yes,
    zone_of_board,
    zone_of_category,
)
from mtg_dungeon.decklist.headings import SectionHeading, heading_of
from mtg_dungeon.decklist.json_text import JsonFields, parse_json
from mtg_dungeon.decklist.limits import MAX_LINE_LENGTH
from mtg_dungeon.decklist.line import parse_line
from mtg_dungeon.decklist.model import Decklist, Zone
from mtg_dungeon.decklist.tabletop import is_tabletop_object, read_tabletop_object
from mtg_dungeon.errors import DeckError

# Where each site keeps a field, as a path of normalized keys. The first that is there decides.
_WRAPPERS = ("data", "deck", "result", "results")
_BOARD_HOLDERS = ("boards", "entries", "cards", "items", "inventory", *_WRAPPERS)
_NOT_CARDS = ("background", "signature", "general", "command", "cmd", "md")  # when they are text
_COMMANDER_KEYS = ("commander", "commanders")
_NAME_PATHS = "card.oraclecard.name card.name carddigest.name name details.name cardname card title"
_COUNT_PATHS = "count quantity qty amount copies num"
_BOARD_PATHS = "board section zone boardtype b"
_ZONE_FLAGS = {
    "iscommander commander cmdr": Zone.COMMANDER,
    "companion iscompanion": Zone.COMPANION,
    "sideboard issideboard insideboard": Zone.SIDEBOARD,
    "maybeboard ismaybeboard": Zone.IGNORED,
}
_SET_PATHS = "card.edition.editioncode card.set carddigest.set details.set setcode set"
_NUMBER_PATHS = (
    "card.collectornumber card.cn carddigest.collectornumber details.collectornumber "
    "collectornumber number"
)


def read_json(text: str, name: str) -> Decklist:
    """Read JSON as a decklist. Raises `DeckError` if it is damaged or has no entries.

    An entry's number is its place among the entries, since an export is often one line.
    """
    parsed = parse_json(text)
    if is_tabletop_object(parsed):
        return read_tabletop_object(parsed, name)
    deck = _unwrap_deck(parsed)
    reader = _JsonEntryReader(deck)
    boards = list(_find_boards(deck))
    if deck is not parsed and isinstance(parsed, JsonFields):
        # A commander may be named outside the wrapper.
        boards += [(Zone.COMMANDER, parsed[key]) for key in _COMMANDER_KEYS if key in parsed]
    for zone, board in boards:
        for key, entry in _list_entries(board):
            reader.read(key, entry, zone)
    if not reader.number:
        raise DeckError(
            "The decklist is JSON, but has no cards as MTGJSON, Moxfield, Archidekt, Scryfall or "
            "CubeCobra write them. Check that the deck is not empty, or export it as plain text."
        )
    taken = {id(board) for _, board in boards}
    for key, value in deck.pairs if isinstance(deck, JsonFields) else ():
        if id(value) not in taken and not zone_of_board(key) and _is_card_list(key, value):
            message = "This list is not a known part of a deck, so its cards are left out."
            reader.entries.skip(reader.number + 1, key, message)
    reader.entries.drop_repeated_commanders()
    return reader.entries.build_decklist(_find_field(deck, "name title"), name)


def _find_field(value: Any, paths: str) -> Any:
    """Return the first value, not null or "", at any of these space-separated dotted paths."""
    for path in paths.split():
        found = value
        for key in path.split("."):
            found = found.get(key) if isinstance(found, dict) else None
        if found is not None and found != "":
            return found
    return None


def _unwrap_deck(value: Any) -> Any:
    """Return the deck from inside any wrappers, such as `{"data": ...}` or a list of one deck."""
    if isinstance(value, list) and len(value) == 1 and isinstance(value[0], JsonFields):
        inner = _unwrap_deck(value[0])
        return inner if any(_find_boards(inner)) else value
    for key in _WRAPPERS:
        inner = _find_field(value, key)
        if isinstance(inner, JsonFields) and not _is_keyed_by_card(inner):
            return _unwrap_deck(inner)
    return value


def _is_keyed_by_card(value: JsonFields) -> bool:
    """Return whether an object's keys are cards: `{"Opt": 4}`, or `{"Opt": {"quantity": 4}}`."""
    return all(
        not zone_of_board(key)
        and (isinstance(item, int | float) or _find_field(item, "quantity qty"))
        for key, item in value.pairs
    )


def _find_boards(deck: Any) -> Iterator[tuple[Zone, Any]]:
    """Yield each board of a deck, as its zone and its JSON value."""
    if not isinstance(deck, JsonFields):
        yield Zone.MAIN, deck
        return
    holder = next((deck[k] for k in _BOARD_HOLDERS if isinstance(deck.get(k), dict | list)), None)
    if isinstance(holder, JsonFields) and not _is_keyed_by_card(holder):
        boards = [(zone_of_board(k), b) for k, b in holder.pairs if isinstance(b, dict | list)]
        # Beside a main board, one of a user's own is no part of the deck.
        other = Zone.IGNORED if any(z is Zone.MAIN and b for z, b in boards) else Zone.MAIN
        yield from ((zone or other, board) for zone, board in boards)
    elif holder is not None:
        yield Zone.MAIN, holder
    has_main = holder is not None or any(zone_of_board(key) is Zone.MAIN for key in deck)
    for key, board in deck.pairs:
        # Moxfield's `main` is the card on the cover, and its `tokens` are what the deck makes.
        derived = key in ("main", "tokens") and "mainboard" in deck
        zone = zone_of_board(key)
        if not has_main and isinstance(board, list) and heading_of(key) is SectionHeading.GROUP:
            zone = Zone.MAIN  # a deck sorted into creatures, spells and lands
        elif isinstance(board, str) and (key in _NOT_CARDS or "://" in board):
            continue
        if zone and board is not holder and not derived and isinstance(board, dict | list | str):
            yield zone, board


def _is_card_list(key: str, value: Any) -> bool:
    """Return whether a value is a list of cards, by its key or by its first entry's fields."""
    if not (isinstance(value, list) and value):
        return False
    has_fields = _find_field(value[0], _NAME_PATHS) and _find_field(value[0], _COUNT_PATHS)
    return bool(has_fields or heading_of(key) is SectionHeading.GROUP)


def _list_entries(board: Any) -> list[tuple[str, Any]]:
    """Return a board's entries, each after its key, which is "" unless the board is keyed."""
    if isinstance(board, JsonFields):
        if "cards" in board:
            return _list_entries(board["cards"])
        return [("", board)] if isinstance(board.get("name"), str) else board.pairs
    entries = board.splitlines() if isinstance(board, str) else board
    return [("", entry) for entry in entries] if isinstance(entries, list) else []


class _JsonEntryReader:
    """A reader of one JSON deck's entries, which numbers them and collects them in `entries`."""

    def __init__(self, deck: Any) -> None:
        self.entries = DecklistBuilder()
        self.number = 0
        self._categories: dict[str, Zone] = {}
        for _, category in _list_entries(_find_field(deck, "categories")):
            name = clean_field(_find_field(category, "name"))
            if is_yes(_find_field(category, "ispremier")):
                self._categories[name] = zone_of_category(name) or Zone.COMMANDER
            elif _find_field(category, "includedindeck") is False and not zone_of_category(name):
                self._categories[name] = Zone.IGNORED

    def read(self, key: str, entry: Any, zone: Zone) -> None:
        """Add one entry, whether it is a count under a name, a line of text or an object."""
        self.number += 1
        if isinstance(entry, list) and len(entry) == 2 and not key:
            # TappedOut's ["Opt", {"qty": 4}], or a name and a count in either order
            name, details = entry if isinstance(entry[0], str) else reversed(entry)
            key, entry = clean_field(name), details
        if key and not isinstance(entry, JsonFields):
            self.entries.add(self.number, key, entry, zone)
        elif isinstance(entry, str):
            self._read_text_entry(entry, zone)
        elif (
            isinstance(entry, JsonFields)
            and "rawtext" in entry
            and not _find_field(entry, _NAME_PATHS)
        ):
            # A row that Scryfall did not match.
            self._read_text_entry(clean_field(entry["rawtext"]), zone)
        else:
            name, count = _find_field(entry, _NAME_PATHS) or key, _find_field(entry, _COUNT_PATHS)
            printing = _find_field(entry, _SET_PATHS), _find_field(entry, _NUMBER_PATHS)
            self.entries.add(self.number, name, count, self._choose_zone(entry, zone), printing)

    def _read_text_entry(self, text: str, zone: Zone) -> None:
        """Add an entry that is a line of text, such as `4 Opt`, or a warning if it is unusable."""
        if text := clean_field(text):
            line = parse_line(self.number, text, zone)[0] if len(text) <= MAX_LINE_LENGTH else None
            if line and line.count:
                self.entries.add_line(line)
            else:
                self.entries.add(self.number, text, 0, zone, text=text)

    def _choose_zone(self, entry: Any, board: Zone) -> Zone:
        """Return an entry's zone: its board's or, on the main board, the one that it names.

        Of Archidekt's categories the first decides, unless a later one is Commander.
        """
        if board is not Zone.MAIN:
            return board
        names = [clean_field(name) for _, name in _list_entries(_find_field(entry, "categories"))]
        zones = [self._categories.get(name) or zone_of_category(name) for name in names]
        for paths, zone in _ZONE_FLAGS.items():
            if is_yes(_find_field(entry, paths)):
                return zone
        if zones and zones[0]:
            return zones[0]
        if Zone.COMMANDER in zones:
            return Zone.COMMANDER
        named = _find_field(entry, _BOARD_PATHS)
        if clean_field(named) and not is_known_board(named):
            self.entries.warn_of_board(self.number, named)
        category = clean_field(_find_field(entry, "category role"))
        return zone_of_board(named) or zone_of_category(category) or board
