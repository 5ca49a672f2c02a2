"""What each doorway holds, and the secret doors in blank walls."""

from collections.abc import Iterator, Mapping, Sequence

from mtg_dungeon.generate.map.carver import Carver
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
BASE_DCS = {"stuck": 11, "locked": 13, "barred": 15, "secret": 13}
LEVELS_A_DC = 3

DIRECTIONS: dict[Square, Direction] = {step: name for name, step in STEPS.items()}


def roll_doors(
    carver: Carver, walk: Mapping[Square, int], reach: Sequence[int], level: int, stream: Stream
) -> Iterator[Door]:
    """Yield a door of a random kind for each dug doorway, nearest to the entrance first.

    `walk` is each square's distance from the entrance, and `reach` each room's, in the order of
    their numbers.
    """
    doorways = sorted((walk[s], s) for s, what in carver.rock.floor.items() if what == DOOR)
    nearer = 0
    for distance, (x, y) in doorways:
        while nearer < len(reach) and reach[nearer] < distance:
            nearer += 1
        near = min(carver.rock.floor_beside((x, y)), key=walk.__getitem__)
        kind = stream.pick(DOOR_KINDS if nearer else DOOR_KINDS[:EASY_DOOR_KINDS])
        # A bar has no key, so it is only ever across a way that has another way round.
        if (x, y) in carver.shortcuts and stream.die(BARRED_ONE_IN) == 1:
            kind = "barred"
        # The way to a nearer room has only nearer doors, whose own keys are nearer still.
        key = nearer + 1 - stream.die(min(nearer, 4)) if kind == "locked" else None
        yield Door(
            x, y, kind, DIRECTIONS[x - near[0], y - near[1]], _dc_of(kind, level), key_room=key
        )


def roll_secret_doors(
    carver: Carver,
    walk: Mapping[Square, int],
    spaces: Mapping[Square, int],
    level: int,
    stream: Stream,
) -> Iterator[Door]:
    """Roll a d6 for each blank wall between two spaces, and on a 1, dig and yield a secret door.

    `spaces` gives each square the number of its room or hall.
    """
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
        yield Door(x, y, "secret", onward, _dc_of("secret", level), {1: onward, 6: back}.get(swing))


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


def _dc_of(kind: DoorKind, level: int) -> int | None:
    """Return the DC to open or find a kind of door at a party level, or None if it has none."""
    return BASE_DCS[kind] + level // LEVELS_A_DC if kind in BASE_DCS else None
