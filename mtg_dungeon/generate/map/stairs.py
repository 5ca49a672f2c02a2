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
    """Which stairs join a level to others, and the `heading` of those that come from above."""

    up: bool
    down: bool
    heading: Direction | None = None

    @property
    def entrance(self) -> Square | None:
        """The side of the first room that the stairs come in by, or None if no map begins there."""
        x, y = STEPS[self.heading] if self.heading else (0, 0)
        return (-x, -y) if (-x, -y) in HEADINGS[2:] else None


def fit_stairs(carver: Carver, stairs: Stairs) -> None:
    """Replace a carved level's own stairs and dead ends with the stairs to other levels.

    The entrance becomes the stairs up, and the stairs down leave the farthest room with space for
    them.
    """
    carver.remove_endings()
    if stairs.up:
        carver.ends[carver.entrance] = "stairs up", carver.ends[carver.entrance][1]
    if not stairs.down:
        return
    walk = carver.rock.measure_distances(carver.entrance)
    carver.rock.bounds = carver.rock.bounds.grow(FLIGHT + 2)
    reach = [
        min(walk[s] for side in HEADINGS for s in rect.edge_facing(*side)) for rect in carver.rooms
    ]
    for room in sorted(range(len(reach)), key=lambda room: (reach[room], room), reverse=True):
        for side in HEADINGS:  # north and east come first, and the next level can match those
            edge = carver.rooms[room].edge_facing(*side)
            for square in sorted(edge, key=lambda s: abs(2 * edge.index(s) + 1 - len(edge))):
                way = Opening(*square, *side, room)
                dug, verdict = carver.probe_hall(way, FLIGHT)
                if verdict == "clear":
                    carver.dig_squares(way, dug, joins=False)
                    carver.ends[dug[-1]] = "stairs down", side
                    carver.log_fudge("Stairs are cut, down to the next level.", room)
                    return


def heading_down_of(plan: Map | None) -> Direction | None:
    """Return the direction in which a map's stairs down run, or None with no map or no stairs."""
    return next((w.toward for w in plan.ways if w.kind == "stairs down"), None) if plan else None


def align_maps(plans: Sequence[Map]) -> list[Map]:
    """Return the maps moved so that each one's stairs down lie on the next one's stairs up."""
    offsets = [(0, 0)]
    for upper, lower in pairwise(plans):
        down = next(way for way in upper.ways if way.kind == "stairs down")
        up = next(way for way in lower.ways if way.kind == "stairs up")
        x, y = offsets[-1]
        offsets.append((x + down.x - up.x, y + down.y - up.y))
    left, top = map(min, zip(*offsets, strict=True))
    return [
        _shift_map(plan, x - left, y - top) for plan, (x, y) in zip(plans, offsets, strict=True)
    ]


def _shift_map(plan: Map, dx: int, dy: int) -> Map:
    """Return the map with everything on it moved by (dx, dy), and its size grown to match."""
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
