"""A map in characters, for the terminal and for Markdown."""

from collections.abc import Iterable

from mtg_dungeon.model.dungeon import Dungeon
from mtg_dungeon.model.map import Map, Square

_NORTH, _EAST, _SOUTH, _WEST = 1, 2, 4, 8
_WALLS = "■│─└││┌├─┘─┴┐┤┬┼"  # by the sum of the directions in which a wall runs on
_ROOM, _HALL = "·", "░"
# No sign is a letter, since letters belong to the key.
_SIGNS = {
    "entrance": "@", "way out": "*", "stairs up": "<", "stairs down": ">",
    "plain": "+", "stuck": "+", "locked": "#", "barred": "#", "arch": "'", "secret": "$",
}  # fmt: skip
_TERRAIN = {"water": "≈", "chasm": "▓", "lava": "▒", "bridge": "=", "steps": "≡", "cells": "□"}
_MEANINGS = {
    "@": "entrance", "*": "way in", "<": "up", ">": "down",
    "+": "door", "#": "locked/barred", "'": "arch", "$": "secret",
    **{sign: kind for kind, sign in _TERRAIN.items()},
}  # fmt: skip


def draw_compact_map(dungeon: Dungeon, *, width: int) -> list[str] | None:
    """Return the lines of a map in characters, and then its legend, none longer than `width`.

    Returns None if the dungeon has no map, or none that fits.
    """
    if dungeon.map is not None:
        return _draw_grid(dungeon.map, width)
    if dungeon.options.layout == "gauntlet":
        return _draw_stages(dungeon, width)
    return None


def _draw_grid(level: Map, width: int) -> list[str] | None:
    """Return the lines of a grid map, at two characters a square if they fit, or else one.

    Returns None if even one is too wide.
    """
    floor = {square: _HALL for hall in level.halls for square in hall}
    for chamber in level.chambers:
        floor.update(dict.fromkeys(chamber.squares(), _ROOM))
    xs, ys = zip(*floor, strict=True)
    left, top = min(xs) - 1, min(ys) - 1
    across = max(xs) + 2 - left
    if across > width:
        return None
    pitch = 2 if 2 * across - 1 <= width else 1
    rows = [[" "] * (across * pitch) for _ in range(max(ys) + 2 - top)]
    for (x, y), directions in _find_walls(floor).items():
        rows[y - top][(x - left) * pitch] = _WALLS[directions]
        if pitch == 2 and directions & _EAST:
            rows[y - top][(x - left) * 2 + 1] = "─"
    for (x, y), sign in floor.items():
        rows[y - top][(x - left) * pitch] = sign
        if pitch == 2 and sign == _HALL:
            rows[y - top][(x - left) * 2 - 1 : (x - left) * 2 + 2] = sign * 3

    def write(text: str, column: int, y: int) -> None:
        """Write text over a row, moved left if it would run off the map."""
        column = max(0, min(column, (across - 1) * pitch + 1 - len(text)))
        rows[y - top][column : column + len(text)] = text

    ground = level.index_terrain().items()
    signs = [(_TERRAIN[kind], *at) for at, kind in ground if kind in _TERRAIN and at in floor]
    signs += [(_SIGNS[door.kind], door.x, door.y) for door in level.doors]
    signs += [(_SIGNS[way.kind], way.x, way.y) for way in level.ways]
    for text, x, y in (*signs, *((spot.letter, spot.x, spot.y) for spot in level.spots)):
        write(text, (x - left) * pitch, y)
    for chamber in level.chambers:
        number = str(chamber.room)
        last = (chamber.x + chamber.width - left) * pitch - len(number)
        column = min((chamber.label[0] - left) * pitch, last)
        # Two digits would touch the next square's dot.
        gap = " " if pitch == 2 and len(number) == 2 and column < last else ""
        write(number + gap, column, chamber.label[1])
    used = {sign for sign, _, _ in signs}
    legend = [f"{sign} {meaning}" for sign, meaning in _MEANINGS.items() if sign in used]
    return [*("".join(row).rstrip() for row in rows), *_pack_lines(legend, width)]


def _find_walls(floor: dict[Square, str]) -> dict[Square, int]:
    """Return each square of wall, with the sum of the directions in which it runs on.

    A door counts as wall, since it is written over it.
    """
    walls: dict[Square, int] = {}

    def join(first: Square, onward: int, second: Square, back: int) -> None:
        """Record that two neighbouring squares are one wall, unless either is floor."""
        if first not in floor and second not in floor:
            walls[first] = walls.get(first, 0) | onward
            walls[second] = walls.get(second, 0) | back

    for x, y in floor:
        for side in (-1, 1):
            if (wall := (x, y + side)) not in floor:
                walls.setdefault(wall, 0)
                join((x - 1, y + side), _EAST, wall, _WEST)
                join(wall, _EAST, (x + 1, y + side), _WEST)
            if (wall := (x + side, y)) not in floor:
                walls.setdefault(wall, 0)
                join((x + side, y - 1), _SOUTH, wall, _NORTH)
                join(wall, _SOUTH, (x + side, y + 1), _NORTH)
    return walls


def _draw_stages(dungeon: Dungeon, width: int) -> list[str] | None:
    """Return the lines that list a gauntlet's doors by stage, or None if they are too wide."""
    holds = {room.number: room.holds for room in dungeon.rooms}
    rows = [
        (f"Stage {count}", [f"[{number} {holds[number]}]" for number in stage])
        for count, stage in enumerate(dungeon.stages, 1)
    ]
    rows.append(("Last", [f"[{dungeon.rooms[-1].number} boss]"]))
    indent = max(len(name) for name, _ in rows) + 2
    lines = []
    for name, doors in rows:
        first, *rest = _pack_lines(doors, width - indent, " ")
        lines += [name.ljust(indent) + first, *("  │".ljust(indent) + more for more in rest), "  ↓"]
    lines[-1:] = _pack_lines("[room and what it holds]: one door a stage".split(), width, " ")
    return lines if max(map(len, lines)) <= width else None


def _pack_lines(items: Iterable[str], width: int, gap: str = "  ") -> list[str]:
    """Return the items in order on as few lines of this width as will hold them."""
    lines: list[str] = []
    for item in items:
        if lines and len(lines[-1]) + len(gap) + len(item) <= width:
            lines[-1] += gap + item
        else:
            lines.append(item)
    return lines
