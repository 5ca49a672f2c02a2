"""The true line of a built room's wall, where it is curved or runs across the grid."""

from functools import cache
from math import sqrt

from mtg_dungeon.model.map import Chamber, RoomShape

Point = tuple[float, float]
Corners = tuple[bool, ...]  # which of a box's corners are cut off, clockwise from the north-west

CURVED: tuple[RoomShape, ...] = ("round", "oval", "apse")
OFF_THE_GRID: tuple[RoomShape, ...] = (*CURVED, "octagon", "hexagon")

# The squares of the sines of a quarter turn in eight steps. Sines could differ between machines,
# and square roots cannot.
_SQUARED_SINES = (0, 0.0381, 0.1464, 0.3087, 0.5, 0.6913, 0.8536, 0.9619, 1)


def outline_of(chamber: Chamber) -> list[Point]:
    """Return the corners, clockwise, of the wall of a room whose shape is `OFF_THE_GRID`."""
    left, top = chamber.x, chamber.y
    right, bottom = left + chamber.width - 1, top + chamber.height - 1
    corners = ((left, top), (right, top), (right, bottom), (left, bottom))
    cut = tuple(corner in chamber.cut for corner in corners)
    points = trace_shape(chamber.shape, chamber.width, chamber.height, cut)
    return [(left + x, top + y) for x, y in points]


@cache
def trace_shape(shape: RoomShape, width: int, height: int, cut: Corners) -> tuple[Point, ...]:
    """Return the corners, clockwise, of a shape that fills a box whose top left is (0, 0)."""
    half = min(width, height) / 2
    slant = min(max(round(half * 0.58), 1), half)
    # The north-west corner, from the west wall to the north one. The others mirror it.
    bend: list[Point]
    if shape in CURVED:
        bend = [(half * (1 - sqrt(1 - s)), half * (1 - sqrt(s))) for s in _SQUARED_SINES]
    elif shape == "hexagon":
        bend = [(0, half), (slant, 0)] if width >= height else [(0, slant), (half, 0)]
    else:
        bend = [(0, slant), (slant, 0)]
    points: list[Point] = []
    for index, is_cut in enumerate(cut):
        for x, y in (bend[:: -1 if index % 2 else 1]) if is_cut else [(0, 0)]:
            points.append((width - x if index in (1, 2) else x, height - y if index > 1 else y))
    return tuple(dict.fromkeys(points))
