"""Listening at doors, and getting them open."""

from mtg_dungeon.model.boons import Boon
from mtg_dungeon.model.map import DoorKind
from mtg_dungeon.play.clock import pass_noisy_turn, pass_time
from mtg_dungeon.play.exits import KnownExit, is_one_way, is_unopened_door
from mtg_dungeon.play.game import CheckInput, Game, RefusalError, room_at

HEARD_ON = 2  # or less, on a d6


def _find_obstacle(game: Game, way: KnownExit) -> DoorKind | None:
    """Return what holds a door shut from this side, if anything, even if the party has its key."""
    door = way.door
    if door is None or game.progress.doors.get(way.key) == "open":
        return None
    is_barred_beyond = door.kind == "barred" and door.onward == way.side
    return door.kind if door.kind in ("stuck", "locked") or is_barred_beyond else None


def open_door(game: Game, way: KnownExit) -> bool:
    """Try an exit's door without force, and return whether the party can now go through."""
    doors = game.progress.doors
    if is_one_way(way):
        raise RefusalError("one way")
    if way.door is None or doors.get(way.key) == "open":
        return True
    obstacle = _find_obstacle(game, way)
    if obstacle == "locked" and way.key in game.progress.keys:
        game.report("key turns")
    elif obstacle:
        doors[way.key] = "tried"
        game.report(obstacle, dc=way.door.dc)
        return False
    elif way.door.kind == "barred":
        game.report("bar lifted")
    doors[way.key] = "open"
    if way.door.one_way:
        game.report("swings shut")
    return True


def listen(game: Game, way: KnownExit) -> None:
    """Listen at an unopened door, which gives +1 or -1 on the surprise roll beyond it."""
    game.require_peace()
    if not is_unopened_door(game, way):
        raise RefusalError("nothing to hear")
    progress, room = game.progress, room_at(game.level, way.to)
    if room and game.has_boon(Boon.KEYHOLE) and game.record_deed("keyhole"):
        progress.listened[way.key] = 1
        game.report("keyhole", holds=room.holds)
        return
    if way.key in progress.listened:
        raise RefusalError("listened")
    die = game.next_stream("listening").die(6)
    progress.listened[way.key] = 1 if die <= HEARD_ON else -1
    if die > HEARD_ON:
        game.report("unheard", die=die)
        return
    if way.to in progress.visited:
        is_stirring = any(foe.place == way.to and foe.mood and foe.is_up for foe in progress.foes)
    else:
        is_stirring = bool(room and room.mood)
    game.report("stirring" if is_stirring else "stillness", die=die)


def force_door(game: Game, way: KnownExit, check: CheckInput, *, is_picking: bool) -> bool:
    """Spend a turn breaking a door open or picking its lock, and return whether it opened."""
    game.require_peace()
    obstacle = _find_obstacle(game, way)
    if not (way.door and obstacle):
        raise RefusalError("not fast")
    if is_picking and obstacle != "locked":
        raise RefusalError("no lock")
    has_opened = game.roll_check(check) >= (way.door.dc or 0)
    game.progress.doors[way.key] = "open" if has_opened else "tried"
    success = "picked" if is_picking else "forced"
    game.report(success if has_opened else "failed", dc=way.door.dc)
    if is_picking:
        pass_time(game)
    else:
        pass_noisy_turn(game)
    return has_opened
