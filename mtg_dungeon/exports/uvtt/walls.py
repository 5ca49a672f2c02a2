"""The lines that block sight and movement, in a plan's squares."""

from collections import Counter
from collections.abc import Container, Iterator
from itertools import pairwise

from mtg_dungeon.model.map import Door, Map, Square
from mtg_dungeon.rendering.maps.plan import Plan
from mtg_dungeon.rendering.maps.walls import find_wall_loops

Point = tuple[float, float]
Line = list[Point]

# Inside the drawn pillar, so that it can be seen. Foundry drops sides under 0.3 of a square.
_PILLAR = 3 / 16


def leaf(door: Door) -> tuple[Point, Point]:
    """The ends of a door, which is drawn across the middle of its square."""
    if door.onward in ("north", "south"):
        return (door.x, door.y + 0.5), (door.x + 1, door.y + 0.5)
    return (door.x + 0.5, door.y), (door.x + 0.5, door.y + 1)


def walls(level: Map, plan: Plan) -> list[Line]:
    """The floor's outline, and the sides of each secret door.

    The format cannot keep a door secret, so it stays a square of rock. Each of its faces is a
    piece of wall to itself, which the game master can remove when it is found.
    """
    left, top = plan.origin
    secrets = sorted((d.x - left, d.y - top) for d in level.doors if d.kind == "secret")
    joints = {corner for square in secrets for corner in _corners(square)}
    joints.update(end for door in plan.doors if door.kind != "arch" for end in leaf(door))
    loops = [_straightened(loop, joints) for loop in find_wall_loops(plan.floor)]
    sides = _merged(list(_sides(secrets, plan.floor)))
    uses = Counter(point for line in (*loops, *sides) for point in line)
    return [*(_closed(loop, uses) for loop in loops), *sides]


def pillars(plan: Plan) -> Iterator[Line]:
    for each in (each for chamber in plan.chambers for each in chamber.decor):
        if each.kind == "pillar":
            x, y = each.x + 0.5, each.y + 0.5
            corners = ((-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1))
            yield [(x + across * _PILLAR, y + down * _PILLAR) for across, down in corners]


def _corners(square: Square) -> Line:
    x, y = square
    return [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)]


def _straightened(loop: list[Square], joints: Container[Point]) -> Line:
    """Only its turns, and the joints where something else meets it."""
    points: Line = []
    for before, (x, y), after in zip(
        [loop[-1], *loop[:-1]], loop, [*loop[1:], loop[0]], strict=True
    ):
        if (before[0] != after[0] and before[1] != after[1]) or (x, y) in joints:
            points.append((x, y))
        if (middle := ((x + after[0]) / 2, (y + after[1]) / 2)) in joints:
            points.append(middle)
    return points


def _sides(secrets: list[Square], floor: Container[Square]) -> Iterator[Line]:
    for x, y in secrets:
        corners = _corners((x, y))
        beside = ((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y))
        for square, ends in zip(beside, pairwise([*corners, corners[0]]), strict=True):
            if square not in floor and not (square in secrets and square < (x, y)):
                yield list(ends)


def _merged(lines: list[Line]) -> list[Line]:
    """Foundry makes walls of no length where one line ends at another's start."""
    for first in lines:
        for second in lines:
            if first is not second and first[-1] == second[0]:
                rest = [line for line in lines if line is not first and line is not second]
                return _merged([first + second[1:], *rest])
    return lines


def _closed(loop: Line, uses: Counter[Point]) -> Line:
    """It starts where no other line does, for the same reason."""
    start = min(range(len(loop)), key=lambda index: uses[loop[index]])
    return [*loop[start:], *loop[: start + 1]]
