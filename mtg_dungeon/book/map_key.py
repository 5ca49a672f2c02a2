"""The key's words for the map: a room's size, exits and furniture, and what is in the halls."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from mtg_dungeon.book.anchors import Anchor
from mtg_dungeon.book.blocks import BlockWriter
from mtg_dungeon.book.page import Box, Heading, Part, Span, Text, bold, join_texts, paragraph, text
from mtg_dungeon.book.tables.things import HAZARD_TERMS
from mtg_dungeon.english import capital, listed, some
from mtg_dungeon.games.rolls import describe_check
from mtg_dungeon.generate.rooms.tables.hazards import DECOR_WORDS
from mtg_dungeon.model.dungeon import Dungeon, Exit, Room
from mtg_dungeon.model.map import FEET_A_SQUARE, Door, Hazard, Map
from mtg_dungeon.model.options import System
from mtg_dungeon.saves.prose import reword_rolls

_DOOR_WORDS = {
    "arch": "an arch",
    "plain": "a door",
    "stuck": "a stuck door ({check})",
    "locked": "a locked door ({check}; key in room {key})",
    "barred": "a door barred from the other side ({check})",
    "barred here": "a door barred on this side",
    "secret": "a secret door ({check}{one_way})",
}
_DOOR_CHECKS = {"stuck": "force", "locked": "pick", "barred": "break", "secret": "find"}
_STAIR_ENDS = {
    "stairs up": "those going up reach the open air",
    "stairs down": "those going down end at a rockfall",
}
# What an exit leads to, other than a room, is printed as it is, but for these.
_WAY_WORDS = {"entrance": "the entrance", "way out": "a way out"}


class MapKeyWriter:
    """A writer of the lines of a room's key that come from the dungeon's map."""

    def __init__(self, dungeon_map: Map, rooms: tuple[Room, ...], system: System) -> None:
        self._system, self._rooms = system, rooms
        self._doors = dungeon_map.doors
        self._chambers = {chamber.room: chamber for chamber in dungeon_map.chambers}
        # The words for each locked door, by the room that holds its key and then by its index.
        self._locked_doors: dict[int, dict[int, str]] = defaultdict(dict)
        for room in rooms:
            for way in room.exits:
                if key_room := self._doors[way.door].key_room:
                    owner = "this room" if key_room == room.number else f"room {room.number}"
                    door = f"the {way.side} door of {owner}"
                    self._locked_doors[key_room].setdefault(way.door, door)

    def describe_size(self, room: Room) -> str:
        """Return a room's width and length: `30 × 25 ft`."""
        chamber = self._chambers[room.number]
        return f"{chamber.width * FEET_A_SQUARE} × {chamber.height * FEET_A_SQUARE} ft"

    def build_surroundings(self, room: Room) -> Iterator[Part]:
        """Yield a paragraph on any furniture and props, and one on exits and where noise goes."""
        decor = (DECOR_WORDS.get(item.kind) for item in self._chambers[room.number].decor)
        moves = (move for card in (*room.blocks, *room.things) for move in card.moves)
        props = (some(move.prop.count, move.prop.noun) for move in moves if move.prop)
        if furniture := listed(dict.fromkeys(filter(None, (*decor, *props)))):
            yield paragraph(bold("In sight:"), f" {furniture}.")
        heard = None
        if room.heard_in:
            noun = "rooms" if len(room.heard_in) > 1 else "room"
            heard = f" A fight here is heard in {noun} {listed(map(str, room.heard_in))}."
        exits = (text(" ", self._describe_exit(way), ".") for way in room.exits)
        yield paragraph(bold("Exits:"), *exits, heard)

    def build_alarm_note(self, room: Room) -> Iterator[Part]:
        """Yield a paragraph on who comes to a room's fight, if anyone does."""
        if alarm := room.alarm:
            neighbour = self._rooms[alarm.room - 1]
            coming = [m for m in neighbour.monsters if m.id in alarm.monsters]
            titles = Counter(neighbour.blocks[m.block].title or m.name for m in neighbour.monsters)
            who, verb = "its monsters", "join"
            if len(coming) == 1:
                title = neighbour.blocks[coming[0].block].title or coming[0].name
                who, verb = f"one {title}" if titles[title] > 1 else title, "joins"
            elif not coming:  # a game master has taken them out of the save
                return
            yield paragraph(
                bold("Alarm:"),
                f" unless room {alarm.room} has been dealt with, {who} {verb} a fight here in round"
                f" {alarm.round}. The danger counts this.",
            )

    def build_door_keys_note(self, room: Room) -> Iterator[Part]:
        """Yield a paragraph that says which locked doors' keys are in a room, if any are."""
        if doors := self._locked_doors.get(room.number):
            where = f"{room.blocks[0].title} has" if room.mood else "A hook on the wall holds"
            keys = "the key" if len(doors) == 1 else "the keys"
            yield paragraph(bold("Key:"), f" {where} {keys} to {listed(doors.values())}.")

    def _describe_exit(self, way: Exit) -> Text:
        """Return an exit's side, its door and where it leads: `North, a door and a hall to 4`."""
        places = [text(Span(str(room), "room number", Anchor("room", room))) for room in way.rooms]
        places += (text(_WAY_WORDS.get(kind, kind)) for kind in way.ways)
        *others, last = places or [text("a dead end")]
        spots = f" ({', '.join(way.spots)})" if way.spots else ""
        hall = f" and a hall{spots}" if way.by_hall else ""
        door = _describe_door(self._doors[way.door], way, self._system)
        beyond = text(join_texts(others, ", "), " and " if others else "", last)
        return text(f"{capital(way.side)}, {door}{hall} to ", beyond)


def build_hazard_box(hazard: Hazard, blocks: BlockWriter, prefix: str = "") -> Box:
    """Return the box of a trap that is no card: its sign, its DC and its effect.

    `prefix` comes before its name.
    """
    check = describe_check("trap", hazard.dc, blocks.system)
    finding = paragraph(bold("Sign:"), f" {hazard.sign} ", bold("Find or disarm:"), f" {check}.")
    # A dungeon stores a hazard's effect as a sentence, in the method's own words.
    effect = reword_rolls(hazard.effect, blocks.system)
    if blocks.is_adapted and hazard.name in HAZARD_TERMS:
        effect += f" {HAZARD_TERMS[hazard.name]}"
    title = text(bold(prefix + hazard.name), ", trap")
    return Box(title, (finding, paragraph(effect)), "trap")


def build_stairs_note(dungeon: Dungeon) -> Iterator[Part]:
    """Yield a paragraph on where the stairs end, if a dungeon that is printed alone has any."""
    kinds = {kind for room in dungeon.rooms for way in room.exits for kind in way.ways}
    if ends := listed(end for kind, end in _STAIR_ENDS.items() if kind in kinds):
        yield paragraph(bold("Stairs:"), f" unless you have another level for them, {ends}.")


def build_hall_key(dungeon: Dungeon, blocks: BlockWriter) -> Iterator[Part]:
    """Yield the section with a box for each lettered trap or band in the halls, if there is any."""
    if not (dungeon.map and dungeon.map.spots):
        return
    yield Heading(2, "The halls", Anchor("halls"))
    for spot in dungeon.map.spots:
        if spot.hazard:
            yield build_hazard_box(spot.hazard, blocks, f"{spot.letter}. ")
            continue
        counts = Counter(spot.monsters)
        band = (name if count == 1 else f"{count} × {name}" for name, count in counts.items())
        pointer = paragraph("Hostile. In the bestiary, see ", blocks.link_cards(counts), ".")
        yield Box(text(bold(f"{spot.letter}. {'; '.join(band)}")), (pointer,), "monster")


def _describe_door(door: Door, way: Exit, system: System) -> str:
    """Return the words for a door as it is found from an exit's room, with its DC."""
    kind = "barred here" if door.kind == "barred" and door.onward != way.side else door.kind
    side = "this" if door.one_way == way.side else "the other"
    one_way = f"; opens only from {side} side" if door.one_way else ""
    check = describe_check(_DOOR_CHECKS[kind], door.dc or 0, system) if kind in _DOOR_CHECKS else ""
    return _DOOR_WORDS[kind].format(check=check, key=door.key_room, one_way=one_way)
