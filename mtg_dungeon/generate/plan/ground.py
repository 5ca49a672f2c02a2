"""What the planner needs to know of a level's rooms: how full each is, and how they lie."""

from collections import Counter
from collections.abc import Callable, Iterable

from mtg_dungeon.generate.plan.tables.gauntlet import SCENES_OF_HOLDINGS
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Dungeon, Room

RoomScore = Callable[[Room], int]  # the lower, the better a room suits


class Ground:
    """A level's rooms, with a count of the things that each has so far."""

    def __init__(self, dungeon: Dungeon, stream: Stream) -> None:
        self.dungeon, self.stream = dungeon, stream
        self.last = dungeon.rooms[-1]
        # The rooms before the last that can take any piece, in an order that settles ties.
        self.open = stream.shuffled(
            room for room in dungeon.rooms[:-1] if room.holds not in SCENES_OF_HOLDINGS
        )
        self._route = set(dungeon.day.route if dungeon.day else ())
        self._load = Counter({room.number: _count_things(room) for room in dungeon.rooms})

    def add_load(self, number: int) -> None:
        """Count one more thing in a room."""
        self._load[number] += 1

    def is_off_route(self, room: Room) -> bool:
        """Return whether the party is unlikely to see a room."""
        return bool(self._route) and room.number not in self._route

    def choose_room(self, score: RoomScore = lambda _: 0, but: Iterable[int] = ()) -> Room:
        """Return the room that best suits one more thing: by `score`, and by how empty it is.

        The rooms in `but`, and then the last room, are taken only if there is no other.
        """
        shunned = set(but)
        rooms = [room for room in self.open if room.number not in shunned]
        rooms = rooms or ([self.last] if self.last.number not in shunned else self.open)
        return min(rooms or [self.last], key=lambda room: score(room) + self._load[room.number])

    def find_link(self, slot: str, room: Room) -> int | None:
        """Return the number of another room that a slot could stand for, or None if none could."""
        others = [other for other in self.open if other is not room]
        near = {number for exit in room.exits for number in exit.rooms} or {room.number + 1}
        if slot == "next_room":
            found = [other for other in others if other.number in near]
            found = [other for other in found if other.number > room.number] or found
        elif slot == "far_room":
            found = [o for o in others if o.number not in near and abs(o.number - room.number) > 1]
        elif slot == "guard_room":
            # Those with lower numbers are likely to have been dealt with.
            found = [o for o in others if o.mood == "hostile" and o.number > room.number]
            found = sorted(found, key=lambda other: (other.number not in near, other.number))[:1]
        else:
            found = [other for other in others if other.hoard]
        return self.stream.pick(found).number if found else None


def _count_things(room: Room) -> int:
    """Return how many things a room's key must tell of, before the plan adds any."""
    fixed = sum(furnishing.role != "treasure" for furnishing in room.furnishings)
    has_loot = room.hoard is not None or fixed < len(room.furnishings)
    return fixed + has_loot + bool(room.mood) + bool(room.hazard or room.note or room.challenge)
