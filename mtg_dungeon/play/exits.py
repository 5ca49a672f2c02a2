"""The ways on from a place, as far as the party knows them."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from mtg_dungeon.model.boons import Boon
from mtg_dungeon.model.map import STEPS, Direction, Door, Map, Spot, Square, Way
from mtg_dungeon.play.game import Game
from mtg_dungeon.play.state import OUTSIDE
from mtg_dungeon.saves.places import (
    DoorKey,
    ExitKey,
    HallPlace,
    OffMapPlace,
    Passage,
    Place,
    RoomPlace,
)

ExitKind = Literal["hall", "door", "retreat"] | Passage


class KnownExit(NamedTuple):
    """One way on from a place: a step of hall, a door, stairs, or a way in or out."""

    kind: ExitKind
    key: ExitKey
    to: Place | None = None  # None for one that leads to no place on this level
    side: Direction | None = None
    door: Door | None = None  # only on a level that has a map
    name: str = ""  # what the map calls a way off the level


class MapIndex:
    """Lookups of what is on each square of a level's map."""

    def __init__(self, plan: Map) -> None:
        self.places: dict[Square, Place] = {
            square: HallPlace(square) for hall in plan.halls for square in hall
        }
        for chamber in plan.chambers:
            self.places |= dict.fromkeys(chamber.squares(), RoomPlace(chamber.room))
        self.door_indexes = {(door.x, door.y): index for index, door in enumerate(plan.doors)}
        self.ways: dict[Place, Way] = {HallPlace((way.x, way.y)): way for way in plan.ways}
        self.spots: dict[Place, Spot] = {HallPlace((spot.x, spot.y)): spot for spot in plan.spots}


_last_indexed: list[tuple[Map, MapIndex]] = []


def index_map(plan: Map) -> MapIndex:
    """Return a map's index, reusing the last one if it was made for this very map."""
    # Every step asks for it. `functools.cache` would hash the map, which costs as much as indexing.
    for indexed, index in _last_indexed:
        if indexed is plan:
            return index
    index = MapIndex(plan)
    _last_indexed[:] = [(plan, index)]
    return index


def list_exits(game: Game, place: Place | None = None) -> list[KnownExit]:
    """Return the exits that the party can see from a place, by default its own, as numbered.

    The way back follows the ways on. Secret doors come last, so that a find renumbers nothing.
    """
    every = list_all_exits(game, place or game.state.place)
    if game.level.map:
        every.sort(key=lambda way: way.key == game.state.behind)
    found = (way for way in every if is_secret(way) and way.key in game.progress.doors)
    return [*(way for way in every if not is_secret(way)), *found]


def list_all_exits(game: Game, place: Place) -> list[KnownExit]:
    """Return every exit from a place, with the secret doors that have not been found."""
    if place in OUTSIDE:
        inward = [KnownExit("in", "in")]
        inward += [KnownExit("rear", "rear")] if has_two_ways_in(game) else []
        return [*inward, KnownExit("home", "home")] if place is OffMapPlace.ROAD else inward
    plan = game.level.map
    return list(_find_mapped_exits(game, plan, place) if plan else _find_mapless_exits(game, place))


def has_two_ways_in(game: Game) -> bool:
    """Return whether the party can choose between this level's entrance and a second way in."""
    level = game.level
    ways = level.map.ways if level.map and level.plan else ()
    return {"entrance", "way out"} <= {way.kind for way in ways}


def is_secret(way: KnownExit) -> bool:
    """Return whether an exit is a secret door, found or not."""
    return way.door is not None and way.door.kind == "secret"


def is_one_way(way: KnownExit) -> bool:
    """Return whether an exit is a door that opens only from the other side."""
    return way.door is not None and way.door.one_way not in (None, way.side)


def is_known(game: Game, way: KnownExit) -> bool:
    """Return whether the party has been where an exit leads, and has opened any door in it."""
    is_open = way.door is None or game.progress.doors.get(way.key) == "open"
    return is_open and way.to in game.progress.visited


def is_unopened_door(game: Game, way: KnownExit) -> bool:
    """Return whether an exit is a door that the party has not yet been through."""
    return way.kind == "door" and not is_known(game, way)


def key_from_far_side(way: KnownExit, start: Place) -> ExitKey:
    """Return the key of the exit that leads back to `start` once this one has been taken."""
    return way.key if way.door else start


def find_onward_exit(game: Game, place: Place, behind: ExitKey | None) -> KnownExit | None:
    """Return the way that a hall runs on, or None in a room, at a choice or at a shut door."""
    if not isinstance(place, HallPlace):
        return None
    ways = [way for way in list_exits(game, place) if way.key != behind]
    if len(ways) != 1 or is_one_way(ways[0]):
        return None
    return ways[0] if ways[0].kind == "hall" or is_known(game, ways[0]) else None


def follow_known_run(game: Game, way: KnownExit) -> tuple[list[Place], bool]:
    """Return the visited places along an exit up to the next choice, and whether they reach it."""
    run: list[Place] = []
    place = game.state.place
    step: KnownExit | None = way
    while step and step.to and is_known(game, step) and step.to not in run:
        behind, place = key_from_far_side(step, place), step.to
        run.append(place)
        step = find_onward_exit(game, place, behind)
    return run, step is None


def find_room_beyond(game: Game, way: KnownExit) -> RoomPlace | None:
    """Return the nearest room along an exit, by no secret door, whether or not it is known."""
    queue = [way.to] if way.to else []
    seen = {game.state.place, way.to}
    for place in queue:  # grows as it is read
        if isinstance(place, RoomPlace):
            return place
        for onward in list_all_exits(game, place):
            if onward.to and onward.to not in seen and not is_secret(onward):
                seen.add(onward.to)
                queue.append(onward.to)
    return None


def _find_mapped_exits(game: Game, plan: Map, place: Place) -> Iterator[KnownExit]:
    """Yield every exit from a room or a square of hall, on a level that has a map."""
    if not isinstance(place, HallPlace):
        assert isinstance(place, RoomPlace), "only a level with no map has a gate"
        for room_exit in game.level.rooms[place.number - 1].exits:
            yield _make_door_exit(plan, room_exit.door, room_exit.side)
        return
    index = index_map(plan)
    for side in STEPS:
        near = _square_beside(place.square, side)
        if near in index.door_indexes:
            if _square_beside(near, side) in index.places:
                yield _make_door_exit(plan, index.door_indexes[near], side)
        elif near in index.places:
            yield KnownExit("hall", index.places[near], index.places[near], side)
    if end := index.ways.get(place):
        kind: Passage = "out"
        if end.kind == "stairs down" and game.state.depth < len(game.levels):
            kind = "down"
        elif end.kind == "stairs up" and game.state.depth > 1:
            kind = "up"
        yield KnownExit(kind, kind, side=end.toward, name=end.kind)


def _make_door_exit(plan: Map, door_index: int, side: Direction) -> KnownExit:
    """Return the exit that goes through one of a map's doors in this direction."""
    door = plan.doors[door_index]
    beyond = index_map(plan).places[_square_beside((door.x, door.y), side)]
    return KnownExit("door", DoorKey(door_index), beyond, side, door)


def _find_mapless_exits(game: Game, place: Place) -> Iterator[KnownExit]:
    """Yield every exit from a room or the gate of a gauntlet, or of a plain row of rooms."""
    level, progress = game.level, game.progress
    number = place.number if isinstance(place, RoomPlace) else 0
    last, is_gauntlet = len(level.rooms), level.options.layout == "gauntlet"
    if number == last:
        kind: Passage = "down" if game.state.depth < len(game.levels) else "out"
        yield KnownExit(kind, kind, name="way out")
    else:
        ahead = (*level.stages, (last,))[len(progress.path)] if is_gauntlet else (number + 1,)
        for room in map(RoomPlace, ahead):
            if not (is_gauntlet and room in progress.visited):
                yield KnownExit("door", room, room)
    if place is OffMapPlace.GATE:
        kind = "up" if game.state.depth > 1 else "out"
        yield KnownExit(kind, kind, name="entrance")
    elif not is_gauntlet:
        before = RoomPlace(number - 1) if number > 1 else OffMapPlace.GATE
        yield KnownExit("door", before, before)
    elif game.has_boon(Boon.SECOND_THOUGHTS) and _can_choose_again(game, number):
        before = RoomPlace(progress.path[-2]) if len(progress.path) > 1 else OffMapPlace.GATE
        yield KnownExit("retreat", before, before)


def _can_choose_again(game: Game, room_number: int) -> bool:
    """Return whether a room's stage has other doors, and there is no fight here nor loot taken."""
    is_untouched = not game.state.round and not game.has_done("loot")
    has_others = any(room_number in stage and len(stage) > 1 for stage in game.level.stages)
    return is_untouched and has_others


def _square_beside(square: Square, side: Direction) -> Square:
    """Return the next square in a direction."""
    (x, y), (east, south) = square, STEPS[side]
    return x + east, y + south
