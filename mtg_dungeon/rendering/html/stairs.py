"""Links laid over the stairs of a campaign's map."""

from html import escape

from mtg_dungeon.book.page import Picture
from mtg_dungeon.rendering.anchor_ids import id_of
from mtg_dungeon.rendering.maps.drawing import SQUARE, centre_of
from mtg_dungeon.rendering.maps.plan import plan_of

_WIDTH = 2 * SQUARE  # wider than the stairs, for a thumb


def link_stairs(svg: str, picture: Picture) -> str:
    """Return the game master's map with a link over each of the stairs to another level."""
    if not (picture.stairs and picture.dungeon.map):
        return svg
    landings, links = dict(picture.stairs), ""
    for way in plan_of(picture.dungeon.map, players=False).ways:
        if landing := landings.get(way.kind):
            x, y = (middle - _WIDTH // 2 for middle in centre_of((way.x, way.y)))
            links += (
                f'<a class="stairs" href="#{escape(id_of(landing))}">'
                f"<title>{way.kind.capitalize()} to level {landing.depth}</title>"
                f'<rect x="{x}" y="{y}" width="{_WIDTH}" height="{_WIDTH}"/></a>'
            )
    # Last, to be after the rooms in the order of tabs.
    return f"{svg.removesuffix('</svg>')}{links}</svg>"
