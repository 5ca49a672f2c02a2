"""The key's words for the map: a room's exits and furniture, and what is in the halls."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from mtg_dungeon.book.blocks import Blocks
from mtg_dungeon.book.page import Box, Heading, Part, Span, Text, bold, joined, paragraph, text
from mtg_dungeon.english import capital, listed
from mtg_dungeon.generate.rooms.tables.hazards import DECOR_WORDS
from mtg_dungeon.model.dungeon import Dungeon, Exit, Room
from mtg_dungeon.model.map import FEET_A_SQUARE, Door, Hazard, Map

_DOORS = {
    "arch": "an arch",
    "plain": "a door",
    "stuck": "a stuck door (DC {dc} to force)",
    "locked": "a locked door (DC {dc} to pick; key in room {key})",
    "barred": "a door barred from the other side (DC {dc} to break)",
    "barred here": "a door barred on this side",
    "secret": "a secret door (DC {dc} to find{one_way})",
}
_STAIRS = {
    "stairs up": "those going up reach the open air",
    "stairs down": "those going down end at a rockfall",
}
_WAYS = {"entrance": "the entrance", "way out": "a way out"}


class Wayfinder:
    def __init__(self, plan: Map, rooms: tuple[Room, ...]) -> None:
        self._plan = plan
        self._chambers = {chamber.room: chamber for chamber in plan.chambers}
        self._keys: dict[int, dict[int, str]] = defaultdict(dict)
        for room in rooms:
            for way in room.exits:
                if key_room := plan.doors[way.door].key_room:
                    owner = "this room" if key_room == room.number else f"room {room.number}"
                    door = f"the {way.side} door of {owner}"
                    self._keys[key_room].setdefault(way.door, door)

    def size(self, room: Room) -> str:
        chamber = self._chambers[room.number]
        return f"{chamber.width * FEET_A_SQUARE} × {chamber.height * FEET_A_SQUARE} ft"

    def surroundings(self, room: Room) -> Iterator[Part]:
        decor = (DECOR_WORDS.get(item.kind) for item in self._chambers[room.number].decor)
        if furniture := listed(dict.fromkeys(filter(None, decor))):
            yield paragraph(bold("In sight:"), f" {furniture}.")
        heard = None
        if room.heard_in:
            rooms = f"room{'s' * (len(room.heard_in) > 1)} {listed(map(str, room.heard_in))}"
            heard = f" A fight here is heard in {rooms}."
        yield paragraph(
            bold("Exits:"), *(text(" ", self._exit(way), ".") for way in room.exits), heard
        )

    def keys(self, room: Room) -> Iterator[Part]:
        if doors := self._keys.get(room.number):
            where = f"{room.blocks[0].title} has" if room.mood else "A hook on the wall holds"
            keys = "the key" if len(doors) == 1 else "the keys"
            yield paragraph(bold("Key:"), f" {where} {keys} to {listed(doors.values())}.")

    def _exit(self, way: Exit) -> Text:
        places = [text(Span(str(room), link=f"room-{room}")) for room in way.rooms]
        places += (text(_WAYS.get(kind, kind)) for kind in way.ways)
        *others, last = places or [text("a dead end")]
        spots = f" ({', '.join(way.spots)})" if way.spots else ""
        hall = f" and a hall{spots}" if way.by_hall else ""
        door = _door(self._plan.doors[way.door], way)
        beyond = text(joined(others, ", "), " and " if others else "", last)
        return text(f"{capital(way.side)}, {door}{hall} to ", beyond)


def _door(door: Door, way: Exit) -> str:
    kind = "barred here" if door.kind == "barred" and door.onward != way.side else door.kind
    side = "this" if door.one_way == way.side else "the other"
    one_way = f"; opens only from {side} side" if door.one_way else ""
    return _DOORS[kind].format(dc=door.dc, key=door.key_room, one_way=one_way)


def hazard_box(hazard: Hazard, prefix: str = "") -> Box:
    found = paragraph(
        bold("Sign:"), f" {hazard.sign} ", bold("Find or disarm:"), f" DC {hazard.dc}."
    )
    return Box(
        text(bold(prefix + hazard.name), ", trap"), (found, paragraph(hazard.effect)), "trap"
    )


def loose_stairs(dungeon: Dungeon) -> Iterator[Part]:
    """For a dungeon that is printed with no level above it or below."""
    kinds = {kind for room in dungeon.rooms for way in room.exits for kind in way.ways}
    if ends := listed(end for kind, end in _STAIRS.items() if kind in kinds):
        yield paragraph(bold("Stairs:"), f" unless you have another level for them, {ends}.")


def hall_key(dungeon: Dungeon, blocks: Blocks) -> Iterator[Part]:
    if not (dungeon.map and dungeon.map.spots):
        return
    yield Heading(2, "The halls", "halls")
    for spot in dungeon.map.spots:
        if spot.hazard:
            yield hazard_box(spot.hazard, f"{spot.letter}. ")
            continue
        band = (n if c == 1 else f"{c} × {n}" for n, c in Counter(spot.monsters).items())
        names = (text(Span(n, link=blocks.anchor(n))) for n in dict.fromkeys(spot.monsters))
        where = paragraph("Hostile. In the bestiary, see ", joined(names, "; "), ".")
        yield Box(text(bold(f"{spot.letter}. {'; '.join(band)}")), (where,), "monster")
