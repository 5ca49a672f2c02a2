"""Monsters' emblems as SVG, in one ink and with no ground."""

from functools import cache

from mtg_dungeon.book.tables.emblems import Emblem
from mtg_dungeon.rendering.emblems.drawings import DRAWINGS


@cache
def draw_emblem(emblem: Emblem) -> str:
    """Return an emblem as a square SVG element, with no size of its own, in `currentColor`."""
    drawing = DRAWINGS[emblem]
    body = "".join(f'<path d="{shape}"/>' for shape in drawing.shapes)
    if drawing.lines:
        body += f'<path d="{drawing.lines}" fill="none" stroke-width="{drawing.pen}"/>'
    if drawing.is_half:
        body += f'<g transform="scale(-1 1)">{body}</g>'
    if drawing.turn:
        body = f'<g transform="rotate({drawing.turn})">{body}</g>'
    # The thin stroke rounds each corner, and hides the seam between two halves.
    return (
        '<svg class="emblem" viewBox="-50 -50 100 100" aria-hidden="true"'
        ' fill="currentColor" fill-rule="evenodd" stroke="currentColor" stroke-width="1.5"'
        f' stroke-linecap="round" stroke-linejoin="round">{body}</svg>'
    )


def draw_emblem_file(emblem: Emblem) -> str:
    """Return an emblem as an SVG that stands by itself, outside a web page."""
    return draw_emblem(emblem).replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)
