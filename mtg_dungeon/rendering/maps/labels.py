"""The numbers and letters that tie a map to its key."""

from collections.abc import Iterator

from mtg_dungeon.model.map import Chamber
from mtg_dungeon.rendering.maps.drawing import HALF, SQUARE, centre_of, draw_disc
from mtg_dungeon.rendering.maps.lettering import draw_text, measure_text
from mtg_dungeon.rendering.maps.links import MapLinks
from mtg_dungeon.rendering.maps.plan import Plan

_BESIDE = ((0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (-1, -1), (1, 1), (-1, 1))


def draw_badge(text: str, x: int, y: int, radius: int, *, dark: bool = False) -> str:
    """Return a disc with the text on it, as large as fits."""
    size = radius * min(1.12, 1.44 / max(measure_text(text, 1), 1))
    fill, ink = ("#000", "#fff") if dark else ("#fff", "#000")
    halo = draw_disc(x, y, radius + 5, width=0) if dark else ""
    words = draw_text(text, x, y + size / 2, size, weight=23, colour=ink)
    return halo + draw_disc(x, y, radius, fill, 2.5) + words


def draw_room_number(chamber: Chamber, links: MapLinks | None) -> str:
    """Return a room's number, with an unseen area that takes clicks all over the room.

    It has no ring, so that it can be larger and cannot be taken for a pillar.
    """
    text, (x, y) = str(chamber.room), centre_of(chamber.label)
    size = min(46, 72 / measure_text(text, 1))
    number = draw_disc(x, y, 32, width=0) + draw_text(text, x, y + size / 2, size, weight=22)
    click_area = (
        f'<rect x="{chamber.x * SQUARE}" y="{chamber.y * SQUARE}"'
        f' width="{chamber.width * SQUARE}" height="{chamber.height * SQUARE}" fill="none"'
        f' stroke="none" pointer-events="all"/>'
    )
    if links:
        return links.link_to_room(chamber.room, f'{click_area}<g class="label">{number}</g>')
    return f'<g data-room="{chamber.room}">{click_area}{number}</g>'


def draw_spot_letters(plan: Plan, links: MapLinks | None) -> Iterator[str]:
    """Yield each spot's letter, set in the rock beside its square to keep its symbol clear."""
    taken = {(door.x, door.y) for door in plan.doors}
    for spot in plan.spots:
        beside = ((spot.x + across, spot.y + down) for across, down in _BESIDE)
        free = next((s for s in beside if s not in plan.floor and s not in taken), None)
        x, y = centre_of((spot.x, spot.y))
        if free:
            taken.add(free)
            x, y = x + (free[0] - spot.x) * 62, y + (free[1] - spot.y) * 62
        else:
            x, y = x + HALF, y - HALF
        letter = draw_badge(spot.letter, x, y, 26, dark=True)
        yield links.link_to_halls(letter) if links else letter
