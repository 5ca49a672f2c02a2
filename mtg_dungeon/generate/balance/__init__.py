"""Rating each fight, and tuning it to the party."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from mtg_dungeon.generate.adapting import open_book
from mtg_dungeon.generate.balance.danger import index_loose_entries, rate_room
from mtg_dungeon.generate.balance.plan import tune_dungeon
from mtg_dungeon.model.dungeon import Dungeon, Room


def balance_and_rate(
    dungeon: Dungeon, dealt: Sequence[Room], earlier: Iterable[Dungeon] = ()
) -> Dungeon:
    """Return an adapted dungeon with some of its rooms rated, and first tuned if its options ask.

    `dealt` is those rooms as they were before they were adapted. `earlier` is the levels above.
    """
    draws = {room.number: room.draws for room in dealt}
    if dungeon.options.balance:
        dungeon = tune_dungeon(dungeon, draws, open_book(dungeon, earlier))
    entries = index_loose_entries(dungeon)
    rooms = (
        rate_room(room, entries, dungeon.options) if room.number in draws else room
        for room in dungeon.rooms
    )
    return replace(dungeon, rooms=tuple(rooms))
