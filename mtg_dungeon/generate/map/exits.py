"""What the key says of a room's place on the map: its exits, and who would hear a fight."""

import heapq
from collections import defaultdict
from collections.abc import Container

from mtg_dungeon.model.dungeon import Exit
from mtg_dungeon.model.map import STEPS, Direction, Map, list_neighbours

EARSHOT = 12  # squares of open hall
DOOR_MUFFLING = {"arch": 1, "secret": 9}
SHUT_DOOR_MUFFLING = 5
MOST_ROOMS_NAMED = 4


class ExitFinder:
    """Works out from a finished map where each room's doors lead, and how far sound carries."""

    def __init__(self, plan: Map) -> None:
        self._plan = plan
        self._rooms = {square: c.room for c in plan.chambers for square in c.squares()}
        self._halls = {square for hall in plan.halls for square in hall}
        self._doors = {(door.x, door.y): door for door in plan.doors}
        self._ways = {(way.x, way.y): way.kind for way in plan.ways}
        self._spots = {(spot.x, spot.y): spot.letter for spot in plan.spots}
        self._doors_of: dict[int, list[tuple[Direction, int]]] = defaultdict(list)
        for side, (dx, dy) in STEPS.items():
            for index, door in enumerate(plan.doors):
                if room := self._rooms.get((door.x - dx, door.y - dy)):
                    self._doors_of[room].append((side, index))

    def list_exits(self, room: int) -> tuple[Exit, ...]:
        """Return an exit for each of a room's doors, in the order north, east, south, west."""
        return tuple(self._trace_exit(room, side, index) for side, index in self._doors_of[room])

    def find_listeners(self, room: int, listening: Container[int]) -> tuple[int, ...]:
        """Return the numbers of the rooms in `listening` that would hear a fight in this room.

        Sound goes along halls, is muffled by doors, and ends in the first room reached.
        """
        doors = (self._plan.doors[index] for _, index in self._doors_of[room])
        queue = sorted(
            (DOOR_MUFFLING.get(door.kind, SHUT_DOOR_MUFFLING), (door.x, door.y)) for door in doors
        )
        seen, heard = {square for _, square in queue}, set()
        while queue:
            spent, square = heapq.heappop(queue)
            if spent > EARSHOT:
                break
            for near in list_neighbours(square):
                if near in self._rooms:
                    heard.add(self._rooms[near])
                elif near not in seen and (near in self._halls or near in self._doors):
                    seen.add(near)
                    door = self._doors.get(near)
                    cost = DOOR_MUFFLING.get(door.kind, SHUT_DOOR_MUFFLING) if door else 1
                    heapq.heappush(queue, (spent + cost, near))
        return tuple(sorted(other for other in heard if other != room and other in listening))

    def _trace_exit(self, room: int, side: Direction, index: int) -> Exit:
        """Return the exit through one door, with the nearest rooms, ways and spots beyond it."""
        door, (dx, dy) = self._plan.doors[index], STEPS[side]
        beyond = door.x + dx, door.y + dy
        if beyond in self._rooms:
            return Exit(side, index, by_hall=False, rooms=(self._rooms[beyond],))
        rooms: list[int] = []
        hidden: list[int] = []  # the rooms behind the hall's other secret doors
        hall, seen = [beyond], {beyond, (door.x, door.y)}
        for square in hall:  # grows as it is read
            for near in list_neighbours(square):
                if near in self._halls and near not in seen:
                    hall.append(near)
                elif near in self._doors and near not in seen:
                    behind = hidden if self._doors[near].kind == "secret" else rooms
                    behind += (self._rooms[s] for s in list_neighbours(near) if s in self._rooms)
                seen.add(near)
            if len(rooms) >= MOST_ROOMS_NAMED:
                break
        if door.kind == "secret" and not rooms:  # a passage that is secret at both ends
            rooms = hidden
        return Exit(
            side,
            index,
            by_hall=True,
            rooms=tuple(dict.fromkeys(other for other in rooms if other != room)),
            ways=tuple(dict.fromkeys(self._ways[s] for s in hall if s in self._ways)),
            spots=tuple(self._spots[square] for square in hall if square in self._spots),
        )
