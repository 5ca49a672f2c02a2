"""Making each room big enough for its occupants and the party.

A cramped room gets a new row or column of squares, which runs across the whole map. Whatever is in
line with it stretches too, so nothing can collide, and every route stays as it was.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from mtg_dungeon.games.nature import nature_of
from mtg_dungeon.generate.balance.crowds import MORE_THAN_THE_PARTY
from mtg_dungeon.generate.map.survey import BareMap
from mtg_dungeon.model.dungeon import Room, Step
from mtg_dungeon.model.map import Chamber, Map, Square
from mtg_dungeon.model.options import Options

SQUARES_ACROSS = {"Large": 2, "Huge": 3, "Gargantuan": 4}  # a smaller monster takes one
FLOOR_FOR_A_SQUARE = 2  # for each square that someone stands on, so that half of the floor is free
SPACE_TO_PASS = 2  # squares beside the widest monster


class Need(NamedTuple):
    """The least area and the least side of a room, in squares."""

    area: int
    side: int


def least_area_for(options: Options) -> int:
    """Return the area that every room is carved with, before it is known what each one holds."""
    return max(options.room_die + options.party, FLOOR_FOR_A_SQUARE * (options.party + 2))


def measure_need(room: Room, options: Options) -> Need:
    """Return the space for a room's monsters, any that tuning may add, and the party."""
    blocks = [room.blocks[monster.block] for monster in room.monsters]
    widths = [SQUARES_ACROSS.get(nature_of(block).size, 1) for block in blocks]
    taken = options.party + sum(width**2 for width in widths)
    if options.balance and blocks:
        common = (w for w, block in zip(widths, blocks, strict=True) if not block.is_legendary)
        places = max(options.party + MORE_THAN_THE_PARTY - len(blocks), 0)
        # Tuning copies the plainest monster, and seldom fills every place.
        taken += places * min(common, default=1) ** 2 // 2
    return Need(FLOOR_FOR_A_SQUARE * taken, max(widths, default=1) + SPACE_TO_PASS)


def widen_rooms(bare: BareMap, needs: Sequence[Need]) -> BareMap:
    """Return the map stretched until each room, in the order of their numbers, meets its need."""
    plan = bare.map
    across, down = _Axis(plan, 0), _Axis(plan, 1)

    def is_cramped(chamber: Chamber) -> bool:
        width, height, need = (
            across.length_of(chamber),
            down.length_of(chamber),
            needs[chamber.room - 1],
        )
        return width * height < need.area or min(width, height) < need.side

    cramped = sorted(filter(is_cramped, plan.chambers), key=lambda c: -needs[c.room - 1].area)
    if not cramped:
        return bare
    widened = {chamber.room for chamber in cramped}
    while cramped:
        chamber = cramped[0]
        axis = across if across.length_of(chamber) <= down.length_of(chamber) else down
        axis.add_line(chamber, cramped)
        cramped = list(filter(is_cramped, cramped))
    stretch = _Stretch(across, down)
    plan = stretch.apply(plan)
    steps = (
        Step(None, f"It is widened to {c.width} × {c.height}, with all in line with it.", c.room)
        for c in plan.chambers
        if c.room in widened
    )
    marks = tuple((stretch.move(*square), mark) for square, mark in bare.marks)
    return BareMap(plan, marks, (*bare.steps, *steps))


class _Axis:
    """The columns (axis 0) or the rows (axis 1) of a map, and the new ones put after each."""

    def __init__(self, plan: Map, axis: int) -> None:
        self._axis = axis
        self.added = [0] * (plan.width, plan.height)[axis]
        self._doors = {(door.x, door.y) for door in plan.doors}
        self._spans = {chamber.room: self._find_span(chamber) for chamber in plan.chambers}
        # How much a new line would stretch, with a room counted as two halls.
        self._crossed = Counter(square[axis] for hall in plan.halls for square in hall)
        for first, last in self._spans.values():
            self._crossed.update([*range(first, last)] * 2)

    def length_of(self, chamber: Chamber) -> int:
        """Return a room's length along this axis, with the lines that have been added."""
        first, last = self._spans[chamber.room]
        return (chamber.width, chamber.height)[self._axis] + sum(self.added[first:last])

    def lead_of(self, chamber: Chamber) -> int:
        """Return how many new lines a room gains before its first."""
        return sum(self.added[self._spans[chamber.room][0] : (chamber.x, chamber.y)[self._axis]])

    def add_line(self, chamber: Chamber, cramped: Sequence[Chamber]) -> None:
        """Put a new line through a room, where it helps the most others and stretches the least."""
        spans = [self._spans[other.room] for other in cramped]

        def rank(line: int) -> tuple[int, int]:
            return -sum(first <= line < last for first, last in spans), self._crossed[line]

        self.added[min(range(*self._spans[chamber.room]), key=rank)] += 1

    def _find_span(self, chamber: Chamber) -> tuple[int, int]:
        """Return a room's first and last line, with its wall at an end that has a door.

        A room grows over a new line between it and its door, since the two must touch.
        """
        xs = range(chamber.x, chamber.x + chamber.width)
        ys = range(chamber.y, chamber.y + chamber.height)
        along, over = (ys, xs) if self._axis else (xs, ys)

        def has_door(line: int) -> bool:
            return any(((n, line) if self._axis else (line, n)) in self._doors for n in over)

        return along[0] - has_door(along[0] - 1), along[-1] + has_door(along[-1] + 1)


class _Stretch:
    """Where everything on a map goes, once its new lines are put in."""

    def __init__(self, across: _Axis, down: _Axis) -> None:
        self._across, self._down = across, down
        self._xs = [0, *accumulate(1 + count for count in across.added)]
        self._ys = [0, *accumulate(1 + count for count in down.added)]

    def move(self, x: int, y: int) -> Square:
        """Return where a square goes."""
        return self._xs[x], self._ys[y]

    def apply(self, plan: Map) -> Map:
        """Return an unfurnished map, stretched."""
        xs, ys, doors = self._xs, self._ys, {(door.x, door.y) for door in plan.doors}
        return Map(
            width=xs[-1],
            height=ys[-1],
            chambers=tuple(map(self._stretch_chamber, plan.chambers)),
            halls=tuple(self._stretch_hall(hall, doors) for hall in plan.halls),
            doors=tuple(replace(door, x=xs[door.x], y=ys[door.y]) for door in plan.doors),
            ways=tuple(replace(way, x=xs[way.x], y=ys[way.y]) for way in plan.ways),
        )

    def _stretch_chamber(self, chamber: Chamber) -> Chamber:
        """Return a chamber in its new place and size."""
        x = self._xs[chamber.x] - self._across.lead_of(chamber)
        y = self._ys[chamber.y] - self._down.lead_of(chamber)
        width, height = self._across.length_of(chamber), self._down.length_of(chamber)
        return Chamber(chamber.room, x, y, width, height, (x + width // 2, y + height // 2))

    def _stretch_hall(self, hall: Sequence[Square], doors: set[Square]) -> tuple[Square, ...]:
        """Return a hall's squares, with new ones in the gaps along it and up to its doors."""
        xs, ys, own, squares = self._xs, self._ys, set(hall), []
        for x, y in hall:
            squares.append((xs[x], ys[y]))
            for near in (x - 1, x + 1):
                if (near, y) in own or (near, y) in doors:
                    step = near - x
                    squares += ((new, ys[y]) for new in range(xs[x], xs[near], step))
            for near in (y - 1, y + 1):
                if (x, near) in own or (x, near) in doors:
                    step = near - y
                    squares += ((xs[x], new) for new in range(ys[y], ys[near], step))
        return tuple(dict.fromkeys(squares))
