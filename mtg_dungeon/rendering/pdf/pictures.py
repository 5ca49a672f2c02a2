"""A map as the data that maps.typ sets: the bare drawing, since the page is its frame."""

from mtg_dungeon.book.page import Picture
from mtg_dungeon.model.map import FEET_A_SQUARE
from mtg_dungeon.rendering.maps.floor import draw_floor
from mtg_dungeon.rendering.maps.gauntlet import draw_gauntlet
from mtg_dungeon.rendering.maps.pen import INK, SQUARE, centre
from mtg_dungeon.rendering.maps.plan import plan_of
from mtg_dungeon.rendering.pdf.words import Data

_SYMBOL = 96  # the side of a square that holds any of the legend's symbols


def map_data(picture: Picture) -> Data:
    dungeon, players = picture.dungeon, picture.players
    rooms, spots = [], []
    if dungeon.map is None:
        drawing = draw_gauntlet(dungeon, players=players)
    else:
        plan = plan_of(dungeon.map, players=players)
        drawing = draw_floor(plan, dungeon.seed)
        rooms = [(str(each.room), *centre(each.label)) for each in plan.chambers if plan.keyed]
        spots = [(spot.letter, *centre((spot.x, spot.y))) for spot in plan.spots]
    half = _SYMBOL // 2
    return {
        "svg": _svg(drawing.body, 0, drawing.width, drawing.height),
        "width": drawing.width,
        "height": drawing.height,
        "square": SQUARE if dungeon.map else None,
        "feet": FEET_A_SQUARE,
        "suffix": picture.suffix,
        "rooms": rooms,
        "spots": spots,
        "legend": [(words, _svg(mark, -half, _SYMBOL, _SYMBOL)) for words, mark in drawing.legend],
    }


def _svg(body: str, corner: int, width: int, height: int) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{corner} {corner} {width} {height}">'
        f"<g {INK}>{body}</g></svg>"
    )
