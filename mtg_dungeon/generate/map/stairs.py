"""Stairs from one level to the next, and moving maps so that each pair lies on one square."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from mtg_dungeon.generate.map.carver import Carver, Opening
from mtg_dungeon.generate.map.rock import HEADINGS
from mtg_dungeon.model.map import STEPS, Direction, Map, Square

FLIGHT = 2  # squares


class Stairs(NamedTuple):
    """What joins a level to others. `heading` is the way that the stairs from above run."""

    up: bool
    down: bool
    heading: Direction | None = None

    @property
    def entrance(self) -> Square | None:
        """The side of the first room that the stairs come in by, if a map can begin there."""
        x, y = STEPS[self.heading] if self.heading else (0, 0)
        return (-x, -y) if (-x, -y) in HEADINGS[2:] else None


def fit_stairs(carver: Carver, stairs: Stairs) -> None:
    """The only stairs left are those that lead to another level."""
    carver.free_walls()
    if stairs.up:
        carver.ends[carver.entrance] = "stairs up", carver.ends[carver.entrance][1]
    if not stairs.down:
        return
    walk = carver.rock.distances(carver.entrance)
    carver.rock.bounds = carver.rock.bounds.grown(FLIGHT + 2)
    reach = [min(walk[s] for side in HEADINGS for s in rect.edge(*side)) for rect in carver.rooms]
    for room in sorted(range(len(reach)), key=lambda room: (reach[room], room), reverse=True):
        for side in HEADINGS:  # north and east come first, and the next level can match those
            edge = carver.rooms[room].edge(*side)
            for square in sorted(edge, key=lambda s: abs(2 * edge.index(s) + 1 - len(edge))):
                way = Opening(*square, *side, room)
                dug, verdict = carver.survey(way, FLIGHT)
                if verdict == "clear":
                    carver.cut(way, dug, joins=False)
                    carver.ends[dug[-1]] = "stairs down", side
                    carver.fudge("Stairs are cut, down to the next level.", room)
                    return


def heading_down(plan: Map | None) -> Direction | None:
    return next((w.toward for w in plan.ways if w.kind == "stairs down"), None) if plan else None


def stacked(plans: Sequence[Map]) -> list[Map]:
    """The maps on one grid, where each way down is on the square of the next one's way up."""
    offsets = [(0, 0)]
    for upper, lower in pairwise(plans):
        down = next(way for way in upper.ways if way.kind == "stairs down")
        up = next(way for way in lower.ways if way.kind == "stairs up")
        x, y = offsets[-1]
        offsets.append((x + down.x - up.x, y + down.y - up.y))
    left, top = map(min, zip(*offsets, strict=True))
    return [_moved(plan, x - left, y - top) for plan, (x, y) in zip(plans, offsets, strict=True)]


def _moved(plan: Map, dx: int, dy: int) -> Map:
    chambers = (
        replace(
            chamber,
            x=chamber.x + dx,
            y=chamber.y + dy,
            label=(chamber.label[0] + dx, chamber.label[1] + dy),
            decor=tuple(replace(item, x=item.x + dx, y=item.y + dy) for item in chamber.decor),
        )
        for chamber in plan.chambers
    )
    return Map(
        width=plan.width + dx,
        height=plan.height + dy,
        chambers=tuple(chambers),
        halls=tuple(tuple((x + dx, y + dy) for x, y in hall) for hall in plan.halls),
        doors=tuple(replace(door, x=door.x + dx, y=door.y + dy) for door in plan.doors),
        ways=tuple(replace(way, x=way.x + dx, y=way.y + dy) for way in plan.ways),
        spots=tuple(replace(spot, x=spot.x + dx, y=spot.y + dy) for spot in plan.spots),
    )
