"""The numbers and letters that tie a map to its key."""

from collections.abc import Iterator

from mtg_dungeon.model.map import Chamber
from mtg_dungeon.rendering.maps.lettering import lettered, text_width
from mtg_dungeon.rendering.maps.pen import HALF, SQUARE, centre, disc
from mtg_dungeon.rendering.maps.plan import Plan

_BESIDE = ((0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (-1, -1), (1, 1), (-1, 1))


def badge(text: str, x: int, y: int, radius: int, *, dark: bool = False) -> str:
    """A disc, with the text as large as fits."""
    size = radius * min(1.12, 1.44 / max(text_width(text, 1), 1))
    fill, ink = ("#000", "#fff") if dark else ("#fff", "#000")
    halo = disc(x, y, radius + 5, width=0) if dark else ""
    words = lettered(text, x, y + size / 2, size, weight=23, colour=ink)
    return halo + disc(x, y, radius, fill, 2.5) + words


def room_number(chamber: Chamber) -> str:
    """A bare number can be larger than a ringed one, and cannot be taken for a pillar."""
    text, (x, y) = str(chamber.room), centre(chamber.label)
    size = min(46, 72 / text_width(text, 1))
    number = disc(x, y, 32, width=0) + lettered(text, x, y + size / 2, size, weight=22)
    return (
        f'<g data-room="{chamber.room}"><rect x="{chamber.x * SQUARE}" y="{chamber.y * SQUARE}"'
        f' width="{chamber.width * SQUARE}" height="{chamber.height * SQUARE}" fill="none"'
        f' stroke="none" pointer-events="all"/>{number}</g>'
    )


def spot_letters(plan: Plan) -> Iterator[str]:
    """Each letter sits in the rock beside its square, so that the symbol stays whole."""
    taken = {(door.x, door.y) for door in plan.doors}
    for spot in plan.spots:
        beside = ((spot.x + across, spot.y + down) for across, down in _BESIDE)
        free = next((s for s in beside if s not in plan.floor and s not in taken), None)
        x, y = centre((spot.x, spot.y))
        if free:
            taken.add(free)
            x, y = x + (free[0] - spot.x) * 62, y + (free[1] - spot.y) * 62
        else:
            x, y = x + HALF, y - HALF
        yield badge(spot.letter, x, y, 26, dark=True)
