"""Turning a rectangular room into another shape, which keeps its doors and its space."""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache
from heapq import heappop, heappush
from itertools import pairwise, product
from math import sqrt
from typing import NamedTuple

from mtg_dungeon.generate.map.widening import Need
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.map import Chamber, RoomShape, Square, list_neighbours
from mtg_dungeon.model.room_outline import Corners, trace_shape

REACH = 2  # the most squares by which a room grows into the rock on one side

_LEAST_INSIDE = 0.25  # how far inside the wall the middle of a square of floor lies
_LEAST_SIDE: dict[RoomShape, int] = {"apse": 3, "cross": 5}  # for the others it is 4
_ALL = (True, True, True, True)


class Plot(NamedTuple):
    """A rectangular room, and the limits on any shape that it takes."""

    room: Chamber
    thresholds: Collection[Square]  # the squares just inside its doors
    secret: Collection[Square]  # those of them whose doors are secret
    door_sides: Collection[Square]  # the step from a threshold to its door
    need: Need
    can_dig: Callable[[Square], bool]  # whether a square of rock is clear of all other floor


def shape_room(plot: Plot, shape: RoomShape, stream: Stream) -> Chamber | None:
    """Return the room in a shape, or None if its doors, its neighbours or its size forbid that."""
    if shape in ("cave", "glade"):
        return _build_chamber(plot.room, shape, _grow_cave(plot, stream))
    own = set(plot.room.squares())
    for left, top, width, height in _list_boxes(plot, shape):
        for corners in _list_cuts(shape, width, height):
            depths = _measure_depths(shape, width, height, corners)
            if (
                len(depths) >= plot.need.area
                and all((x - left, y - top) in depths for x, y in plot.thresholds)
                # A secret door in a bend would need a recess, which would give it away.
                and all(depths[x - left, y - top] > 0.49 for x, y in plot.secret)
            ):
                floor = {(left + x, top + y) for x, y in depths}
                if all(map(plot.can_dig, floor - own)):
                    return _build_chamber(plot.room, shape, floor)
    return None


def _list_boxes(plot: Plot, shape: RoomShape) -> list[tuple[int, int, int, int]]:
    """Return the boxes that a shape might fill, nearest first to the room's own.

    A wall with a door in it stays where it is.
    """
    room, least = plot.room, max(_LEAST_SIDE.get(shape, 4), plot.need.side)
    sides = ((-1, 0), (0, -1), (1, 0), (0, 1))
    moves = ((0,) if side in plot.door_sides else range(-1, REACH + 1) for side in sides)
    boxes = []
    for west, north, east, south in product(*moves):
        width, height = room.width + west + east, room.height + north + south
        is_fit = {"round": width == height, "oval": width != height}.get(shape, True)
        if is_fit and min(width, height) >= least:
            change = sum(abs(2 * move - 1) for move in (west, north, east, south))
            boxes.append((change, width * height, (room.x - west, room.y - north, width, height)))
    return [box for *_, box in sorted(boxes)]


def _list_cuts(shape: RoomShape, width: int, height: int) -> Iterator[Corners]:
    """Yield each set of corners that a shape may cut from a box: for an apse, those of one end."""
    if shape != "apse":
        yield _ALL
        return
    if height >= width:
        yield from ((True, True, False, False), (False, False, True, True))
    if width >= height:
        yield from ((False, True, True, False), (True, False, False, True))


@cache
def _measure_depths(shape: RoomShape, width: int, height: int, cut: Corners) -> dict[Square, float]:
    """Return the squares of a shape's floor, each with how far its middle is from the wall.

    A shape whose points would hold no square has none.
    """
    squares = product(range(width), range(height))
    if shape == "cross":
        arm = max(min(width, height) // 4, 1)
        return {
            (x, y): 0.5 for x, y in squares if arm <= x < width - arm or arm <= y < height - arm
        }
    points = trace_shape(shape, width, height, cut)
    walls = [
        (a, b, c - a, d - b, sqrt((c - a) * (c - a) + (d - b) * (d - b)))
        for (a, b), (c, d) in pairwise((*points, points[0]))
    ]
    depths = {
        (x, y): min(
            ((y + 0.5 - b) * run - (x + 0.5 - a) * rise) / length
            for a, b, run, rise, length in walls
        )
        for x, y in squares
    }
    corners = ((0, 0), (width - 1, 0), (width - 1, height - 1), (0, height - 1))
    gone = {corner for corner, is_cut in zip(corners, cut, strict=True) if is_cut}
    floor = {s: depth for s, depth in depths.items() if depth >= _LEAST_INSIDE and s not in gone}
    # A room's outline is worked out from the box round its floor, so the two boxes must be one.
    return floor if (0, height // 2) in floor and (width // 2, 0) in floor else {}


def _grow_cave(plot: Plot, stream: Stream) -> set[Square]:
    """Return a lobed floor, grown a square at a time from the room's middle and its doors."""
    room, own = plot.room, set(plot.room.squares())
    middle_x, middle_y = room.x + (room.width - 1) / 2, room.y + (room.height - 1) / 2
    xs = range(room.x - REACH, room.x + room.width + REACH)
    ys = range(room.y - REACH, room.y + room.height + REACH)
    lobes = [(stream.pick(xs), stream.pick(ys)) for _ in range(4)]

    def rank(x: int, y: int) -> float:
        """Return a number that is lower for a square near the middle, or near a lobe."""
        across, down = (x - middle_x) / room.width, (y - middle_y) / room.height
        to_lobe = min(abs(x - a) + abs(y - b) for a, b in lobes)
        return sqrt(across * across + down * down) + min(to_lobe, 4) * 0.07

    floor = _find_core(plot)
    seen = set(floor)
    edge: list[tuple[float, Square]] = []

    def open_around(square: Square) -> None:
        """Put on the growing edge each neighbour of a square that could be floor."""
        for x, y in list_neighbours(square):
            if (x, y) not in seen and x in xs and y in ys:
                seen.add((x, y))
                if (x, y) in own or plot.can_dig((x, y)):
                    heappush(edge, (rank(x, y), (x, y)))

    for square in sorted(floor):
        open_around(square)
    # It may fall short of its aim, but only after it has taken all of its old floor.
    roomy = len(own) + 4 if len(own) < 30 else len(own)
    aim = max(plot.need.area, min(roomy, len(own) - 4 + sum(map(plot.can_dig, _list_rim(room)))))
    while edge and len(floor) < aim:
        _, square = heappop(edge)
        floor.add(square)
        open_around(square)
    floor.update([s for _, s in edge if sum(n in floor for n in list_neighbours(s)) > 2])
    return floor


def _list_rim(room: Chamber) -> Iterable[Square]:
    """Return the squares of wall along a rectangular room's four sides."""
    xs, ys = range(room.x, room.x + room.width), range(room.y, room.y + room.height)
    return (*product(xs, (ys.start - 1, ys.stop)), *product((xs.start - 1, xs.stop), ys))


def _find_core(plot: Plot) -> set[Square]:
    """Return what a cave must keep: space for its widest monster, and ways to its doors."""
    room, side = plot.room, plot.need.side
    left, top = room.x + (room.width - side + 1) // 2, room.y + (room.height - side + 1) // 2
    core = set(product(range(left, left + side), range(top, top + side)))
    to_x, to_y = room.label
    for x, y in plot.thresholds:
        core.add((x, y))
        while (x, y) != room.label:
            # Both squares of each slanting step are kept, so the way is never a crawl.
            next_x, next_y = x + (x < to_x) - (x > to_x), y + (y < to_y) - (y > to_y)
            core.update(((next_x, y), (x, next_y), (next_x, next_y)))
            x, y = next_x, next_y
    return core


def _build_chamber(room: Chamber, shape: RoomShape, floor: set[Square]) -> Chamber:
    """Return a room with this floor, in the least box that holds it."""
    xs, ys = zip(*floor, strict=True)
    left, top = min(xs), min(ys)
    width, height = max(xs) + 1 - left, max(ys) + 1 - top
    box = Chamber(room.room, left, top, width, height, room.label)
    label = room.label if shape in ("cave", "glade") else (left + width // 2, top + height // 2)
    cut = tuple(square for square in box.squares() if square not in floor)
    return Chamber(room.room, left, top, width, height, label, shape=shape, cut=cut)
