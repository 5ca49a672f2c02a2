"""What can be seen of a room from its door. Nothing hidden gets past this module."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from mtg_dungeon.generate.rooms.tables.hazards import DECOR_OF_PLACES
from mtg_dungeon.generate.story.creatures import color_in, hiding, in_sight
from mtg_dungeon.generate.story.tables.scenes import FEATURES, FURNITURE, OBJECTS
from mtg_dungeon.model.dungeon import Dungeon, Monster, Room
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.map import FEET_A_SQUARE, Chamber, Decor

# The furniture that the map draws for a card in each role.
_SEATS = {"feature": "device", "glyph": "altar", "shrine": "altar", "blessing": "altar"}


Feature = tuple[str, str, str, str]  # role, colour, the object if known, and its furniture


class View(NamedTuple):
    """`feet` is east to west, then north to south. Without a map, nothing has a `where`."""

    feet: tuple[int, int] | None
    furniture: dict[str, str]  # each kind, and where it is
    features: list[Feature]
    doors: list[tuple[str, str]]  # "arch" or "door", and its side
    monsters: list[Monster]


def view_of(dungeon: Dungeon, room: Room, entries: Mapping[str, Entry]) -> View:
    shown = ((f.role, entries[f.name]) for f in room.furnishings if f.role in FEATURES)
    features: list[Feature] = [
        (role, color_in(card), object_in(card) if role == "feature" else "", _SEATS.get(role, ""))
        for role, card in shown
        if not hiding(card)
    ]
    if dungeon.map is None:
        kinds = [k for k, places in DECOR_OF_PLACES.items() if room.place in places.split(",")]
        kinds += ["dais"] * (room.holds == "boss")
        kinds += ["chest"] * any(f.role == "treasure" for f in room.furnishings)
        return View(None, dict.fromkeys(kinds, ""), features, [], in_sight(room))
    chamber = dungeon.map.chambers[room.number - 1]
    doors = ((dungeon.map.doors[way.door].kind, way.side) for way in room.exits)
    furniture = {d.kind: _where(d, chamber) for d in chamber.decor if d.kind in FURNITURE}
    return View(
        (chamber.width * FEET_A_SQUARE, chamber.height * FEET_A_SQUARE),
        {str(kind): where for kind, where in furniture.items()},
        [feature for feature in features if feature[3] in ("", *furniture)],
        [("arch" if kind == "arch" else "door", side) for kind, side in doors if kind != "secret"],
        in_sight(room),
    )


def object_in(card: Entry) -> str:
    """The everyday thing that a card's name speaks of, unless that is its whole name."""
    words = re.split("[ ,-]+", card.title.lower())
    head = words[: words.index("of")] if "of" in words else words
    return head[-1] if len(words) > 1 and head and head[-1] in OBJECTS else ""


def _where(item: Decor, room: Chamber) -> str:
    north, south = item.y == room.y, item.y + item.height == room.y + room.height
    west, east = item.x == room.x, item.x + item.width == room.x + room.width
    sides = ["north" if north else "south"] * (north != south)
    sides += ["west" if west else "east"] * (west != east)
    if len(sides) == 2:
        return f"in the {'-'.join(sides)} corner"
    return f"by the {sides[0]} wall" if sides else "out on the floor"
