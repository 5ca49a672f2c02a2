"""The gauntlet as a diagram: a wall of doors for each stage, and paths that part and meet."""

from math import isqrt

from mtg_dungeon.model.dungeon import Dungeon, Room
from mtg_dungeon.rendering.maps.emblems import EMBLEMS
from mtg_dungeon.rendering.maps.labels import badge
from mtg_dungeon.rendering.maps.lettering import lettered
from mtg_dungeon.rendering.maps.pen import INK, Drawing, Stamps, Wobble, disc, line, placed, shape
from mtg_dungeon.rendering.maps.symbols import SYMBOLS

_PITCH = 220  # from door to door
_WALL = 200
_STAGE = 400
_TOP = 150
_BOSS_SIZE = 1.5
_ONE_COLUMN = 7

# A door stands on the origin.
_DOORWAY = (
    shape("M-72 0V-96A72 72 0 0 1 72-96V0Z", width=5)
    + line(
        "M-72-32h18M-72-64h18M-72-96h18M72-32h-18M72-64h-18M72-96h-18"
        "M-64-129l16 8M-42-154l11 14M64-129l-16 8M42-154l-11 14",
        3,
    )
    + shape("M-54 0V-96A54 54 0 0 1 54-96V0Z", "#e4e4e4", 5)
    + line("M-32 0V-139M-11 0V-148M11 0V-148M32 0V-139", 2)
    + shape("M-14-176h28l-5 30h-18z", width=4)
    + shape("M-82 0h164v10h-164z", width=4)
)
_IRONWORK = (
    shape("M-54-108h62l12 6l-12 6h-62zM-54-36h62l12 6l-12 6h-62z", "#000", 1)
    + line("M-42-102h.1M-20-102h.1M2-102h.1M-42-30h.1M-20-30h.1M2-30h.1", 4, "#fff")
    + disc(33, -60, 10, "none", 4)
    + disc(33, -71, 4, "#000")
)


def draw_gauntlet(dungeon: Dungeon, *, players: bool) -> Drawing:
    rooms = {room.number: room for room in dungeon.rooms}
    stages = [[rooms[number] for number in stage] for stage in dungeon.stages]
    stages.append([dungeon.rooms[-1]])
    hand, stamps = Wobble(dungeon.seed), Stamps()
    width = max(3, *map(len, stages)) * _PITCH + 200
    # A long gauntlet runs on in further columns, so that the page keeps its shape.
    columns = 1 if len(stages) <= _ONE_COLUMN else max(2, isqrt(len(stages) * _STAGE // width))
    depth = -(-len(stages) // columns)
    parts, bottom = [], 0
    for index, doors in enumerate(stages):
        column, row = divmod(index, depth)
        x, y = column * width + width // 2, _TOP + row * _STAGE
        last = index == len(stages) - 1
        if last:
            stage = _last_stage(doors[0], hand, stamps, players=players)
        else:
            stage = _stage(index + 1, doors, hand, stamps, players=players)
        if row == 0:
            stage += _signpost(f"From stage {index}" if index else "Enter", -100)
        if row == depth - 1 and not last:
            stage += disc(0, _STAGE, 12, "#000") + lettered("Next column", 0, _STAGE + 56, 24)
        parts.append(placed(stage, x, y))
        bottom = max(bottom, y + _STAGE + 90)
    body = f"<g {INK}>{stamps.defs()}{''.join(parts)}</g>"
    return Drawing(-(-len(stages) // depth) * width, bottom, body)


def _stage(number: int, doors: list[Room], hand: Wobble, stamps: Stamps, *, players: bool) -> str:
    """From the landing at the origin to the next one, `_STAGE` below."""
    places = [(2 * index + 1 - len(doors)) * _PITCH // 2 for index in range(len(doors))]
    top, sill, half = 66, 66 + _WALL, len(doors) * _PITCH // 2 + 16
    start = sill + (18 if players else 58)
    paths = "".join(
        f"M0 0C{x // 3} 14 {x} 4 {x} {top}"
        f"M{x} {start}C{x} {_STAGE - 4} {x // 3} {_STAGE - 14} 0 {_STAGE}"
        for x in places
    )
    parts = [_trail(paths), placed(_wall(half, number, hand), 0, sill)]
    parts += (
        placed(_door(room, stamps, players=players), x, sill)
        for room, x in zip(doors, places, strict=True)
    )
    words = lettered(f"Stage {number}", 0, 0, 28, weight=17)
    return "".join(parts) + placed(words, -half - 26, sill - _WALL // 2, turn=270) + _landing()


def _last_stage(room: Room, hand: Wobble, stamps: Stamps, *, players: bool) -> str:
    gate = _wall(_PITCH * 3 // 4, 0, hand) + _door(room, stamps, players=players, boss=True)
    sill = 66 + _WALL * _BOSS_SIZE
    return _trail("M0 0V66") + placed(gate, 0, sill, scale=_BOSS_SIZE) + _landing()


def _door(room: Room, stamps: Stamps, *, players: bool, boss: bool = False) -> str:
    doorway = stamps.put("doorway", _DOORWAY, 0, 0)
    if players:
        return doorway + stamps.put("ironwork", _IRONWORK, 0, 0)
    holds = "boss" if boss else room.holds
    words, emblem = EMBLEMS[holds]
    plaque = disc(0, 0, 44) + placed(emblem, 0, 0, scale=1.15)
    return (
        f'<g data-room="{room.number}">{doorway}{stamps.put(f"holds-{holds}", plaque, 0, -66)}'
        f"{badge(str(room.number), 0, -158, 29)}{lettered(words, 0, 44, 23, weight=17)}</g>"
    )


def _wall(half: int, stage: int, hand: Wobble) -> str:
    """Masonry that stands on the origin, with only some of its joints inked."""
    joints = []
    for course in range(1, _WALL // 25):
        for x in range(-half + course % 2 * 24, half - 48, 48):
            roll = hand.roll(x // 24, stage * 8 + course)
            if roll % 5 < 3:
                joints.append(f"M{x} {-course * 25}l48 {roll % 3 - 1}m-{roll % 2 * 24} 0v24")
    face = f"M{-half} 0V{-_WALL}Q0 {-_WALL - 4} {half} {-_WALL}V0Z"
    return shape(face, "#f3f3f3", 0) + line("".join(joints), 2, "#555") + line(face, 7)


def _trail(path: str) -> str:
    return f'<path fill="none" stroke-width="5" stroke-dasharray="1 12" d="{path}"/>'


def _landing() -> str:
    return disc(0, 0, 17, width=4) + disc(0, 0, 7, "#000")


def _signpost(words: str, y: int) -> str:
    return lettered(words, 0, y, 28, weight=17) + placed(SYMBOLS["entrance"][1], 0, y + 46)
