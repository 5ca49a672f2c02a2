"""One stat block for each kind of monster on a level."""

from dataclasses import replace

from mtg_dungeon.model.dungeon import Dungeon


def match_roamers(level: Dungeon) -> Dungeon:
    """Return a tuned level on which a kind that holds a room has the same block when it wanders.

    One that is called into a fight keeps its own, since that fight was tuned with it.
    """
    called = {name for room in level.rooms for name in room.draws}
    held = {
        monster.name: room.blocks[monster.block]
        for room in reversed(level.rooms)
        for monster in room.monsters
        if not monster.boss and monster.name not in called
    }
    return replace(level, roamers=tuple(held.get(block.name, block) for block in level.roamers))
