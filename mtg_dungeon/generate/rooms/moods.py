"""Keeping a level from being a row of fights."""

from collections.abc import Container, Sequence

from mtg_dungeon.generate.creatures import can_speak, leader_of
from mtg_dungeon.model.copying import replace
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Room, Step


def calm_rooms(
    rooms: Sequence[Room], numbers: Container[int], seed: str, steps: list[Step]
) -> tuple[Room, ...]:
    """Return the rooms with at most half of them hostile, and with some monsters that are not.

    Only rooms with these `numbers` whose mood was rolled are made wary, and first those whose
    leader can talk. Each such fudge is appended to `steps`.
    """
    hostile = [room for room in rooms if room.mood == "hostile"]
    has_calm_monsters = any(room.mood in ("wary", "passive") for room in rooms[:-1])
    surplus = max(len(hostile) - len(rooms) // 2, 0 if has_calm_monsters else 1)
    rolled = (room for room in rooms if room.number in numbers and has_rolled_hostile(room))
    ranked = sorted(
        Stream(seed, "calm").shuffled(rolled), key=lambda r: not can_speak(leader_of(r))
    )
    calmed = sorted(room.number for room in ranked[:surplus])
    steps += (Step(None, "Too many rooms are hostile, so this one is wary.", n) for n in calmed)
    return tuple(replace(room, mood="wary") if room.number in calmed else room for room in rooms)


def has_rolled_hostile(room: Room) -> bool:
    """Return whether a room is hostile by its roll for mood, and not by what it must hold."""
    return room.mood == "hostile" and room.holds not in ("boss", "hostile")
