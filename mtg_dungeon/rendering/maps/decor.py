"""Furniture, seen from above with its back to the north."""

from collections.abc import Callable
from itertools import pairwise

from mtg_dungeon.model.map import DecorKind
from mtg_dungeon.rendering.maps.pen import box, disc, line, placed, ring, shaded, shape
from mtg_dungeon.rendering.maps.symbols import TRAP


def _barrel(x: int, y: int, turn: int) -> str:
    lid = shaded(ring(14)) + disc(0, 0, 10, width=1.5) + line("M-4-9V9M4-9V9", 1.5)
    return placed(lid, x, y, turn=turn)


_ROOTS = (
    "M-22-35Q-24-18-13-10T-16 14Q-18 22-12 28Q-15 20-11 14Q-1-4-8-14T-10-35Z"
    "M4-35Q1-20 10-10T18 18Q22 0 16-12T16-35Z"
)
_COG = (
    "M-4-22h8l1 6l4 1l5-3l5 6l-4 4l1 4h6v8l-6 1l-1 4l3 5l-6 5l-4-4l-4 1v6h-8l-1-6l-4-1l-5 3"
    "l-5-6l4-4l-1-4h-6v-8l6-1l1-4l-3-5l6-5l4 4l4-1z"
)

# These fill one square, and are repeated over more.
SINGLE: dict[DecorKind, str] = {
    "pillar": shape(ring(19, 5, 6), "#cdcdcd", 0) + disc(0, 0, 18, width=6)
    + line("M9-3Q9 8-2 10", 2),
    "rubble": shaded("M-25-6l7-14l15-2l7 11l-6 13l-15 2zM5 9l10-7l12 6l-1 13l-14 3z")
    + shape("M13-22l9-3l5 8l-7 7l-7-4zM-20 16l8-3l6 6l-5 7l-8-2z", width=2.5)
    + line("M-18-20l6 10l-5 14M-12-10l16-1M15 2l1 11l10 8", 1.5)
    + line("M7-4h.1M-1 26h.1M-27 10h.1M4-27h.1M28-3h.1M-4 11h.1", 3.5),
    "chest": shaded(box(24, 16, 4), 3.5) + line("M-24-6h48M-24 5h48", 1.5)
    + shape("M-16-16h6v32h-6zM10-16h6v32h-6z", "#000", 1) + shape("M-4 10h8v11h-8z", width=2.5),
    "altar": shaded("M-30-24h60v36h-8v11h-44v-11h-8z") + line("M-22 12h44", 3)
    + shape("M-10-24h20v40l-10-5l-10 5z", "#ddd", 2) + disc(0, -7, 4, "#000")
    + disc(-20, -6, 4, width=2) + disc(20, -6, 4, width=2) + line("M-20-6h.1M20-6h.1", 2.5),
    "statue": shaded(ring(24), 3.5)
    + shape("M0-18l4 12h13l-10 8l4 13l-11-8l-11 8l4-13l-10-8h13z", "#000", 1),
    "device": placed(shaded(_COG) + disc(0, 0, 7, width=2.5) + line("M0 0h.1", 5), -5, 4)
    + placed(shape(_COG, width=5) + line("M0 0h.1", 11), 19, -18, turn=20, scale=0.5),
    "barrels": _barrel(-15, -14, 20) + _barrel(16, -11, 100) + _barrel(-2, 15, 60),
    "brazier": line("M0 0L-21 19M0 0L21 19M0 0V-27", 6) + shaded(ring(20), 3.5)
    + shape("M0 13C-13 11-11 0-6-5Q-5 0-3 0Q-4-9 3-14Q2-7 7-3C13 4 8 13 0 13Z", "#000", 1)
    + shape("M0 11Q-6 7 1 1Q6 8 0 11Z", width=0),
    "roots": shape(_ROOTS, width=2.5)
    + line("M-15-12q-10 3-12 15M-8 4q9 5 9 17M13-8q9-6 16 2M8-14q-7 2-9 10M19 6l7 7", 2),
    "well": shaded(ring(28)) + disc(0, 0, 17, "#000") + line("M-9-3q2-7 9-7", 2, "#fff")
    + line("M0-28v10M0 28v-10M-28 0h10M28 0h-10M-20-20l7 7M20 20l-7-7M20-20l-7 7M-20 20l7-7", 2),
    "trap": TRAP,
}  # fmt: skip


def _dais(x: int, y: int) -> str:
    steps = range(5, min(x, y, 50) - 15, 11)
    stairs = "".join(
        (shaded if step == 5 else shape)(box(x - step, y - step, min(x, y, 40) // 2 - step // 3))
        for step in steps
    )
    seat = (
        shape("M-16-14h32v28h-32z", "#ddd", 2.5)
        + shape("M-21-12h7v29h-7zM14-12h7v29h-7z", width=2.5)
        + shape("M-21-11v-11l10 4l11-8l11 8l10-4v11z", "#000", 2)
    )
    return stairs + placed(seat, 0, 2, scale=1.25 if min(x, y) > 35 else 0.8)


def _water(x: int, y: int) -> str:
    rows = (y - 20) // 36
    ripples = "".join(
        f"M{left + row % 2 * 34 - 14} {row * 30}q4-6 9 0q5 5 10 0q4-6 9 0"
        for row in range(-rows, rows + 1)
        for left in range(-(x // 68) * 68, x, 68)
        if ((left + row % 2 * 34) / (x - 24)) ** 2 + (row * 30 / (y - 14)) ** 2 < 0.8
    )
    shallows = shape(_shore(x - 2, y - 2), width=3.5)
    return shallows + shape(_shore(x - 10, y - 10), "#dadada", 1.5) + line(ripples, 2)


def _shore(x: int, y: int) -> str:
    """A smooth loop that wanders in and out of a box, and cuts its corners."""
    corners = ((-x, -y), (x, -y), (x, y), (-x, y), (-x, -y))
    points: list[tuple[int, int]] = []
    for (left, top), (right, bottom) in pairwise(corners):
        count = 1 + round((abs(right - left) + abs(bottom - top)) / 70)
        for step in range(count):
            a, b = left + (right - left) * step // count, top + (bottom - top) * step // count
            bay = (4, 0, 13, 2, 0, 15, 1)[len(points) % 7] + (0 if step else 12)
            inward = bay * min(x, y, 90) // 70
            points.append((a - inward * a // x, b - inward * b // y))
    curves = [
        (a, b, (a + c) // 2, (b + d) // 2) for (a, b), (c, d) in pairwise([*points, points[0]])
    ]
    start = f"M{curves[-1][2]} {curves[-1][3]}"
    return start + "".join(f"Q{a} {b} {c} {d}" for a, b, c, d in curves) + "Z"


def _tomb(x: int, y: int) -> str:
    def lid(a: int, b: int) -> str:
        head, shoulder, foot = b // 2, -a // 2, b * 3 // 5
        return f"M{-a} {-head}L{shoulder} {-b}L{a} {-foot}V{foot}L{shoulder} {b}L{-a} {head}Z"

    a, b = x - 6, min(y - 10, x * 3 // 5)
    sword = f"M{-a // 2 - 3} 0H{a * 2 // 3}M{-a // 3} {-b // 3}V{b // 3}"
    return shaded(lid(a, b), 3.5) + shape(lid(a - 6, b - 6), width=1.5) + line(sword, 3.5)


def _table(x: int, y: int) -> str:
    a, b = x - 8, y - 19
    places = range(-x + 35, x, 70) if x <= 35 else range(-x + 35, x - 30, 35)
    stools = "".join(ring(8, left, side * (b + 7)) for left in places for side in (-1, 1))
    planks = "".join(f"M{-a} {top}H{a}" for top in range(-b + 11, b - 5, 11))
    plates = "".join(
        disc(left - 9, -3, 7, width=2) + disc(left + 10, 5, 3, "#000", 2)
        for left in range(-x + 35, x, 70)
    )
    return shape(stools, width=2.5) + shaded(box(a, b, 3)) + line(planks, 1.2) + plates


def _shelves(x: int, y: int) -> str:
    a = x - 5
    books = "".join(
        f"M{left}-10v{(17, 13, 19, 15, 18)[index % 5]}"
        for index, left in enumerate(range(-a + 8, a - 5, 7))
        if index % 7 != 4
    )
    case = shaded(box(a, 14)) + line(books, 3.5)
    return "".join(placed(case, 0, top) for top in range(-y + 21, y, 70))


# These are drawn to reach `x` and `y` each way from their middle, longer side across.
SPANNING: dict[DecorKind, Callable[[int, int], str]] = {
    "water": _water,
    "dais": _dais,
    "tomb": _tomb,
    "table": _table,
    "shelves": _shelves,
}
