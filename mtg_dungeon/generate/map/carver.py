"""The one carver. A procedure asks it for halls and rooms, and it fudges what does not fit."""

import math
from collections import Counter, deque
from collections.abc import Iterator
from typing import NamedTuple

from mtg_dungeon.generate.map.rock import DOOR, HALL, HEADINGS, Rect, Rock
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Step
from mtg_dungeon.model.map import Square, WayKind

SHORTEST_SIDE = 3
LONGEST_ENDING = 6
ROOMS_AN_ENDING = 12  # this many rooms keep one stairway down, one other way and one dead end


class Opening(NamedTuple):
    """A square of floor, a heading from it, and its hall's first room and length so far."""

    x: int
    y: int
    dx: int
    dy: int
    origin: int
    run: int = 0

    def turned(self, turn: str) -> "Opening":
        dx, dy = {"left": (self.dy, -self.dx), "right": (-self.dy, self.dx)}.get(turn, self[2:4])
        return self._replace(dx=dx, dy=dy)


class Mark(NamedTuple):
    """Something in a hall. A fate card gives it a colour and a number."""

    kind: str
    color: str = ""
    number: int = 0


class Carver:
    def __init__(self, rooms: int, least_area: int, stream: Stream) -> None:
        side = 11 * math.isqrt(rooms * 100) // 10 + 3
        self.rock = Rock(Rect(0, 0, max(side * 11 // 10, 14), max(side * 9 // 10, 14)))
        self.stream, self.least_area = stream, least_area
        self.rooms: list[Rect] = []
        self.open: deque[Opening] = deque()
        self.steps: list[Step] = []
        self.marks: dict[Square, Mark] = {}
        self.ends: dict[Square, tuple[WayKind | None, Square]] = {}
        self.loops = 0
        self.shortcuts: set[Square] = set()  # where the ways that made loops were cut
        self._tips: list[Square] = []
        self._origins: dict[Square, int] = {}
        self._links: set[frozenset[int]] = set()
        self._endings: Counter[str] = Counter()
        self._allowance = -(-rooms // ROOMS_AN_ENDING)

    def fudge(self, what: str, room: int | None = None) -> None:
        self.steps.append(Step(None, what, room))

    def start(self, width: int, height: int, exits: int, side: Square | None = None) -> None:
        """The first room lies on the south or west edge, with the entrance outside it."""
        width, height = self._roomy(width, height)
        bounds, (dx, dy) = self.rock.bounds, side or self.stream.pick(HEADINGS[2:])
        x = 0 if dx else (bounds.width - width) * (self.stream.die(3) + 1) // 6
        y = (
            (bounds.height - height) * (self.stream.die(3) + 1) // 6
            if dx
            else bounds.height - height
        )
        rect = Rect(x, y, width, height)
        edge = rect.edge(dx, dy)
        x, y = edge[len(edge) // 2]
        for step, what in enumerate((DOOR, HALL, HALL), 1):
            self.rock.dig(x + dx * step, y + dy * step, what)
        self.entrance = x + dx * 3, y + dy * 3
        self.ends[self.entrance] = "entrance", (dx, dy)
        self._add_room(rect, exits, (dx, dy))

    def hall(self, way: Opening, length: int, mark: Mark | None = None) -> Opening | None:
        """Dig a hall, and return the way on: none if it joins other floor or has no space."""
        dug, verdict = self.survey(way, length)
        joins = verdict == "meets"
        if len(dug) <= self._leaves_room(way) and not joins:
            self.fudge("There is no space for that, so the way is walled up.")
            return None
        self.cut(way, dug, joins)
        halls = [square for square in dug if self.rock.floor[square] == HALL]
        if mark and halls:
            self.marks[halls[len(halls) // 2]] = mark
        if verdict != "clear":
            self.fudge("It meets other floor, and joins it." if joins else "It is cut short.")
        return None if joins else way._replace(x=dug[-1][0], y=dug[-1][1], run=way.run + len(dug))

    def survey(self, way: Opening, length: int) -> tuple[list[Square], str]:
        """The squares that a hall could take, and why it stops."""
        x, y, dx, dy, origin, _ = way
        dug: list[Square] = []
        for _ in range(length + self._leaves_room(way)):
            x, y = x + dx, y + dy
            verdict = self.rock.look(x, y, dx, dy)
            if verdict == "meets":
                beyond = x + dx, y + dy
                other = self._origins.get(beyond, self.rock.floor[beyond])
                two_doors = (
                    self.rock.floor[beyond] >= 0 and self._leaves_room(way) and len(dug) == 1
                )
                is_new = (
                    other not in (origin, HALL) and frozenset((origin, other)) not in self._links
                )
                if is_new and not two_doors and beyond not in self.ends:
                    return [*dug, (x, y)], "meets"
            if verdict != "clear":
                return dug, "blocked"
            dug.append((x, y))
        return dug, "clear"

    def cut(self, way: Opening, dug: list[Square], joins: bool) -> None:
        floor = self.rock.floor
        beyond = dug[-1][0] + way.dx, dug[-1][1] + way.dy
        for square in dug:
            at_start = square == dug[0] and self._leaves_room(way)
            at_end = square == dug[-1] and joins and floor[beyond] >= 0
            self.rock.dig(*square, DOOR if at_start or at_end else HALL)
            self._origins[square] = way.origin
        self._tips.append(dug[-1])
        if joins:
            self._links.add(frozenset((way.origin, self._origins.get(beyond, floor[beyond]))))
            self.loops += 1
            self.shortcuts.update(dug)

    def room(self, way: Opening, width: int, height: int, exits: int) -> bool:
        """A door and a room, shifted or shrunk if it must be."""
        x, y = way.x + way.dx, way.y + way.dy
        wanted = self._roomy(width, height)
        if self.rock.look(x, y, way.dx, way.dy) == "clear":
            for rect in self._placings(way, *wanted):
                if self.rock.fits(rect):
                    self.rock.dig(x, y, DOOR)
                    self._links.add(frozenset((way.origin, len(self.rooms))))
                    if rect[2:] != (width, height):
                        size = f"{rect.width} × {rect.height}"
                        self.fudge(
                            f"It is made {size}, to fit its place and its occupants.",
                            len(self.rooms),
                        )
                    self._add_room(rect, exits, (-way.dx, -way.dy))
                    return True
        self.fudge("There is no space for a room there.")
        return False

    def end(self, way: Opening, kind: WayKind | None) -> None:
        """Stairs, a way out, or with no kind, a dead end. Most are surplus."""
        family = "other" if kind in ("stairs up", "way out") else kind or "dead end"
        length = 2 if kind else 1 + self.stream.die(3)
        dug, verdict = self.survey(way, length)
        is_surplus = self._endings[family] >= self._allowance or way.run > LONGEST_ENDING
        if is_surplus or verdict != "clear":
            self.fudge("That is one too many, too far out or short of space, so it is walled up.")
            return
        self._endings[family] += 1
        self.cut(way, dug, joins=False)
        self.ends[dug[-1]] = kind, (way.dx, way.dy)

    def trim(self) -> None:
        if count := self.rock.trim(self._tips, self.ends):
            self.fudge(f"Halls that lead nowhere are filled in: {count}.")
        self._tips.clear()
        for square in [square for square in self.marks if square not in self.rock.floor]:
            del self.marks[square]

    def free_walls(self) -> None:
        """Give up the stairs and dead ends, which can take every wall of a few small rooms."""
        endings = [square for square in self.ends if square != self.entrance]
        self.ends = {self.entrance: self.ends[self.entrance]}
        self._tips += endings
        self._endings.clear()
        self.trim()

    def wall(self, room: int, dx: int, dy: int) -> Opening:
        """A place in a room's wall, away from its corners."""
        return Opening(*self.stream.pick(self.rooms[room].edge(dx, dy)[1:-1]), dx, dy, room)

    def _leaves_room(self, way: Opening) -> bool:
        return self.rock.floor[way.x, way.y] >= 0

    def _roomy(self, width: int, height: int) -> tuple[int, int]:
        width, height = max(width, SHORTEST_SIDE), max(height, SHORTEST_SIDE)
        while width * height < self.least_area:
            width, height = (width + 1, height) if width <= height else (width, height + 1)
        return width, height

    def _placings(self, way: Opening, width: int, height: int) -> Iterator[Rect]:
        """The room beyond a door: centred on it if it can be, then shifted, then smaller."""
        x, y = way.x + 2 * way.dx, way.y + 2 * way.dy
        while min(width, height) >= SHORTEST_SIDE and width * height >= self.least_area:
            across = height if way.dx else width
            for shift in dict.fromkeys((across // 2, 1, across - 2, 0, across - 1)):
                left = x - shift if way.dy else x if way.dx > 0 else x - width + 1
                top = y - shift if way.dx else y if way.dy > 0 else y - height + 1
                yield Rect(left, top, width, height)
            width, height = (width - 1, height) if width > height else (width, height - 1)

    def _add_room(self, rect: Rect, exits: int, entered: Square) -> None:
        self.rock.dig_room(rect, len(self.rooms))
        self.rooms.append(rect)
        sides = self.stream.shuffled(heading for heading in HEADINGS if heading != entered)
        self.open += (self.wall(len(self.rooms) - 1, *side) for side in sides[:exits])
