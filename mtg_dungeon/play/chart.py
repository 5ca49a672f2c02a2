"""The map, of only what the party has seen."""

from dataclasses import replace

from mtg_dungeon.model.map import Door, Map, Spot, Square
from mtg_dungeon.play.exits import index_map, list_exits
from mtg_dungeon.play.game import Game
from mtg_dungeon.rendering.maps.compact import draw_compact_map
from mtg_dungeon.saves.places import ExitKey, HallPlace, HiddenKey, RoomPlace

PARTY, UNEXPLORED, TRAP = "X", "?", "^"
_MEANINGS = {PARTY: "the party", UNEXPLORED: "unexplored", TRAP: "trap"}
ANY_WIDTH = 10_000
NEARBY_ROWS = 17


def draw_known_map(game: Game, width: int, *, is_whole: bool = True) -> list[str]:
    """Return the lines of a text map of what the party has seen on this level.

    A map that is wider than `width` is cut to the columns around the party. Without `is_whole`, a
    tall one is cut to the rows around it too.
    """
    if not game.progress.visited:
        return ["Nothing is mapped yet."]
    if game.level.map is None:
        return _list_opened_rooms(game)
    known = _build_known_map(game, game.level.map)
    level = replace(game.level, map=known)
    lines = draw_compact_map(level, width=width)
    if lines is None:
        *rows, legend = draw_compact_map(level, width=ANY_WIDTH) or [""]
        column = max(row.find(PARTY) for row in rows)
        left = max(min(column - width // 2, max(map(len, rows)) - width), 0)
        lines = [*(row[left : left + width].rstrip() for row in rows), legend]
    if not is_whole and len(lines) > NEARBY_ROWS + 1:
        row = next((n for n, line in enumerate(lines) if PARTY in line), 0)
        top = max(min(row - NEARBY_ROWS // 2, len(lines) - 1 - NEARBY_ROWS), 0)
        lines = [*lines[top : top + NEARBY_ROWS], "(`map` shows the rest)", lines[-1]]
    used = {spot.letter for spot in known.spots}
    return [*lines, "  ".join(f"{sign} {_MEANINGS[sign]}" for sign in _MEANINGS if sign in used)]


def _build_known_map(game: Game, plan: Map) -> Map:
    """Return a map of where the party has stood, the exits from there, and a square beyond each.

    The signs for the party, for traps and for unexplored halls are its spots.
    """
    progress, index = game.progress, index_map(plan)
    visited = dict.fromkeys(progress.visited)
    signs = {place.square: "" for place in visited if isinstance(place, HallPlace)}
    doors: dict[ExitKey, Door] = {}
    for way in (way for place in visited for way in list_exits(game, place)):
        state = progress.doors.get(way.key)
        if way.door:
            looks_plain = way.door.kind in ("stuck", "locked", "barred") and state != "tried"
            doors[way.key] = replace(way.door, kind="plain") if looks_plain else way.door
        if isinstance(way.to, HallPlace) and (way.kind == "hall" or state == "open"):
            signs.setdefault(way.to.square, UNEXPLORED)
    halls = (tuple(signs),)
    for place, spot in index.spots.items():
        if HiddenKey(place) in progress.uncovered:
            signs[spot.x, spot.y] = TRAP
    if square := _find_party_square(game, plan):
        signs[square] = PARTY
    return replace(
        plan,
        chambers=tuple(chamber for chamber in plan.chambers if RoomPlace(chamber.room) in visited),
        halls=halls,
        doors=tuple(doors.values()),
        ways=tuple(way for place, way in index.ways.items() if place in visited),
        spots=tuple(Spot(sign, x, y, "trap") for (x, y), sign in signs.items() if sign),
    )


def _find_party_square(game: Game, plan: Map) -> Square | None:
    """Return the square for the party's sign, which in a room is next to the room's number."""
    place = game.state.place
    if isinstance(place, RoomPlace):
        chamber = plan.chambers[place.number - 1]
        x, y = chamber.label
        return x, y - 1 if y > chamber.y else y + 1
    return place.square if isinstance(place, HallPlace) else None


def _list_opened_rooms(game: Game) -> list[str]:
    """Return a line for each opened room, which stands in for the map of a level that has none."""
    lines = []
    for number in game.progress.opened_rooms:
        sign = PARTY if game.state.place == RoomPlace(number) else " "
        lines.append(f"{sign} {number}. {game.level.rooms[number - 1].name}")
    return lines or ["No door has been opened yet."]
