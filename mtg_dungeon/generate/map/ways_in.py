"""The ways into a level besides its entrance."""

from collections.abc import Iterator

from mtg_dungeon.generate.map.carver import Carver, Opening
from mtg_dungeon.generate.map.network import Network
from mtg_dungeon.generate.map.rock import HEADINGS
from mtg_dungeon.model.map import Square

FEWEST_ROOMS_FOR_ROUTES = 8  # from which a level has a second way in, and a secret way
ROOMS_BETWEEN_WAYS_IN = 3
ROOMS_TO_THE_BOSS = 3  # from a second way in, the boss's included, where there is a choice
PORCH = 2  # squares of hall
LEAST_CLEARANCE = 3  # squares of rock ahead of a way that cannot face the map's edge


def fit_ways_in(carver: Carver) -> None:
    """Keep the ways out and stairs up that were drawn, if they are fit to be ways in.

    The others are walled up. A level that is large enough, and is left with none, has one cut.
    """
    network = Network(carver)
    depths = network.count_rooms_from(network.start)
    needs_one = len(carver.rooms) >= FEWEST_ROOMS_FOR_ROUTES
    has_one = False
    for square in carver.list_endings("way out", "stairs up"):
        (kind, heading), hall = carver.ends[square], network.spaces[square]
        if needs_one and depths[hall] < ROOMS_BETWEEN_WAYS_IN:
            carver.wall_up(square, "Another way in is too near the entrance, so it is walled up.")
        elif network.boss in network.list_rooms_at(hall):
            carver.wall_up(square, "Another way in opens on the boss, so it is walled up.")
        elif not _is_clear_ahead(carver, square, heading):
            carver.wall_up(square, "Another way in would cross the dungeon, so it is walled up.")
        else:
            has_one, carver.ends[square] = True, ("way out", heading)
            if kind == "stairs up":
                carver.log_fudge("No level is above the stairs up, so they become a way in.")
    if needs_one and not has_one:
        _cut_way_in(carver, network, depths)


def list_squares_ahead(square: Square, heading: Square, length: int) -> Iterator[Square]:
    """Yield the squares of a strip, three wide, that runs on from the end of a hall."""
    (x, y), (dx, dy) = square, heading
    for step in range(1, length + 1):
        for side in (-1, 0, 1):
            yield x + dx * step + dy * side, y + dy * step + dx * side


def _cut_way_in(carver: Carver, network: Network, depths: dict[int, int]) -> None:
    """Cut a way in to a room that is well away from the entrance, and if it can be, the boss."""
    to_boss = network.count_rooms_from(network.boss)
    rooms = carver.stream.shuffled(network.order[:-1])
    rooms.sort(key=lambda room: -min(to_boss[room], ROOMS_TO_THE_BOSS))
    carver.rock.bounds = carver.rock.bounds.grow(PORCH + 2)
    for depth in range(ROOMS_BETWEEN_WAYS_IN, 0, -1):
        for clearance in (None, LEAST_CLEARANCE):
            for room in (room for room in rooms if depths[room] >= depth):
                for way in carver.list_wall_openings(room, carver.stream.shuffled(HEADINGS)):
                    if _try_porch(carver, way, clearance):
                        carver.log_fudge("A second way in is cut.", room)
                        return


def _try_porch(carver: Carver, way: Opening, clearance: int | None) -> bool:
    """Dig a door and a short hall to the outside if there is space, and return whether there is."""
    dug, verdict = carver.probe_hall(way, PORCH)
    if verdict != "clear" or not _is_clear_ahead(carver, dug[-1], (way.dx, way.dy), clearance):
        return False
    carver.dig_squares(way, dug, joins=False)
    carver.ends[dug[-1]] = "way out", (way.dx, way.dy)
    return True


def _is_clear_ahead(
    carver: Carver, square: Square, heading: Square, length: int | None = None
) -> bool:
    """Return whether only rock lies ahead of a hall's end: so far, or else to the map's edge."""
    length = length or max(carver.rock.bounds.width, carver.rock.bounds.height)
    return carver.rock.floor.keys().isdisjoint(list_squares_ahead(square, heading, length))
