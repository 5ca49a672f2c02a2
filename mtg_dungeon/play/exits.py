"""The ways on from a place, as far as the party knows them."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from mtg_dungeon.model.map import STEPS, Direction, Door, Map, Square
from mtg_dungeon.play.game import Game
from mtg_dungeon.play.state import (
    GATE,
    ROAD,
    TOWN,
    Place,
    hall_place,
    room_at,
    room_place,
    square_at,
)

Kind = Literal["hall", "door", "in", "home", "out", "up", "down", "retreat"]


class KnownExit(NamedTuple):
    """A door's `key` is the same from both sides. `to` is a place on this level."""

    kind: Kind
    key: str
    to: Place = ""
    side: Direction | None = None
    door: Door | None = None
    name: str = ""  # what the map calls a way off the level


class Ground:
    """A level's map, indexed by square."""

    def __init__(self, plan: Map) -> None:
        self.places = {square: hall_place(square) for hall in plan.halls for square in hall}
        self.places |= {s: room_place(c.room) for c in plan.chambers for s in c.squares()}
        self.doors = {(door.x, door.y): index for index, door in enumerate(plan.doors)}
        self.ways = {hall_place((way.x, way.y)): way for way in plan.ways}
        self.spots = {hall_place((spot.x, spot.y)): spot for spot in plan.spots}


_last: list[tuple[Map, Ground]] = []


def ground(plan: Map) -> Ground:
    """Kept by identity, since hashing a map costs as much as indexing it."""
    if not _last or _last[0][0] is not plan:
        _last[:] = [(plan, Ground(plan))]
    return _last[0][1]


def exits(game: Game, place: Place | None = None) -> list[KnownExit]:
    """The way back follows the ways on. Secret doors come last, so a find renumbers nothing."""
    every = all_exits(game, place or game.state.place)
    if game.level.map:
        every.sort(key=lambda way: way.key == game.state.behind)
    found = (way for way in every if is_secret(way) and way.key in game.progress.doors)
    return [*(way for way in every if not is_secret(way)), *found]


def is_secret(way: KnownExit) -> bool:
    return way.door is not None and way.door.kind == "secret"


def is_one_way(way: KnownExit) -> bool:
    """Whether it opens only from the other side."""
    return way.door is not None and way.door.one_way not in (None, way.side)


def all_exits(game: Game, place: Place) -> list[KnownExit]:
    if place in (TOWN, ROAD):
        return [KnownExit("in", "in"), *[KnownExit("home", "home")] * (place == ROAD)]
    plan = game.level.map
    return list(_mapped(game, plan, place) if plan else _unmapped(game, place))


def is_known(game: Game, way: KnownExit) -> bool:
    """Whether the party has been where it leads, and knows that it leads there."""
    is_open = way.door is None or game.progress.doors.get(way.key) == "open"
    return is_open and way.to in game.progress.visited


def way_back(way: KnownExit, start: Place) -> str:
    """The key of the same exit, from its far side."""
    return way.key if way.door else start


def onward(game: Game, place: Place, behind: str) -> KnownExit | None:
    """The way that a hall runs on, unless there is a choice to make or a door to open."""
    ways = [way for way in exits(game, place) if way.key != behind] if square_at(place) else []
    if len(ways) != 1 or is_one_way(ways[0]):
        return None
    return ways[0] if ways[0].kind == "hall" or is_known(game, ways[0]) else None


def known_run(game: Game, way: KnownExit) -> tuple[list[Place], bool]:
    """The visited places along an exit up to the next choice, and whether that is all of them."""
    run: list[Place] = []
    place = game.state.place
    step: KnownExit | None = way
    while step and is_known(game, step) and step.to not in run:
        behind, place = way_back(step, place), step.to
        run.append(place)
        step = onward(game, place, behind)
    return run, step is None


def _mapped(game: Game, plan: Map, place: Place) -> Iterator[KnownExit]:
    floor, square = ground(plan), square_at(place)
    if square is None:
        for way in game.level.rooms[(room_at(place) or 0) - 1].exits:
            yield _door(plan, way.door, way.side)
        return
    for side in STEPS:
        near = beside(square, side)
        if near in floor.doors:
            if beside(near, side) in floor.places:
                yield _door(plan, floor.doors[near], side)
        elif near in floor.places:
            yield KnownExit("hall", floor.places[near], floor.places[near], side)
    if end := floor.ways.get(place):
        kind: Kind = "out"
        if end.kind == "stairs down" and game.state.depth < len(game.levels):
            kind = "down"
        elif end.kind == "stairs up" and game.state.depth > 1:
            kind = "up"
        yield KnownExit(kind, kind, side=end.toward, name=end.kind)


def _door(plan: Map, index: int, side: Direction) -> KnownExit:
    door = plan.doors[index]
    beyond = ground(plan).places[beside((door.x, door.y), side)]
    return KnownExit("door", f"door {index}", beyond, side, door)


def _unmapped(game: Game, place: Place) -> Iterator[KnownExit]:
    level, progress, number = game.level, game.progress, room_at(place) or 0
    last, is_gauntlet = len(level.rooms), level.options.layout == "gauntlet"
    if number == last:
        kind: Kind = "down" if game.state.depth < len(game.levels) else "out"
        yield KnownExit(kind, kind, name="way out")
    else:
        ahead = (*level.stages, (last,))[len(progress.path)] if is_gauntlet else (number + 1,)
        for room in map(room_place, ahead):
            if not (is_gauntlet and room in progress.visited):
                yield KnownExit("door", room, room)
    if place == GATE:
        kind = "up" if game.state.depth > 1 else "out"
        yield KnownExit(kind, kind, name="entrance")
    elif not is_gauntlet:
        before = room_place(number - 1) if number > 1 else GATE
        yield KnownExit("door", before, before)
    elif "Second Thoughts" in progress.boons and _may_choose_again(game, number):
        before = room_place(progress.path[-2]) if progress.path[1:] else GATE
        yield KnownExit("retreat", before, before)


def _may_choose_again(game: Game, number: int) -> bool:
    is_untouched = not game.state.round and not game.has_done("loot")
    return is_untouched and any(number in stage and stage[1:] for stage in game.level.stages)


def beside(square: Square, side: Direction) -> Square:
    return square[0] + STEPS[side][0], square[1] + STEPS[side][1]
