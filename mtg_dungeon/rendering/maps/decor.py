"""Furniture, seen from above with its back to the north.

A piece that spans squares is drawn to reach `half_width` and `half_height` from its middle.
"""

from collections.abc import Callable
from itertools import pairwise

from mtg_dungeon.model.map import DecorKind
from mtg_dungeon.rendering.maps.drawing import (
    draw_disc,
    draw_line,
    draw_shadowed,
    draw_shape,
    place_mark,
    trace_box,
    trace_circle,
)
from mtg_dungeon.rendering.maps.surround import draw_crown
from mtg_dungeon.rendering.maps.symbols import TRAP


def _draw_barrel(x: int, y: int, turn: int) -> str:
    """Return one barrel's lid, at (x, y)."""
    lid = (
        draw_shadowed(trace_circle(14))
        + draw_disc(0, 0, 10, width=1.5)
        + draw_line("M-4-9V9M4-9V9", 1.5)
    )
    return place_mark(lid, x, y, turn=turn)


_ROOTS = (
    "M-22-35Q-24-18-13-10T-16 14Q-18 22-12 28Q-15 20-11 14Q-1-4-8-14T-10-35Z"
    "M4-35Q1-20 10-10T18 18Q22 0 16-12T16-35Z"
)
_COG = (
    "M-4-22h8l1 6l4 1l5-3l5 6l-4 4l1 4h6v8l-6 1l-1 4l3 5l-6 5l-4-4l-4 1v6h-8l-1-6l-4-1l-5 3"
    "l-5-6l4-4l-1-4h-6v-8l6-1l1-4l-3-5l6-5l4 4l4-1z"
)

# These fill one square, and are repeated over more.
ONE_SQUARE_DECOR: dict[DecorKind, str] = {
    "pillar": draw_shape(trace_circle(19, 5, 6), "#cdcdcd", 0)
    + draw_disc(0, 0, 18, width=6)
    + draw_line("M9-3Q9 8-2 10", 2),
    "rubble": draw_shadowed("M-25-6l7-14l15-2l7 11l-6 13l-15 2zM5 9l10-7l12 6l-1 13l-14 3z")
    + draw_shape("M13-22l9-3l5 8l-7 7l-7-4zM-20 16l8-3l6 6l-5 7l-8-2z", width=2.5)
    + draw_line("M-18-20l6 10l-5 14M-12-10l16-1M15 2l1 11l10 8", 1.5)
    + draw_line("M7-4h.1M-1 26h.1M-27 10h.1M4-27h.1M28-3h.1M-4 11h.1", 3.5),
    "chest": draw_shadowed(trace_box(24, 16, 4), 3.5)
    + draw_line("M-24-6h48M-24 5h48", 1.5)
    + draw_shape("M-16-16h6v32h-6zM10-16h6v32h-6z", "#000", 1)
    + draw_shape("M-4 10h8v11h-8z", width=2.5),
    "altar": draw_shadowed("M-30-24h60v36h-8v11h-44v-11h-8z")
    + draw_line("M-22 12h44", 3)
    + draw_shape("M-10-24h20v40l-10-5l-10 5z", "#ddd", 2)
    + draw_disc(0, -7, 4, "#000")
    + draw_disc(-20, -6, 4, width=2)
    + draw_disc(20, -6, 4, width=2)
    + draw_line("M-20-6h.1M20-6h.1", 2.5),
    "statue": draw_shadowed(trace_circle(24), 3.5)
    + draw_shape("M0-18l4 12h13l-10 8l4 13l-11-8l-11 8l4-13l-10-8h13z", "#000", 1),
    "device": place_mark(
        draw_shadowed(_COG) + draw_disc(0, 0, 7, width=2.5) + draw_line("M0 0h.1", 5), -5, 4
    )
    + place_mark(draw_shape(_COG, width=5) + draw_line("M0 0h.1", 11), 19, -18, turn=20, scale=0.5),
    "barrels": _draw_barrel(-15, -14, 20) + _draw_barrel(16, -11, 100) + _draw_barrel(-2, 15, 60),
    "brazier": draw_line("M0 0L-21 19M0 0L21 19M0 0V-27", 6)
    + draw_shadowed(trace_circle(20), 3.5)
    + draw_shape("M0 13C-13 11-11 0-6-5Q-5 0-3 0Q-4-9 3-14Q2-7 7-3C13 4 8 13 0 13Z", "#000", 1)
    + draw_shape("M0 11Q-6 7 1 1Q6 8 0 11Z", width=0),
    "roots": draw_shape(_ROOTS, width=2.5)
    + draw_line("M-15-12q-10 3-12 15M-8 4q9 5 9 17M13-8q9-6 16 2M8-14q-7 2-9 10M19 6l7 7", 2),
    "well": draw_shadowed(trace_circle(28))
    + draw_disc(0, 0, 17, "#000")
    + draw_line("M-9-3q2-7 9-7", 2, "#fff")
    + draw_line(
        "M0-28v10M0 28v-10M-28 0h10M28 0h-10M-20-20l7 7M20 20l-7-7M20-20l-7 7M-20 20l7-7", 2
    ),
    "trap": TRAP,
    "fallen pillar": draw_shadowed("M-31-12h27l-4 8l5 7l-3 9h-25zM5-14l25 4l-4 24l-25-4l5-8l-4-7z")
    + draw_line("M-31-4h19M-31 4h21M9-5l19 3M8 3l19 3", 1.5),
    "stalagmite": draw_shadowed("M-22-4l8-15l16-3l14 11l1 16l-13 13l-18-3z", 4)
    + draw_shape("M-11-3l6-8l10 2l2 9l-8 7l-8-3z", "#ddd", 2)
    + draw_line("M-2-2h.1", 6)
    + draw_shape("M16 21l5-6l8 3v8l-8 3z", width=3),
    "tree": draw_crown(1, 29, "#bababa") + draw_disc(0, 0, 4, "#000"),
}


def _draw_dais(half_width: int, half_height: int) -> str:
    """Return a stepped platform with a throne on it."""
    steps = range(5, min(half_width, half_height, 50) - 15, 11)
    stairs = "".join(
        (draw_shadowed if step == 5 else draw_shape)(
            trace_box(
                half_width - step,
                half_height - step,
                min(half_width, half_height, 40) // 2 - step // 3,
            )
        )
        for step in steps
    )
    seat = (
        draw_shape("M-16-14h32v28h-32z", "#ddd", 2.5)
        + draw_shape("M-21-12h7v29h-7zM14-12h7v29h-7z", width=2.5)
        + draw_shape("M-21-11v-11l10 4l11-8l11 8l10-4v11z", "#000", 2)
    )
    return stairs + place_mark(seat, 0, 2, scale=1.25 if min(half_width, half_height) > 35 else 0.8)


def _draw_water(half_width: int, half_height: int) -> str:
    """Return a pool, with shallows and ripples."""
    rows = (half_height - 20) // 36
    ripples = "".join(
        f"M{left + row % 2 * 34 - 14} {row * 30}q4-6 9 0q5 5 10 0q4-6 9 0"
        for row in range(-rows, rows + 1)
        for left in range(-(half_width // 68) * 68, half_width, 68)
        if ((left + row % 2 * 34) / (half_width - 24)) ** 2 + (row * 30 / (half_height - 14)) ** 2
        < 0.8
    )
    shallows = draw_shape(_trace_shore(half_width - 2, half_height - 2), width=3.5)
    return (
        shallows
        + draw_shape(_trace_shore(half_width - 10, half_height - 10), "#dadada", 1.5)
        + draw_line(ripples, 2)
    )


def _trace_shore(half_width: int, half_height: int) -> str:
    """Return a smooth closed path that wanders in and out of a box, and cuts its corners."""
    corners = (
        (-half_width, -half_height),
        (half_width, -half_height),
        (half_width, half_height),
        (-half_width, half_height),
        (-half_width, -half_height),
    )
    points: list[tuple[int, int]] = []
    for (left, top), (right, bottom) in pairwise(corners):
        count = 1 + round((abs(right - left) + abs(bottom - top)) / 70)
        for step in range(count):
            a, b = left + (right - left) * step // count, top + (bottom - top) * step // count
            bay = (4, 0, 13, 2, 0, 15, 1)[len(points) % 7] + (0 if step else 12)
            inward = bay * min(half_width, half_height, 90) // 70
            points.append((a - inward * a // half_width, b - inward * b // half_height))
    curves = [
        (a, b, (a + c) // 2, (b + d) // 2) for (a, b), (c, d) in pairwise([*points, points[0]])
    ]
    start = f"M{curves[-1][2]} {curves[-1][3]}"
    return start + "".join(f"Q{a} {b} {c} {d}" for a, b, c, d in curves) + "Z"


def _draw_tomb(half_width: int, half_height: int) -> str:
    """Return a coffin's lid with a sword carved on it."""

    def trace_lid(a: int, b: int) -> str:
        """Return the path of a six-sided lid that reaches `a` and `b` from its middle."""
        head, shoulder, foot = b // 2, -a // 2, b * 3 // 5
        return f"M{-a} {-head}L{shoulder} {-b}L{a} {-foot}V{foot}L{shoulder} {b}L{-a} {head}Z"

    a, b = half_width - 6, min(half_height - 10, half_width * 3 // 5)
    sword = f"M{-a // 2 - 3} 0H{a * 2 // 3}M{-a // 3} {-b // 3}V{b // 3}"
    return (
        draw_shadowed(trace_lid(a, b), 3.5)
        + draw_shape(trace_lid(a - 6, b - 6), width=1.5)
        + draw_line(sword, 3.5)
    )


def _draw_table(half_width: int, half_height: int) -> str:
    """Return a table with its plates and stools."""
    a, b = half_width - 8, half_height - 19
    places = (
        range(-half_width + 35, half_width, 70)
        if half_width <= 35
        else range(-half_width + 35, half_width - 30, 35)
    )
    stools = "".join(trace_circle(8, left, side * (b + 7)) for left in places for side in (-1, 1))
    planks = "".join(f"M{-a} {top}H{a}" for top in range(-b + 11, b - 5, 11))
    plates = "".join(
        draw_disc(left - 9, -3, 7, width=2) + draw_disc(left + 10, 5, 3, "#000", 2)
        for left in range(-half_width + 35, half_width, 70)
    )
    return (
        draw_shape(stools, width=2.5)
        + draw_shadowed(trace_box(a, b, 3))
        + draw_line(planks, 1.2)
        + plates
    )


def _draw_shelves(half_width: int, half_height: int) -> str:
    """Return a bookcase for each row of squares."""
    a = half_width - 5
    books = "".join(
        f"M{left}-10v{(17, 13, 19, 15, 18)[index % 5]}"
        for index, left in enumerate(range(-a + 8, a - 5, 7))
        if index % 7 != 4
    )
    case = draw_shadowed(trace_box(a, 14)) + draw_line(books, 3.5)
    return "".join(place_mark(case, 0, top) for top in range(-half_height + 21, half_height, 70))


# These are drawn once over all of their squares, with the longer side across.
SPANNING_DECOR: dict[DecorKind, Callable[[int, int], str]] = {
    "water": _draw_water,
    "dais": _draw_dais,
    "tomb": _draw_tomb,
    "table": _draw_table,
    "shelves": _draw_shelves,
}
