"""The rock that a map is cut from: what is dug so far, and what may be dug next."""

from collections import deque
from collections.abc import Container, Iterable, Iterator
from typing import Literal, NamedTuple

from mtg_dungeon.model.map import STEPS, Square

# A room's squares hold its index.
HALL, DOOR = -1, -2
HEADINGS = tuple(STEPS.values())

Verdict = Literal["clear", "blocked", "meets"]


class Rect(NamedTuple):
    """A rectangle of squares, whose top left square is (x, y)."""

    x: int
    y: int
    width: int
    height: int

    def grow(self, by: int) -> "Rect":
        """Return this rectangle enlarged by this many squares on every side."""
        return Rect(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def contains(self, other: "Rect") -> bool:
        """Return whether another rectangle lies wholly inside this one."""
        return (
            self.x <= other.x <= self.x + self.width - other.width
            and self.y <= other.y <= self.y + self.height - other.height
        )

    def edge_facing(self, dx: int, dy: int) -> list[Square]:
        """Return the squares along the side that faces (dx, dy)."""
        right, bottom = self.x + self.width - 1, self.y + self.height - 1
        if dx:
            return [(right if dx > 0 else self.x, y) for y in range(self.y, bottom + 1)]
        return [(x, bottom if dy > 0 else self.y) for x in range(self.x, right + 1)]


class Rock:
    """The grid that a map is dug from. `floor` maps each dug square to HALL, DOOR or a room."""

    def __init__(self, bounds: Rect) -> None:
        self.bounds = bounds
        self.floor: dict[Square, int] = {}

    def dig(self, x: int, y: int, what: int) -> None:
        """Make a square floor of this kind: HALL or DOOR."""
        self.floor[x, y] = what

    def fill(self, x: int, y: int) -> None:
        """Turn a dug square back into rock."""
        del self.floor[x, y]

    def dig_room(self, rect: Rect, index: int) -> None:
        """Make every square of a rectangle the floor of the room with this index."""
        for y in range(rect.y, rect.y + rect.height):
            for x in range(rect.x, rect.x + rect.width):
                self.floor[x, y] = index

    def has_space_for(self, rect: Rect) -> bool:
        """Return whether a room can go here: within bounds, and with a wall all round it."""
        walled = rect.grow(1)
        return self.bounds.contains(rect) and not any(
            (x, y) in self.floor
            for y in range(walled.y, walled.y + walled.height)
            for x in range(walled.x, walled.x + walled.width)
        )

    def probe_square(self, x: int, y: int, dx: int, dy: int) -> Verdict:
        """Return whether a hall heading (dx, dy) may enter a square.

        The square is "clear", is "blocked", or "meets" floor just beyond it.
        """
        floor = self.floor
        if (x, y) in floor or (x + dy, y + dx) in floor or (x - dy, y - dx) in floor:
            return "blocked"
        ahead = floor.get((x + dx, y + dy))
        corners = floor.get((x + dx + dy, y + dy + dx)), floor.get((x + dx - dy, y + dy - dx))
        if ahead is not None:
            return "blocked" if DOOR in (ahead, *corners) else "meets"
        inside = self.bounds.contains(Rect(x, y, 1, 1))
        return "clear" if inside and corners == (None, None) else "blocked"

    def floor_beside(self, square: Square) -> Iterator[Square]:
        """Return the dug squares that share a side with this one."""
        x, y = square
        return (near for dx, dy in HEADINGS if (near := (x + dx, y + dy)) in self.floor)

    def fill_dead_ends(self, tips: Iterable[Square], kept: Container[Square]) -> int:
        """Fill in halls that lead nowhere, back from these tips, and return how many there were.

        A square in `kept` is never filled.
        """
        count = 0
        for tip in tips:
            square, filled = tip, False
            while self.floor.get(square, 0) < 0 and square not in kept:
                near = list(self.floor_beside(square))
                if len(near) > 1:
                    break
                self.fill(*square)
                square, filled = (near or [square])[0], True
            if filled:
                count += 1
        return count

    def measure_distances(self, start: Square, shut: Container[Square] = ()) -> dict[Square, int]:
        """Return the steps from `start` to each square that it can reach, nearest first.

        No step is onto a square in `shut`.
        """
        floor, found, queue = self.floor, {start: 0}, deque([start])
        while queue:
            x, y = square = queue.popleft()
            further = found[square] + 1
            for near in ((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)):
                if near in floor and near not in found and near not in shut:
                    found[near] = further
                    queue.append(near)
        return found
