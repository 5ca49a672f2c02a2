"""An SVG map as a PNG."""

import re
from math import sqrt

from mtg_dungeon.errors import OutputError

_ZOOM = 1.6  # 56 pixels a square
_LONGEST_SIDE = 8000
_MOST_PIXELS = 30_000_000
_SIZE = re.compile(r'<svg [^>]*?\bwidth="(\d+)" height="(\d+)"')
# The picture travels as data, so that no title is ever read as Typst's markup.
_PAGE = b"""
#let (width, height) = (sys.inputs.width, sys.inputs.height).map(side => int(side) * 1pt)
#set page(width: width, height: height, margin: 0pt)
#image(bytes(sys.inputs.svg), format: "svg", width: width, height: height)
"""


def as_png(svg: str) -> bytes:
    """Paint a file from `as_svg`. A large map gets fewer pixels a square."""
    if not (size := _SIZE.match(svg)):
        raise OutputError("Only a map from this tool can be made into a PNG.")
    width, height = map(int, size.groups())
    zoom = min(_ZOOM, _LONGEST_SIDE / max(width, height), sqrt(_MOST_PIXELS / (width * height)))
    return painted(svg, int(width * zoom), int(height * zoom))


def painted(svg: str, width: int, height: int) -> bytes:
    """A PNG of exactly this many pixels."""
    import typst

    inputs = {"svg": svg, "width": str(width), "height": str(height)}
    png = typst.compile(_PAGE, format="png", ppi=72, sys_inputs=inputs, ignore_system_fonts=True)
    return png[0] if isinstance(png, list) else png
