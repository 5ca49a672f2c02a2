"""What the party must find: secret doors, traps, and whatever lies in wait."""

from collections.abc import Iterator
from typing import NamedTuple

from mtg_dungeon.generate.creatures import find_hiding_move
from mtg_dungeon.model.dungeon import Furnishing
from mtg_dungeon.model.map import Hazard
from mtg_dungeon.play.battle.running import set_off
from mtg_dungeon.play.clock import pass_time
from mtg_dungeon.play.exits import (
    KnownExit,
    follow_known_run,
    index_map,
    is_secret,
    list_all_exits,
    list_exits,
)
from mtg_dungeon.play.finds import search_features
from mtg_dungeon.play.foes import block_of, list_lurkers, reveal_foes
from mtg_dungeon.play.game import CheckInput, Game, RefusalError
from mtg_dungeon.saves.places import HallPlace, HiddenKey

SPRINGS_BY = 5  # a miss by this much sets a trap off
USUAL_DC = 12  # to find something whose card has no DC


class HiddenThing(NamedTuple):
    """A trap or a concealed furnishing, and the DC to find it."""

    key: HiddenKey
    thing: Hazard | Furnishing
    dc: int
    sign: str | None = None  # what gives a trap away; None for anything else


def find_hidden_in_room(game: Game) -> Iterator[HiddenThing]:
    """Yield the traps and concealed furnishings of the party's room, found or not."""
    room, place = game.room, game.state.place
    if room is None:
        return
    if hazard := room.hazard:
        yield HiddenThing(HiddenKey(place, hazard.name), hazard, hazard.dc, hazard.sign)
    for furnishing in room.furnishings:
        key, card = HiddenKey(place, furnishing.name), game.entry_of(furnishing.name)
        if furnishing.trap:
            yield HiddenThing(key, furnishing, furnishing.trap.dc, furnishing.trap.sign)
        elif find_hiding_move(card) and furnishing.role != "curse":
            yield HiddenThing(key, furnishing, card.save_dc or USUAL_DC)


def find_trap_ahead(game: Game, way: KnownExit) -> HiddenThing | None:
    """Return the trap on the first square beyond an exit, if any, unless a shut door hides it."""
    is_shut = way.door is not None and game.progress.doors.get(way.key) != "open"
    if game.level.map is None or way.to is None or is_shut:
        return None
    spot = index_map(game.level.map).spots.get(way.to)
    hazard = spot.hazard if spot else None
    return HiddenThing(HiddenKey(way.to), hazard, hazard.dc, hazard.sign) if hazard else None


def find_unknown_trap_ahead(game: Game, way: KnownExit) -> HiddenThing | None:
    """Return the trap just beyond an exit, if it has been neither found nor sprung."""
    trap = find_trap_ahead(game, way)
    return trap if trap and trap.key not in game.progress.uncovered else None


def list_unknown_in_room(game: Game) -> list[HiddenThing]:
    """Return the hidden things of the party's room that have been neither found nor sprung."""
    return [one for one in find_hidden_in_room(game) if one.key not in game.progress.uncovered]


def list_armed_traps(game: Game) -> list[HiddenThing]:
    """Return the traps in reach that have been found, and not yet disarmed or sprung."""
    uncovered = game.progress.uncovered
    return [one for one in _list_in_reach(game) if one.sign and uncovered.get(one.key) == "found"]


def spring_trap(game: Game, trap: HiddenThing) -> None:
    """Set a trap off, and show what it does."""
    game.progress.uncovered[trap.key] = "sprung"
    game.report("sprung")
    game.report("thing", thing=trap.thing)
    set_off(game, trap.thing)


def disturb_room(game: Game) -> bool:
    """Set off the unfound traps and hostile lurkers here, and return whether there were any.

    Crossing a room or looting it does this.
    """
    traps = [one for one in list_unknown_in_room(game) if one.sign]
    for trap in traps:
        spring_trap(game, trap)
    ambushers = (foe for foe in list_lurkers(game) if foe.mood == "hostile")
    return reveal_foes(game, ambushers, "ambush") or bool(traps)


def search(game: Game, check: CheckInput) -> None:
    """Spend a turn on one check, which finds each door, thing and lurker whose DC it meets."""
    game.require_peace()
    game.require_inside()
    total = game.roll_check(check)
    events_before = len(game.events)
    _uncover_secret_doors(game, total)
    for one in _list_in_reach(game):
        if one.key not in game.progress.uncovered and total >= one.dc:
            game.progress.uncovered[one.key] = "found"
            game.report("trap found" if one.sign else "thing found")
            game.report("thing", thing=one.thing)
    search_features(game, is_thorough=total >= USUAL_DC)
    spotted = (f for f in list_lurkers(game) if total >= (block_of(game, f).save_dc or USUAL_DC))
    reveal_foes(game, spotted, "lurker found")
    game.report("nothing found" if len(game.events) == events_before else "exits")
    pass_time(game)


def _uncover_secret_doors(game: Game, total: int) -> None:
    """Mark and report the secret doors, here or along this hall, whose DC this total meets."""
    here, doors = game.state.place, game.progress.doors
    places = [here]
    if isinstance(here, HallPlace):  # nobody stops midway along a hall, so all of it is searched
        for way in list_exits(game):
            run, _ = follow_known_run(game, way)
            places += (place for place in run if isinstance(place, HallPlace))
    for place in places:
        for way in filter(is_secret, list_all_exits(game, place)):
            if way.door and way.key not in doors and total >= (way.door.dc or 0):
                doors[way.key] = "found"
                game.report("secret here" if place == here else "secret along", side=way.side)


def disarm(game: Game, check: CheckInput) -> None:
    """Spend a turn trying to disarm the first armed trap in reach. A bad miss sets it off."""
    game.require_peace()
    if not (traps := list_armed_traps(game)):
        raise RefusalError("no trap")
    trap, total = traps[0], game.roll_check(check)
    if total >= trap.dc:
        game.progress.uncovered[trap.key] = "disarmed"
        game.report("disarmed", name=trap.thing.name)
    elif total <= trap.dc - SPRINGS_BY:
        spring_trap(game, trap)
    else:
        game.report("failed", dc=trap.dc)
    pass_time(game)


def _list_in_reach(game: Game) -> list[HiddenThing]:
    """Return the hidden things of this room and the traps just beyond its exits, found or not."""
    ahead = (find_trap_ahead(game, way) for way in list_exits(game))
    return [*find_hidden_in_room(game), *filter(None, ahead)]
