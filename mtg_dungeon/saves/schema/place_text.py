"""The strings by which a stored game names places, exits, hidden things and deeds.

No other module writes or parses them. Each `parse_` function raises `ValueError` for a string that
names nothing.
"""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, cast, get_args

from pydantic import PlainSerializer, PlainValidator

from mtg_dungeon.saves.places import (
    Deed,
    DeedKind,
    DoorKey,
    ExitKey,
    HallPlace,
    HiddenKey,
    OffMapPlace,
    Passage,
    Place,
    RoomPlace,
)


def format_place(place: Place) -> str:
    """Return a place as it is stored: `room 3`, `hall 4 9` or `town`."""
    match place:
        case RoomPlace(number):
            return f"room {number}"
        case HallPlace((x, y)):
            return f"hall {x} {y}"
    return place.value


def parse_place(text: str) -> Place:
    """Return the place that `format_place` wrote."""
    match text.split(" "):
        case ["room", number] if number.isdecimal():
            return RoomPlace(int(number))
        case ["hall", x, y] if x.isdecimal() and y.isdecimal():
            return HallPlace((int(x), int(y)))
        case ["town" | "road" | "gate"]:
            return OffMapPlace(text)
    raise ValueError("it names a place that is not there")


def format_exit_key(key: ExitKey | None) -> str:
    """Return an exit's key as it is stored: `door 2`, `up`, a place, or nothing for None."""
    if key is None:
        return ""
    if isinstance(key, DoorKey):
        return f"door {key.index}"
    return key if isinstance(key, str) else format_place(key)


def parse_exit_key(text: str) -> ExitKey | None:
    """Return the key that `format_exit_key` wrote."""
    if not text:
        return None
    if text in get_args(Passage):
        return cast(Passage, text)
    word, _, index = text.partition(" ")
    return DoorKey(int(index)) if word == "door" and index.isdecimal() else parse_place(text)


def format_hidden_key(key: HiddenKey) -> str:
    """Return a hidden thing's key as it is stored: `room 3: Snare` or `hall 4 9`."""
    place = format_place(key.place)
    return place if key.name is None else f"{place}: {key.name}"


def parse_hidden_key(text: str) -> HiddenKey:
    """Return the key that `format_hidden_key` wrote."""
    place, colon, name = text.partition(": ")
    return HiddenKey(parse_place(place), name if colon else None)


def format_deed(deed: Deed) -> str:
    """Return a deed as it is stored: `room 3: loot` or `room 3: buy Smoke pot`."""
    words = deed.kind if deed.subject is None else f"{deed.kind} {deed.subject}"
    return f"{format_place(deed.place)}: {words}"


def parse_deed(text: str) -> Deed:
    """Return the deed that `format_deed` wrote."""
    place, _, words = text.partition(": ")
    kind, space, subject = words.partition(" ")
    if kind not in get_args(DeedKind):
        raise ValueError("it names a deed that cannot be done")
    return Deed(parse_place(place), cast(DeedKind, kind), subject if space else None)


def _read_field(value_type: Any, parse: Callable[[str], object], value: object) -> object:
    """Return a field's typed value: parsed from a file's string, or as a working class held it."""
    if isinstance(value, str):
        return parse(value)
    if not isinstance(value, value_type):
        raise ValueError("it should be a string")
    return value


# Fields that hold a typed value, and are strings in the file.
PlaceText = Annotated[
    Place,
    PlainValidator(partial(_read_field, Place, parse_place)),
    PlainSerializer(format_place),
]
ExitKeyText = Annotated[
    ExitKey | None,
    PlainValidator(partial(_read_field, DoorKey | Place | None, parse_exit_key)),
    PlainSerializer(format_exit_key),
]
HiddenKeyText = Annotated[
    HiddenKey,
    PlainValidator(partial(_read_field, HiddenKey, parse_hidden_key)),
    PlainSerializer(format_hidden_key),
]
DeedText = Annotated[
    Deed,
    PlainValidator(partial(_read_field, Deed, parse_deed)),
    PlainSerializer(format_deed),
]
