"""The map, of only what the party has seen."""

from dataclasses import replace

from mtg_dungeon.model.map import Door, Map, Spot
from mtg_dungeon.play.exits import exits, ground
from mtg_dungeon.play.game import Game
from mtg_dungeon.play.state import ROAD, TOWN, room_at, room_place, square_at
from mtg_dungeon.rendering.maps.compact import compact_map

PARTY, UNEXPLORED, TRAP = "X", "?", "^"
_MEANINGS = {PARTY: "the party", UNEXPLORED: "unexplored", TRAP: "trap"}
ANY_WIDTH = 10_000
NEARBY_ROWS = 17


def chart(game: Game, width: int, *, is_whole: bool = True) -> list[str]:
    """Where it is too wide, or not wanted whole, the part that the party is in."""
    if not game.progress.visited:
        return ["Nothing is mapped yet."]
    if game.level.map is None:
        return _route(game)
    seen = seen_map(game, game.level.map)
    level = replace(game.level, map=seen)
    lines = compact_map(level, width=width)
    if lines is None:
        *rows, legend = compact_map(level, width=ANY_WIDTH) or [""]
        column = max(row.find(PARTY) for row in rows)
        left = max(min(column - width // 2, max(map(len, rows)) - width), 0)
        lines = [*(row[left : left + width].rstrip() for row in rows), legend]
    if not is_whole and len(lines) > NEARBY_ROWS + 1:
        row = next((n for n, line in enumerate(lines) if PARTY in line), 0)
        top = max(min(row - NEARBY_ROWS // 2, len(lines) - 1 - NEARBY_ROWS), 0)
        lines = [*lines[top : top + NEARBY_ROWS], "(`map` shows the rest)", lines[-1]]
    used = {spot.letter for spot in seen.spots}
    return [*lines, "  ".join(f"{sign} {_MEANINGS[sign]}" for sign in _MEANINGS if sign in used)]


def seen_map(game: Game, plan: Map) -> Map:
    """Where the party has stood, the exits from there, and a glimpse down each hall not taken."""
    progress, floor = game.progress, ground(plan)
    visited = dict.fromkeys(progress.visited)
    marks = {square: "" for place in visited if (square := square_at(place))}
    doors: dict[str, Door] = {}
    for way in (way for place in visited for way in exits(game, place)):
        state = progress.doors.get(way.key)
        if way.door:
            is_plain = way.door.kind in ("stuck", "locked", "barred") and state != "tried"
            doors[way.key] = replace(way.door, kind="plain") if is_plain else way.door
        if (square := square_at(way.to or TOWN)) and (way.kind == "hall" or state == "open"):
            marks.setdefault(square, UNEXPLORED)
    halls = (tuple(marks),)
    for place, spot in floor.spots.items():
        if place in progress.uncovered:
            marks[spot.x, spot.y] = TRAP
    if number := room_at(game.state.place):
        chamber = plan.chambers[number - 1]
        row = chamber.label[1] + (-1 if chamber.label[1] > chamber.y else 1)
        marks[chamber.label[0], row] = PARTY
    elif square := square_at(game.state.place):
        marks[square] = PARTY
    return replace(
        plan,
        chambers=tuple(c for c in plan.chambers if room_place(c.room) in visited),
        halls=halls,
        doors=tuple(doors.values()),
        ways=tuple(way for place, way in floor.ways.items() if place in visited),
        spots=tuple(Spot(sign, x, y, "trap") for (x, y), sign in marks.items() if sign),
    )


def _route(game: Game) -> list[str]:
    """A level with no map is the list of its opened rooms."""
    numbers = filter(None, map(room_at, game.progress.visited))
    here = None if game.state.place in (TOWN, ROAD) else room_at(game.state.place)
    lines = [f"{PARTY if n == here else ' '} {n}. {game.level.rooms[n - 1].name}" for n in numbers]
    return lines or ["No door has been opened yet."]
