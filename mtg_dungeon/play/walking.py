"""Going from place to place: along halls, into rooms, down stairs and home."""

from collections.abc import Callable

from mtg_dungeon.play import hidden
from mtg_dungeon.play.clock import TURN, spend, wander
from mtg_dungeon.play.doors import open_door
from mtg_dungeon.play.exits import KnownExit, exits, ground, is_known, is_one_way, onward, way_back
from mtg_dungeon.play.foes import bring, fill_room, roll_surprise
from mtg_dungeon.play.game import Game, RefusalError
from mtg_dungeon.play.state import GATE, ROAD, TOWN, Place, room_place

ACROSS_A_ROOM = 4  # squares
RESTORING = "Second Breath"


def go(game: Game, way: KnownExit) -> None:
    """Take an exit, and walk on until there is something to see or to decide."""
    if not _may_leave(game, way):
        return
    if way.kind in ("in", "home", "out"):
        _journey(game, way)
    elif way.kind in ("up", "down"):
        _take_stairs(game, way)
    else:
        saw_sign = hidden.ahead(game, way)
        if not open_door(game, way):
            return
        if hidden.unknown_ahead(game, way) and not saw_sign:
            game.tell("pause")
            game.tell("exits")
            return
        _walk(game, way, game.progress.listened.get(way.key, 0))


def travel(game: Game, is_goal: Callable[[Place], bool]) -> None:
    """Go by the shortest known way, until something interrupts."""
    routes: dict[Place, list[KnownExit]] = {game.state.place: []}
    queue = [game.state.place]
    for place in queue:  # grows as it is read
        for way in exits(game, place):
            is_free = way.kind != "retreat" and is_known(game, way) and not is_one_way(way)
            if is_free and way.to not in routes:
                routes[way.to] = [*routes[place], way]
                queue.append(way.to)
    route = next((routes[place] for place in queue if is_goal(place)), None)
    if not route:
        raise RefusalError("no route" if route is None else "already there")
    for way in route:
        if not _may_leave(game, way):
            break
        _step(game, way, 0)
        if game.is_beset or any(foe.wandering for foe in game.standing):
            break
    _show(game)


def _may_leave(game: Game, way: KnownExit) -> bool:
    if way.key == game.state.behind:
        if game.is_beset and not is_one_way(way):
            game.tell("fled")
        return True
    game.need_peace()
    return not hidden.disturb(game)


def _walk(game: Game, way: KnownExit | None, listened: int = 0) -> None:
    while way:
        _step(game, way, listened)
        way = None if game.standing else onward(game, game.state.place, game.state.behind)
        if way and hidden.unknown_ahead(game, way):
            game.tell("pause")
            break
    _show(game)


def _show(game: Game) -> None:
    if all(event.kind != "scene" for event in game.events):
        # The place is described before whatever came upon the party there.
        came = (n for n, event in enumerate(game.events) if event.kind == "wanderer")
        at = next(came, len(game.events))
        game.tell("scene", fresh=False)
        game.events.insert(at, game.events.pop())


def _step(game: Game, way: KnownExit, listened: int) -> None:
    if trap := hidden.unknown_ahead(game, way):
        hidden.spring(game, trap)
    if way.kind == "retreat":
        game.progress.path.pop()
        del game.progress.boons["Second Thoughts"]
    elif game.level.options.layout == "gauntlet":
        game.progress.path.append(int(way.to.split()[1]))
        if RESTORING in game.progress.boons:
            game.tell("boon works", name=RESTORING)
    _arrive(game, way.to, way_back(way, game.state.place), listened)


def _arrive(game: Game, place: Place, behind: str, listened: int = 0) -> None:
    _leave(game, place, behind)
    is_new, room, plan = place not in game.progress.visited, game.room, game.level.map
    if is_new:
        game.progress.visited.append(place)
    if room and is_new:
        fill_room(game, room)
        game.tell("scene", fresh=True)
        if room.mood:
            roll_surprise(game, listened)
    elif is_new and plan and (spot := ground(plan).spots.get(place)) and spot.monsters:
        band = [bring(game, name, "hostile") for name in spot.monsters]
        game.tell("scene", fresh=False)
        game.tell("band")
        game.tell("foes arrive", foes=band)
        roll_surprise(game, listened)
    spend(game, (TURN if is_new else ACROSS_A_ROOM) if room else 1)


def _leave(game: Game, place: Place, behind: str) -> None:
    """Wanderers move on, and summons end with the fight."""
    for foe in game.foes:
        foe.spent.clear()
    kept = (foe for foe in game.progress.foes if foe.place != ROAD)
    game.progress.foes = [foe for foe in kept if not (foe.wandering or foe.token)]
    state = game.state
    state.place, state.behind, state.round, state.draws = place, behind, 0, 0


def _journey(game: Game, way: KnownExit) -> None:
    state, is_inward = game.state, way.kind == "in"
    if way.kind == "out":
        state.left_by = state.place
        _end_boons(game)
    if state.place != ROAD:
        _leave(game, ROAD, "home" if is_inward else "in")
        if wander(game, "journey out" if is_inward else "journey back"):
            _show(game)
            return
    if is_inward:
        _come_in(game, state.left_by or _end_of(game, "entrance"), "out")
    else:
        _leave(game, TOWN, "")
        game.tell("home")
        _show(game)


def _take_stairs(game: Game, way: KnownExit) -> None:
    _leave(game, GATE, "")
    _end_boons(game)
    is_down = way.kind == "down"
    game.state.depth += 1 if is_down else -1
    game.tell("stairs", is_new=not game.progress.visited)
    end = _end_of(game, "stairs up" if is_down else "stairs down")
    _come_in(game, end, "up" if is_down else "down")


def _end_of(game: Game, kind: str) -> Place:
    level = game.level
    if level.map:
        ways = ground(level.map).ways
        # One level of a campaign, played alone, has stairs for its entrance.
        return min(
            ways, key=lambda place: (ways[place].kind != kind, ways[place].kind != "stairs up")
        )
    if kind == "stairs down":
        return room_place(len(level.rooms))
    return room_place(game.progress.path[-1]) if game.progress.path else GATE


def _come_in(game: Game, place: Place, behind: str) -> None:
    _arrive(game, place, behind)
    way = None if game.standing else onward(game, place, behind)
    _walk(game, None if way and hidden.unknown_ahead(game, way) else way)


def _end_boons(game: Game) -> None:
    if game.progress.boons:
        game.progress.boons.clear()
        game.tell("boons end")
