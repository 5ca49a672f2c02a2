"""What lies outside the floor, other than hatched rock: courses of masonry, or a wood."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import pairwise, product
from math import sqrt

from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.map import STEPS, Square, list_neighbours
from mtg_dungeon.model.room_outline import Point
from mtg_dungeon.rendering.maps.drawing import (
    SQUARE,
    Stamps,
    Wobble,
    centre_of,
    draw_line,
    draw_shape,
)

_AROUND = tuple(product((-1, 0, 1), repeat=2))
_STONE = "#c2c2c2"
_KINDS_OF_CROWN = 6
# Twelve directions round a circle. Sines could differ between machines.
_COMPASS = (
    (2, 0), (7, 4), (4, 7), (0, 2), (-4, 7), (-7, 4),
    (-2, 0), (-7, -4), (-4, -7), (0, -2), (4, -7), (7, -4),
)  # fmt: skip


def draw_masonry(outline_id: str, loops: Sequence[Sequence[Point]]) -> str:
    """Return an even course of blocks along the outside of the walls."""
    use = f'<use href="#{outline_id}" fill="none" stroke-linejoin="miter" stroke-miterlimit="2"'
    joints = "".join(
        f"M{x:.0f} {y:.0f}l{rise * 35:.0f} {-run * 35:.0f}" for x, y, run, rise in _pace(loops, 0)
    )
    course = f'{use} stroke-width="75"/>{use} stroke="{_STONE}" stroke-width="69"/>'
    return course + draw_line(joints, 2.6)


def draw_ruined_masonry(loops: Sequence[Sequence[Point]], wobble: Wobble) -> str:
    """Return a course of blocks along the outside of the walls, with some gone and some tumbled."""
    blocks = []
    for x, y, run, rise in _pace(loops, 0.25):
        roll = wobble.roll(round(x), round(y), 17)
        if roll < 170:
            continue
        out, tilt = (20 + roll % 13, (roll % 9 - 4) / 6) if roll < 340 else (3, (roll % 5 - 2) / 30)
        x, y, deep = x + rise * out, y - run * out, 20 + roll % 11
        size = sqrt(1 + tilt * tilt) * (1.4 if out > 3 else 1)
        run, rise = (run - rise * tilt) / size, (rise + run * tilt) / size
        blocks.append(
            f"M{x - run * 16:.0f} {y - rise * 16:.0f}l{rise * deep:.0f} {-run * deep:.0f}"
            f"l{run * 32:.0f} {rise * 32:.0f}l{-rise * deep:.0f} {run * deep:.0f}z"
        )
    return draw_shape("".join(blocks), _STONE, 2.8)


def _pace(
    loops: Sequence[Sequence[Point]], lead: float
) -> Iterator[tuple[float, float, float, float]]:
    """Yield a point for each half square along some walls, and a unit step along them.

    Each straight length starts afresh, `lead` from its corner, so that no two joints cross.
    """
    for loop in loops:
        ahead = lead
        for (x, y), (a, b) in pairwise((*loop, loop[0])):
            length = sqrt((a - x) * (a - x) + (b - y) * (b - y))
            ahead = lead if length >= 1 else ahead
            while ahead < length:
                run, rise = (a - x) / length, (b - y) / length
                yield (x + run * ahead) * SQUARE, (y + rise * ahead) * SQUARE, run, rise
                ahead += 0.5
            ahead -= length


def draw_trees(
    floor: frozenset[Square], mouths: Collection[Square], wobble: Wobble, stamps: Stamps
) -> Iterator[str]:
    """Yield the crowns of the trees round a floor: a loose outer row, and then a close inner one.

    None stands outside `mouths`, the squares of floor that open to the outside.
    """
    near = {(x + a, y + b) for x, y in floor.difference(mouths) for a, b in _AROUND} - floor
    far = {square for each in near for square in list_neighbours(each)} - near - floor
    for x, y in mouths:
        for across, down in STEPS.values():
            if (x - across, y - down) in floor:
                far -= {(x + n * across, y + n * down) for n in (1, 2)}
    for x, y in sorted(far):
        if (roll := wobble.roll(x, y, 14)) < 760:
            # It leans towards the inner row, which also keeps it on the page.
            leans = [(a, b) for a, b in STEPS.values() if (x + a, y + b) in near]
            across, down = (16 * sum(each) for each in zip(*leans, strict=True))
            left, top = centre_of((x, y))
            kind = roll % _KINDS_OF_CROWN
            left, top = left + across + roll % 17 - 8, top + down + roll % 19 - 9
            yield stamps.stamp(f"far{kind}", draw_crown(kind, 33, "#9e9e9e"), left, top)
    for x, y in sorted(near, key=lambda square: (wobble.roll(square[0], square[1], 15), square)):
        roll, (left, top) = wobble.roll(x, y, 16), centre_of((x, y))
        kind = roll % _KINDS_OF_CROWN
        crown = draw_crown(kind, 33 + 2 * kind, "#bababa")
        yield stamps.stamp(f"crown{kind}", crown, left + roll % 11 - 5, top + roll % 13 - 6)


@cache
def draw_crown(kind: int, radius: int, fill: str) -> str:
    """Return a tree from above: a ring of leafy scallops, with a few more inside it."""
    stream = Stream("crown", kind)
    points: list[Square] = []
    for x, y in _COMPASS:
        if not points or stream.chance(90):
            reach = (radius - stream.die(7)) / sqrt(x * x + y * y)
            points.append((round(x * reach), round(y * reach)))
    scallops = "".join(
        f"A{(size := (abs(c - a) + abs(d - b)) * 2 // 5 + 2)} {size} 0 0 1 {c} {d}"
        for (a, b), (c, d) in pairwise((*points, points[0]))
    )
    leaves = "".join(f"M{x // 2 - 5} {y // 2 - 2}q4 7 11 2" for x, y in points[kind % 3 :: 3])
    return draw_shape(f"M{points[0][0]} {points[0][1]}{scallops}Z", fill, 3.6) + draw_line(
        leaves, 2
    )
