"""Rating each fight, and tuning it to the party."""

from collections.abc import Collection
from dataclasses import replace

from mtg_dungeon.generate.balance.danger import rated
from mtg_dungeon.model.dungeon import Dungeon


def balance_and_rate(dungeon: Dungeon) -> Dungeon:
    """A freshly dealt dungeon with its rooms rated, and with `options.balance`, first tuned."""
    return _weighed(dungeon, range(1, len(dungeon.rooms) + 1))


def balance_and_rate_room(dungeon: Dungeon, number: int) -> Dungeon:
    """The same for one freshly dealt room, and no other."""
    return _weighed(dungeon, (number,))


def _weighed(dungeon: Dungeon, numbers: Collection[int]) -> Dungeon:
    if dungeon.options.balance:
        from mtg_dungeon.generate.balance.plan import tuned  # most builds need none of it

        dungeon = tuned(dungeon, numbers)
    entries = {entry.name: entry for entry in dungeon.entries}
    rooms = (
        rated(room, entries, dungeon.options) if room.number in numbers else room
        for room in dungeon.rooms
    )
    return replace(dungeon, rooms=tuple(rooms))
