"""The floor's outline in thick ink, with the shadow and the grid inside it."""

from zlib import crc32

from mtg_dungeon.model.map import Square
from mtg_dungeon.rendering.maps.drawing import SQUARE, Wobble, draw_line
from mtg_dungeon.rendering.maps.plan import Plan

HIDDEN_TINT = "#dedede"

_SHADOW = 11
_INNER, _OUTER = 1, 2  # a wall's two faces, as purposes of the wobble


def draw_rock_wash(outline_id: str) -> str:
    """Return a pale band to lie under the hatching, which holds its strokes together from afar."""
    return f'<use href="#{outline_id}" stroke="#e9e9e9" stroke-width="62"/>'


def draw_walls(plan: Plan, wobble: Wobble, id_prefix: str) -> tuple[str, str]:
    """Return the id of the floor's outline, and the marks of the floor, its grid and its walls."""
    loops = find_wall_loops(plan.floor)
    # The two faces of a wall wobble apart, so that the line swells and thins like a brush's.
    inner, outer = (_trace_face(loops, wobble, face) for face in (_INNER, _OUTER))
    name = f"floor-{crc32(inner.encode()):08x}"
    outline_id, clip_id = f"{id_prefix}{name}", f"{id_prefix}in-{name}"
    use = f'<use href="#{outline_id}"'
    tint = "".join(
        f"M{x * SQUARE} {y * SQUARE}h{SQUARE}v{SQUARE}h-{SQUARE}z" for x, y in sorted(plan.hidden)
    )
    return outline_id, "".join(
        (
            f'<defs><path id="{outline_id}" d="{inner}"/>',
            f'<clipPath id="{clip_id}">{use}/></clipPath></defs>',
            draw_line(outer, 23),
            f'{use} stroke="none"/>',
            f'<g clip-path="url(#{clip_id})">',
            f'<path fill="{HIDDEN_TINT}" stroke="none" d="{tint}"/>' if tint else "",
            f'{use} x="{_SHADOW // 2}" y="{_SHADOW // 2 + 1}" fill="none" stroke="#c8c8c8"',
            f' stroke-width="{_SHADOW + 6}"/></g>',
            f'<path fill="none" stroke="#8c8c8c" stroke-width="1.6" d="{_trace_grid(plan)}"',
            ' stroke-dasharray="19 5 3 6 12 5 1 6 13 0"/>',
            f'{use} fill="none" stroke-width="4"/>',
        )
    )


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


def _trace_face(loops: list[list[Square]], wobble: Wobble, face: int) -> str:
    """Return the path of the walls' inner or outer face, with each corner nudged a little."""
    sway = 1 if face == _INNER else 2
    span = 2 * sway + 1
    parts = []
    for loop in loops:
        command, left, top = "M", 0, 0
        for column, row in loop:
            roll = wobble.roll(column, row, face)
            x, y = column * SQUARE + roll % span - sway, row * SQUARE + roll // span % span - sway
            parts.append(f"{command}{x - left} {y - top}")
            command, left, top = "l", x, y
        parts.append("z")
    return "".join(parts)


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
