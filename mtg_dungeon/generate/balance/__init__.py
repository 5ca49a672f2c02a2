"""Rating each fight, and tuning it to the party."""

from collections.abc import Collection
from dataclasses import replace

from mtg_dungeon.generate.balance.danger import rate_room
from mtg_dungeon.generate.balance.plan import tune_dungeon
from mtg_dungeon.model.dungeon import Dungeon


def balance_and_rate(dungeon: Dungeon) -> Dungeon:
    """Return a freshly dealt dungeon with every room rated, and first tuned if its options ask."""
    return _balance_and_rate_rooms(dungeon, range(1, len(dungeon.rooms) + 1))


def balance_and_rate_room(dungeon: Dungeon, number: int) -> Dungeon:
    """Return the dungeon with one freshly dealt room rated, and first tuned if its options ask."""
    return _balance_and_rate_rooms(dungeon, (number,))


def _balance_and_rate_rooms(dungeon: Dungeon, numbers: Collection[int]) -> Dungeon:
    """Return the dungeon with these rooms rated, and first tuned if `options.balance` is set."""
    if dungeon.options.balance:
        dungeon = tune_dungeon(dungeon, numbers)
    entries = {entry.name: entry for entry in dungeon.entries}
    rooms = (
        rate_room(room, entries, dungeon.options) if room.number in numbers else room
        for room in dungeon.rooms
    )
    return replace(dungeon, rooms=tuple(rooms))
