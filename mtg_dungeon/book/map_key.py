"""The key's words for the map: a room's size, exits and furniture, and what is in the halls."""

from collections import Counter
from collections.abc import Container, Iterator, Mapping

from mtg_dungeon.book.anchors import Anchor
from mtg_dungeon.book.blocks import BlockWriter
from mtg_dungeon.book.page import Box, Heading, Part, Span, Text, bold, join_texts, paragraph, text
from mtg_dungeon.book.terrain import describe_chamber
from mtg_dungeon.book.things import build_way_round
from mtg_dungeon.english import capital, listed
from mtg_dungeon.games.rolls import describe_check
from mtg_dungeon.generate.rooms.keys import list_keyed_doors
from mtg_dungeon.generate.rooms.tables.hazards import DECOR_WORDS
from mtg_dungeon.model.dungeon import Dungeon, Exit, Room
from mtg_dungeon.model.map import STEPS, Door, Hazard, Map, Square
from mtg_dungeon.model.options import System
from mtg_dungeon.saves.prose import reword_rolls

_DOOR_WORDS = {
    "arch": "arch",
    "plain": "door",
    "stuck": "stuck door ({check})",
    "locked": "locked door ({check}; key in room {key})",
    "barred": "door barred from the other side ({check})",
    "barred here": "door barred on this side",
    "secret": "secret door ({check}{one_way})",
}
_DOOR_CHECKS = {"stuck": "force", "locked": "pick", "barred": "break", "secret": "find"}
_STAIR_ENDS = {
    "stairs up": "those going up reach the open air",
    "stairs down": "those going down end at a rockfall",
}
_HALL_WORDS = {"water": "flooded hall", "steps": "steps"}
# What an exit leads to, other than a room, is printed as it is, but for these.
_WAY_WORDS = {"entrance": "the entrance", "way out": "the back way"}


class MapKeyWriter:
    """A writer of the lines of a room's key that come from the dungeon's map."""

    def __init__(
        self,
        dungeon_map: Map,
        rooms: tuple[Room, ...],
        system: System,
        stairs: Mapping[str, Anchor] | None = None,
    ) -> None:
        """`stairs` has the room of another level that each kind of stairs leads to."""
        self._stairs = stairs or {}
        self._system, self._rooms, self._map = system, rooms, dungeon_map
        self._doors = dungeon_map.doors
        self._chambers = {chamber.room: chamber for chamber in dungeon_map.chambers}
        self._ground = dungeon_map.index_terrain()
        self._hall_words: dict[Square, str] = {}
        for hall in dungeon_map.halls:
            kinds = {self._ground.get(square) for square in hall}
            words = listed(word for kind, word in _HALL_WORDS.items() if kind in kinds)
            self._hall_words.update(dict.fromkeys(hall, words))

    def describe_size(self, room: Room) -> str:
        """Return a room's size and shape, and what is on its floor: `30 × 25 ft cave, water`."""
        return describe_chamber(self._chambers[room.number], room, self._ground)

    def describe_surroundings(self, room: Room) -> Iterator[Text]:
        """Yield a line on a room's exits, after one on its furniture if it has no features."""
        decor = (DECOR_WORDS.get(item.kind) for item in self._chambers[room.number].decor)
        if not room.features and (furniture := listed(dict.fromkeys(filter(None, decor)))):
            yield text(bold("In sight."), f" {capital(furniture)}.")
        seen = (way for way in room.exits if self._doors[way.door].kind != "secret")
        onward = {number for way in seen for number in way.rooms if number > room.number}
        # A hall's signs are given once, by the first room that opens on it.
        shared = (way for way in room.exits if any(n < room.number for n in way.rooms))
        signed = onward.difference(*(way.rooms for way in shared)) if len(onward) > 1 else set()
        exits = (text(" ", self._describe_exit(way, signed), ".") for way in room.exits)
        if room.exits:
            yield text(bold("Exits."), *exits)

    def build_door_keys_note(self, room: Room) -> Iterator[Part]:
        """Yield a paragraph that says which locked doors' keys are in a room, if any are."""
        doors = [
            f"the {side} door of {'this room' if number == room.number else f'room {number}'}"
            for number, side in list_keyed_doors(room.number, self._map, self._rooms)
        ]
        if doors:
            where = f"{room.blocks[0].title} has" if room.mood else "A hook on the wall holds"
            keys = "the key" if len(doors) == 1 else "the keys"
            yield paragraph(bold("Key:"), f" {where} {keys} to {listed(doors)}.")

    def _name_room(self, number: int, *, has_sign: bool) -> Text:
        """Return a room's number as a link, and perhaps what is noticed of it from afar."""
        sign = self._rooms[number - 1].sign if has_sign and number <= len(self._rooms) else ""
        return text(Span(str(number), "room number", Anchor("room", number)), sign and f" ({sign})")

    def _describe_exit(self, way: Exit, signed: Container[int]) -> Text:
        """Return an exit's side, its door and where it leads: `North, door to 4`.

        Each room in `signed` has its sign.
        """
        places = [self._name_room(number, has_sign=number in signed) for number in way.rooms]
        places += (
            text(Span(_WAY_WORDS.get(kind, kind), link=self._stairs.get(kind))) for kind in way.ways
        )
        *others, last = places or [text("a dead end")]
        spots = f" ({', '.join(way.spots)})" if way.spots else ""
        # A plain hall between two places needs no words, since the map shows it.
        at, (east, south) = self._doors[way.door], STEPS[way.side]
        words = self._hall_words.get((at.x + east, at.y + south))
        hall = f" and {words or 'hall'}{spots}" if others or spots or words else ""
        door = _describe_door(self._doors[way.door], way, self._system)
        beyond = text(join_texts(others, ", "), " and " if others else "", last)
        return text(f"{capital(way.side)}, {door}{hall} to ", beyond)


def build_hazard_box(
    hazard: Hazard, blocks: BlockWriter, prefix: str = "", *, is_introduced: bool = False
) -> Box:
    """Return the box of a trap that is no card: its sign, its DC and its effect.

    `prefix` comes before its name.
    If it `is_introduced` by a feature, only the effect is left.
    """
    check = describe_check("trap", hazard.dc, blocks.system)
    finding = paragraph(bold("Sign:"), f" {hazard.sign} ", bold("Find or disarm:"), f" {check}.")
    # A dungeon stores a hazard's effect as a sentence, in the method's own words.
    effect = reword_rolls(hazard.effect, blocks.system)
    title = text(bold(prefix + hazard.name), ", trap")
    lead = () if is_introduced else (finding, *build_way_round(hazard.way_round))
    return Box(title, (*lead, paragraph(effect)), "trap")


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
