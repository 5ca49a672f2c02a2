"""A room's part of the map, as the data that bands.typ sets."""

from xml.etree.ElementTree import fromstring

from mtg_dungeon.model.dungeon import Dungeon
from mtg_dungeon.rendering.maps.drawing import SQUARE
from mtg_dungeon.rendering.maps.inset import draw_room_inset
from mtg_dungeon.rendering.pdf.text import Data


def build_room_map_data(dungeon: Dungeon, number: int) -> Data | None:
    """Return a room's small map and its size in squares, or None if there is no floor plan."""
    if dungeon.map is None:
        return None
    svg = draw_room_inset(dungeon, number)
    size = fromstring(svg).attrib
    across, down = float(size["width"]) / SQUARE, float(size["height"]) / SQUARE
    return {"svg": svg, "across": across, "down": down}
