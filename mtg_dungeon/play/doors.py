"""Listening at doors, and getting them open."""

from mtg_dungeon.play.clock import make_noise, spend
from mtg_dungeon.play.exits import KnownExit, is_known, is_one_way
from mtg_dungeon.play.game import Effort, Game, RefusalError
from mtg_dungeon.play.state import room_at

HEARD_ON = 2


def obstacle(game: Game, way: KnownExit) -> str | None:
    """What holds a door shut from this side, whether or not the party has its key."""
    door = way.door
    if door is None or game.progress.doors.get(way.key) == "open":
        return None
    is_fast = door.kind in ("stuck", "locked") or (door.kind, door.onward) == ("barred", way.side)
    return door.kind if is_fast else None


def open_door(game: Game, way: KnownExit) -> bool:
    """Whether the party can now go through."""
    doors = game.progress.doors
    if is_one_way(way):
        raise RefusalError("one way")
    if way.door is None or doors.get(way.key) == "open":
        return True
    holding = obstacle(game, way)
    if holding == "locked" and way.key in game.progress.keys:
        game.tell("key turns")
    elif holding:
        doors[way.key] = "tried"
        game.tell(holding, dc=way.door.dc)
        return False
    elif way.door.kind == "barred":
        game.tell("bar lifted")
    doors[way.key] = "open"
    if way.door.one_way:
        game.tell("swings shut")
    return True


def listen(game: Game, way: KnownExit) -> None:
    game.need_peace()
    if way.kind != "door" or is_known(game, way):
        raise RefusalError("nothing to hear")
    number = room_at(way.to)
    room = game.level.rooms[number - 1] if number else None
    if room and "Keyhole" in game.progress.boons and game.first_time("keyhole"):
        game.progress.listened[way.key] = 1
        game.tell("keyhole", holds=room.holds)
        return
    if way.key in game.progress.listened:
        raise RefusalError("listened")
    die = game.stream("listening").die(6)
    game.progress.listened[way.key] = 1 if die <= HEARD_ON else -1
    if die > HEARD_ON:
        game.tell("unheard", die=die)
        return
    foes = [foe for foe in game.progress.foes if foe.place == way.to and foe.mood and foe.is_up]
    stirs = foes if way.to in game.progress.visited else room and room.mood
    game.tell("stirring" if stirs else "stillness", die=die)


def force(game: Game, way: KnownExit, effort: Effort, *, quietly: bool) -> bool:
    """Break a door open, or pick its lock. Whether it gave."""
    game.need_peace()
    holding = obstacle(game, way)
    if not (way.door and holding):
        raise RefusalError("not fast")
    if quietly and holding != "locked":
        raise RefusalError("no lock")
    gives = game.check(effort) >= (way.door.dc or 0)
    game.progress.doors[way.key] = "open" if gives else "tried"
    game.tell(("picked" if quietly else "forced") if gives else "failed", dc=way.door.dc)
    if quietly:
        spend(game)
    else:
        make_noise(game)
    return gives
