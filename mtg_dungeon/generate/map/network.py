"""A carved level as spaces that are joined by doors, for asking how far apart things are."""

from collections import defaultdict, deque
from collections.abc import Container

from mtg_dungeon.generate.map.carver import Carver
from mtg_dungeon.generate.map.rock import DOOR, HALL, HEADINGS
from mtg_dungeon.model.map import Square


class Network:
    """The rooms, halls and doorways of a level, as they are when this is made.

    A space is a room, by its index, or a connected run of hall, by a negative number.
    """

    def __init__(self, carver: Carver) -> None:
        self._rock, self._rects = carver.rock, carver.rooms
        self.walk = carver.rock.measure_distances(carver.entrance)
        self.halls = self._group_halls()
        self.spaces = {square: what for square, what in carver.rock.floor.items() if what >= 0}
        self.spaces |= {s: -1 - index for index, hall in enumerate(self.halls) for s in hall}
        self.doorways = [square for square in self.walk if carver.rock.floor[square] == DOOR]
        # For each space, its doorways and the space beyond each.
        self.links: dict[int, list[tuple[Square, int]]] = defaultdict(list)
        for doorway in self.doorways:
            one, other = (self.spaces[near] for near in carver.rock.floor_beside(doorway))
            self.links[one].append((doorway, other))
            self.links[other].append((doorway, one))
        self.start = self.spaces[carver.entrance]
        reach = self.measure_reach(self.walk)
        self.order = sorted(range(len(reach)), key=reach.__getitem__)  # the rooms, as numbered
        self.boss = self.order[-1]

    def measure_reach(self, walk: dict[Square, int]) -> list[int]:
        """Return the steps that a walk takes to come into each room, by the room's index."""
        return [
            min(walk[square] for side in HEADINGS for square in rect.edge_facing(*side))
            for rect in self._rects
        ]

    def count_rooms_from(self, start: int, shut: Container[Square] = ()) -> dict[int, int]:
        """Return the fewest rooms on a route to each space, both ends included.

        No route uses a doorway in `shut`.
        """
        counts, queue = {start: int(start >= 0)}, deque([start])
        while queue:
            space = queue.popleft()
            for doorway, beyond in self.links[space]:
                if beyond in counts or doorway in shut:
                    continue
                counts[beyond] = counts[space] + (beyond >= 0)
                if beyond >= 0:
                    queue.append(beyond)
                else:  # a hall adds no room, so it goes before those that are waiting
                    queue.appendleft(beyond)
        return counts

    def list_rooms_at(self, space: int) -> list[int]:
        """Return the room that a space is, or for a hall, the rooms that open off it."""
        return [space] if space >= 0 else [beyond for _, beyond in self.links[space]]

    def _group_halls(self) -> list[list[Square]]:
        """Return the squares of each connected run of hall, nearest to the entrance first."""
        rock, halls, seen = self._rock, [], set()
        for square in self.walk:
            if rock.floor[square] == HALL and square not in seen:
                hall = [square]
                seen.add(square)
                for reached in hall:  # grows as it is read
                    beside = rock.floor_beside(reached)
                    more = [s for s in beside if rock.floor[s] == HALL and s not in seen]
                    seen.update(more)
                    hall += more
                halls.append(hall)
        return halls
