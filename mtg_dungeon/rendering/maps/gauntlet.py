"""The gauntlet as a diagram: a wall of doors for each stage, and paths that part and meet."""

from math import ceil, isqrt

from mtg_dungeon.model.dungeon import Dungeon, Room
from mtg_dungeon.rendering.maps.drawing import (
    INK,
    Drawing,
    Stamps,
    Wobble,
    draw_disc,
    draw_line,
    draw_shape,
    place_mark,
)
from mtg_dungeon.rendering.maps.emblems import EMBLEMS
from mtg_dungeon.rendering.maps.labels import draw_badge
from mtg_dungeon.rendering.maps.lettering import draw_text
from mtg_dungeon.rendering.maps.links import MapLinks
from mtg_dungeon.rendering.maps.symbols import SYMBOLS

_PITCH = 220  # from door to door
_WALL_HEIGHT = 200
_STAGE_HEIGHT = 400  # from landing to landing
_TOP = 150
_BOSS_SIZE = 1.5
_MOST_IN_ONE_COLUMN = 7  # stages

# A door stands on the origin.
_DOORWAY = (
    draw_shape("M-72 0V-96A72 72 0 0 1 72-96V0Z", width=5)
    + draw_line(
        "M-72-32h18M-72-64h18M-72-96h18M72-32h-18M72-64h-18M72-96h-18"
        "M-64-129l16 8M-42-154l11 14M64-129l-16 8M42-154l-11 14",
        3,
    )
    + draw_shape("M-54 0V-96A54 54 0 0 1 54-96V0Z", "#e4e4e4", 5)
    + draw_line("M-32 0V-139M-11 0V-148M11 0V-148M32 0V-139", 2)
    + draw_shape("M-14-176h28l-5 30h-18z", width=4)
    + draw_shape("M-82 0h164v10h-164z", width=4)
)
_CLICK_AREA = '<rect x="-96" y="-196" width="192" height="256" rx="12" fill="none" stroke="none"/>'
_IRONWORK = (
    draw_shape("M-54-108h62l12 6l-12 6h-62zM-54-36h62l12 6l-12 6h-62z", "#000", 1)
    + draw_line("M-42-102h.1M-20-102h.1M2-102h.1M-42-30h.1M-20-30h.1M2-30h.1", 4, "#fff")
    + draw_disc(33, -60, 10, "none", 4)
    + draw_disc(33, -71, 4, "#000")
)


def draw_gauntlet(
    dungeon: Dungeon, *, players: bool, id_prefix: str = "", links: MapLinks | None = None
) -> Drawing:
    """Draw a gauntlet's stages. On the players' drawing, no door says what it hides.

    `id_prefix` starts every id. With `links`, the game master's doors link to their rooms.
    """
    rooms = {room.number: room for room in dungeon.rooms}
    stages = [[rooms[number] for number in stage] for stage in dungeon.stages]
    stages.append([dungeon.rooms[-1]])
    wobble, stamps = Wobble(dungeon.seed), Stamps(id_prefix)
    width = max(3, *map(len, stages)) * _PITCH + 200
    # A long gauntlet runs on in further columns, so that the page keeps its shape.
    columns = (
        1
        if len(stages) <= _MOST_IN_ONE_COLUMN
        else max(2, isqrt(len(stages) * _STAGE_HEIGHT // width))
    )
    depth = ceil(len(stages) / columns)
    parts, bottom = [], 0
    for index, rooms_behind in enumerate(stages):
        column, row = divmod(index, depth)
        x, y = column * width + width // 2, _TOP + row * _STAGE_HEIGHT
        is_last = index == len(stages) - 1
        if is_last:
            gate = _draw_door(rooms_behind[0], stamps, links, players=players, is_boss=True)
            stage = _draw_last_stage(gate, wobble)
        else:
            doors = [_draw_door(room, stamps, links, players=players) for room in rooms_behind]
            stage = _draw_stage(index + 1, doors, wobble, has_captions=not players)
        if row == 0:
            stage += _draw_signpost(f"From stage {index}" if index else "Enter", -100)
        if row == depth - 1 and not is_last:
            stage += draw_disc(0, _STAGE_HEIGHT, 12, "#000") + draw_text(
                "Next column", 0, _STAGE_HEIGHT + 56, 24
            )
        parts.append(place_mark(stage, x, y))
        bottom = max(bottom, y + _STAGE_HEIGHT + 90)
    body = f"<g {INK}>{stamps.write_defs()}{''.join(parts)}</g>"
    return Drawing(ceil(len(stages) / depth) * width, bottom, body)


def _draw_stage(number: int, doors: list[str], wobble: Wobble, *, has_captions: bool) -> str:
    """Return a stage's wall with these doors in it, and the trails to and from each.

    It runs from the landing at the origin to the next one below. `has_captions` leaves room for
    words under the doors.
    """
    places = [(2 * index + 1 - len(doors)) * _PITCH // 2 for index in range(len(doors))]
    top, sill, half_width = 66, 66 + _WALL_HEIGHT, len(doors) * _PITCH // 2 + 16
    start = sill + (58 if has_captions else 18)
    paths = "".join(
        f"M0 0C{x // 3} 14 {x} 4 {x} {top}"
        f"M{x} {start}C{x} {_STAGE_HEIGHT - 4} {x // 3} {_STAGE_HEIGHT - 14} 0 {_STAGE_HEIGHT}"
        for x in places
    )
    parts = [_draw_trail(paths), place_mark(_draw_wall(half_width, number, wobble), 0, sill)]
    parts += (place_mark(door, x, sill) for door, x in zip(doors, places, strict=True))
    words = draw_text(f"Stage {number}", 0, 0, 28, weight=17)
    return (
        "".join(parts)
        + place_mark(words, -half_width - 26, sill - _WALL_HEIGHT // 2, turn=270)
        + _draw_landing()
    )


def _draw_last_stage(door: str, wobble: Wobble) -> str:
    """Return the boss's door in its wall, enlarged, below a landing at the origin."""
    gate = _draw_wall(_PITCH * 3 // 4, 0, wobble) + door
    sill = 66 + _WALL_HEIGHT * _BOSS_SIZE
    return _draw_trail("M0 0V66") + place_mark(gate, 0, sill, scale=_BOSS_SIZE) + _draw_landing()


def _draw_door(
    room: Room, stamps: Stamps, links: MapLinks | None, *, players: bool, is_boss: bool = False
) -> str:
    """Return a room's door: blank for the players, or else with its number and what it hides."""
    doorway = stamps.stamp("doorway", _DOORWAY, 0, 0)
    if players:
        return doorway + stamps.stamp("ironwork", _IRONWORK, 0, 0)
    holds = "boss" if is_boss else room.holds
    words, emblem = EMBLEMS[holds]
    plaque = draw_disc(0, 0, 44) + place_mark(emblem, 0, 0, scale=1.15)
    marks = (
        doorway
        + stamps.stamp(f"holds-{holds}", plaque, 0, -66)
        + draw_badge(str(room.number), 0, -158, 29)
        + draw_text(words, 0, 44, 23, weight=17)
    )
    if links:
        return links.link_to_room(room.number, _CLICK_AREA + marks)
    return f'<g data-room="{room.number}">{marks}</g>'


def _draw_wall(half_width: int, stage: int, wobble: Wobble) -> str:
    """Return masonry that stands on the origin, with only some of its joints inked."""
    joints = []
    for course in range(1, _WALL_HEIGHT // 25):
        for x in range(-half_width + course % 2 * 24, half_width - 48, 48):
            roll = wobble.roll(x // 24, stage * 8 + course)
            if roll % 5 < 3:
                joints.append(f"M{x} {-course * 25}l48 {roll % 3 - 1}m-{roll % 2 * 24} 0v24")
    face = f"M{-half_width} 0V{-_WALL_HEIGHT}Q0 {-_WALL_HEIGHT - 4} {half_width} {-_WALL_HEIGHT}V0Z"
    return (
        draw_shape(face, "#f3f3f3", 0) + draw_line("".join(joints), 2, "#555") + draw_line(face, 7)
    )


def _draw_trail(path: str) -> str:
    """Return a dotted line along a path."""
    return f'<path fill="none" stroke-width="5" stroke-dasharray="1 12" d="{path}"/>'


def _draw_landing() -> str:
    """Return the ringed dot, at the origin, where trails meet."""
    return draw_disc(0, 0, 17, width=4) + draw_disc(0, 0, 7, "#000")


def _draw_signpost(words: str, y: int) -> str:
    """Return words over an arrow that points down into a column of stages."""
    return draw_text(words, 0, y, 28, weight=17) + place_mark(SYMBOLS["entrance"][1], 0, y + 46)
