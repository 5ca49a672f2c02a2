"""A map as part of a web page, where its rooms are links and its ids are its own."""

import re
from typing import NamedTuple

from mtg_dungeon.model.dungeon import Dungeon
from mtg_dungeon.rendering.maps.floor import draw_floor
from mtg_dungeon.rendering.maps.gauntlet import draw_gauntlet
from mtg_dungeon.rendering.maps.heading import as_xml
from mtg_dungeon.rendering.maps.labels import spot_letters
from mtg_dungeon.rendering.maps.pen import INK
from mtg_dungeon.rendering.maps.plan import plan_of
from mtg_dungeon.rendering.maps.svg import as_svg

_ROOM = re.compile(r'<g data-room="(-?\d+)">(<rect [^>]*>)?(.*?)</g>')
# Each holds a quote, which escaped text cannot, so a title is never taken for one.
_BEFORE_AN_ID = (' id="', ' href="#', '="url(#')
_DOOR_FACE = '<rect x="-96" y="-196" width="192" height="256" rx="12" fill="none" stroke="none"/>'


class InlineMap(NamedTuple):
    """`box` is the view box of the group `NAME-ink`, and `legend` has words and a small SVG."""

    svg: str
    box: str = ""
    legend: tuple[tuple[str, str], ...] = ()


def handout(dungeon: Dungeon, name: str) -> InlineMap:
    """The players' map, whole. Every id in it starts with `name`."""
    return InlineMap(_named(as_svg(dungeon, players=True), name))


def linked(dungeon: Dungeon, name: str, suffix: str) -> InlineMap:
    """The game master's map, whose links end in `suffix`.

    The page sets its title and legend, so that they read on a phone.
    """
    if dungeon.map is None:
        drawing, face, letters = draw_gauntlet(dungeon, players=False), _DOOR_FACE, []
    else:
        plan = plan_of(dungeon.map, players=False)
        drawing, face, letters = draw_floor(plan, dungeon.seed), "", list(spot_letters(plan))
    titles = {str(room.number): f"{room.number}. {room.name}" for room in dungeon.rooms}

    def link(room: re.Match[str]) -> str:
        title = as_xml(titles.get(room[1], room[1]))
        marks = face + room[3] if face else f'{room[2]}<g class="label">{room[3]}</g>'
        return f'<a href="#room-{room[1]}{suffix}"><title>{title}</title>{marks}</a>'

    body = _ROOM.sub(link, _named(drawing.body, name))
    for letter in letters:
        spot = f'<a href="#halls{suffix}"><title>The halls</title>{letter}</a>'
        body = body.replace(letter, spot, 1)
    box = f"0 0 {drawing.width} {drawing.height}"
    legend = tuple(
        (words, f'<svg viewBox="-46 -42 92 84" aria-hidden="true"><g {INK}>{mark}</g></svg>')
        for words, mark in drawing.legend
    )
    return InlineMap(f'<svg viewBox="{box}"><g id="{name}-ink">{body}</g></svg>', box, legend)


def _named(svg: str, name: str) -> str:
    for start in _BEFORE_AN_ID:
        svg = svg.replace(start, f"{start}{name}-")
    return svg
