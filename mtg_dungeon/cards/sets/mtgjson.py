"""MTGJSON's files, versions 4 and 5, in which each face of a card is an entry of its own."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from mtg_dungeon.cards.sets.faces import DOUBTS, RawCard, join_faces
from mtg_dungeon.cards.sets.fields import read_json_faces, text_of
from mtg_dungeon.cards.sets.limits import MAX_FACES

_CARD_LISTS = ("cards", "tokens", "commander", "mainBoard", "sideBoard")
_CARD_KEYS = frozenset({"type_line", "card_faces", "layout", "manaCost", "mana_cost"})
_DEEPEST = 4  # AllPrintings: the file, its data, a set, and its cards


class JsonEntry(NamedTuple):
    """What stands in a JSON file where a card should, and what the set around it says of it."""

    value: object
    set_code: str = ""
    is_token: bool = False


def find_entries(value: object, depth: int = 0) -> Iterator[JsonEntry]:
    """Yield the cards in a set, a list or a table of sets or cards; else the value alone."""
    if depth > _DEEPEST or not isinstance(value, dict | list):
        yield JsonEntry(value)
    elif isinstance(value, list):
        for item in value:
            yield from find_entries(item, depth + 1)
    elif any(isinstance(value.get(key), str | list) for key in _CARD_KEYS & value.keys()):
        yield JsonEntry(value)
    elif lists := [key for key in _CARD_LISTS if isinstance(value.get(key), list)]:
        for key in lists:
            for card in value[key]:
                yield JsonEntry(card, text_of(value, "code"), key == "tokens")
    elif isinstance(value.get("data"), dict | list):
        yield from find_entries(value["data"], depth + 1)
    elif value and all(isinstance(item, dict | list) for item in value.values()):
        yield from find_entries([item for key, item in value.items() if key != "meta"], depth)
    else:
        yield JsonEntry(value)


def is_mtgjson_card(value: Mapping[str, Any]) -> bool:
    """Return whether an object gives its type as MTGJSON does, and not as Scryfall does."""
    return not (value.get("type_line") or value.get("card_faces")) and bool(
        text_of(value, "type", "types")
    )


class _Printing(NamedTuple):
    """The faces of one card that have been read so far, and what is said of the whole card."""

    faces: dict[str, list[RawCard]]
    layout: str
    details: dict[str, str]


class MtgjsonReader:
    """A collector of MTGJSON's entries, which joins those that are faces of one card."""

    def __init__(self) -> None:
        self._printings: dict[tuple[tuple[str, ...], str, bool], _Printing] = {}

    def add(self, obj: Mapping[str, Any], set_code: str, is_token: bool) -> None:
        """Read one entry, from the tokens of its set if `is_token`."""
        layout = text_of(obj, "layout")
        name, names = _read_names(obj)
        if layout == "meld":  # each part is a card of its own, as on Scryfall
            names = (name,)
        details = {
            "set": text_of(obj, "setCode", "set") or set_code,
            "collector_number": text_of(obj, "number", "collector_number"),
            "rarity": text_of(obj, "rarity"),
        }
        key = (names, details["set"], is_token or layout.endswith("token"))
        printing = self._printings.setdefault(key, _Printing({}, layout, details))
        printing.faces[name] = read_json_faces(obj, name)

    def list_cards(self) -> Iterator[RawCard]:
        """Yield a card for each printing that has been added."""
        for (names, _, is_token), printing in self._printings.items():
            found = [name for name in names if name in printing.faces]
            faces = [face for name in found for face in printing.faces[name]]
            card = join_faces(faces, printing.layout, is_token=is_token, **printing.details)
            if len(found) < len(names):
                card[DOUBTS].append("has another face that is not in the file")
            yield card


def _read_names(obj: Mapping[str, Any]) -> tuple[str, tuple[str, ...]]:
    """Return the name of an entry's own face, and those of all its card's faces in order."""
    name = text_of(obj, "faceName", "name")
    joined = text_of(obj, "names", joiner=" // ") or text_of(obj, "name")
    names = tuple(dict.fromkeys(joined.split(" // ")[:MAX_FACES]))
    side = dict(zip("abcde", names, strict=False)).get(text_of(obj, "side"))
    if side and name == joined:
        name = side
    return name, names if name in names else (name,)
