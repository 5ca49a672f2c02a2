"""What one reader may see of a map. Secrets are removed here, before anything is drawn."""

from collections.abc import Iterable, Iterator
from collections.abc import Set as AbstractSet
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from mtg_dungeon.model.map import Chamber, Door, Map, Spot, Square, Terrain, WallKind, Way

MARGIN = 2  # squares of rock around the floor, for the hatching


class Plan(NamedTuple):
    """The part of a map that one reader may see, ready to draw.

    It has an origin of its own, since the map's could give away a hidden hall.
    """

    origin: Square  # the map's square that is the plan's (0, 0)
    width: int
    height: int
    floor: frozenset[Square]
    hidden: frozenset[Square]  # the part of the floor that only a secret door leads to
    chambers: tuple[Chamber, ...]
    doors: tuple[Door, ...]
    ways: tuple[Way, ...]
    spots: tuple[Spot, ...]
    keyed: bool  # whether it shows room numbers and the halls' letters
    walls: WallKind
    terrain: tuple[Terrain, ...]
    secret_doors: frozenset[Square]  # squares of rock, whose faces the walls keep to


def plan_of(level: Map, *, players: bool) -> Plan:
    """Return the game master's plan of a map, or the players', which has no secret and no key."""
    floor = _collect_floor(level)
    known = _find_reachable(level, floor)
    if players:
        level, floor = _remove_secrets(level, known), known
    return _build_plan(level, floor, known, keyed=not players)


def tabletop_plan_of(level: Map) -> Plan:
    """Return the players' plan with all of the floor, since a tabletop hides what is not found."""
    floor = _collect_floor(level)
    plan = _build_plan(_remove_secrets(level, floor), floor, floor, keyed=False)
    return plan._replace(secret_doors=_find_secret_doors(level, *plan.origin))


def crop_plan(plan: Plan, xs: range, ys: range) -> Plan:
    """Return the part of a plan in these columns and rows, with the whole of each room there."""
    chambers = tuple(
        c
        for c in plan.chambers
        if xs.start - c.width < c.x < xs.stop and ys.start - c.height < c.y < ys.stop
    )
    window = set(product(xs, ys))
    for c in chambers:
        window.update(
            product(range(c.x - 1, c.x + c.width + 1), range(c.y - 1, c.y + c.height + 1))
        )
    return plan._replace(
        floor=plan.floor & window,
        hidden=plan.hidden & window,
        chambers=chambers,
        terrain=tuple(_keep_terrain(plan.terrain, window)),
        doors=tuple(door for door in plan.doors if (door.x, door.y) in window),
        ways=tuple(way for way in plan.ways if (way.x, way.y) in window),
        spots=tuple(spot for spot in plan.spots if (spot.x, spot.y) in window),
    )


def _find_secret_doors(level: Map, left: int, top: int) -> frozenset[Square]:
    """Return the squares of a map's secret doors, counted from (left, top)."""
    return frozenset((d.x - left, d.y - top) for d in level.doors if d.kind == "secret")


def _collect_floor(level: Map) -> set[Square]:
    """Return the squares of a map's rooms, its halls, and its doors that are not secret."""
    floor = {square for chamber in level.chambers for square in chamber.squares()}
    floor.update(*level.halls)
    floor.update((door.x, door.y) for door in level.doors if door.kind != "secret")
    return floor


def _build_plan(level: Map, floor: set[Square], known: set[Square], *, keyed: bool) -> Plan:
    """Return a plan cropped to `floor`, in which the floor that is not `known` counts as hidden."""
    xs, ys = zip(*floor, strict=True)
    left, top = min(xs) - MARGIN, min(ys) - MARGIN
    moved = level.move(-left, -top)
    return Plan(
        origin=(left, top),
        width=max(xs) + MARGIN + 1 - left,
        height=max(ys) + MARGIN + 1 - top,
        floor=frozenset((x - left, y - top) for x, y in floor),
        hidden=frozenset((x - left, y - top) for x, y in floor - known),
        chambers=moved.chambers,
        doors=tuple(sorted(moved.doors, key=lambda door: (door.y, door.x))),
        ways=tuple(sorted(moved.ways, key=lambda way: (way.y, way.x))),
        spots=moved.spots,
        walls=level.walls,
        terrain=moved.terrain,
        secret_doors=_find_secret_doors(level, left, top),
        keyed=keyed,
    )


def _find_reachable(level: Map, floor: set[Square]) -> set[Square]:
    """Return the floor that can be walked from the entrance."""
    entrances = [(way.x, way.y) for way in level.ways if way.kind == "entrance"]
    edge = entrances or [level.chambers[0].label]
    reached = set(edge)
    while edge:
        x, y = edge.pop()
        for square in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if square in floor and square not in reached:
                reached.add(square)
                edge.append(square)
    return reached


def _remove_secrets(level: Map, known: set[Square]) -> Map:
    """Return the map less its traps, spots and locks, and whatever is off the `known` floor."""
    return replace(
        level,
        chambers=tuple(
            replace(chamber, decor=tuple(each for each in chamber.decor if each.kind != "trap"))
            for chamber in level.chambers
            if chamber.label in known
        ),
        doors=tuple(_disguise_door(door) for door in level.doors if (door.x, door.y) in known),
        ways=tuple(way for way in level.ways if (way.x, way.y) in known),
        spots=(),
        terrain=tuple(_keep_terrain(level.terrain, known)),
    )


def _keep_terrain(terrain: Iterable[Terrain], floor: AbstractSet[Square]) -> Iterator[Terrain]:
    """Yield the part of each piece of terrain that is on some floor, if any of it is."""
    for each in terrain:
        if not floor.isdisjoint(each.squares):
            yield Terrain(each.kind, tuple(square for square in each.squares if square in floor))


def _disguise_door(door: Door) -> Door:
    """Return a door as the players see it: plain or an arch, with no sign of its onward side."""
    kind = door.kind if door.kind == "arch" else "plain"
    return Door(door.x, door.y, kind, "north" if door.onward in ("north", "south") else "east")
