"""The floor's outline in thick ink, with the shadow and the grid inside it."""

from zlib import crc32

from mtg_dungeon.model.map import WallKind
from mtg_dungeon.model.room_outline import Point
from mtg_dungeon.rendering.maps.drawing import SQUARE, Wobble, draw_line
from mtg_dungeon.rendering.maps.outline import trace_outline
from mtg_dungeon.rendering.maps.plan import Plan

HIDDEN_TINT = "#dedede"

_SHADOW = 11
_INNER, _OUTER = 1, 2  # a wall's two faces, as purposes of the wobble
_INK_WIDTHS: dict[WallKind, int] = {"masonry": 17, "ruined": 15, "trees": 3}  # for others, 23
_GRID_INK = 'fill="none" stroke="#8c8c8c" stroke-width="1.6"'
_GRID_DASHES = 'stroke-dasharray="19 5 3 6 12 5 1 6 13 0"'


def draw_rock_wash(outline_id: str, colour: str = "#e9e9e9") -> str:
    """Return a band to lie under hatching or trees, which holds them together from afar."""
    return f'<use href="#{outline_id}" stroke="{colour}" stroke-width="62"/>'


def draw_walls(plan: Plan, wobble: Wobble, id_prefix: str, pools: str) -> tuple[str, str]:
    """Return the id of the floor's outline, and the marks of the floor, its grid and its walls.

    `pools` are marks to draw on the floor, under the grid and clipped by the walls.
    """
    loops = trace_outline(plan)
    # The two faces of a wall wobble apart, so that the line swells and thins like a brush's.
    inner, outer = (_trace_face(loops, wobble, face) for face in (_INNER, _OUTER))
    name = f"floor-{crc32(inner.encode()):08x}"
    outline_id, clip_id = f"{id_prefix}{name}", f"{id_prefix}in-{name}"
    use = f'<use href="#{outline_id}"'
    is_plain = plan.walls == "plain"
    tint = "".join(
        f"M{x * SQUARE} {y * SQUARE}h{SQUARE}v{SQUARE}h-{SQUARE}z" for x, y in sorted(plan.hidden)
    )
    tint_edge = 'stroke="none"' if is_plain else f'stroke="{HIDDEN_TINT}" stroke-width="50"'
    lines = _trace_grid(plan) if is_plain else _trace_lattice(plan)
    grid = f'<path {_GRID_INK} d="{lines}" {_GRID_DASHES}/>'
    return outline_id, "".join(
        (
            f'<defs><path id="{outline_id}" d="{inner}"/>',
            f'<clipPath id="{clip_id}">{use}/></clipPath></defs>',
            draw_line(outer, _INK_WIDTHS.get(plan.walls, 23)),
            f'{use} stroke="none"/>',
            f'<g clip-path="url(#{clip_id})">',
            f'<path fill="{HIDDEN_TINT}" {tint_edge} d="{tint}"/>' if tint else "",
            f'{use} x="{_SHADOW // 2}" y="{_SHADOW // 2 + 1}" fill="none" stroke="#c8c8c8"',
            f' stroke-width="{_SHADOW + 6}"/>{pools}',
            f"</g>{grid}" if is_plain else f"{grid}</g>",
            f'{use} fill="none" stroke-width="4"/>',
        )
    )


def _trace_face(loops: list[list[Point]], wobble: Wobble, face: int) -> str:
    """Return the path of the walls' inner or outer face, with the grid's corners nudged."""
    sway = 1 if face == _INNER else 2
    span = 2 * sway + 1
    parts = []
    for loop in loops:
        command, left, top = "M", 0, 0
        for column, row in loop:
            x, y = round(column * SQUARE), round(row * SQUARE)
            if x % SQUARE == y % SQUARE == 0:
                roll = wobble.roll(x // SQUARE, y // SQUARE, face)
                x, y = x + roll % span - sway, y + roll // span % span - sway
            parts.append(f"{command}{x - left} {y - top}")
            command, left, top = "l", x, y
        parts.append("z")
    return "".join(parts)


def _trace_lattice(plan: Plan) -> str:
    """Return the path of the grid's lines right across a floor, for its walls to clip."""
    xs, ys = zip(*plan.floor, strict=True)
    left, top = (min(xs) - 1) * SQUARE, (min(ys) - 1) * SQUARE
    right, bottom = (max(xs) + 2) * SQUARE, (max(ys) + 2) * SQUARE
    columns = "".join(f"M{x} {top}V{bottom}" for x in range(left + SQUARE, right, SQUARE))
    return columns + "".join(f"M{left} {y}H{right}" for y in range(top + SQUARE, bottom, SQUARE))


def _trace_grid(plan: Plan) -> str:
    """Return the path of the lines between the floor's squares."""
    lines = []
    halls = set(plan.floor)
    for chamber in plan.chambers:
        halls.difference_update(chamber.squares())
        left, top = chamber.x * SQUARE, chamber.y * SQUARE
        width, height = chamber.width * SQUARE, chamber.height * SQUARE
        lines += [f"M{x} {top}v{height}" for x in range(left + SQUARE, left + width, SQUARE)]
        lines += [f"M{left} {y}h{width}" for y in range(top + SQUARE, top + height, SQUARE)]
    for x, y in sorted(halls):
        for step, along in (((1, 0), "v"), ((0, 1), "h")):
            before, after = (x - step[0], y - step[1]), (x + step[0], y + step[1])
            if before in plan.floor:
                lines.append(f"M{x * SQUARE} {y * SQUARE}{along}{SQUARE}")
            if after in plan.floor and after not in halls:
                lines.append(f"M{after[0] * SQUARE} {after[1] * SQUARE}{along}{SQUARE}")
    return "".join(lines)
