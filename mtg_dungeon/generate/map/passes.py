"""The passes that turn a procedure's draws into a level. Each is bounded and keeps it connected."""

from collections.abc import Callable
from typing import Protocol

from mtg_dungeon.generate.map.carver import Carver, Opening
from mtg_dungeon.generate.map.rock import HEADINGS
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.map import Square

BOSS_SIDE = 5
LONGEST_LINK = 9
ROOMS_A_LOOP = 6
# Small maps are cheap and vary most, so the best of a few is kept.
TRIES, MOST_ROOMS_RETRIED = 3, 16
GOOD_ENOUGH_SCORE = -12


class Procedure(Protocol):
    """A method of drawing a map, which tells a carver what to dig next."""

    def follow(self, carver: Carver, way: Opening) -> None:
        """Draw for an open way, and have the carver dig the result."""

    def roll_room(self, carver: Carver) -> tuple[int, int, int]:
        """Return a random width, height and number of further exits for a room, and log them."""


def carve_level(
    rooms: int,
    least_area: int,
    procedure: Callable[[Stream], Procedure],
    seed: str,
    side: Square | None = None,
) -> Carver:
    """Carve a connected level with this many rooms, and return the carver that holds it.

    A small level is the best of a few tries. `side` is the side of the first room that the entrance
    must be on.
    """
    tries = []
    for attempt in range(TRIES if rooms <= MOST_ROOMS_RETRIED else 1):
        carver = Carver(rooms, least_area, Stream(seed, "map", attempt, "fudges"))
        method = procedure(Stream(seed, "map", attempt, "draws"))
        _carve_first_room(carver, method, side, alone=rooms == 1)
        _carve_rooms(carver, method, rooms - 1)
        _close_loops(carver, max(rooms // ROOMS_A_LOOP, 1) if rooms > 3 else 0)
        if rooms > 1:
            _add_boss_room(carver, method)
        tries.append((_score_level(carver), carver))
        if tries[-1][0] >= GOOD_ENOUGH_SCORE:
            break
    _, best = max(tries, key=lambda found: found[0])
    if len(tries) > 1:
        best.log_fudge(f"This is the best of {len(tries)} tries.")
    return best


def _carve_first_room(
    carver: Carver, procedure: Procedure, entrance: Square | None, alone: bool
) -> None:
    """Carve the entrance and the first room, which is made boss-sized if it is `alone`."""
    width, height, exits = procedure.roll_room(carver)
    side = BOSS_SIDE if alone else 0
    if exits < 2 and not alone:
        carver.log_fudge("The first room needs more than one exit, so it gets two.", 0)
    carver.dig_first_room(max(width, side), max(height, side), max(exits, 2), entrance)


def _carve_rooms(carver: Carver, procedure: Procedure, rooms: int) -> None:
    """Follow open ways until the level has this many rooms, then fill in the loose halls.

    When no way is left, a wall is opened, and when no wall will do, the rock's bounds grow.
    """
    untried: list[tuple[int, int, int]] = []
    listed = stuck_at = 0
    while len(carver.rooms) < rooms:
        if carver.openings:
            procedure.follow(carver, carver.openings.popleft())
            continue
        carver.fill_loose_halls()
        if listed == len(carver.rooms) and not untried:  # every wall has been tried
            if stuck_at == listed:
                carver.remove_endings()
            carver.rock.bounds, stuck_at, listed = carver.rock.bounds.grow(3), listed, 0
        walls = ((room, *side) for room in range(listed, len(carver.rooms)) for side in HEADINGS)
        untried += carver.stream.shuffled(walls)
        listed = len(carver.rooms)
        way = carver.pick_wall_opening(*untried.pop())
        if len(carver.probe_hall(way, 4)[0]) > 4:
            carver.log_fudge("No way is left, so a wall is opened.", way.origin)
            carver.openings.append(way)
    carver.openings.clear()
    carver.fill_loose_halls()


def _close_loops(carver: Carver, wanted: int) -> None:
    """Join rooms that lie near each other until there are `wanted` loops, if there is space."""
    for room in carver.stream.shuffled(range(len(carver.rooms))):
        if carver.loops >= wanted:
            return
        links = []
        for dx, dy in HEADINGS:
            for x, y in carver.rooms[room].edge_facing(dx, dy)[1:-1]:
                way = Opening(x, y, dx, dy, room)
                dug, verdict = carver.probe_hall(way, LONGEST_LINK)
                if verdict == "meets":
                    links.append((len(dug), way, dug))
        if links:
            _, way, dug = min(links)
            carver.dig_squares(way, dug, joins=True)
            carver.log_fudge("A way is cut through, to make a loop.", room)


def _add_boss_room(carver: Carver, procedure: Procedure) -> None:
    """Carve the last room, opening off the farthest room that has space beside it."""
    width, height, _ = procedure.roll_room(carver)
    size = max(width, BOSS_SIDE), max(height, BOSS_SIDE)
    walk = carver.rock.measure_distances(carver.entrance)
    corners = [(rect.x, rect.y) for rect in carver.rooms]
    farthest = sorted(range(len(carver.rooms)), key=lambda room: -walk[corners[room]])
    carver.log_fudge("The boss's room is put beyond the farthest.", len(carver.rooms))
    usual, carver.least_area = carver.least_area, max(carver.least_area, BOSS_SIDE**2)
    said = len(carver.steps)
    for count in range(1, len(farthest) + 4):
        carver.rock.bounds = carver.rock.bounds.grow(2)
        if count == len(farthest) + 1:
            carver.remove_endings()
            said = len(carver.steps)
        for room in farthest[max(count - 4, 0) : count] if count <= len(farthest) else farthest:
            for side in carver.stream.shuffled(HEADINGS):
                del carver.steps[said:]  # places that were only looked at are no fudge
                if carver.dig_room(carver.pick_wall_opening(room, *side), *size, exits=0):
                    return
    # Halls can ring every room, and then one more is drawn for as the others were.
    carver.least_area = usual
    _carve_rooms(carver, procedure, len(carver.rooms) + 1)


def _score_level(carver: Carver) -> float:
    """Score a carved level: higher if it has loops, is about 3/4 rooms, and is compact."""
    floor = carver.rock.floor
    share = sum(rect.width * rect.height for rect in carver.rooms) / len(floor)
    spans: list[int] = [max(axis) - min(axis) for axis in zip(*floor, strict=True)]
    return min(carver.loops, 2) * 10 - abs(share - 0.76) * 100 - max(spans) / 2
