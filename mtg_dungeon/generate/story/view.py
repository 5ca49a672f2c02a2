"""What can be seen of a room from its door. Nothing hidden gets past this module."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from mtg_dungeon.generate.deck import color_of
from mtg_dungeon.generate.rooms.tables.hazards import DECOR_OF_PLACES
from mtg_dungeon.generate.story.creatures import find_hiding_move, list_visible_monsters
from mtg_dungeon.generate.story.tables.scenes import FEATURES, FURNITURE, OBJECTS
from mtg_dungeon.model.dungeon import Dungeon, Monster, Room
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.map import FEET_A_SQUARE, Chamber, Decor

# The furniture that the map draws for a card in each role.
_FURNITURE_OF_ROLES = {
    "feature": "device",
    "glyph": "altar",
    "shrine": "altar",
    "blessing": "altar",
}


class VisibleFeature(NamedTuple):
    """A furnishing that can be seen from the door, told without its card's name."""

    role: str
    color: str
    noun: str  # the everyday object that it is, if that is known
    furniture: str  # the kind of furniture that the map draws for it, if any


class RoomView(NamedTuple):
    """What the party can see of a room from its door."""

    feet: tuple[int, int] | None  # east to west, then north to south; None without a map
    furniture: dict[str, str]  # each kind, and where it is, which is empty without a map
    features: list[VisibleFeature]
    doors: list[tuple[str, str]]  # "arch" or "door", and its side
    monsters: list[Monster]


def build_view(dungeon: Dungeon, room: Room, entries: Mapping[str, Entry]) -> RoomView:
    """Return what can be seen of a room, leaving out traps, secret doors and whatever hides."""
    shown = ((f.role, entries[f.name]) for f in room.furnishings if f.role in FEATURES)
    features = [
        VisibleFeature(
            role,
            color_of(card),
            find_object_noun(card) if role == "feature" else "",
            _FURNITURE_OF_ROLES.get(role, ""),
        )
        for role, card in shown
        if not find_hiding_move(card)
    ]
    if dungeon.map is None:
        kinds = [k for k, places in DECOR_OF_PLACES.items() if room.place in places.split(",")]
        if room.holds == "boss":
            kinds.append("dais")
        if any(f.role == "treasure" for f in room.furnishings):
            kinds.append("chest")
        return RoomView(None, dict.fromkeys(kinds, ""), features, [], list_visible_monsters(room))
    chamber = dungeon.map.chambers[room.number - 1]
    doors = ((dungeon.map.doors[way.door].kind, way.side) for way in room.exits)
    furniture = {
        d.kind: _describe_position(d, chamber) for d in chamber.decor if d.kind in FURNITURE
    }
    return RoomView(
        (chamber.width * FEET_A_SQUARE, chamber.height * FEET_A_SQUARE),
        {str(kind): where for kind, where in furniture.items()},
        [feature for feature in features if feature.furniture in ("", *furniture)],
        [("arch" if kind == "arch" else "door", side) for kind, side in doors if kind != "secret"],
        list_visible_monsters(room),
    )


def find_object_noun(card: Entry) -> str:
    """Return the everyday object that a card's name speaks of, such as "lantern", or "".

    A name of one word gives "", since that would give the card away.
    """
    words = re.split("[ ,-]+", card.title.lower())
    head = words[: words.index("of")] if "of" in words else words
    return head[-1] if len(words) > 1 and head and head[-1] in OBJECTS else ""


def _describe_position(item: Decor, room: Chamber) -> str:
    """Return where furniture stands in a room: in a corner, by a wall or out on the floor."""
    north, south = item.y == room.y, item.y + item.height == room.y + room.height
    west, east = item.x == room.x, item.x + item.width == room.x + room.width
    sides = []
    if north != south:
        sides.append("north" if north else "south")
    if west != east:
        sides.append("west" if west else "east")
    if len(sides) == 2:
        return f"in the {'-'.join(sides)} corner"
    return f"by the {sides[0]} wall" if sides else "out on the floor"
