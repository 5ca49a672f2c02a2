"""The carver, which digs the halls and rooms that a procedure asks for, as far as they fit."""

import math
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from mtg_dungeon.generate.map.rock import DOOR, HALL, HEADINGS, Rect, Rock, Verdict
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Step
from mtg_dungeon.model.map import Square, WayKind

SHORTEST_SIDE = 3
LONGEST_ENDING = 6
ROOMS_AN_ENDING = 12  # this many rooms keep one stairway down, one other way and one dead end
NO_SPACE_FOR_ROOM = Step(None, "There is no space for a room there.")


class Opening(NamedTuple):
    """A place to dig on from: a square of floor, and a heading (dx, dy)."""

    x: int
    y: int
    dx: int
    dy: int
    origin: int  # the index of the room that its hall began from
    run: int = 0  # the length of that hall so far

    def turn(self, turn: str) -> "Opening":
        """Return this opening turned "left" or "right", or for any other word, heading on."""
        dx, dy = {"left": (self.dy, -self.dx), "right": (-self.dy, self.dx)}.get(
            turn, (self.dx, self.dy)
        )
        return self._replace(dx=dx, dy=dy)


class Mark(NamedTuple):
    """A note that a hall holds a pit, a trap or monsters. A fate card adds colour and number."""

    kind: str
    color: str = ""
    number: int = 0


class Carver:
    """A level that is being dug: its rock, its rooms, its open ways and a log of its steps.

    What does not fit is fudged (moved, shrunk or left out), and the log says so.
    """

    def __init__(self, rooms: int, least_area: int, stream: Stream) -> None:
        side = 11 * math.isqrt(rooms * 100) // 10 + 3
        self.rock = Rock(Rect(0, 0, max(side * 11 // 10, 14), max(side * 9 // 10, 14)))
        self.stream, self.least_area = stream, least_area
        self.rooms: list[Rect] = []
        self.openings: deque[Opening] = deque()  # those still to be followed
        self.steps: list[Step] = []
        self.marks: dict[Square, Mark] = {}
        self.ends: dict[Square, tuple[WayKind | None, Square]] = {}  # a kind and a heading
        self.loops = 0
        self.shortcuts: set[Square] = set()  # where the ways that made loops were cut
        self._tips: list[Square] = []  # the ends of the halls dug since the last trim
        self._origins: dict[Square, int] = {}
        self._links: set[frozenset[int]] = set()  # the pairs of rooms that are joined
        self._endings: Counter[str] = Counter()
        self._allowance = -(-rooms // ROOMS_AN_ENDING)

    def log_fudge(self, what: str, room: int | None = None) -> None:
        """Log a change that no draw called for, with the index of its room if it has one."""
        self.steps.append(Step(None, what, room))

    def dig_first_room(
        self, width: int, height: int, exits: int, side: Square | None = None
    ) -> None:
        """Dig the first room on the south or west edge, with the entrance outside it."""
        width, height = self._enlarge_to_minimum(width, height)
        bounds, (dx, dy) = self.rock.bounds, side or self.stream.pick(HEADINGS[2:])
        x = 0 if dx else (bounds.width - width) * (self.stream.die(3) + 1) // 6
        y = (
            (bounds.height - height) * (self.stream.die(3) + 1) // 6
            if dx
            else bounds.height - height
        )
        rect = Rect(x, y, width, height)
        edge = rect.edge_facing(dx, dy)
        x, y = edge[len(edge) // 2]
        for step, what in enumerate((DOOR, HALL, HALL), 1):
            self.rock.dig(x + dx * step, y + dy * step, what)
        self.entrance = x + dx * 3, y + dy * 3
        self.ends[self.entrance] = "entrance", (dx, dy)
        self._add_room(rect, exits, (dx, dy))

    def dig_hall(self, way: Opening, length: int, mark: Mark | None = None) -> Opening | None:
        """Dig a hall, and return the way on, or None if it joins other floor or has no space."""
        dug, verdict = self.probe_hall(way, length)
        joins = verdict == "meets"
        if len(dug) <= self._is_in_room(way) and not joins:
            self.log_fudge("There is no space for that, so the way is walled up.")
            return None
        self.dig_squares(way, dug, joins)
        halls = [square for square in dug if self.rock.floor[square] == HALL]
        if mark and halls:
            self.marks[halls[len(halls) // 2]] = mark
        if verdict != "clear":
            self.log_fudge("It meets other floor, and joins it." if joins else "It is cut short.")
        return None if joins else way._replace(x=dug[-1][0], y=dug[-1][1], run=way.run + len(dug))

    def probe_hall(self, way: Opening, length: int) -> tuple[list[Square], Verdict]:
        """Return the squares that a hall of this length could take, and why it stops.

        Nothing is dug. It is "clear" for its whole length, is "blocked", or "meets" floor that it
        may join.
        """
        x, y, dx, dy, origin = way.x, way.y, way.dx, way.dy, way.origin
        dug: list[Square] = []
        for _ in range(length + self._is_in_room(way)):
            x, y = x + dx, y + dy
            verdict = self.rock.probe_square(x, y, dx, dy)
            if verdict == "meets":
                beyond = x + dx, y + dy
                other = self._origins.get(beyond, self.rock.floor[beyond])
                two_doors = self.rock.floor[beyond] >= 0 and self._is_in_room(way) and len(dug) == 1
                is_new = (
                    other not in (origin, HALL) and frozenset((origin, other)) not in self._links
                )
                if is_new and not two_doors and beyond not in self.ends:
                    return [*dug, (x, y)], "meets"
            if verdict != "clear":
                return dug, "blocked"
            dug.append((x, y))
        return dug, "clear"

    def dig_squares(self, way: Opening, dug: list[Square], joins: bool) -> None:
        """Dig the squares that `probe_hall` gave, with a door wherever they touch a room.

        With `joins`, they reach other floor, and are counted as a loop.
        """
        floor = self.rock.floor
        beyond = dug[-1][0] + way.dx, dug[-1][1] + way.dy
        for square in dug:
            at_start = square == dug[0] and self._is_in_room(way)
            at_end = square == dug[-1] and joins and floor[beyond] >= 0
            self.rock.dig(*square, DOOR if at_start or at_end else HALL)
            self._origins[square] = way.origin
        self._tips.append(dug[-1])
        if joins:
            self._links.add(frozenset((way.origin, self._origins.get(beyond, floor[beyond]))))
            self.loops += 1
            self.shortcuts.update(dug)

    def dig_room(self, way: Opening, width: int, height: int, exits: int) -> bool:
        """Dig a door and a room, shifted or shrunk if need be, and return whether it fitted."""
        x, y = way.x + way.dx, way.y + way.dy
        wanted = self._enlarge_to_minimum(width, height)
        if self.rock.probe_square(x, y, way.dx, way.dy) == "clear":
            for rect in self._list_room_placements(way, *wanted):
                if self.rock.has_space_for(rect):
                    self.rock.dig(x, y, DOOR)
                    self._links.add(frozenset((way.origin, len(self.rooms))))
                    if (rect.width, rect.height) != (width, height):
                        size = f"{rect.width} × {rect.height}"
                        self.log_fudge(
                            f"It is made {size}, to fit its place and its occupants.",
                            len(self.rooms),
                        )
                    self._add_room(rect, exits, (-way.dx, -way.dy))
                    return True
        self.steps.append(NO_SPACE_FOR_ROOM)
        return False

    def dig_ending(self, way: Opening, kind: WayKind | None) -> None:
        """Dig stairs, a way out, or with no `kind`, a dead end, unless it is surplus or blocked."""
        family = "other" if kind in ("stairs up", "way out") else kind or "dead end"
        length = 2 if kind else 1 + self.stream.die(3)
        dug, verdict = self.probe_hall(way, length)
        is_surplus = self._endings[family] >= self._allowance or way.run > LONGEST_ENDING
        if is_surplus or verdict != "clear":
            self.log_fudge(
                "That is one too many, too far out or short of space, so it is walled up."
            )
            return
        self._endings[family] += 1
        self.dig_squares(way, dug, joins=False)
        self.ends[dug[-1]] = kind, (way.dx, way.dy)

    def fill_loose_halls(self) -> None:
        """Fill in the newly dug halls that lead nowhere, and drop the marks that were in them."""
        if count := self.rock.fill_dead_ends(self._tips, self.ends):
            self.log_fudge(f"Halls that lead nowhere are filled in: {count}.")
        self._tips.clear()
        for square in [square for square in self.marks if square not in self.rock.floor]:
            del self.marks[square]

    def remove_endings(self) -> None:
        """Fill in every stairway, way out and dead end except the entrance.

        They can take up every wall of a few small rooms.
        """
        endings = [square for square in self.ends if square != self.entrance]
        self.ends = {self.entrance: self.ends[self.entrance]}
        self._tips += endings
        self._endings.clear()
        self.fill_loose_halls()

    def list_endings(self, *kinds: WayKind | None) -> list[Square]:
        """Return the last squares of the endings of these kinds, but never the entrance's."""
        return [s for s, (kind, _) in self.ends.items() if kind in kinds and s != self.entrance]

    def wall_up(self, ending: Square, why: str) -> None:
        """Fill in one ending and the hall that leads only to it, and log the reason."""
        del self.ends[ending]
        self.log_fudge(why)
        self.rock.fill_dead_ends([ending], self.ends)
        self.fill_loose_halls()

    def list_wall_openings(self, room: int, sides: Iterable[Square]) -> Iterator[Opening]:
        """Yield every opening in these walls of a room, each wall's from its middle outwards."""
        for side in sides:
            edge = self.rooms[room].edge_facing(*side)
            for _, square in sorted((abs(2 * n + 1 - len(edge)), s) for n, s in enumerate(edge)):
                yield Opening(*square, *side, room)

    def pick_wall_opening(self, room: int, dx: int, dy: int) -> Opening:
        """Return a random opening in the wall of a room that faces (dx, dy), away from corners."""
        return Opening(*self.stream.pick(self.rooms[room].edge_facing(dx, dy)[1:-1]), dx, dy, room)

    def _is_in_room(self, way: Opening) -> bool:
        """Return whether an opening's square is in a room, so that a door must come next."""
        return self.rock.floor[way.x, way.y] >= 0

    def _enlarge_to_minimum(self, width: int, height: int) -> tuple[int, int]:
        """Return a room's width and height, enlarged if need be to the least side and area."""
        width, height = max(width, SHORTEST_SIDE), max(height, SHORTEST_SIDE)
        while width * height < self.least_area:
            width, height = (width + 1, height) if width <= height else (width, height + 1)
        return width, height

    def _list_room_placements(self, way: Opening, width: int, height: int) -> Iterator[Rect]:
        """Yield places for the room beyond a door: centred on it, then shifted, then smaller."""
        x, y = way.x + 2 * way.dx, way.y + 2 * way.dy
        while min(width, height) >= SHORTEST_SIDE and width * height >= self.least_area:
            across = height if way.dx else width
            for shift in dict.fromkeys((across // 2, 1, across - 2, 0, across - 1)):
                left = x - shift if way.dy else x if way.dx > 0 else x - width + 1
                top = y - shift if way.dx else y if way.dy > 0 else y - height + 1
                yield Rect(left, top, width, height)
            width, height = (width - 1, height) if width > height else (width, height - 1)

    def _add_room(self, rect: Rect, exits: int, entered: Square) -> None:
        """Dig a room, and queue up to `exits` openings, none on the side it is `entered` by."""
        self.rock.dig_room(rect, len(self.rooms))
        self.rooms.append(rect)
        sides = self.stream.shuffled(heading for heading in HEADINGS if heading != entered)
        self.openings += (
            self.pick_wall_opening(len(self.rooms) - 1, *side) for side in sides[:exits]
        )
