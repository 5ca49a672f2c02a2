"""Clustered hatching in the rock.

A repeating field of jittered points, four to a square, is divided into the cells nearest each,
and a cell is filled with parallel strokes. A square of rock shows the cells beside the floor and
some of the rest, so the edge is ragged but never cuts a cluster.
"""

from collections.abc import Collection
from functools import cache
from math import sqrt
from typing import NamedTuple

from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.map import Square
from mtg_dungeon.rendering.maps.drawing import HALF, SQUARE, Stamps, Wobble, draw_shape

_PERIOD = 9  # squares
_CELLS = 2 * _PERIOD
_JITTER = 8
_SPACING = 9
_OVERRUN = 1.5  # a stroke runs on until it meets its neighbour's
# Half a turn in twelve steps. Sines could differ between machines, and square roots cannot.
_SLANTS = (
    (8, 1), (7, 3), (6, 5), (5, 6), (3, 7), (1, 8),
    (-1, 8), (-3, 7), (-5, 6), (-6, 5), (-7, 3), (-8, 1),
)  # fmt: skip
# Where a square of rock lies from the floor, and which of its quarters touch it, as bits.
_TOUCHING = (
    (1, 0, 0b0101), (-1, 0, 0b1010), (0, 1, 0b0011), (0, -1, 0b1100),
    (1, 1, 0b0001), (-1, 1, 0b0010), (1, -1, 0b0100), (-1, -1, 0b1000),
)  # fmt: skip
_AROUND = tuple((x, y) for x, y, _ in _TOUCHING)
_STONES = ("l9 -7l11 3l3 10l-8 8l-12 -3z", "l5 -9l12 -1l6 9l-6 9l-13 0z", "l8 -6l9 4l-1 10l-11 2z")


class _HatchCell(NamedTuple):
    """One cell of the repeating field, a quarter of a square in size."""

    jitter_x: int  # how far its point lies from its middle
    jitter_y: int
    slant: int  # an index of `_SLANTS`
    shows_when_far: bool  # whether it is drawn even where it does not touch the floor


def draw_hatching(
    floor: frozenset[Square], mouths: Collection[Square], wobble: Wobble, stamps: Stamps
) -> str:
    """Return the hatching and loose stones in the rock around a floor.

    It dies away at `mouths`, the squares of floor that open to the outside.
    """
    rock: dict[Square, int] = {}
    for x, y in floor.difference(mouths):
        for across, down, quarters in _TOUCHING:
            if (square := (x + across, y + down)) not in floor:
                rock[square] = rock.get(square, 0) | quarters
    tiles, stones = [], []
    for (x, y), quarters in sorted(rock.items()):
        name, tile = _draw_tile(x % _PERIOD, y % _PERIOD, quarters)
        tiles.append(stamps.stamp(name, tile, x * SQUARE, y * SQUARE))
        if (roll := wobble.roll(x, y, 3)) % 11 == 0 and quarters.bit_count() > 1:
            left, top = x * SQUARE + 14 + roll % 19, y * SQUARE + 24 + roll % 23
            stones.append(f"M{left} {top}{_STONES[roll % len(_STONES)]}")
    return f'<g fill="none" stroke-width="2.6">{"".join(tiles)}</g>{draw_shape("".join(stones))}'


@cache
def _draw_tile(x: int, y: int, touching: int) -> tuple[str, str]:
    """Return the name and the mark of one square's hatching.

    `touching` has a bit for each of its quarters that touches the floor.
    """
    strokes, shown = [], 0
    for quarter in range(4):
        cell = (2 * x + quarter % 2, 2 * y + quarter // 2)
        # A far quarter may show, unless it meets the near ones only at a corner.
        beside = touching & ~(1 << 3 - quarter)
        if touching >> quarter & 1 or (beside and _build_field()[cell].shows_when_far):
            strokes.append(_trace_cluster(*cell))
            shown |= 1 << quarter
    return f"h{x}{y}{shown:x}", f'<path d="{"".join(strokes)}"/>'


@cache
def _build_field() -> dict[Square, _HatchCell]:
    """Return the cells of the repeating field, which is the same for every map."""
    stream = Stream("hatching")
    field: dict[Square, _HatchCell] = {}
    for y in range(_CELLS):
        for x in range(_CELLS):
            beside = (((x + a) % _CELLS, (y + b) % _CELLS) for a, b in _AROUND[:4])
            # Clusters read as clusters only if neighbours slant well apart.
            close = {(field[c].slant + s) % 12 for c in beside if c in field for s in range(-2, 3)}
            slant = stream.pick([s for s in range(12) if s not in close] or range(12))
            across, down = (stream.die(2 * _JITTER + 1) - _JITTER - 1 for _ in range(2))
            field[x, y] = _HatchCell(across, down, slant, stream.chance(66))
    return field


@cache
def _trace_cluster(column: int, row: int) -> str:
    """Return the path of a cell's parallel strokes, from the corner of its square."""
    field = _build_field()
    cell = field[column, row]
    jitter_x, jitter_y = cell.jitter_x, cell.jitter_y
    run, rise = _SLANTS[cell.slant]
    length = sqrt(run * run + rise * rise)
    along_x, along_y = run / length, rise / length
    # Its border with each neighbour: how far ahead and aside that lies, and where strokes stop.
    fences = []
    for across, down in _AROUND:
        other = field[(column + across) % _CELLS, (row + down) % _CELLS]
        x, y = across * HALF + other.jitter_x - jitter_x, down * HALF + other.jitter_y - jitter_y
        fences.append((x * along_x + y * along_y, y * along_x - x * along_y, (x * x + y * y) / 2))
    middle_x = column % 2 * HALF + HALF // 2 + jitter_x
    middle_y = row % 2 * HALF + HALF // 2 + jitter_y
    strokes = []
    for place in (-1.5, -0.5, 0.5, 1.5):
        aside, start, end = place * _SPACING, -24.0, 24.0
        for ahead, beside, limit in fences:
            if ahead > 0:
                end = min(end, (limit - beside * aside) / ahead)
            elif ahead < 0:
                start = max(start, (limit - beside * aside) / ahead)
        if end - start > 6:
            start, end = start - _OVERRUN, end + _OVERRUN
            x = round(middle_x + start * along_x - aside * along_y)
            y = round(middle_y + start * along_y + aside * along_x)
            reach = end - start
            strokes.append(f"M{x} {y}l{round(reach * along_x)} {round(reach * along_y)}")
    return "".join(strokes)
