"""Going from place to place: along halls, into rooms, down stairs and home."""

from collections.abc import Callable

from mtg_dungeon.english import capital
from mtg_dungeon.model.boons import Boon
from mtg_dungeon.model.dungeon import Room
from mtg_dungeon.model.map import WayKind
from mtg_dungeon.play import hidden
from mtg_dungeon.play.battle.running import break_off_fight
from mtg_dungeon.play.clock import PACES_A_TURN, pass_time, roll_wanderer
from mtg_dungeon.play.doors import open_door
from mtg_dungeon.play.exits import (
    KnownExit,
    find_onward_exit,
    has_two_ways_in,
    index_map,
    is_known,
    is_one_way,
    key_from_far_side,
    list_exits,
)
from mtg_dungeon.play.foes import add_foe, add_room_foes, is_allied, roll_surprise
from mtg_dungeon.play.game import Game, RefusalError
from mtg_dungeon.play.party import catch_breath
from mtg_dungeon.play.scheme import count_leaving, describe_setbacks
from mtg_dungeon.play.ties import list_ties
from mtg_dungeon.saves.places import ExitKey, OffMapPlace, Place, RoomPlace

PACES_ACROSS_A_ROOM = 4  # once it is known; the first visit takes a turn


def take_exit(game: Game, way: KnownExit) -> None:
    """Take an exit, and walk on until there is something to see or to decide."""
    if not _try_to_leave(game, way):
        return
    if way.kind in ("in", "rear", "home", "out"):
        _take_road(game, way)
    elif way.kind in ("up", "down"):
        _take_stairs(game, way)
    else:
        saw_sign = hidden.find_trap_ahead(game, way)
        if not open_door(game, way):
            return
        if hidden.find_unknown_trap_ahead(game, way) and not saw_sign:
            game.report("pause")
            game.report("exits")
            return
        _walk(game, way, game.progress.listened.get(way.key, 0))


def travel(game: Game, is_goal: Callable[[Place], bool]) -> None:
    """Walk the shortest known route to a place for which `is_goal` holds, until interrupted."""
    route = _find_route(game, is_goal)
    if not route:
        raise RefusalError("no route" if route is None else "already there")
    for way in route:
        if not _try_to_leave(game, way):
            break
        _take_step(game, way, 0)
        if (
            game.is_party_dead
            or game.is_beset
            or any(foe.is_wandering for foe in game.standing_foes)
        ):
            break
    _report_scene(game)


def _find_route(game: Game, is_goal: Callable[[Place], bool]) -> list[KnownExit] | None:
    """Return the fewest known exits that lead to a goal, or None if no known route does."""
    routes: dict[Place, list[KnownExit]] = {game.state.place: []}
    queue = [game.state.place]
    for place in queue:  # grows as it is read
        for way in list_exits(game, place):
            is_free = way.kind != "retreat" and is_known(game, way) and not is_one_way(way)
            if is_free and way.to and way.to not in routes:
                routes[way.to] = [*routes[place], way]
                queue.append(way.to)
    return next((routes[place] for place in queue if is_goal(place)), None)


def _try_to_leave(game: Game, way: KnownExit) -> bool:
    """Return whether the party gets to an exit, after setting off what lies in its path.

    The way back is always free. Any other is refused while hostile monsters stand.
    """
    if way.key == game.state.behind:
        if game.is_beset and not is_one_way(way):
            game.report("fled")
            break_off_fight(game)
        return True
    game.require_peace()
    return not hidden.disturb_room(game)


def _walk(game: Game, way: KnownExit | None, listening_bonus: int = 0) -> None:
    """Take an exit, if given, and follow the hall until something stops the party; show where."""
    while way:
        _take_step(game, way, listening_bonus)
        if game.standing_foes or game.is_party_dead:
            break
        way = find_onward_exit(game, game.state.place, game.state.behind)
        if way and hidden.find_unknown_trap_ahead(game, way):
            game.report("pause")
            break
    _report_scene(game)


def _report_scene(game: Game) -> None:
    """Report the party's place in brief, unless this move has already reported a scene."""
    if any(event.kind == "scene" for event in game.events):
        return
    # The place is described before whatever came upon the party there.
    wanderers = (index for index, event in enumerate(game.events) if event.kind == "wanderer")
    position = next(wanderers, len(game.events))
    game.report("scene", in_full=False)
    game.events.insert(position, game.events.pop())


def _take_step(game: Game, way: KnownExit, listening_bonus: int) -> None:
    """Go through one exit to the next place of this level, springing any unfound trap there."""
    assert way.to is not None, "stairs and the road have moves of their own"
    if trap := hidden.find_unknown_trap_ahead(game, way):
        hidden.spring_trap(game, trap)
    if way.kind == "retreat":
        game.progress.path.pop()
        del game.progress.boons[Boon.SECOND_THOUGHTS]
    elif game.level.options.layout == "gauntlet" and isinstance(way.to, RoomPlace):
        game.progress.path.append(way.to.number)
        if game.has_boon(Boon.SECOND_BREATH):
            catch_breath(game)
    _arrive(game, way.to, key_from_far_side(way, game.state.place), listening_bonus)


def _arrive(game: Game, place: Place, behind: ExitKey, listening_bonus: int = 0) -> None:
    """Move the party to a place of this level, meet its monsters if it is new, and pass time."""
    _move_party(game, place, behind)
    is_new, room, plan = place not in game.progress.visited, game.room, game.level.map
    if is_new:
        game.progress.visited.append(place)
    if room and is_new:
        add_room_foes(game, room)
        game.report("scene", in_full=True)
        _report_help(game, room)
        if room.mood:
            roll_surprise(game, listening_bonus)
    elif is_new and plan and (spot := index_map(plan).spots.get(place)) and spot.monsters:
        band = [add_foe(game, name, "hostile") for name in spot.monsters]
        game.report("scene", in_full=False)
        game.report("band")
        game.report("foes arrive", foes=band)
        roll_surprise(game, listening_bonus)
    if room:
        pass_time(game, PACES_A_TURN if is_new else PACES_ACROSS_A_ROOM)
    else:
        pass_time(game, 1)


def _report_help(game: Game, room: Room) -> None:
    """Report what allies, sabotage and past deeds have changed in a room that the party enters."""
    plan = game.level.plan
    if plan and plan.rivals and game.progress.has_allies:
        name, home = capital(plan.rivals.name), game.level.rooms[plan.rivals.rooms[0] - 1]
        if is_allied(game, room.number):
            game.report("allies here", name=name)
        elif room.number == plan.rivals.foe_room and game.standing_foes:
            game.report("allies' foes", name=name, text=home.way_round or "")
    for tie in list_ties(game, "echo"):
        game.report("echo", name=tie.name, text=tie.text)
    for tie in list_ties(game, "ally") if game.state.helped else ():
        kind = "faction helped" if tie.name == game.state.helped else "faction crossed"
        game.report(kind, name=tie.name, text=tie.text)
    is_weakened = game.is_in_last_room and game.progress.sabotaged and game.standing_foes
    if is_weakened and (clauses := describe_setbacks(game)):
        game.report("setbacks", text="; ".join(clauses))


def _move_party(game: Game, place: Place, behind: ExitKey | None) -> None:
    """Put the party in a place, ending any fight. Wanderers and summons go."""
    break_off_fight(game)
    game.progress.foes = [
        foe
        for foe in game.progress.foes
        if not (foe.is_wandering or foe.token or foe.place is OffMapPlace.ROAD)
    ]
    game.state.place = place
    game.state.behind = behind
    game.state.is_surprised = False


def _take_road(game: Game, way: KnownExit) -> None:
    """Go between the town and the dungeon, stopping on the road if a monster is met there."""
    state, is_inward = game.state, way.kind in ("in", "rear")
    if way.kind == "out":
        state.left_by = state.place
        _end_boons(game)
        count_leaving(game)
    if state.place is not OffMapPlace.ROAD:
        door: ExitKey = "rear" if way.name == "way out" and has_two_ways_in(game) else "in"
        _move_party(game, OffMapPlace.ROAD, "home" if is_inward else door)
        if roll_wanderer(game, "journey out" if is_inward else "journey back"):
            _report_scene(game)
            return
    if is_inward and has_two_ways_in(game):
        _enter_level(game, _find_way_in(game, "entrance" if way.kind == "in" else "way out"), "out")
    elif is_inward:
        _enter_level(game, state.left_by or _find_way_in(game, "entrance"), "out")
    else:
        _move_party(game, OffMapPlace.TOWN, None)
        game.report("home")
        _report_scene(game)


def _take_stairs(game: Game, way: KnownExit) -> None:
    """Go up or down to the next level, which ends this floor's boons."""
    _move_party(
        game, OffMapPlace.GATE, None
    )  # while the level that is being left is still the level
    _end_boons(game)
    is_down = way.kind == "down"
    game.state.depth += 1 if is_down else -1
    game.report("stairs", is_new=not game.progress.visited)
    landing = _find_way_in(game, "stairs up" if is_down else "stairs down")
    _enter_level(game, landing, "up" if is_down else "down")


def _find_way_in(game: Game, kind: WayKind) -> Place:
    """Return the place at which the party comes onto this level by this kind of way."""
    level = game.level
    if level.map:
        ways = index_map(level.map).ways
        # One level of a campaign, played alone, has stairs for its entrance.
        return min(
            ways, key=lambda place: (ways[place].kind != kind, ways[place].kind != "stairs up")
        )
    if kind == "stairs down":
        return RoomPlace(len(level.rooms))
    return RoomPlace(game.progress.path[-1]) if game.progress.path else OffMapPlace.GATE


def _enter_level(game: Game, place: Place, behind: ExitKey) -> None:
    """Arrive at a place from off the level, and walk on unless monsters or a trap are in sight."""
    _arrive(game, place, behind)
    way = None if game.standing_foes else find_onward_exit(game, place, behind)
    _walk(game, None if way and hidden.find_unknown_trap_ahead(game, way) else way)


def _end_boons(game: Game) -> None:
    """Take away the party's boons, and report it if there were any."""
    if game.progress.boons:
        game.progress.boons.clear()
        game.report("boons end")
