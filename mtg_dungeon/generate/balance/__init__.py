"""Rating each fight and the whole day, and tuning them to the party."""

from collections.abc import Mapping, Sequence

from mtg_dungeon.combat.route import find_route, set_alarms
from mtg_dungeon.generate.adapting import open_book
from mtg_dungeon.generate.balance.rating import rate_dungeon
from mtg_dungeon.model.copying import replace
from mtg_dungeon.model.dungeon import Dungeon
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.rating import Odds


def balance_and_rate(
    dungeon: Dungeon,
    draws: Mapping[int, tuple[str, ...]],
    earlier: Sequence[Dungeon] = (),
    lair_actions: Sequence[Entry] = (),
) -> Dungeon:
    """Return an adapted dungeon with some rooms and its day rated, and first tuned if it asks.

    `draws` has the number of each room to see to, with the draws that it was dealt. `earlier` is
    the levels above. The other rooms change only if their alarms do.
    """
    before, route = dungeon.rooms, find_route(dungeon)
    # The rooms of a save of format 1 were rated with no alarms and no day, and stay so.
    is_old = dungeon.day is None and len(draws) < len(dungeon.rooms)
    if not is_old:
        dungeon = set_alarms(dungeon, route)
    known: Mapping[int, Odds] = {}
    if dungeon.options.balance:
        from mtg_dungeon.generate.balance.day import tune_dungeon  # large, and for tuning alone

        dungeon, known = tune_dungeon(
            dungeon, draws, route, open_book(dungeon, earlier), lair_actions, earlier
        )
    stale = {
        room.number
        for room, old in zip(dungeon.rooms, before, strict=True)
        if room.number in draws
        or room.alarm != old.alarm
        or (room.alarm and room.alarm.room in draws)
    }
    dungeon = rate_dungeon(dungeon, stale, route, lair_actions, known)
    return replace(dungeon, day=None) if is_old else dungeon
