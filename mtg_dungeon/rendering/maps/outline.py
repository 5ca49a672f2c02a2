"""The line of a plan's walls, in squares. The picture and the exported walls both follow it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise

from mtg_dungeon.model.map import Chamber, Square
from mtg_dungeon.model.room_outline import OFF_THE_GRID, Point, outline_of
from mtg_dungeon.rendering.maps.drawing import Wobble
from mtg_dungeon.rendering.maps.plan import Plan

_ROUGH = "rough"
# What a square's length of wall follows: a room's own outline, rough rock, or else the grid.
_Course = Chamber | str | None


def find_wall_loops(floor: frozenset[Square]) -> list[list[Square]]:
    """Return each closed wall as the grid's corners along it, with the floor on the right."""
    edges: dict[Square, list[Square]] = {}
    for x, y in sorted(floor):
        if (x, y - 1) not in floor:
            edges.setdefault((x, y), []).append((x + 1, y))
        if (x + 1, y) not in floor:
            edges.setdefault((x + 1, y), []).append((x + 1, y + 1))
        if (x, y + 1) not in floor:
            edges.setdefault((x + 1, y + 1), []).append((x, y + 1))
        if (x - 1, y) not in floor:
            edges.setdefault((x, y + 1), []).append((x, y))
    loops = []
    for corner in edges:
        loop = []
        while edges[corner]:
            loop.append(corner)
            corner = edges[corner].pop()
        if loop:
            loops.append(loop)
    return loops


def find_sides(start: Square, end: Square) -> tuple[Square, Square]:
    """Return the squares to the right and to the left of one step along a loop."""
    (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
    right = x + (across - down - 1) // 2, y + (across + down - 1) // 2
    return right, (right[0] + down, right[1] - across)


@lru_cache(maxsize=2)
def trace_outline(plan: Plan) -> list[list[Point]]:
    """Return each closed wall as the points along it, with the floor on the right.

    The corners of doorways, and of the plan's secret doors, are always among them.
    """
    courses: dict[Square, _Course] = {}
    if plan.walls in ("rock", "trees"):
        courses = dict.fromkeys(plan.floor, _ROUGH)
    for room in plan.chambers:
        own = _ROUGH if room.shape in ("cave", "glade") else None
        courses.update(dict.fromkeys(room.squares(), room if room.shape in OFF_THE_GRID else own))
    courses.update(((each.x, each.y), None) for each in plan.doors)
    courses.update(((each.x, each.y), None) for each in plan.ways)
    loops = find_wall_loops(plan.floor)
    if not any(courses.values()):
        return [[*loop] for loop in loops]
    return [list(_shape_loop(loop, courses, plan)) for loop in loops]


def _shape_loop(loop: list[Square], courses: dict[Square, _Course], plan: Plan) -> Iterator[Point]:
    """Yield the points of one closed wall, with each stretch of it in its own shape."""
    steps = []
    for start, end in pairwise((*loop, loop[0])):
        inside, outside = find_sides(start, end)
        steps.append((None if outside in plan.secret_doors else courses.get(inside), start, end))
    first = next((n for n, step in enumerate(steps) if step[0] is not steps[n - 1][0]), 0)
    for course, group in groupby(steps[first:] + steps[:first], key=lambda step: step[0]):
        stretch = list(group)
        corners = [*(start for _, start, _ in stretch), stretch[-1][2]]
        if course is None:
            yield from corners[:-1]
        elif isinstance(course, Chamber):
            yield from _follow_room(course, corners[0], corners[-1])
        else:
            yield from _roughen(corners, jagged=plan.walls != "trees")


def _follow_room(room: Chamber, start: Square, end: Square) -> list[Point]:
    """Return the points of a room's own outline from one door's jamb up to the next."""
    points = outline_of(room)
    (leaves, first), (arrives, last) = (_meet_outline(room, points, at) for at in (start, end))
    arrives += len(points) if arrives <= leaves else 0
    between = (points[n % len(points)] for n in range(int(leaves) + 1, int(arrives) + 1))
    return [point for point in dict.fromkeys((start, first, *between, last)) if point != end]


def _meet_outline(room: Chamber, points: Sequence[Point], jamb: Square) -> tuple[float, Point]:
    """Return where a doorway's side meets an outline: how many points along it, and the point."""
    axis = 0 if jamb[1] in (room.y, room.y + room.height) else 1
    met: list[tuple[float, float, Point]] = []
    for index, (a, b) in enumerate(pairwise((*points, points[0]))):
        if a[axis] != b[axis] and 0 <= (part := (jamb[axis] - a[axis]) / (b[axis] - a[axis])) <= 1:
            other = round(a[1 - axis] + part * (b[1 - axis] - a[1 - axis]), 3)
            point: Point = (other, jamb[1]) if axis else (jamb[0], other)
            met.append((abs(other - jamb[1 - axis]), (index + part) % len(points), point))
    _, along, point = min(met, default=(0, 0, jamb))
    return along, point


def _roughen(corners: Sequence[Square], *, jagged: bool) -> Iterator[Point]:
    """Yield a wandering line from the first of some corners up to the last, which stay put.

    It never leaves out the middle of a square of floor, nor takes in that of one of rock.
    """
    roll = Wobble("outline").roll
    moved: list[Point] = [corners[0]]
    for (a, b), (x, y), (c, d) in zip(corners, corners[1:], corners[2:], strict=False):
        turn = (x - a) * (d - y) - (y - b) * (c - x)  # 1 round the floor, -1 round the rock
        bulge = 0 if turn < 0 else roll(x, y, 5) / 1023 * (0.13 if jagged else 0.06)
        # Both sides of a hall sway alike, so that it winds and is never pinched.
        sway = (0.1 if turn else 0.32) / 1023
        moved.append(
            (
                (a + 2 * x + c) / 4 + (d - b) * bulge + (roll(y, 0, 6) - 512) * sway,
                (b + 2 * y + d) / 4 - (c - a) * bulge + (roll(x, 0, 7) - 512) * sway,
            )
        )
    moved.append(corners[-1])
    yield corners[0]
    shake = (0.15 if jagged else 0.05) / 31
    for (x, y), ((left, top), (right, bottom)) in zip(corners, pairwise(moved), strict=False):
        for purpose, part in ((8, 0.22), (9, 0.74)):
            across, down = divmod(roll(x, y, purpose), 32)
            yield (
                round(left + (right - left) * part + (across - 15.5) * shake, 2),
                round(top + (bottom - top) * part + (down - 15.5) * shake, 2),
            )
