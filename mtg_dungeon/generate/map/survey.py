"""From carved rock to a map, with its rooms numbered outward from the entrance."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from mtg_dungeon.generate.map.carver import NO_SPACE_FOR_ROOM, Carver, Mark
from mtg_dungeon.generate.map.doors import DIRECTIONS, roll_doors, roll_secret_doors
from mtg_dungeon.generate.map.rock import HALL, HEADINGS, Rock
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
    rock = carver.rock
    walk = rock.measure_distances(carver.entrance)
    reach = [
        min(walk[s] for side in HEADINGS for s in rect.edge_facing(*side)) for rect in carver.rooms
    ]
    order = sorted(range(len(reach)), key=lambda room: (reach[room], room))
    halls = _group_halls(rock, walk)
    spaces = {square: what for square, what in rock.floor.items() if what >= 0}
    spaces |= {square: -1 - index for index, hall in enumerate(halls) for square in hall}
    doors = list(roll_doors(carver, walk, sorted(reach), level, Stream(seed, "doors")))
    doors += roll_secret_doors(carver, walk, spaces, level, Stream(seed, "secret doors"))

    _turn_blocked_exits_into_stairs(carver)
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


def _turn_blocked_exits_into_stairs(carver: Carver) -> None:
    """Change into stairs up each way out that has more of the dungeon just ahead of it."""
    for (x, y), (kind, (dx, dy)) in carver.ends.items():
        ahead = (
            (x + dx * n + dy * side, y + dy * n + dx * side)
            for n in range(1, 7)
            for side in (-1, 0, 1)
        )
        if kind == "way out" and any(square in carver.rock.floor for square in ahead):
            carver.ends[x, y] = "stairs up", (dx, dy)
            carver.log_fudge("A way out would run into the dungeon, so it climbs.")


def _group_halls(rock: Rock, walk: Mapping[Square, int]) -> list[list[Square]]:
    """Return the squares of each connected run of hall, in the order in which `walk` meets them."""
    halls, seen = [], set()
    for square in walk:
        if rock.floor[square] == HALL and square not in seen:
            hall = [square]
            seen.add(square)
            for reached in hall:  # grows as it is read
                more = [
                    s for s in rock.floor_beside(reached) if rock.floor[s] == HALL and s not in seen
                ]
                seen.update(more)
                hall += more
            halls.append(hall)
    return halls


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
