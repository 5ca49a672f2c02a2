"""A dungeon's map as an SVG file."""

from mtg_dungeon.errors import OptionError
from mtg_dungeon.model.dungeon import Dungeon
from mtg_dungeon.rendering.maps.floor import draw_floor
from mtg_dungeon.rendering.maps.frame import SizedSvg, frame_drawing
from mtg_dungeon.rendering.maps.gauntlet import draw_gauntlet
from mtg_dungeon.rendering.maps.plan import plan_of


def as_svg(dungeon: Dungeon, *, players: bool = False) -> str:
    """Return the text of the SVG file that `draw_map` draws, and raise what it raises."""
    return draw_map(dungeon, players=players).svg


def draw_map(dungeon: Dungeon, *, players: bool = False, id_prefix: str = "") -> SizedSvg:
    """Return the grid map, or the gauntlet's diagram, as an SVG file with its width and height.

    The players' file holds no secret at all. `id_prefix` starts every id, for a map in a web page.
    Raises OptionError if the dungeon has no layout.
    """
    subtitle = "The Players' Map" if players else "The Game Master's Map"
    if dungeon.map is not None:
        plan = plan_of(dungeon.map, players=players)
        drawing = draw_floor(plan, dungeon.seed, id_prefix=id_prefix)
    elif dungeon.options.layout == "gauntlet":
        drawing = draw_gauntlet(dungeon, players=players, id_prefix=id_prefix)
        subtitle = "Choose One Door at Each Stage"
    else:
        raise OptionError(
            "This dungeon has no map. Build it with a --layout other than none.",
            plain="This adventure was built with no map.",
        )
    return frame_drawing(drawing, dungeon.title, subtitle, to_scale=dungeon.map is not None)
