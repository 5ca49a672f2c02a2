"""A map as part of a web page, where its rooms are links and its ids are its own."""

from typing import NamedTuple

from mtg_dungeon.model.dungeon import Dungeon
from mtg_dungeon.rendering.maps.drawing import INK
from mtg_dungeon.rendering.maps.floor import draw_floor
from mtg_dungeon.rendering.maps.gauntlet import draw_gauntlet
from mtg_dungeon.rendering.maps.links import MapLinks
from mtg_dungeon.rendering.maps.plan import plan_of
from mtg_dungeon.rendering.maps.svg import draw_map


class InlineMap(NamedTuple):
    """A map's SVG for a web page. Only the game master's has a `box` and a `legend`."""

    svg: str
    box: str = ""  # the view box of the group whose id is the map's name and `-ink`
    legend: tuple[tuple[str, str], ...] = ()  # each row's words, and its symbol as a small SVG


def draw_players_map(dungeon: Dungeon, name: str) -> InlineMap:
    """Draw the players' map in its frame, with ids that start with `name`.

    Raises OptionError if the dungeon has no layout.
    """
    return InlineMap(draw_map(dungeon, players=True, id_prefix=f"{name}-").svg)


def draw_linked_map(dungeon: Dungeon, name: str, suffix: str) -> InlineMap:
    """Draw the game master's map, with ids that start with `name` and links that end in `suffix`.

    It has no frame: the page sets the title and the legend, so that they read on a phone.
    """
    links = MapLinks(tuple((room.number, room.name) for room in dungeon.rooms), suffix)
    if dungeon.map is None:
        drawing = draw_gauntlet(dungeon, players=False, id_prefix=f"{name}-", links=links)
    else:
        plan = plan_of(dungeon.map, players=False)
        drawing = draw_floor(plan, dungeon.seed, id_prefix=f"{name}-", links=links)
    box = f"0 0 {drawing.width} {drawing.height}"
    legend = tuple(
        (words, f'<svg viewBox="-46 -42 92 84" aria-hidden="true"><g {INK}>{mark}</g></svg>')
        for words, mark in drawing.legend
    )
    svg = f'<svg viewBox="{box}"><g id="{name}-ink">{drawing.body}</g></svg>'
    return InlineMap(svg, box, legend)
