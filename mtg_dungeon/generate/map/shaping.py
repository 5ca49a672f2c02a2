"""Giving a finished plan the look of its site. No door, hall or number changes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.generate.map.shapes import REACH, Plot, shape_room
from mtg_dungeon.generate.map.styles import STYLES, Style
from mtg_dungeon.generate.map.terrain import lay_terrain
from mtg_dungeon.generate.map.widening import Need, measure_need
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Dungeon, Room
from mtg_dungeon.model.map import STEPS, Chamber, Map, Square, list_neighbours
from mtg_dungeon.model.options import Options

_AROUND = tuple(product((-1, 0, 1), repeat=2))


def shape_map(dungeon: Dungeon, site: str) -> Dungeon:
    """Return the dungeon with its map in a site's style, unless it has none or it has a style."""
    level = dungeon.map
    if level is None or level.walls != "plain":
        return dungeon
    avoid, style = AvoidFilter(dungeon.options.avoid), STYLES[site]
    style = style._replace(
        walls="hewn" if avoid.is_avoided(style.walls) else style.walls,
        shapes=tuple(avoid.keep_allowed(style.shapes)),
        terrain=tuple(avoid.keep_allowed(style.terrain)),
    )
    needs = [
        _measure_need(room, chamber, dungeon.options)
        for room, chamber in zip(dungeon.rooms, level.chambers, strict=True)
    ]
    chambers = tuple(_shape_rooms(level, style, needs, dungeon.seed))
    level = _fit_bounds(replace(level, chambers=chambers, walls=style.walls))
    terrain = lay_terrain(level, style.terrain, [need.area for need in needs], dungeon.seed)
    return replace(dungeon, map=replace(level, terrain=terrain))


def _measure_need(room: Room, chamber: Chamber, options: Options) -> Need:
    """Return the space that a room must keep, now that tuning has settled who is in it."""
    area, side = measure_need(room, replace(options, balance=False))
    props = (move.prop for block in room.blocks for move in block.moves if move.prop)
    area += 2 * sum(prop.count for prop in props if prop.kind == "kin")
    width, height = chamber.width, chamber.height
    return Need(min(max(area, 12), width * height), min(side, width, height))


def _shape_rooms(level: Map, style: Style, needs: Sequence[Need], seed: str) -> Iterator[Chamber]:
    """Yield each room in the first of a style's shapes that it rolls and can take."""
    doors = {(door.x, door.y): door for door in level.doors}
    # The room that each square belongs to, or 0 for one that no room may come near.
    owners = dict.fromkeys((*doors, *_list_approaches(level)), 0)
    owners.update((square, 0) for hall in level.halls for square in hall)
    owners.update((square, c.room) for c in level.chambers for square in c.squares())
    ways_out: dict[int, list[tuple[Square, Square]]] = {}
    for door in doors:
        for near in list_neighbours(door):
            ways_out.setdefault(owners.get(near, 0), []).append((near, door))
    for room, need in zip(level.chambers, needs, strict=True):

        def can_dig(square: Square, number: int = room.room) -> bool:
            """Return whether a square of rock has only this room's floor beside it."""
            x, y = square
            return all(owners.get((x + a, y + b), number) == number for a, b in _AROUND)

        exits = ways_out.get(room.room, [])
        plot = Plot(
            room,
            thresholds=[inside for inside, _ in exits],
            secret=[inside for inside, door in exits if doors[door].kind == "secret"],
            door_sides={(door[0] - x, door[1] - y) for (x, y), door in exits},
            need=need,
            can_dig=can_dig,
        )
        stream = Stream(seed, "shape", room.room)
        tries = (shape_room(plot, s, stream) for s, chance in style.shapes if stream.chance(chance))
        shaped = next(filter(None, tries), room)
        owners.update(dict.fromkeys(shaped.squares(), room.room))
        yield shaped


def _list_approaches(level: Map) -> Iterator[Square]:
    """Yield the squares outside each way in, which stay clear so that it can be drawn open."""
    for way in level.ways:
        if way.kind in ("entrance", "way out"):
            across, down = STEPS[way.toward]
            yield from ((way.x + n * across, way.y + n * down) for n in range(1, 2 * REACH + 2))


def _fit_bounds(level: Map) -> Map:
    """Return an unfurnished map moved and enlarged, so that every room's wall is on it."""
    right = max(0, 1 - min(c.x for c in level.chambers))
    down = max(0, 1 - min(c.y for c in level.chambers))
    return replace(
        level.move(right, down),
        width=right + max(level.width, *(c.x + c.width + 1 for c in level.chambers)),
        height=down + max(level.height, *(c.y + c.height + 1 for c in level.chambers)),
    )
