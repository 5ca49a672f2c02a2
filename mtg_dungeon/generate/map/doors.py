"""What each doorway holds, and the secret doors in blank walls."""

from collections.abc import Iterator, Mapping

from mtg_dungeon.generate.map.carver import Carver
from mtg_dungeon.generate.map.network import Network
from mtg_dungeon.generate.map.rock import DOOR, HEADINGS
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Step
from mtg_dungeon.model.map import STEPS, Direction, Door, DoorKind, Square

# A d12, and what each kind's DC starts from.
DOOR_KINDS: tuple[DoorKind, ...] = (
    *("arch", "arch", "arch", "plain", "plain", "plain", "plain", "plain"),
    *("plain", "stuck", "stuck", "locked"),
)
EASY_DOOR_KINDS = 9
BARRED_ONE_IN = 4
ROOMS_FOR_A_KEY = 4  # the last ones before its door
BASE_DCS = {"stuck": 11, "locked": 13, "barred": 15, "secret": 13}
LEVELS_A_DC = 3

DIRECTIONS: dict[Square, Direction] = {step: name for name, step in STEPS.items()}


def roll_doors(carver: Carver, network: Network, level: int, stream: Stream) -> list[Door]:
    """Return a door of a random kind for each dug doorway, nearest to the entrance first."""
    kinds = _roll_kinds(carver, network, stream)
    keys = _place_keys(carver, network, kinds, stream)
    doors = []
    for square, rolled in kinds.items():
        near, far = sorted(carver.rock.floor_beside(square), key=network.walk.__getitem__)
        kind = "stuck" if rolled == "locked" and square not in keys else rolled
        if kind != rolled:
            room = max(network.spaces[near], network.spaces[far])
            carver.log_fudge("A locked door has no place for its key, so it is stuck.", room)
        onward = direction_between(near, square)
        doors.append(Door(*square, kind, onward, dc_of(kind, level), key_room=keys.get(square)))
    return doors


def direction_between(square: Square, near: Square) -> Direction:
    """Return the direction of the step from a square to one beside it."""
    return DIRECTIONS[near[0] - square[0], near[1] - square[1]]


def _roll_kinds(carver: Carver, network: Network, stream: Stream) -> dict[Square, DoorKind]:
    """Return the kind of each doorway. Those by which a party comes in are never fastened."""
    porches = (network.spaces[s] for s in (carver.entrance, *carver.list_endings("way out")))
    outer = {doorway for hall in porches for doorway, _ in network.links[hall]}
    kinds: dict[Square, DoorKind] = {}
    barred: set[Square] = set()
    for square in network.doorways:
        kinds[square] = stream.pick(DOOR_KINDS[:EASY_DOOR_KINDS] if square in outer else DOOR_KINDS)
        if square in outer or square not in carver.shortcuts or stream.die(BARRED_ONE_IN) != 1:
            continue
        # A bar has no key, so it is only ever across a way that has another way round.
        if len(network.count_rooms_from(network.start, barred | {square})) == len(network.links):
            barred.add(square)
            kinds[square] = "barred"
    return kinds


def _place_keys(
    carver: Carver, network: Network, kinds: Mapping[Square, DoorKind], stream: Stream
) -> dict[Square, int]:
    """Return the number of the room that holds each locked door's key, if any room will do.

    It is nearer than its door by a walk that passes no bar. That walk has only nearer doors, whose
    own keys are nearer still. It is not the boss's, nor one that the door is in or leads to.
    """
    barred = {square for square, kind in kinds.items() if kind == "barred"}
    walk = carver.rock.measure_distances(carver.entrance, barred) if barred else network.walk
    reach = network.measure_reach(walk)
    rooms = sorted(network.order[:-1], key=reach.__getitem__)
    keys = {}
    for square in (square for square, kind in kinds.items() if kind == "locked"):
        sides = sorted(carver.rock.floor_beside(square), key=walk.__getitem__)
        near, far = (network.spaces[side] for side in sides)
        too_near = {near, *network.list_rooms_at(far)}
        if places := [r for r in rooms if reach[r] < walk[square] and r not in too_near]:
            keys[square] = network.order.index(stream.pick(places[-ROOMS_FOR_A_KEY:])) + 1
    return keys


def roll_secret_doors(
    carver: Carver, network: Network, level: int, stream: Stream
) -> Iterator[Door]:
    """Roll a d6 for each blank wall between two spaces, and on a 1, dig and yield a secret door."""
    walk, spaces = network.walk, network.spaces
    for room, (x, y, dx, dy) in _pick_blank_walls(carver, spaces, stream):
        roll = stream.die(6)
        if roll != 1 or carver.rock.probe_square(x, y, dx, dy) != "meets":
            carver.steps.append(Step(f"d6 is {roll}", "a blank wall hides nothing", room))
            continue
        if walk[x + dx, y + dy] < walk[x - dx, y - dy]:
            dx, dy = -dx, -dy
        onward, back, swing = DIRECTIONS[dx, dy], DIRECTIONS[-dx, -dy], stream.die(6)
        how = {1: "one-way onward", 6: "one-way back"}.get(swing, "both ways")
        carver.steps.append(Step(f"d6 is 1, then {swing}", f"a secret door: {how}", room))
        carver.rock.dig(x, y, DOOR)
        yield Door(x, y, "secret", onward, dc_of("secret", level), {1: onward, 6: back}.get(swing))


def _pick_blank_walls(
    carver: Carver, spaces: Mapping[Square, int], stream: Stream
) -> list[tuple[int, tuple[int, int, int, int]]]:
    """Return a random place for a door between each room and each space that it only adjoins.

    Each is the room's index, and the wall's (x, y, dx, dy).
    """
    rock = carver.rock
    walls: dict[frozenset[int], list[tuple[int, tuple[int, int, int, int]]]] = {}
    pierced = set()
    for room, rect in enumerate(carver.rooms):
        for dx, dy in HEADINGS:
            for x, y in rect.edge_facing(dx, dy):
                wall, beyond = (x + dx, y + dy), (x + 2 * dx, y + 2 * dy)
                if beyond not in spaces or beyond in carver.ends or beyond in carver.marks:
                    continue
                pair = frozenset((room, spaces[beyond]))
                if wall in rock.floor:
                    pierced.add(pair)
                elif rock.probe_square(*wall, dx, dy) == "meets":
                    walls.setdefault(pair, []).append((room, (*wall, dx, dy)))
    return [stream.pick(places) for pair, places in walls.items() if pair not in pierced]


def dc_of(kind: DoorKind, level: int) -> int | None:
    """Return the DC to open or find a kind of door at a party level, or None if it has none."""
    return BASE_DCS[kind] + level // LEVELS_A_DC if kind in BASE_DCS else None
