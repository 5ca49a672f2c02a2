"""What covers the floor: water, sand, rubble, chasms, steps and cells."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from mtg_dungeon.model.map import STEPS, Square, Terrain, TerrainKind, list_neighbours
from mtg_dungeon.model.room_outline import Point
from mtg_dungeon.rendering.maps.decor import ONE_SQUARE_DECOR
from mtg_dungeon.rendering.maps.drawing import (
    HALF,
    SQUARE,
    TURNS,
    Stamps,
    Wobble,
    centre_of,
    draw_line,
    draw_shape,
    place_mark,
    trace_box,
)
from mtg_dungeon.rendering.maps.outline import find_sides, find_wall_loops
from mtg_dungeon.rendering.maps.plan import Plan

_WATER, _SAND, _LAVA = "#d0d0d0", "#f1f1f1", "#6e6e6e"
_WAVE = "q5-8 10 0t10 0t10 0t10 0"
_WAVES = draw_line(f"M-24-6{_WAVE}M-14 9{_WAVE}", 3)
_GRAINS = draw_line(
    "M-26-20h.1M-9-27h.1M14-22h.1M27-9h.1M-18 1h.1M3-8h.1M19 12h.1M-27 22h.1M-6 26h.1M24 28h.1", 3
) + draw_line("M-18 14q12-10 26-3", 1.6)
_FLAME = draw_shape("M0 14C-14 12-12 0-6-6Q-5 0-3 0Q-4-10 3-16Q2-8 8-3C14 4 9 14 0 14Z", width=0)
_BRIDGE = (
    draw_shape(trace_box(22, 42))
    + draw_line("".join(f"M-22 {y}h44" for y in range(-30, 31, 12)), 1.8)
    + draw_line("M-23-45v90M23-45v90", 5)
)
_STEPS = draw_line("M-31-28h62M-31-14h62M-31 0h62M-31 14h62M-31 28h62", 2.6)
_CELL = (
    draw_line("M-35-35v66M35-35v66", 6)
    + draw_line("M-35 31h70", 1.8)
    + draw_line("M-23 31h.1M-11 31h.1M0 31h.1M11 31h.1M23 31h.1", 7)
    + draw_shape("M-24-27h48v17h-48z", width=2)
)
# The blocks of a fallen wall, to the north of a square.
_FALL = draw_shape("M-30-31l4-32h52l5 32z", "#8c8c8c", 0) + draw_shape(
    "M-38-58l24-8l6 18l-24 8zM-4-68l25 5l-4 18l-25-5zM20-50l19-9l7 17l-19 9z"
    "M-31-38l21-5l4 16l-21 5zM-2-44l22 6l-5 16l-22-6z",
    width=3.2,
)
_CRACK = "M-40 0l18-15l14 5l16-12l14 9l18 13l-16 17l-15-4l-13 9l-17-8z"

# Each kind's words in the legend, and its mark there.
TERRAIN_SAMPLES: dict[TerrainKind, tuple[str, str]] = {
    "water": ("Shallow water", draw_shape(trace_box(HALF, 28, 14), _WATER) + _WAVES),
    "sand": ("Drifted sand", draw_shape(trace_box(HALF, 33, 14), _SAND, 1.5) + _GRAINS),
    "rubble": ("Rubble", ONE_SQUARE_DECOR["rubble"]),
    "chasm": ("Chasm", draw_shape(_CRACK, "#000")),
    "lava": ("Lava", draw_shape(_CRACK, _LAVA) + _FLAME),
    "bridge": ("Bridge", place_mark(_BRIDGE, 0, 0, turn=90, scale=0.8)),
    "steps": ("Steps", _STEPS + draw_line("M-34-32V32M34-32V32", 7)),
    "cells": ("Cell", _CELL),
}


def draw_pools(plan: Plan, wobble: Wobble, stamps: Stamps) -> Iterator[str]:
    """Yield the marks of water and sand, which run under the walls and must be clipped."""
    for kind in ("sand", "water"):
        squares = frozenset(s for each in plan.terrain if each.kind == kind for s in each.squares)
        if not squares:
            continue
        loops = find_wall_loops(squares)
        shore, ripple = (
            "".join(_trace_shore(loop, plan.floor, wobble, out) for loop in loops)
            for out in (0.1, -0.12)
        )
        if kind == "sand":
            yield draw_shape(shore, _SAND, 1.5)
            yield from (stamps.stamp(kind, _GRAINS, *centre_of(s)) for s in sorted(squares))
            continue
        yield draw_shape(shore, "#e6e6e6", 3.5) + draw_shape(ripple, _WATER, 1.4)
        busy = {s for room in plan.chambers for each in room.decor for s in each.squares()}
        busy.update((door.x, door.y) for door in plan.doors)
        for x, y in sorted(squares - busy):
            near = list_neighbours((x, y))
            is_open = all(square in squares or square not in plan.floor for square in near)
            if is_open and (x + y) % 2:
                roll, (left, top) = wobble.roll(x, y, 10), centre_of((x, y))
                yield stamps.stamp("waves", _WAVES, left + roll % 13 - 6, top + roll % 23 - 11)


def draw_obstacles(plan: Plan, wobble: Wobble, stamps: Stamps) -> Iterator[str]:
    """Yield the marks of the terrain that is drawn over the grid and the walls."""
    gap: Sequence[Square] = ()
    for each in plan.terrain:
        if each.kind in ("chasm", "lava"):
            gap = each.squares
            yield from _draw_gap(each, wobble, stamps)
        elif each.kind == "rubble":
            yield from _draw_rubble(each, plan, wobble, stamps)
        elif each.kind == "bridge":
            turn = 90 if gap and gap[0][0] == gap[-1][0] else 0
            yield stamps.stamp("bridge", _BRIDGE, *centre_of(each.squares[0]), turn)
        elif each.kind == "steps":
            for x, y in each.squares:
                turn = 90 if (x + 1, y) in plan.floor and (x - 1, y) in plan.floor else 0
                yield stamps.stamp("steps", _STEPS, *centre_of((x, y)), turn)
        elif each.kind == "cells":
            (x, y), last = each.squares[0], each.squares[-1]
            if y == last[1]:
                turn = 180 if (x, y - 1) in plan.floor else 0
            else:
                turn = 90 if (x - 1, y) in plan.floor else 270
            yield from (stamps.stamp("cell", _CELL, *centre_of(s), turn) for s in each.squares)


def _trace_shore(loop: list[Square], floor: frozenset[Square], wobble: Wobble, out: float) -> str:
    """Return a smooth path round a pool: well into the walls, and `out` onto the dry floor."""
    steps = list(pairwise((*loop, loop[0])))
    is_wall = [find_sides(*step)[1] not in floor for step in steps]
    points: list[Point] = []
    for index, ((x, y), (a, b)) in enumerate(steps):
        across, down = b - y, x - a  # the way out of the pool
        if is_wall[index]:
            points += ((x + across / 2, y + down / 2), (a + across / 2, b + down / 2))
            (c, d) = steps[(index + 1) % len(steps)][1]
            if is_wall[(index + 1) % len(steps)] and (c - a, d - b) == (-across, -down):
                points.append((a + (across + a - x) / 2, b + (down + b - y) / 2))
        else:
            reach = out + (wobble.roll(x + a, y + b, 11) - 512) / 4000
            points.append(((x + a) / 2 + across * reach, (y + b) / 2 + down * reach))
    scaled = [(round(x * SQUARE), round(y * SQUARE)) for x, y in dict.fromkeys(points)]
    curves = [
        (a, b, (a + c) // 2, (b + d) // 2) for (a, b), (c, d) in pairwise((*scaled, scaled[0]))
    ]
    start = f"M{curves[-1][2]} {curves[-1][3]}"
    return start + "".join(f"Q{a} {b} {c} {d}" for a, b, c, d in curves) + "Z"


def _draw_gap(gap: Terrain, wobble: Wobble, stamps: Stamps) -> Iterator[str]:
    """Yield a straight chasm or lava flow, with ragged lips and ends that taper into the walls."""
    first, last = gap.squares[0], gap.squares[-1]
    length = (len(gap.squares) - 1) * SQUARE
    north, south, ticks = [], [], []
    for along in range(-HALF, length + HALF + 1, 23):
        above, below = divmod(wobble.roll(first[0] + along, first[1], 12), 32)
        top, bottom = -18 - above * 5 // 8, 18 + below * 5 // 8
        north.append(f"L{along} {top}")
        south.append(f"L{along + 6} {bottom}")
        ticks.append(f"M{along} {top + 4}l2 {9 + below // 3}M{along + 6} {bottom - 4}l-1 -8")
    lips = f"M-78 5{''.join(north)}L{length + 78} -6{''.join(reversed(south))}Z"
    turn = 90 if first[0] == last[0] else 0
    if gap.kind == "chasm":
        mark = draw_shape(lips, "#1c1c1c", 4) + draw_line("".join(ticks), 1.8, "#fff")
        yield place_mark(draw_line(lips, 11, "#fff") + mark, *centre_of(first), turn=turn)
        return
    yield place_mark(
        draw_line(lips, 18, "#ccc") + draw_shape(lips, _LAVA, 4), *centre_of(first), turn=turn
    )
    yield from (stamps.stamp("lava", _FLAME, *centre_of(s)) for s in gap.squares)


def _draw_rubble(heap: Terrain, plan: Plan, wobble: Wobble, stamps: Stamps) -> Iterator[str]:
    """Yield a heap's stones. In a ruin, they bury the wall that they fell from."""
    stones = ONE_SQUARE_DECOR["rubble"]
    for x, y in heap.squares:
        left, top = centre_of((x, y))
        for side, (across, down) in STEPS.items() if plan.walls == "ruined" else ():
            if (x + across, y + down) not in plan.floor:
                yield stamps.stamp("fall", _FALL, left, top, TURNS[side])
        yield stamps.stamp("rubble", stones, left, top, wobble.roll(x, y, 13) % 8 * 45)
