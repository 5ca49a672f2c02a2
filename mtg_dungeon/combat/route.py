"""The way that a party is likely to take through a level, and who comes to each fight on it."""

from collections.abc import Mapping, Sequence

from mtg_dungeon.combat.rooms import is_lair
from mtg_dungeon.model.copying import replace
from mtg_dungeon.model.dungeon import Dungeon, Exit, Room
from mtg_dungeon.model.map import Map
from mtg_dungeon.model.rating import Alarm

THROUGH_AN_ARCH, THROUGH_A_DOOR = 2, 3  # the rounds in which help arrives
_SHUNNED_DOORS = ("secret", "barred")


def find_route(dungeon: Dungeon) -> tuple[int, ...]:
    """Return the numbers of the rooms that a party is likely to see, with the boss's last.

    They are those on the shortest open way to the boss, each one that opens off that way, and any
    with the key to one of its doors. With no map it is every room, and a gauntlet has no one route.
    """
    plan, rooms = dungeon.map, dungeon.rooms
    if dungeon.stages:
        return ()
    came_from = _search_from_entrance(plan, rooms) if plan else {}
    if plan is None or len(rooms) not in came_from:
        return tuple(room.number for room in rooms)
    way = _trace_back(len(rooms), came_from)
    seen = set(way)
    for number in way[1:]:
        for exit in list_open_exits(plan, rooms[number - 1]):
            key_room = plan.doors[exit.door].key_room
            seen.update(other for other in exit.rooms[:1] if other in came_from)
            if key_room in came_from and not set(way).isdisjoint(exit.rooms):
                seen.update(_trace_back(key_room, came_from))
    return tuple(sorted(seen))  # rooms are numbered outwards from the entrance


def list_open_exits(plan: Map, room: Room) -> list[Exit]:
    """Return a room's exits, less the secret and the barred."""
    return [exit for exit in room.exits if plan.doors[exit.door].kind not in _SHUNNED_DOORS]


def list_listeners(room: Room, dungeon: Dungeon) -> list[Room]:
    """Return the rooms that hear a fight in this one. An edited save may name others too."""
    return [dungeon.rooms[n - 1] for n in room.heard_in if 1 <= n <= len(dungeon.rooms)]


def set_alarms(dungeon: Dungeon, route: Sequence[int]) -> Dungeon:
    """Return the dungeon with an alarm on each fight that someone comes to.

    Help comes from one hostile room that hears it, and that the party has not passed on its route.
    Through an open arch they all come, and otherwise the least of them comes to look. No room
    answers two alarms, and the boss's answers none.
    """
    answering: set[int] = set()
    rooms, on_route = [], set(route)
    for room in dungeon.rooms:
        listeners = list_listeners(room, dungeon) if room.mood else ()
        able = (
            other
            for other in listeners
            if other.mood == "hostile"
            and other.number not in answering
            and not (is_lair(other) or other.holds == "hostile")
            and (other.number > room.number or (is_lair(room) and other.number not in on_route))
        )
        alarm = next(
            filter(None, (call_for_help(other, room, dungeon.map) for other in able)), None
        )
        answering.update([alarm.room] if alarm else ())
        rooms.append(room if alarm == room.alarm else replace(room, alarm=alarm))
    return replace(dungeon, rooms=tuple(rooms))


def call_for_help(neighbour: Room, room: Room, plan: Map | None) -> Alarm | None:
    """Return who comes from a neighbouring room to a fight, or None if none of them can."""
    blocks = neighbour.blocks
    mobile = [
        monster.id
        for monster in neighbour.monsters
        if not ("defender" in blocks[monster.block].keywords or blocks[monster.block].needs_crew)
    ]
    is_open = plan is not None and any(
        not exit.by_hall and neighbour.number in exit.rooms and plan.doors[exit.door].kind == "arch"
        for exit in room.exits
    )
    if not mobile:
        return None
    if is_open:
        return Alarm(neighbour.number, tuple(mobile), THROUGH_AN_ARCH)
    return Alarm(neighbour.number, (mobile[-1],), THROUGH_A_DOOR)


def _search_from_entrance(plan: Map, rooms: Sequence[Room]) -> dict[int | None, int | None]:
    """Return each room that can be reached by open ways, with the one before it on the shortest."""
    came_from: dict[int | None, int | None] = {1: None}
    queue = [1]
    for number in queue:  # grows as it is read
        for exit in list_open_exits(plan, rooms[number - 1]):
            for other in exit.rooms:
                if other not in came_from and 1 <= other <= len(rooms):
                    came_from[other] = number
                    queue.append(other)
    return came_from


def _trace_back(number: int | None, came_from: Mapping[int | None, int | None]) -> list[int]:
    """Return the rooms from this one back to the entrance."""
    way = []
    while number is not None:
        way.append(number)
        number = came_from[number]
    return way
