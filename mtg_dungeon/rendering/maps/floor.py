"""The map itself, at 70 units a square from the plan's origin, with no title or legend."""

from collections.abc import Iterator
from functools import lru_cache

from mtg_dungeon.model.map import STEPS, Chamber, Decor, Direction, Square, Way
from mtg_dungeon.rendering.maps.decor import SINGLE, SPANNING
from mtg_dungeon.rendering.maps.hatching import hatching
from mtg_dungeon.rendering.maps.labels import room_number, spot_letters
from mtg_dungeon.rendering.maps.legend import legend_of
from mtg_dungeon.rendering.maps.pen import HALF, INK, SQUARE, TURNS, Drawing, Stamps, Wobble, centre
from mtg_dungeon.rendering.maps.plan import Plan
from mtg_dungeon.rendering.maps.symbols import SYMBOLS, UPRIGHT, WEAR
from mtg_dungeon.rendering.maps.walls import inked_walls, rock_wash

_UNDERFOOT = ("water", "dais")
_MOUTH = '<path stroke="none" d="M-33-32V-50H-70V-70H70V-50H33V-32Z"/>'


@lru_cache(maxsize=32)  # a campaign draws each map for its own file, and again for its book
def draw_floor(plan: Plan, seed: str) -> Drawing:
    """On a keyed plan, each room is a group `data-room="N"` that takes clicks all over."""
    hand, stamps = Wobble(seed), Stamps()
    outline, walls = inked_walls(plan, hand)
    mouths = {(way.x, way.y): TURNS[way.toward] for way in plan.ways if _opens(way, plan.floor)}
    parts = [
        rock_wash(outline),
        hatching(plan.floor, mouths, hand, stamps),
        walls,
        *(stamps.put("mouth", _MOUTH, *centre(at), turn) for at, turn in mouths.items()),
        *_wear(plan, hand, stamps),
        *(mark for chamber in plan.chambers for mark in _furniture(chamber, stamps)),
        *_symbols(plan, stamps),
    ]
    if plan.keyed:
        parts += (*spot_letters(plan), *map(room_number, plan.chambers))
    body = f"<g {INK}>{stamps.defs()}{''.join(parts)}</g>"
    return Drawing(plan.width * SQUARE, plan.height * SQUARE, body, legend_of(plan))


def _opens(way: Way, floor: frozenset[Square]) -> bool:
    """Whether to break the wall at its end, which would mislead if other floor were close."""
    across, down = STEPS[way.toward]
    x, y = way.x + 2 * across, way.y + 2 * down
    crowded = any((x + a, y + b) in floor for a in (-1, 0, 1) for b in (-1, 0, 1))
    return way.kind in ("entrance", "way out") and not crowded


def _symbols(plan: Plan, stamps: Stamps) -> Iterator[str]:
    def put(kind: str, x: int, y: int, facing: Direction = "north") -> str:
        name, at = kind.replace(" ", "-"), centre((x, y))
        sign = stamps.put(f"{name}-sign", UPRIGHT[kind], *at) if kind in UPRIGHT else ""
        return stamps.put(name, SYMBOLS[kind][1], *at, TURNS[facing]) + sign

    for way in plan.ways:
        yield put(way.kind, way.x, way.y, way.toward)
    for spot in plan.spots:
        yield put(spot.kind, spot.x, spot.y)
    for door in plan.doors:
        yield put(door.kind, door.x, door.y, door.onward)
        if door.one_way:
            yield put("one-way", door.x, door.y, door.one_way)


def _wear(plan: Plan, hand: Wobble, stamps: Stamps) -> Iterator[str]:
    sides = tuple(STEPS.items())
    busy = {(each.x, each.y) for each in plan.ways} | {(each.x, each.y) for each in plan.doors}
    for x, y in sorted(plan.floor - busy):
        if (roll := hand.roll(x, y, 4)) < 250:
            side, (across, down) = sides[roll % 4]
            if (x + across, y + down) not in plan.floor:
                which = roll // 4 % len(WEAR)
                yield stamps.put(f"wear{which}", WEAR[which], *centre((x, y)), TURNS[side])


def _furniture(chamber: Chamber, stamps: Stamps) -> Iterator[str]:
    for decor in sorted(chamber.decor, key=lambda each: each.kind not in _UNDERFOOT):
        turn = TURNS[_nearest_wall(decor, chamber)]
        if decor.kind in SPANNING:
            long, short = max(decor.width, decor.height), min(decor.width, decor.height)
            if decor.kind == "water":  # ripples lie level
                long, short, turn = decor.width, decor.height, 0
            mark = SPANNING[decor.kind](long * HALF, short * HALF)
            x, y = decor.x * SQUARE + decor.width * HALF, decor.y * SQUARE + decor.height * HALF
            yield stamps.put(f"{decor.kind}{long}x{short}", mark, x, y, turn)
            continue
        if decor.kind in ("pillar", "statue", "brazier", "trap"):
            turn = 0
        for y in range(decor.y, decor.y + decor.height):
            for x in range(decor.x, decor.x + decor.width):
                if decor.kind in ("rubble", "barrels"):
                    turn = (x * 5 + y * 3 + x * y) % 8 * 45
                yield stamps.put(decor.kind, SINGLE[decor.kind], *centre((x, y)), turn)


def _nearest_wall(decor: Decor, chamber: Chamber) -> Direction:
    """The wall at its back, which for a long piece is one that it lies along."""
    gaps: dict[Direction, int] = {}
    if decor.width >= decor.height:
        gaps["north"] = decor.y - chamber.y
        gaps["south"] = chamber.y + chamber.height - decor.y - decor.height
    if decor.height >= decor.width:
        gaps["west"] = decor.x - chamber.x
        gaps["east"] = chamber.x + chamber.width - decor.x - decor.width
    return min(gaps, key=gaps.__getitem__)
