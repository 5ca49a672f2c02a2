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
GOOD_ENOUGH = -12


class Procedure(Protocol):
    def follow(self, carver: Carver, way: Opening) -> None:
        """Draw for an open way, and carve the result."""

    def extra_room(self, carver: Carver) -> tuple[int, int, int]:
        """The width, height and further exits of a room that no draw called for."""


def carve(
    rooms: int,
    least_area: int,
    procedure: Callable[[Stream], Procedure],
    seed: str,
    side: Square | None = None,
) -> Carver:
    """`side` is the side of the first room that the entrance must be on."""
    tries = []
    for attempt in range(TRIES if rooms <= MOST_ROOMS_RETRIED else 1):
        carver = Carver(rooms, least_area, Stream(seed, "map", attempt, "fudges"))
        drawer = procedure(Stream(seed, "map", attempt, "draws"))
        _begin(carver, drawer, side, alone=rooms == 1)
        _explore(carver, drawer, rooms - 1)
        _close_loops(carver, max(rooms // ROOMS_A_LOOP, 1) if rooms > 3 else 0)
        if rooms > 1:
            _add_boss_room(carver, drawer)
        tries.append((_merit(carver), carver))
        if tries[-1][0] >= GOOD_ENOUGH:
            break
    _, best = max(tries, key=lambda found: found[0])
    if len(tries) > 1:
        best.fudge(f"This is the best of {len(tries)} tries.")
    return best


def _begin(carver: Carver, procedure: Procedure, entrance: Square | None, alone: bool) -> None:
    width, height, exits = procedure.extra_room(carver)
    side = BOSS_SIDE if alone else 0
    if exits < 2 and not alone:
        carver.fudge("The first room needs more than one exit, so it gets two.", 0)
    carver.start(max(width, side), max(height, side), max(exits, 2), entrance)


def _explore(carver: Carver, procedure: Procedure, rooms: int) -> None:
    untried: list[tuple[int, int, int]] = []
    listed = stuck_at = 0
    while len(carver.rooms) < rooms:
        if carver.open:
            procedure.follow(carver, carver.open.popleft())
            continue
        carver.trim()
        if listed == len(carver.rooms) and not untried:  # every wall has been tried
            if stuck_at == listed:
                carver.free_walls()
            carver.rock.bounds, stuck_at, listed = carver.rock.bounds.grown(3), listed, 0
        walls = ((room, *side) for room in range(listed, len(carver.rooms)) for side in HEADINGS)
        untried += carver.stream.shuffled(walls)
        listed = len(carver.rooms)
        way = carver.wall(*untried.pop())
        if len(carver.survey(way, 4)[0]) > 4:
            carver.fudge("No way is left, so a wall is opened.", way.origin)
            carver.open.append(way)
    carver.open.clear()
    carver.trim()


def _close_loops(carver: Carver, wanted: int) -> None:
    """Join rooms that lie near each other, so that the party has a choice of routes."""
    for room in carver.stream.shuffled(range(len(carver.rooms))):
        if carver.loops >= wanted:
            return
        links = []
        for dx, dy in HEADINGS:
            for x, y in carver.rooms[room].edge(dx, dy)[1:-1]:
                way = Opening(x, y, dx, dy, room)
                dug, verdict = carver.survey(way, LONGEST_LINK)
                links += [(len(dug), way, dug)] if verdict == "meets" else []
        if links:
            _, way, dug = min(links)
            carver.cut(way, dug, joins=True)
            carver.fudge("A way is cut through, to make a loop.", room)


def _add_boss_room(carver: Carver, procedure: Procedure) -> None:
    """The last room opens off the farthest one that has space beside it."""
    width, height, _ = procedure.extra_room(carver)
    size = max(width, BOSS_SIDE), max(height, BOSS_SIDE)
    walk = carver.rock.distances(carver.entrance)
    farthest = sorted(range(len(carver.rooms)), key=lambda room: -walk[carver.rooms[room][:2]])
    carver.fudge("The boss's room is put beyond the farthest.", len(carver.rooms))
    usual, carver.least_area = carver.least_area, max(carver.least_area, BOSS_SIDE**2)
    said = len(carver.steps)
    for count in range(1, len(farthest) + 4):
        carver.rock.bounds = carver.rock.bounds.grown(2)
        if count == len(farthest) + 1:
            carver.free_walls()
            said = len(carver.steps)
        for room in farthest[max(count - 4, 0) : count] if count <= len(farthest) else farthest:
            for side in carver.stream.shuffled(HEADINGS):
                del carver.steps[said:]  # places that were only looked at are no fudge
                if carver.room(carver.wall(room, *side), *size, exits=0):
                    return
    # Halls can ring every room, and then one more is drawn for as the others were.
    carver.least_area = usual
    _explore(carver, procedure, len(carver.rooms) + 1)


def _merit(carver: Carver) -> float:
    """Mostly rooms, with a loop and some halls, and compact."""
    floor = carver.rock.floor
    share = sum(rect.width * rect.height for rect in carver.rooms) / len(floor)
    spans: list[int] = [max(axis) - min(axis) for axis in zip(*floor, strict=True)]
    return min(carver.loops, 2) * 10 - abs(share - 0.76) * 100 - max(spans) / 2
