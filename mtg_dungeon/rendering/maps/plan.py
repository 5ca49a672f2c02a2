"""What one reader may see of a map. Secrets are removed here, before anything is drawn."""

from dataclasses import replace
from typing import NamedTuple

from mtg_dungeon.model.map import Chamber, Door, Map, Spot, Square, Way

MARGIN = 2  # squares of rock around the floor, for the hatching


class Plan(NamedTuple):
    """Squares count from `origin`, a square of the map, since a hidden hall may have moved 0, 0.

    `hidden` is the part of the floor that only a secret door leads to.
    """

    origin: Square
    width: int
    height: int
    floor: frozenset[Square]
    hidden: frozenset[Square]
    chambers: tuple[Chamber, ...]
    doors: tuple[Door, ...]
    ways: tuple[Way, ...]
    spots: tuple[Spot, ...]
    keyed: bool


def plan_of(level: Map, *, players: bool) -> Plan:
    floor = _floor(level)
    known = _reached(level, floor)
    if players:
        level, floor = _without_secrets(level, known), known
    return _plan(level, floor, known, keyed=not players)


def tabletop_plan(level: Map) -> Plan:
    """The players' plan with all of the floor, since a tabletop's walls hide what is not found."""
    floor = _floor(level)
    return _plan(_without_secrets(level, floor), floor, floor, keyed=False)


def _floor(level: Map) -> set[Square]:
    floor = {square for chamber in level.chambers for square in chamber.squares()}
    floor.update(*level.halls)
    floor.update((door.x, door.y) for door in level.doors if door.kind != "secret")
    return floor


def _plan(level: Map, floor: set[Square], known: set[Square], *, keyed: bool) -> Plan:
    xs, ys = zip(*floor, strict=True)
    left, top = min(xs) - MARGIN, min(ys) - MARGIN
    doors = sorted(level.doors, key=lambda door: (door.y, door.x))
    ways = sorted(level.ways, key=lambda way: (way.y, way.x))
    return Plan(
        origin=(left, top),
        width=max(xs) + MARGIN + 1 - left,
        height=max(ys) + MARGIN + 1 - top,
        floor=frozenset((x - left, y - top) for x, y in floor),
        hidden=frozenset((x - left, y - top) for x, y in floor - known),
        chambers=tuple(_moved(chamber, left, top) for chamber in level.chambers),
        doors=tuple(replace(door, x=door.x - left, y=door.y - top) for door in doors),
        ways=tuple(replace(way, x=way.x - left, y=way.y - top) for way in ways),
        spots=tuple(replace(spot, x=spot.x - left, y=spot.y - top) for spot in level.spots),
        keyed=keyed,
    )


def _reached(level: Map, floor: set[Square]) -> set[Square]:
    """The floor that can be walked from the entrance."""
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


def _without_secrets(level: Map, known: set[Square]) -> Map:
    return replace(
        level,
        chambers=tuple(
            replace(chamber, decor=tuple(each for each in chamber.decor if each.kind != "trap"))
            for chamber in level.chambers
            if (chamber.x, chamber.y) in known
        ),
        doors=tuple(_as_seen(door) for door in level.doors if (door.x, door.y) in known),
        ways=tuple(way for way in level.ways if (way.x, way.y) in known),
        spots=(),
    )


def _as_seen(door: Door) -> Door:
    """Even the way that a door faces is the game master's to know."""
    kind = door.kind if door.kind == "arch" else "plain"
    return Door(door.x, door.y, kind, "north" if door.onward in ("north", "south") else "east")


def _moved(chamber: Chamber, left: int, top: int) -> Chamber:
    return replace(
        chamber,
        x=chamber.x - left,
        y=chamber.y - top,
        label=(chamber.label[0] - left, chamber.label[1] - top),
        decor=tuple(replace(each, x=each.x - left, y=each.y - top) for each in chamber.decor),
    )
