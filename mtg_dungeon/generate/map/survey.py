"""From carved rock to a map, with its rooms numbered outward from the entrance."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from mtg_dungeon.generate.map.carver import Carver, Mark
from mtg_dungeon.generate.map.doors import DIRECTIONS, hang_doors, hide_doors
from mtg_dungeon.generate.map.rock import HALL, HEADINGS, Rock
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Step
from mtg_dungeon.model.map import Chamber, Map, Square, Way


class Survey(NamedTuple):
    """A bare map, what is to be keyed in its halls (nearest first), and how it came about."""

    map: Map
    marks: tuple[tuple[Square, Mark], ...]
    steps: tuple[Step, ...]


def survey(carver: Carver, level: int, seed: str) -> Survey:
    rock = carver.rock
    walk = rock.distances(carver.entrance)
    reach = [min(walk[s] for side in HEADINGS for s in rect.edge(*side)) for rect in carver.rooms]
    order = sorted(range(len(reach)), key=lambda room: (reach[room], room))
    halls = _halls(rock, walk)
    spaces = {square: what for square, what in rock.floor.items() if what >= 0}
    spaces |= {square: -1 - index for index, hall in enumerate(halls) for square in hall}
    doors = list(hang_doors(carver, walk, sorted(reach), level, Stream(seed, "doors")))
    doors += hide_doors(carver, walk, spaces, level, Stream(seed, "secret doors"))

    _turn_blind_ways_upward(carver)
    xs, ys = zip(*rock.floor, strict=True)
    left, top = min(xs) - 1, min(ys) - 1

    def moved(x: int, y: int) -> Square:
        return x - left, y - top

    chambers = []
    for number, room in enumerate(order, 1):
        x, y, width, height = carver.rooms[room]
        x, y = moved(x, y)
        chambers.append(Chamber(number, x, y, width, height, (x + width // 2, y + height // 2)))
    plan = Map(
        width=max(xs) - left + 2,
        height=max(ys) - top + 2,
        chambers=tuple(chambers),
        halls=tuple(tuple(moved(*square) for square in hall) for hall in halls),
        doors=tuple(replace(door, x=door.x - left, y=door.y - top) for door in doors),
        ways=tuple(
            Way(*moved(*square), kind, DIRECTIONS[heading])
            for square, (kind, heading) in carver.ends.items()
            if kind
        ),
    )
    marks = sorted(carver.marks.items(), key=lambda item: (walk[item[0]], item[0]))
    numbers = {room: number for number, room in enumerate(order, 1)}
    return Survey(
        plan, tuple((moved(*s), mark) for s, mark in marks), _numbered(carver.steps, numbers)
    )


def _turn_blind_ways_upward(carver: Carver) -> None:
    for (x, y), (kind, (dx, dy)) in carver.ends.items():
        ahead = (
            (x + dx * n + dy * side, y + dy * n + dx * side)
            for n in range(1, 7)
            for side in (-1, 0, 1)
        )
        if kind == "way out" and any(square in carver.rock.floor for square in ahead):
            carver.ends[x, y] = "stairs up", (dx, dy)
            carver.fudge("A way out would run into the dungeon, so it climbs.")


def _halls(rock: Rock, walk: Mapping[Square, int]) -> list[list[Square]]:
    halls, seen = [], set()
    for square in walk:
        if rock.floor[square] == HALL and square not in seen:
            hall = [square]
            seen.add(square)
            for reached in hall:  # grows as it is read
                more = [s for s in rock.beside(reached) if rock.floor[s] == HALL and s not in seen]
                seen.update(more)
                hall += more
            halls.append(hall)
    return halls


def _numbered(steps: list[Step], numbers: Mapping[int, int]) -> tuple[Step, ...]:
    """A room that was drawn but had no space never got a number."""
    following = [*steps[1:], Step(None, "")]
    return tuple(
        step
        if step.room is None
        else Step(
            step.drawn,
            step.result,
            None if "no space for a room" in after.result else numbers.get(step.room),
        )
        for step, after in zip(steps, following, strict=True)
    )
