"""From carved rock to a map, with its rooms numbered outward from the entrance."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from mtg_dungeon.generate.map.carver import NO_SPACE_FOR_ROOM, Carver, Mark
from mtg_dungeon.generate.map.doors import DIRECTIONS, roll_doors, roll_secret_doors
from mtg_dungeon.generate.map.network import Network
from mtg_dungeon.generate.map.secret_way import fit_secret_way
from mtg_dungeon.generate.map.ways_in import FEWEST_ROOMS_FOR_ROUTES
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Step
from mtg_dungeon.model.map import Chamber, Map, Square, Way


class BareMap(NamedTuple):
    """An unfurnished map, the marks in its halls (nearest first), and the steps that made it."""

    map: Map
    marks: tuple[tuple[Square, Mark], ...]
    steps: tuple[Step, ...]


def build_bare_map(carver: Carver, level: int, seed: str) -> BareMap:
    """Turn a carved level into a map with doors, its rooms numbered outward from the entrance."""
    rock, network = carver.rock, Network(carver)
    walk, order, halls = network.walk, network.order, network.halls
    doors = roll_doors(carver, network, level, Stream(seed, "doors"))
    secret = list(roll_secret_doors(carver, network, level, Stream(seed, "secret doors")))
    if len(order) >= FEWEST_ROOMS_FOR_ROUTES:
        secret, passage = fit_secret_way(carver, network, secret, level)
        halls = [*halls, passage] if passage else halls
    doors += secret

    xs, ys = zip(*rock.floor, strict=True)
    left, top = min(xs) - 1, min(ys) - 1

    def shift(x: int, y: int) -> Square:
        return x - left, y - top

    chambers = []
    for number, room in enumerate(order, 1):
        rect = carver.rooms[room]
        x, y = shift(rect.x, rect.y)
        width, height = rect.width, rect.height
        chambers.append(Chamber(number, x, y, width, height, (x + width // 2, y + height // 2)))
    plan = Map(
        width=max(xs) - left + 2,
        height=max(ys) - top + 2,
        chambers=tuple(chambers),
        halls=tuple(tuple(shift(*square) for square in hall) for hall in halls),
        doors=tuple(replace(door, x=door.x - left, y=door.y - top) for door in doors),
        ways=tuple(
            Way(*shift(*square), kind, DIRECTIONS[heading])
            for square, (kind, heading) in carver.ends.items()
            if kind
        ),
    )
    marks = sorted(carver.marks.items(), key=lambda item: (walk[item[0]], item[0]))
    numbers = {room: number for number, room in enumerate(order, 1)}
    return BareMap(
        plan, tuple((shift(*s), mark) for s, mark in marks), _renumber_steps(carver.steps, numbers)
    )


def _renumber_steps(steps: list[Step], numbers: Mapping[int, int]) -> tuple[Step, ...]:
    """Return the steps with the carver's room indexes changed to the final room numbers.

    A room that was drawn but found no space never got a number, so its step names no room.
    """
    following = [*steps[1:], Step(None, "")]
    return tuple(
        step
        if step.room is None
        else Step(
            step.drawn,
            step.result,
            None if after is NO_SPACE_FOR_ROOM else numbers.get(step.room),
        )
        for step, after in zip(steps, following, strict=True)
    )
