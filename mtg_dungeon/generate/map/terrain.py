"""Laying water, chasms, rubble and the like over a shaped map, without cutting any route."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import ceil

from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.map import Chamber, Map, Square, Terrain, TerrainKind, list_neighbours

_BASIN = 5  # squares from one high or low of the ground to the next
_LEAST_POOL = 5  # squares
_MOST_STEPS = 2  # squares
_MOST_CELLS = 4


def lay_terrain(
    level: Map, shares: Sequence[tuple[TerrainKind, int]], least_areas: Sequence[int], seed: str
) -> tuple[Terrain, ...]:
    """Return about this share in a hundred of each kind of terrain, as a `Style` counts them.

    Each room keeps its least area to stand on, and has one kind at most, besides water.
    """
    layer = _Layer(level, least_areas)
    for kind, share in sorted(shares, key=lambda each: each[0] == "water"):
        stream = Stream(seed, "terrain", kind)
        if kind == "water":
            layer.flood(share, seed)
        elif kind == "steps":
            layer.lay_steps(share, stream)
        else:
            layer.lay_in_rooms(kind, share, stream)
    return tuple(layer.laid)


def split_regions(squares: set[Square]) -> list[list[Square]]:
    """Return each group of squares that are joined by their sides."""
    left, regions = set(squares), []
    for start in sorted(squares):
        if start in left:
            left.remove(start)
            region = [start]
            for square in region:  # grows as it is read
                for near in list_neighbours(square):
                    if near in left:
                        left.remove(near)
                        region.append(near)
            regions.append(region)
    return regions


class _Layer:
    """A map, and the terrain that has been laid on it so far."""

    def __init__(self, level: Map, least_areas: Sequence[int]) -> None:
        self.laid: list[Terrain] = []
        self._level, self._least_areas = level, least_areas
        self._doors = {(door.x, door.y) for door in level.doors}
        self._thresholds = {near for door in self._doors for near in list_neighbours(door)}
        self._open_doors = {(d.x, d.y) for d in level.doors if d.kind != "secret"}
        self._marked = {(w.x, w.y) for w in level.ways} | {(s.x, s.y) for s in level.spots}
        self._used_rooms: set[int] = set()

    def flood(self, share: int, seed: str) -> None:
        """Put the lowest of the floor under water, across rooms, doorways and halls alike."""

        @cache
        def height_at(column: int, row: int) -> float:
            return Stream(seed, "ground", column, row).random()

        def measure_height(square: Square) -> tuple[float, Square]:
            (column, x), (row, y) = divmod(square[0], _BASIN), divmod(square[1], _BASIN)
            north = height_at(column, row) * (_BASIN - x) + height_at(column + 1, row) * x
            south = height_at(column, row + 1) * (_BASIN - x) + height_at(column + 1, row + 1) * x
            return north * (_BASIN - y) + south * y, square

        floor = {square for chamber in self._level.chambers for square in chamber.squares()}
        floor.update(self._open_doors, *self._list_open_halls())
        # It keeps back from a chasm, but not from a trap: a dry square would give that away.
        for each in self.laid:
            floor.difference_update(each.squares)
            if each.kind in ("chasm", "lava"):
                floor.difference_update(*map(list_neighbours, each.squares))
        low = sorted(floor, key=measure_height)[: len(floor) * share // 100]
        for pool in split_regions(set(low)):
            if len(pool) >= _LEAST_POOL:
                self.laid.append(Terrain("water", tuple(sorted(pool))))

    def lay_steps(self, share: int, stream: Stream) -> None:
        """Put a flight of steps in a straight part of some of the halls that do not branch."""
        for hall in self._list_open_halls():
            links = {
                square: [n for n in list_neighbours(square) if n in hall or n in self._open_doors]
                for square in hall
            }
            if any(len(near) > 2 for near in links.values()) or not stream.chance(share):
                continue
            straight = {
                square
                for square, near in links.items()
                if len(near) == 2 and (near[0][0] == near[1][0] or near[0][1] == near[1][1])
            }
            if runs := split_regions(straight - self._marked):
                run = max(runs, key=len)
                run.sort()
                start = max(len(run) - _MOST_STEPS, 0) // 2
                self.laid.append(Terrain("steps", tuple(run[start : start + _MOST_STEPS])))

    def lay_in_rooms(self, kind: TerrainKind, share: int, stream: Stream) -> None:
        """Put one kind of terrain in a share of the rooms, or in as many as have space for it."""
        wanted = ceil(len(self._level.chambers) * share / 100)
        # The last room's floor is left for its dais and its fight.
        for room in stream.shuffled(self._level.chambers[:-1]):
            if wanted and room.room not in self._used_rooms:
                floor = set(room.squares())
                spare = len(floor) - self._least_areas[room.room - 1]
                if kind in ("chasm", "lava"):
                    found = self._cut_across(kind, room, floor, spare, stream)
                elif kind == "cells":
                    found = self._line_with_cells(room, spare)
                else:
                    found = self._heap_up(kind, room, floor, stream)
                if found:
                    self.laid += found
                    self._used_rooms.add(room.room)
                    wanted -= 1

    def _list_open_halls(self) -> Iterator[tuple[Square, ...]]:
        """Yield each hall that is not a secret passage."""
        for hall in self._level.halls:
            if any(n in self._open_doors for square in hall for n in list_neighbours(square)):
                yield hall

    def _cut_across(
        self, kind: TerrainKind, room: Chamber, floor: set[Square], spare: int, stream: Stream
    ) -> list[Terrain]:
        """Return a gap from wall to wall and its one bridge, or nothing if there is no space."""
        columns = [[s for s in floor if s[0] == room.x + n] for n in range(1, room.width - 1)]
        rows = [[s for s in floor if s[1] == room.y + n] for n in range(1, room.height - 1)]
        for line in stream.shuffled(columns if room.width >= room.height else rows):
            if (
                3 <= len(line) <= spare + 1
                and room.label not in line
                and self._thresholds.isdisjoint(line)
                and len(split_regions(set(line))) == 1
                and min(map(len, split_regions(floor.difference(line)))) >= 3
            ):
                # The room's number would cover the end of a bridge beside it.
                spans = stream.shuffled(sorted(line)[1:-1])
                bridge = min(spans, key=lambda square: room.label in list_neighbours(square))
                gap = sorted(set(line) - {bridge})
                if len(split_regions(floor.difference(gap))) == 1:
                    return [Terrain(kind, tuple(sorted(line))), Terrain("bridge", (bridge,))]
        return []

    def _line_with_cells(self, room: Chamber, spare: int) -> list[Terrain]:
        """Return a row of cells along a wall with no door, or nothing if there is no space."""
        xs, ys = range(room.x, room.x + room.width), range(room.y, room.y + room.height)
        walls = [[(x, y) for x in xs] for y in (ys[0], ys[-1])]
        walls += ([(x, y) for y in ys] for x in (xs[0], xs[-1]))
        for wall in sorted(walls, key=len, reverse=True) if room.shape == "rectangle" else ():
            row = wall[: min(spare, _MOST_CELLS)]
            if len(row) > 1 and self._thresholds.isdisjoint(row):
                return [Terrain("cells", tuple(row))]
        return []

    def _heap_up(
        self, kind: TerrainKind, room: Chamber, floor: set[Square], stream: Stream
    ) -> list[Terrain]:
        """Return a heap that spreads from a bend of the wall, or nothing if doors are near all."""
        free = floor - self._thresholds - {room.label}
        nooks = [s for s in sorted(free) if sum(n in floor for n in list_neighbours(s)) < 3]
        if not nooks:
            return []
        x, y = stream.pick(nooks)
        nearest = sorted(free, key=lambda s: ((s[0] - x) ** 2 + (s[1] - y) ** 2, s))
        size = max(len(floor) // (3 if kind == "sand" else 7), 2)
        heap = max(split_regions(set(nearest[:size])), key=len)
        return [Terrain(kind, tuple(sorted(heap)))] if len(heap) > 1 else []
