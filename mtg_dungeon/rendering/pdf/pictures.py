"""A map as the data that maps.typ sets: the bare drawing, since the page is its frame."""

from mtg_dungeon.book.anchors import Anchor
from mtg_dungeon.book.page import Picture
from mtg_dungeon.model.map import FEET_A_SQUARE
from mtg_dungeon.rendering.anchor_ids import id_of
from mtg_dungeon.rendering.maps.drawing import INK, SQUARE, centre_of
from mtg_dungeon.rendering.maps.floor import draw_floor
from mtg_dungeon.rendering.maps.gauntlet import draw_gauntlet
from mtg_dungeon.rendering.maps.plan import plan_of
from mtg_dungeon.rendering.pdf.text import Data

_SYMBOL_SIDE = 96  # the side of a square that holds any of the legend's symbols


def build_map_data(picture: Picture) -> Data:
    """Return a map's drawing and legend as SVG, and where its numbers and letters stand."""
    dungeon, players = picture.dungeon, picture.players
    rooms, spots = [], []
    if dungeon.map is None:
        drawing = draw_gauntlet(dungeon, players=players)
    else:
        plan = plan_of(dungeon.map, players=players)
        drawing = draw_floor(plan, dungeon.seed)
        for chamber in plan.chambers if plan.keyed else ():
            anchor = Anchor("room", chamber.room, picture.depth)
            rooms.append((str(chamber.room), id_of(anchor), *centre_of(chamber.label)))
        spots = [(spot.letter, *centre_of((spot.x, spot.y))) for spot in plan.spots]
    half = _SYMBOL_SIDE // 2
    return {
        "svg": _wrap_svg(drawing.body, 0, drawing.width, drawing.height),
        "width": drawing.width,
        "height": drawing.height,
        "square": SQUARE if dungeon.map else None,
        "feet": FEET_A_SQUARE,
        "rooms": rooms,
        "spots": spots,
        "legend": [
            (words, _wrap_svg(mark, -half, _SYMBOL_SIDE, _SYMBOL_SIDE))
            for words, mark in drawing.legend
        ],
    }


def _wrap_svg(body: str, corner: int, width: int, height: int) -> str:
    """Return shapes as a whole SVG in the map's ink, with `corner` as its least x and y."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{corner} {corner} {width} {height}">'
        f"<g {INK}>{body}</g></svg>"
    )
