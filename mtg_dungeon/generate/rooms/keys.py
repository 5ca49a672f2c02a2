"""Which locked doors a room holds the keys to."""

from collections.abc import Sequence

from mtg_dungeon.model.dungeon import Room
from mtg_dungeon.model.map import Direction, Map


def list_keyed_doors(
    number: int, dungeon_map: Map, rooms: Sequence[Room]
) -> list[tuple[int, Direction]]:
    """Return each door whose key is in a room, as the first room that has it and its side there."""
    doors: dict[int, tuple[int, Direction]] = {}
    for room in rooms:
        for way in room.exits:
            if dungeon_map.doors[way.door].key_room == number:
                doors.setdefault(way.door, (room.number, way.side))
    return list(doors.values())
