"""Drawing on the map what the key puts in each room."""

from collections.abc import Container
from dataclasses import replace

from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.generate.map.decor import place_decor
from mtg_dungeon.generate.rooms.tables.hazards import DECOR_WORDS
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Dungeon, Room
from mtg_dungeon.model.map import Chamber, DecorKind

PILLARED_FROM = 36  # squares


def furnish_chambers(dungeon: Dungeon, numbers: Container[int]) -> Dungeon:
    """Return the dungeon with the furniture of these rooms placed afresh, if it has a map."""
    if dungeon.map is None:
        return dungeon
    doors = {(door.x, door.y) for door in dungeon.map.doors}
    avoid = AvoidFilter(dungeon.options.avoid)
    chambers = tuple(
        place_decor(
            chamber,
            _choose_decor(room, chamber, avoid),
            doors,
            Stream(dungeon.seed, "decor", room.number),
        )
        if room.number in numbers
        else chamber
        for chamber, room in zip(dungeon.map.chambers, dungeon.rooms, strict=True)
    )
    return replace(dungeon, map=replace(dungeon.map, chambers=chambers))


def _choose_decor(room: Room, chamber: Chamber, avoid: AvoidFilter) -> list[DecorKind]:
    """Return the kinds of furniture for a room, in the order in which they are to be placed.

    A trap comes last: it must not move what the players see.
    """
    kinds: list[DecorKind] = ["dais"] if room.holds == "boss" else []
    if chamber.width * chamber.height >= PILLARED_FROM:
        kinds.append("pillar")
    kinds += (feature.decor for feature in room.features if feature.decor)
    shown = (kind for kind in dict.fromkeys(kinds) if not avoid.is_avoided(DECOR_WORDS.get(kind)))
    return sorted(shown, key="trap".__eq__)
