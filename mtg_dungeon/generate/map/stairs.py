"""Stairs from one level to the next, and moving maps so that each pair lies on one square."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from mtg_dungeon.generate.map.carver import Carver
from mtg_dungeon.generate.map.network import Network
from mtg_dungeon.generate.map.rock import HEADINGS
from mtg_dungeon.generate.map.ways_in import FEWEST_ROOMS_FOR_ROUTES
from mtg_dungeon.model.dungeon import Dungeon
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


def fit_stairs(carver: Carver, stairs: Stairs | None) -> None:
    """Replace a carved level's own stairs down with the stairs to other levels, if it has any.

    The entrance becomes the stairs up, and the stairs down leave the farthest room with space for
    them.
    """
    for square in carver.list_endings("stairs down"):
        carver.wall_up(square, "Stairs down that were drawn lead nowhere, so they are walled up.")
    if stairs is None:
        return
    if len(carver.rooms) < FEWEST_ROOMS_FOR_ROUTES:
        carver.remove_endings()
    for square in carver.list_endings(None):
        carver.wall_up(square, "A dead end is walled up, to leave space for stairs.")
    if stairs.up:
        carver.ends[carver.entrance] = "stairs up", carver.ends[carver.entrance][1]
    if not stairs.down:
        return
    carver.rock.bounds = carver.rock.bounds.grow(FLIGHT + 2)
    for room in reversed(Network(carver).order):
        # North and east come first, and the next level can match those.
        for way in carver.list_wall_openings(room, HEADINGS):
            dug, verdict = carver.probe_hall(way, FLIGHT)
            if verdict == "clear":
                carver.dig_squares(way, dug, joins=False)
                carver.ends[dug[-1]] = "stairs down", (way.dx, way.dy)
                carver.log_fudge("Stairs are cut, down to the next level.", room)
                return


def heading_down_of(plan: Map | None) -> Direction | None:
    """Return the direction in which a map's stairs down run, or None with no map or no stairs."""
    return next((w.toward for w in plan.ways if w.kind == "stairs down"), None) if plan else None


def align_levels(levels: Sequence[Dungeon]) -> tuple[Dungeon, ...]:
    """Return a campaign's levels with their maps aligned, if they have any."""
    plans = [level.map for level in levels if level.map]
    if not plans:
        return tuple(levels)
    return tuple(replace(x, map=plan) for x, plan in zip(levels, align_maps(plans), strict=True))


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
    return replace(plan.move(dx, dy), width=plan.width + dx, height=plan.height + dy)
