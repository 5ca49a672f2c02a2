"""The rock that a map is cut from: what is dug so far, and what may be dug next."""

from collections import deque
from collections.abc import Container, Iterable, Iterator
from typing import NamedTuple

from mtg_dungeon.model.map import STEPS, Square

# A room's squares hold its index.
HALL, DOOR = -1, -2
HEADINGS = tuple(STEPS.values())
_SHIFT = 512  # keeps x positive in the rows' bit masks


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def grown(self, by: int) -> "Rect":
        return Rect(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def holds(self, other: "Rect") -> bool:
        return (
            self.x <= other.x <= self.x + self.width - other.width
            and self.y <= other.y <= self.y + self.height - other.height
        )

    def edge(self, dx: int, dy: int) -> list[Square]:
        """The squares along the side that faces this way."""
        right, bottom = self.x + self.width - 1, self.y + self.height - 1
        if dx:
            return [(right if dx > 0 else self.x, y) for y in range(self.y, bottom + 1)]
        return [(x, bottom if dy > 0 else self.y) for x in range(self.x, right + 1)]


class Rock:
    def __init__(self, bounds: Rect) -> None:
        self.bounds = bounds
        self.floor: dict[Square, int] = {}
        self._rows: dict[int, int] = {}

    def dig(self, x: int, y: int, what: int) -> None:
        self.floor[x, y] = what
        self._rows[y] = self._rows.get(y, 0) | 1 << x + _SHIFT

    def fill(self, x: int, y: int) -> None:
        del self.floor[x, y]
        self._rows[y] &= ~(1 << x + _SHIFT)

    def dig_room(self, rect: Rect, index: int) -> None:
        for y in range(rect.y, rect.y + rect.height):
            self._rows[y] = self._rows.get(y, 0) | (1 << rect.width) - 1 << rect.x + _SHIFT
            for x in range(rect.x, rect.x + rect.width):
                self.floor[x, y] = index

    def fits(self, rect: Rect) -> bool:
        """Whether a room can go here, with a wall all round it."""
        mask = (1 << rect.width + 2) - 1 << rect.x - 1 + _SHIFT
        rows = range(rect.y - 1, rect.y + rect.height + 1)
        return self.bounds.holds(rect) and not any(self._rows.get(y, 0) & mask for y in rows)

    def look(self, x: int, y: int, dx: int, dy: int) -> str:
        """For a hall about to enter this square: `clear`, `blocked`, or it `meets` floor beyond."""
        floor = self.floor
        if (x, y) in floor or (x + dy, y + dx) in floor or (x - dy, y - dx) in floor:
            return "blocked"
        ahead = floor.get((x + dx, y + dy))
        corners = floor.get((x + dx + dy, y + dy + dx)), floor.get((x + dx - dy, y + dy - dx))
        if ahead is not None:
            return "blocked" if DOOR in (ahead, *corners) else "meets"
        inside = self.bounds.holds(Rect(x, y, 1, 1))
        return "clear" if inside and corners == (None, None) else "blocked"

    def beside(self, square: Square) -> Iterator[Square]:
        x, y = square
        return (near for dx, dy in HEADINGS if (near := (x + dx, y + dy)) in self.floor)

    def trim(self, tips: Iterable[Square], kept: Container[Square]) -> int:
        """Fill in the halls that lead nowhere, back from these squares, and count them."""
        count = 0
        for tip in tips:
            square, filled = tip, False
            while self.floor.get(square, 0) < 0 and square not in kept:
                near = list(self.beside(square))
                if len(near) > 1:
                    break
                self.fill(*square)
                square, filled = (near or [square])[0], True
            count += filled
        return count

    def distances(self, start: Square) -> dict[Square, int]:
        floor, found, queue = self.floor, {start: 0}, deque([start])
        while queue:
            x, y = square = queue.popleft()
            further = found[square] + 1
            for near in ((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)):
                if near in floor and near not in found:
                    found[near] = further
                    queue.append(near)
        return found
