"""The map itself, at 70 units a square from the plan's origin, with no title or legend."""

from collections.abc import Iterator
from functools import lru_cache

from mtg_dungeon.model.map import STEPS, Chamber, Decor, Direction, Square, Way
from mtg_dungeon.rendering.maps.decor import ONE_SQUARE_DECOR, SPANNING_DECOR
from mtg_dungeon.rendering.maps.drawing import (
    HALF,
    INK,
    SQUARE,
    TURNS,
    Drawing,
    Stamps,
    Wobble,
    centre_of,
)
from mtg_dungeon.rendering.maps.hatching import draw_hatching
from mtg_dungeon.rendering.maps.labels import draw_room_number, draw_spot_letters
from mtg_dungeon.rendering.maps.legend import legend_of
from mtg_dungeon.rendering.maps.links import MapLinks
from mtg_dungeon.rendering.maps.outline import trace_outline
from mtg_dungeon.rendering.maps.plan import Plan
from mtg_dungeon.rendering.maps.surround import draw_masonry, draw_ruined_masonry, draw_trees
from mtg_dungeon.rendering.maps.symbols import SYMBOLS, UPRIGHT, WEAR, WILD_WEAR
from mtg_dungeon.rendering.maps.terrain import draw_obstacles, draw_pools
from mtg_dungeon.rendering.maps.walls import draw_rock_wash, draw_walls

_UNDERFOOT = ("water", "dais")
# A white patch that opens the wall at the end of a hall.
_MOUTH = '<path stroke="none" d="M-33-32V-50H-70V-70H70V-50H33V-32Z"/>'
_MOUTHS = {
    "masonry": '<path stroke="none" d="M-33-32V-36H-74V-76H74V-36H33V-32Z"/>',
    "ruined": '<path stroke="none" d="M-33-32V-36H-76V-104H76V-36H33V-32Z"/>',
}
_ID_PREFIX = "{prefix}"  # stands at the start of every id, until the map's own prefix is known


def draw_floor(
    plan: Plan,
    seed: str,
    *,
    id_prefix: str = "",
    links: MapLinks | None = None,
    only_label: int | None = None,
) -> Drawing:
    """Draw a plan's walls, furniture and symbols, and its numbers and letters if it is keyed.

    `id_prefix` starts every id. With `links`, the numbers and letters link to their keys.
    With `only_label`, that room's number is the only label.
    """
    parts = [_draw_without_labels(plan, seed).replace(_ID_PREFIX, id_prefix)]
    if only_label:
        parts += (draw_room_number(c, links) for c in plan.chambers if c.room == only_label)
    elif plan.keyed:
        parts += draw_spot_letters(plan, links)
        parts += (draw_room_number(chamber, links) for chamber in plan.chambers)
    body = f"<g {INK}>{''.join(parts)}</g>"
    return Drawing(plan.width * SQUARE, plan.height * SQUARE, body, legend_of(plan))


@lru_cache(maxsize=32)  # the same map is often drawn for its own file, and again for a book
def _draw_without_labels(plan: Plan, seed: str) -> str:
    """Return the marks of a plan's walls, furniture and symbols, with `_ID_PREFIX` in their ids."""
    wobble, stamps = Wobble(seed), Stamps(_ID_PREFIX)
    pools = "".join(draw_pools(plan, wobble, stamps))
    outline, walls = draw_walls(plan, wobble, _ID_PREFIX, pools)
    mouths = {
        (way.x, way.y): TURNS[way.toward] for way in plan.ways if _is_open_ended(way, plan.floor)
    }
    gap = _MOUTHS.get(plan.walls, _MOUTH)
    gaps = (stamps.stamp("mouth", gap, *centre_of(at), turn) for at, turn in mouths.items())
    if plan.walls == "trees":
        trees = draw_trees(plan.floor, mouths, wobble, stamps)
        edge = [draw_rock_wash(outline, "#444"), walls, *gaps, *trees]
    elif plan.walls == "masonry":
        edge = [draw_masonry(outline, trace_outline(plan)), walls, *gaps]
    elif plan.walls == "ruined":
        edge = [draw_ruined_masonry(trace_outline(plan), wobble), walls, *gaps]
    else:
        rock = draw_hatching(plan.floor, mouths, wobble, stamps)
        edge = [draw_rock_wash(outline), rock, walls, *gaps]
    parts = [
        *edge,
        *_draw_wear(plan, wobble, stamps),
        *draw_obstacles(plan, wobble, stamps),
        *(mark for chamber in plan.chambers for mark in _draw_furniture(chamber, stamps)),
        *_draw_symbols(plan, stamps),
    ]
    return stamps.write_defs() + "".join(parts)


def _is_open_ended(way: Way, floor: frozenset[Square]) -> bool:
    """Return whether a way in or out is drawn through a gap in the wall.

    A gap would mislead if other floor were close behind it.
    """
    across, down = STEPS[way.toward]
    x, y = way.x + 2 * across, way.y + 2 * down
    crowded = any((x + a, y + b) in floor for a in (-1, 0, 1) for b in (-1, 0, 1))
    return way.kind in ("entrance", "way out") and not crowded


def _draw_symbols(plan: Plan, stamps: Stamps) -> Iterator[str]:
    """Yield the marks of a plan's ways, spots and doors."""

    def stamp(kind: str, x: int, y: int, facing: Direction = "north") -> str:
        """Return a kind's symbol on a square, turned to face a way, with any upright part."""
        name, at = kind.replace(" ", "-"), centre_of((x, y))
        sign = stamps.stamp(f"{name}-sign", UPRIGHT[kind], *at) if kind in UPRIGHT else ""
        return stamps.stamp(name, SYMBOLS[kind][1], *at, TURNS[facing]) + sign

    for way in plan.ways:
        yield stamp(way.kind, way.x, way.y, way.toward)
    for spot in plan.spots:
        yield stamp(spot.kind, spot.x, spot.y)
    for door in plan.doors:
        yield stamp(door.kind, door.x, door.y, door.onward)
        if door.one_way:
            yield stamp("one-way", door.x, door.y, door.one_way)


def _draw_wear(plan: Plan, wobble: Wobble, stamps: Stamps) -> Iterator[str]:
    """Yield cracks and grit for some of the squares of floor beside a wall.

    Caves have stones and glades have grass, anywhere on their floor.
    """
    sides = tuple(STEPS.items())
    busy = {(each.x, each.y) for each in plan.ways} | {(each.x, each.y) for each in plan.doors}
    busy.update(*(each.squares for each in plan.terrain))
    wild = dict.fromkeys(plan.floor if plan.walls in WILD_WEAR else (), plan.walls)
    for room in plan.chambers:
        if room.shape == "cave":
            wild.update(dict.fromkeys(room.squares(), "rock"))
        elif room.shape != "rectangle" and plan.walls != "trees":
            busy.update(room.squares())  # its wall is not where a crack would start
    for x, y in sorted(plan.floor - busy):
        roll = wobble.roll(x, y, 4)
        if kind := wild.get((x, y)):
            if roll < 400:
                which = roll % len(WILD_WEAR[kind])
                yield stamps.stamp(f"{kind}{which}", WILD_WEAR[kind][which], *centre_of((x, y)))
        elif roll < (600 if plan.walls == "ruined" else 250):
            side, (across, down) = sides[roll % 4]
            if (x + across, y + down) not in plan.floor:
                which = roll // 4 % len(WEAR)
                yield stamps.stamp(f"wear{which}", WEAR[which], *centre_of((x, y)), TURNS[side])


def _draw_furniture(chamber: Chamber, stamps: Stamps) -> Iterator[str]:
    """Yield the marks of a chamber's decor, starting with what lies underfoot."""
    for decor in sorted(chamber.decor, key=lambda each: each.kind not in _UNDERFOOT):
        turn = TURNS[_find_nearest_wall(decor, chamber)]
        if decor.kind in SPANNING_DECOR:
            long, short = max(decor.width, decor.height), min(decor.width, decor.height)
            if decor.kind == "water":  # ripples lie level
                long, short, turn = decor.width, decor.height, 0
            mark = SPANNING_DECOR[decor.kind](long * HALF, short * HALF)
            x, y = decor.x * SQUARE + decor.width * HALF, decor.y * SQUARE + decor.height * HALF
            yield stamps.stamp(f"{decor.kind}{long}x{short}", mark, x, y, turn)
            continue
        if decor.kind in ("pillar", "statue", "brazier", "trap", "stalagmite", "tree"):
            turn = 0
        for y in range(decor.y, decor.y + decor.height):
            for x in range(decor.x, decor.x + decor.width):
                if decor.kind in ("rubble", "barrels", "fallen pillar"):
                    turn = (x * 5 + y * 3 + x * y) % 8 * 45
                yield stamps.stamp(
                    decor.kind.replace(" ", "-"),
                    ONE_SQUARE_DECOR[decor.kind],
                    *centre_of((x, y)),
                    turn,
                )


def _find_nearest_wall(decor: Decor, chamber: Chamber) -> Direction:
    """Return the wall at a piece's back, which for a long piece is one that it lies along."""
    gaps: dict[Direction, int] = {}
    if decor.width >= decor.height:
        gaps["north"] = decor.y - chamber.y
        gaps["south"] = chamber.y + chamber.height - decor.y - decor.height
    if decor.height >= decor.width:
        gaps["west"] = decor.x - chamber.x
        gaps["east"] = chamber.x + chamber.width - decor.x - decor.width
    return min(gaps, key=gaps.__getitem__)
