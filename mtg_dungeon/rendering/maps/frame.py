"""The page around a drawing: border, title, legend, scale and compass."""

from typing import NamedTuple

from mtg_dungeon.model.map import FEET_A_SQUARE
from mtg_dungeon.rendering.maps.heading import as_xml, heading
from mtg_dungeon.rendering.maps.lettering import lettered, text_width
from mtg_dungeon.rendering.maps.pen import INK, SQUARE, Drawing, disc, line, placed, shape

# The page keeps its width and the drawing is scaled, so that words read at any size of map.
_WIDTH = 2000
_MIDDLE = _WIDTH // 2
_MARGIN = 100
_ROOM = _WIDTH - 2 * _MARGIN
_TALLEST = 2300
_MOST_ZOOM = 1.5
_COLUMNS = 7
_ROW = 60
_PIXELS_A_UNIT = 0.5
_LEAST_PIXELS = 1000

_COMPASS = (
    disc(0, 0, 32, width=2)
    + shape("M0-58L9-9L44 0L9 9L0 44L-9 9L-44 0L-9-9Z", width=2.5)
    + shape("M0-58L9-9L0 0ZM44 0L9 9L0 0ZM0 44L-9 9L0 0ZM-44 0L-9-9L0 0Z", "#000", 1)
)


class SizedSvg(NamedTuple):
    """The text of a whole SVG file, with the sizes that it declares."""

    svg: str
    width: int  # of its view box, which has the picture's exact proportions
    height: int
    pixel_width: int  # the size at which it asks to be shown
    pixel_height: int


def framed(drawing: Drawing, title: str, subtitle: str, *, to_scale: bool) -> SizedSvg:
    """Return the drawing on a page. Only one that is `to_scale` gets a scale and a compass."""
    zoom = min(_MOST_ZOOM, (_ROOM + 80) / drawing.width, _TALLEST / drawing.height)
    words, y = heading(title, _MIDDLE, _MARGIN, _ROOM)
    parts = [words, _ruled(subtitle, y + 64)]
    y += 90
    parts.append(placed(drawing.body, _MIDDLE - drawing.width * zoom / 2, y, scale=zoom))
    y += round(drawing.height * zoom)
    if to_scale:
        y += 110
        parts += (_scale(zoom, y - 44), _compass(_WIDTH - _MARGIN - 50, y - 62))
    if drawing.legend:
        parts += (line(f"M{_MARGIN} {y + 10}Q{_MIDDLE} {y + 15} {_WIDTH - _MARGIN} {y + 9}", 2.5),)
        parts += _legend(drawing.legend, y + 58)
        y += 20 + -(-len(drawing.legend) // _COLUMNS) * _ROW
    height = y + 70
    pixels = max(_LEAST_PIXELS / _WIDTH, _PIXELS_A_UNIT / zoom)
    pixel_width, pixel_height = round(_WIDTH * pixels), round(height * pixels)
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{pixel_width}"'
        f' height="{pixel_height}" viewBox="0 0 {_WIDTH} {height}" role="img">'
        f'<title>{as_xml(title)}</title><rect width="{_WIDTH}" height="{height}" fill="#fff"/>'
        f"<g {INK}>{_border(height)}{''.join(parts)}</g></svg>\n"
    )
    return SizedSvg(svg, _WIDTH, height, pixel_width, pixel_height)


def _border(height: int) -> str:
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
    return line(outer, 6) + line(inner, 2)


def _ruled(text: str, baseline: int) -> str:
    """Small words between two tapering rules."""
    gap = round(text_width(text, 24) / 2) + 34
    rule = shape("M0 0l9-7l9 7l-9 7zM28-2L260 0L28 2z", "#000", 1)
    return (
        placed(rule, _MIDDLE + gap, baseline - 10)
        + placed(rule, _MIDDLE - gap, baseline - 10, turn=180)
        + lettered(text, _MIDDLE, baseline, 24)
    )


def _scale(zoom: float, y: int) -> str:
    """Four chequered lengths, each a round number of squares."""
    squares = next((n for n in (1, 2, 5, 10, 20) if n * SQUARE * zoom >= 60), 50)
    step = squares * SQUARE * zoom
    parts = []
    for index in range(5):
        x = _MARGIN + 10 + index * step
        parts.append(lettered(str(index * squares * FEET_A_SQUARE), x, y - 14, 20))
        if index < 4:
            parts.append(
                shape(f"M{x:.1f} {y}h{step:.1f}v14H{x:.1f}z", "#fff" if index % 2 else "#000")
            )
    words = f"feet, at {FEET_A_SQUARE} to a square"
    parts.append(lettered(words, _MARGIN + 40 + 4 * step, y + 14, 20, anchor="start"))
    return "".join(parts)


def _compass(x: int, y: int) -> str:
    return placed(_COMPASS, x, y + 10) + lettered("N", x, y - 58, 26, weight=18)


def _legend(rows: tuple[tuple[str, str], ...], top: int) -> list[str]:
    pitch = _ROOM // _COLUMNS
    parts = []
    for index, (words, mark) in enumerate(rows):
        x, y = _MARGIN + index % _COLUMNS * pitch, top + index // _COLUMNS * _ROW
        size = min(18, (pitch - 84) / text_width(words, 1))
        parts.append(placed(mark, x + 28, y, scale=0.64))
        parts.append(lettered(words, x + 66, y + 9, size, anchor="start"))
    return parts
