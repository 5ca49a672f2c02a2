"""An SVG map as a PNG."""

from math import sqrt

from mtg_dungeon.rendering.maps.frame import SizedSvg

_ZOOM = 1.6  # 56 pixels a square
_LONGEST_SIDE = 8000
_MOST_PIXELS = 30_000_000
# The picture travels as data, so that no title is ever read as Typst's markup.
_PAGE = b"""
#let (width, height) = (sys.inputs.width, sys.inputs.height).map(side => int(side) * 1pt)
#set page(width: width, height: height, margin: 0pt)
#image(bytes(sys.inputs.svg), format: "svg", width: width, height: height)
"""


def paint_map(picture: SizedSvg) -> bytes:
    """Paint a map from `draw_map` as a PNG. A large one gets fewer pixels a square."""
    width, height = picture.pixel_width, picture.pixel_height
    zoom = min(_ZOOM, _LONGEST_SIDE / max(width, height), sqrt(_MOST_PIXELS / (width * height)))
    return paint_svg(picture.svg, int(width * zoom), int(height * zoom))


def paint_svg(svg: str, width: int, height: int) -> bytes:
    """Paint an SVG as a PNG of exactly this many pixels."""
    import typst  # slow to load, and only pictures and PDFs need it

    inputs = {"svg": svg, "width": str(width), "height": str(height)}
    png = typst.compile(_PAGE, format="png", ppi=72, sys_inputs=inputs, ignore_system_fonts=True)
    return png[0] if isinstance(png, list) else png
