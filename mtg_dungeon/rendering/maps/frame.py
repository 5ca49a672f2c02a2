"""The page around a drawing: border, title, legend, scale and compass."""

from math import ceil
from typing import NamedTuple

from mtg_dungeon.model.map import FEET_A_SQUARE
from mtg_dungeon.rendering.maps.drawing import (
    INK,
    SQUARE,
    Drawing,
    draw_disc,
    draw_line,
    draw_shape,
    place_mark,
)
from mtg_dungeon.rendering.maps.heading import as_xml, draw_title
from mtg_dungeon.rendering.maps.lettering import draw_text, measure_text

# The page keeps its width and the drawing is scaled, so that words read at any size of map.
_WIDTH = 2000
_MIDDLE = _WIDTH // 2
_MARGIN = 100
_INNER_WIDTH = _WIDTH - 2 * _MARGIN
_TALLEST = 2300
_MOST_ZOOM = 1.5
_LEGEND_COLUMNS = 7
_LEGEND_ROW_HEIGHT = 60
_PIXELS_A_UNIT = 0.5
_LEAST_PIXELS = 1000

_COMPASS = (
    draw_disc(0, 0, 32, width=2)
    + draw_shape("M0-58L9-9L44 0L9 9L0 44L-9 9L-44 0L-9-9Z", width=2.5)
    + draw_shape("M0-58L9-9L0 0ZM44 0L9 9L0 0ZM0 44L-9 9L0 0ZM-44 0L-9-9L0 0Z", "#000", 1)
)


class SizedSvg(NamedTuple):
    """The text of a whole SVG file, with the sizes that it declares."""

    svg: str
    width: int  # of its view box, which has the picture's exact proportions
    height: int
    pixel_width: int  # the size at which it asks to be shown
    pixel_height: int


def frame_drawing(drawing: Drawing, title: str, subtitle: str, *, to_scale: bool) -> SizedSvg:
    """Return the drawing on a page. Only one that is `to_scale` gets a scale and a compass."""
    zoom = min(_MOST_ZOOM, (_INNER_WIDTH + 80) / drawing.width, _TALLEST / drawing.height)
    words, y = draw_title(title, _MIDDLE, _MARGIN, _INNER_WIDTH)
    parts = [words, _draw_subtitle(subtitle, y + 64)]
    y += 90
    parts.append(place_mark(drawing.body, _MIDDLE - drawing.width * zoom / 2, y, scale=zoom))
    y += round(drawing.height * zoom)
    if to_scale:
        y += 110
        parts += (_draw_scale(zoom, y - 44), _draw_compass(_WIDTH - _MARGIN - 50, y - 62))
    if drawing.legend:
        parts += (
            draw_line(f"M{_MARGIN} {y + 10}Q{_MIDDLE} {y + 15} {_WIDTH - _MARGIN} {y + 9}", 2.5),
        )
        parts += _draw_legend(drawing.legend, y + 58)
        y += 20 + ceil(len(drawing.legend) / _LEGEND_COLUMNS) * _LEGEND_ROW_HEIGHT
    height = y + 70
    pixels = max(_LEAST_PIXELS / _WIDTH, _PIXELS_A_UNIT / zoom)
    pixel_width, pixel_height = round(_WIDTH * pixels), round(height * pixels)
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{pixel_width}"'
        f' height="{pixel_height}" viewBox="0 0 {_WIDTH} {height}" role="img">'
        f'<title>{as_xml(title)}</title><rect width="{_WIDTH}" height="{height}" fill="#fff"/>'
        f"<g {INK}>{_draw_border(height)}{''.join(parts)}</g></svg>\n"
    )
    return SizedSvg(svg, _WIDTH, height, pixel_width, pixel_height)


def _draw_border(height: int) -> str:
    """Return the double border of a page of this height."""
    right, bottom = _WIDTH - 30, height - 30
    outer = (
        f"M30 30Q{_MIDDLE} 26 {right} 31Q{right + 3} {height // 2} {right} {bottom}"
        f"Q{_MIDDLE} {bottom + 4} 30 {bottom}Q27 {height // 2} 30 30"
    )
    right, bottom, notch = right - 14, bottom - 14, "a26 26 0 0 0"
    inner = (
        f"M70 44H{right - 26}{notch} 26 26V{bottom - 26}{notch}-26 26"
        f"H70{notch}-26-26V70{notch} 26-26"
    )
    return draw_line(outer, 6) + draw_line(inner, 2)


def _draw_subtitle(text: str, baseline: int) -> str:
    """Return small words between two tapering rules."""
    gap = round(measure_text(text, 24) / 2) + 34
    rule = draw_shape("M0 0l9-7l9 7l-9 7zM28-2L260 0L28 2z", "#000", 1)
    return (
        place_mark(rule, _MIDDLE + gap, baseline - 10)
        + place_mark(rule, _MIDDLE - gap, baseline - 10, turn=180)
        + draw_text(text, _MIDDLE, baseline, 24)
    )


def _draw_scale(zoom: float, y: int) -> str:
    """Return a scale bar of four chequered lengths, each a round number of squares."""
    squares = next((n for n in (1, 2, 5, 10, 20) if n * SQUARE * zoom >= 60), 50)
    step = squares * SQUARE * zoom
    parts = []
    for index in range(5):
        x = _MARGIN + 10 + index * step
        parts.append(draw_text(str(index * squares * FEET_A_SQUARE), x, y - 14, 20))
        if index < 4:
            parts.append(
                draw_shape(f"M{x:.1f} {y}h{step:.1f}v14H{x:.1f}z", "#fff" if index % 2 else "#000")
            )
    words = f"feet, at {FEET_A_SQUARE} to a square"
    parts.append(draw_text(words, _MARGIN + 40 + 4 * step, y + 14, 20, anchor="start"))
    return "".join(parts)


def _draw_compass(x: int, y: int) -> str:
    """Return a compass rose with its N."""
    return place_mark(_COMPASS, x, y + 10) + draw_text("N", x, y - 58, 26, weight=18)


def _draw_legend(rows: tuple[tuple[str, str], ...], top: int) -> list[str]:
    """Return the marks of a legend's symbols and words, set out in columns from `top` down."""
    pitch = _INNER_WIDTH // _LEGEND_COLUMNS
    parts = []
    for index, (words, mark) in enumerate(rows):
        x, y = (
            _MARGIN + index % _LEGEND_COLUMNS * pitch,
            top + index // _LEGEND_COLUMNS * _LEGEND_ROW_HEIGHT,
        )
        size = min(18, (pitch - 84) / measure_text(words, 1))
        parts.append(place_mark(mark, x + 28, y, scale=0.64))
        parts.append(draw_text(words, x + 66, y + 9, size, anchor="start"))
    return parts
