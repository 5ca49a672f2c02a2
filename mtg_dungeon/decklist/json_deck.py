"""JSON from MTGJSON, Moxfield, Archidekt, Scryfall and CubeCobra: boards that hold entries."""

from collections.abc import Iterator
from typing import Any

from mtg_dungeon.decklist.entries import Entries, board_zone, category_zone, cleaned, is_yes
from mtg_dungeon.decklist.json_text import Fields, parse_json
from mtg_dungeon.decklist.limits import MAX_LINE_LENGTH
from mtg_dungeon.decklist.line import read_line
from mtg_dungeon.decklist.model import Decklist, Zone
from mtg_dungeon.errors import DeckError

# Where each site keeps a thing, as a path of squeezed keys. The first that is there decides.
_WRAPPERS = ("data", "deck", "result", "results")
_BOARD_HOLDERS = ("boards", "entries", "cards", "items", *_WRAPPERS)
_NAME = "card.oraclecard.name card.name carddigest.name name details.name cardname card"
_COUNT = "count quantity qty amount"
_SET = "card.edition.editioncode card.set carddigest.set details.set setcode set"
_NUMBER = (
    "card.collectornumber card.cn carddigest.collectornumber details.collectornumber "
    "collectornumber number"
)


def read_json(text: str, name: str) -> Decklist:
    """An entry's number is its place among the entries, since an export is often one line."""
    deck = _unwrapped(parse_json(text))
    reader = _Reader(deck)
    for zone, board in _boards(deck):
        for key, entry in _entries(board):
            reader.read(key, entry, zone)
    if not reader.number:
        raise DeckError(
            "The decklist is JSON, but has no cards as MTGJSON, Moxfield, Archidekt, Scryfall or "
            "CubeCobra write them. Check that the deck is not empty, or export it as plain text."
        )
    return reader.entries.decklist(_field(deck, "name title"), name)


def _field(value: Any, paths: str) -> Any:
    for path in paths.split():
        found = value
        for key in path.split("."):
            found = found.get(key) if isinstance(found, dict) else None
        if found is not None and found != "":
            return found
    return None


def _unwrapped(value: Any) -> Any:
    if isinstance(value, list) and len(value) == 1 and isinstance(value[0], Fields):
        inner = _unwrapped(value[0])
        return inner if any(_boards(inner)) else value
    for key in _WRAPPERS:
        inner = _field(value, key)
        if isinstance(inner, Fields) and not _is_named_cards(inner):
            return _unwrapped(inner)
    return value


def _is_named_cards(value: Fields) -> bool:
    """True for `{"Opt": 4}` and for Moxfield's `{"Opt": {"quantity": 4}}`."""
    return all(
        not board_zone(key) and (isinstance(item, int | float) or _field(item, "quantity qty"))
        for key, item in value.pairs
    )


def _boards(deck: Any) -> Iterator[tuple[Zone, Any]]:
    if not isinstance(deck, Fields):
        yield Zone.MAIN, deck
        return
    holder = next((deck[k] for k in _BOARD_HOLDERS if isinstance(deck.get(k), dict | list)), None)
    if isinstance(holder, Fields) and not _is_named_cards(holder):
        boards = [(board_zone(k), b) for k, b in holder.pairs if isinstance(b, dict | list)]
        # Beside a main board, one of a user's own is no part of the deck.
        other = Zone.IGNORED if any(z is Zone.MAIN and b for z, b in boards) else Zone.MAIN
        yield from ((zone or other, board) for zone, board in boards)
        return
    if holder is not None:
        yield Zone.MAIN, holder
    for key, board in deck.pairs:
        # Moxfield's `main` is the card on the cover, and its `tokens` are what the deck makes.
        derived = key in ("main", "tokens") and "mainboard" in deck
        zone = board_zone(key)
        if zone and board is not holder and not derived and isinstance(board, dict | list | str):
            yield zone, board


def _entries(board: Any) -> list[tuple[str, Any]]:
    if isinstance(board, Fields):
        if "cards" in board:
            return _entries(board["cards"])
        return [("", board)] if isinstance(board.get("name"), str) else board.pairs
    entries = board.splitlines() if isinstance(board, str) else board
    return [("", entry) for entry in entries] if isinstance(entries, list) else []


class _Reader:
    def __init__(self, deck: Any) -> None:
        self.entries = Entries()
        self.number = 0
        self._categories: dict[str, Zone] = {}
        for _, category in _entries(_field(deck, "categories")):
            name = cleaned(_field(category, "name"))
            if is_yes(_field(category, "ispremier")):
                self._categories[name] = category_zone(name) or Zone.COMMANDER
            elif _field(category, "includedindeck") is False and not category_zone(name):
                self._categories[name] = Zone.IGNORED

    def read(self, key: str, entry: Any, zone: Zone) -> None:
        self.number += 1
        if key and not isinstance(entry, Fields):
            self.entries.add(self.number, key, entry, zone)
        elif isinstance(entry, str):
            self._read_typed(entry, zone)
        elif isinstance(entry, Fields) and "rawtext" in entry and not _field(entry, _NAME):
            self._read_typed(cleaned(entry["rawtext"]), zone)  # a row that Scryfall did not match
        else:
            name, count = _field(entry, _NAME) or key, _field(entry, _COUNT)
            printing = _field(entry, _SET), _field(entry, _NUMBER)
            self.entries.add(self.number, name, count, self._zone(entry, zone), printing)

    def _read_typed(self, text: str, zone: Zone) -> None:
        if text := cleaned(text):
            line = read_line(self.number, text, zone)[0] if len(text) <= MAX_LINE_LENGTH else None
            if line and line.count:
                self.entries.keep(line)
            else:
                self.entries.add(self.number, text, 0, zone, text=text)

    def _zone(self, entry: Any, board: Zone) -> Zone:
        """Of Archidekt's categories the first decides, unless a later one is Commander."""
        if board is not Zone.MAIN:
            return board
        names = [cleaned(name) for _, name in _entries(_field(entry, "categories"))]
        zones = [self._categories.get(name) or category_zone(name) for name in names]
        if is_yes(_field(entry, "companion")):
            return Zone.COMPANION
        if zones and zones[0]:
            return zones[0]
        if Zone.COMMANDER in zones:
            return Zone.COMMANDER
        return board_zone(_field(entry, "board section zone")) or board
