"""What the party must find: secret doors, traps, and whatever lies in wait."""

from collections.abc import Iterator
from typing import NamedTuple

from mtg_dungeon.generate.story.creatures import hiding
from mtg_dungeon.model.dungeon import Furnishing
from mtg_dungeon.model.map import Hazard
from mtg_dungeon.play.clock import spend
from mtg_dungeon.play.exits import KnownExit, all_exits, exits, ground, is_secret, known_run
from mtg_dungeon.play.foes import block_of, lurking, unmask
from mtg_dungeon.play.game import Effort, Game, RefusalError
from mtg_dungeon.play.state import ROAD, TOWN, square_at

SPRINGS_BY = 5  # a miss by this much sets a trap off
USUAL_DC = 12


class Hidden(NamedTuple):
    """Only a trap has a `sign`."""

    key: str
    thing: Hazard | Furnishing
    dc: int
    sign: str | None = None


def in_room(game: Game) -> Iterator[Hidden]:
    room, place = game.room, game.state.place
    if room is None:
        return
    if hazard := room.hazard:
        yield Hidden(f"{place}: {hazard.name}", hazard, hazard.dc, hazard.sign)
    for thing in room.furnishings:
        key, card = f"{place}: {thing.name}", game.card(thing.name)
        if thing.trap:
            yield Hidden(key, thing, thing.trap.dc, thing.trap.sign)
        elif hiding(card) and thing.role != "curse":
            yield Hidden(key, thing, card.save_dc or USUAL_DC)


def ahead(game: Game, way: KnownExit) -> Hidden | None:
    """The trap on the first square beyond an exit, unless a shut door hides it."""
    if not game.level.map or (way.door and game.progress.doors.get(way.key) != "open"):
        return None
    spot = ground(game.level.map).spots.get(way.to)
    hazard = spot.hazard if spot else None
    return Hidden(way.to, hazard, hazard.dc, hazard.sign) if hazard else None


def unknown_ahead(game: Game, way: KnownExit) -> Hidden | None:
    trap = ahead(game, way)
    return trap if trap and trap.key not in game.progress.uncovered else None


def unknown_here(game: Game) -> list[Hidden]:
    return [one for one in in_room(game) if one.key not in game.progress.uncovered]


def armed(game: Game) -> list[Hidden]:
    """The traps in reach that have been found, and not yet dealt with."""
    found = game.progress.uncovered
    return [one for one in _in_reach(game) if one.sign and found.get(one.key) == "found"]


def spring(game: Game, trap: Hidden) -> None:
    game.progress.uncovered[trap.key] = "sprung"
    game.tell("sprung")
    game.tell("thing", thing=trap.thing)


def disturb(game: Game) -> bool:
    """Crossing or rifling a room sets off what has not been found. Whether anything went off."""
    traps = [one for one in unknown_here(game) if one.sign]
    for trap in traps:
        spring(game, trap)
    ambush = unmask(game, (foe for foe in lurking(game) if foe.mood == "hostile"), "ambush")
    return ambush or bool(traps)


def search(game: Game, effort: Effort) -> None:
    game.need_peace()
    if game.state.place in (TOWN, ROAD):
        raise RefusalError("outside")
    total, progress = game.check(effort), game.progress
    before = len(game.events)
    places = [game.state.place]
    if square_at(places[0]):  # nobody stops midway along a hall, so all of it is searched
        places += (p for way in exits(game) for p in known_run(game, way)[0] if square_at(p))
    for place in places:
        for way in filter(is_secret, all_exits(game, place)):
            if way.door and way.key not in progress.doors and total >= (way.door.dc or 0):
                progress.doors[way.key] = "found"
                game.tell("secret here" if place == places[0] else "secret along", side=way.side)
    for one in _in_reach(game):
        if one.key not in progress.uncovered and total >= one.dc:
            progress.uncovered[one.key] = "found"
            game.tell("trap found" if one.sign else "thing found")
            game.tell("thing", thing=one.thing)
    spotted = (foe for foe in lurking(game) if total >= (block_of(game, foe).save_dc or USUAL_DC))
    unmask(game, spotted, "lurker found")
    game.tell("nothing found" if len(game.events) == before else "exits")
    spend(game)


def disarm(game: Game, effort: Effort) -> None:
    game.need_peace()
    if not (traps := armed(game)):
        raise RefusalError("no trap")
    trap, total = traps[0], game.check(effort)
    if total >= trap.dc:
        game.progress.uncovered[trap.key] = "disarmed"
        game.tell("disarmed", name=trap.thing.name)
    elif total <= trap.dc - SPRINGS_BY:
        spring(game, trap)
    else:
        game.tell("failed", dc=trap.dc)
    spend(game)


def _in_reach(game: Game) -> list[Hidden]:
    return [*in_room(game), *filter(None, (ahead(game, way) for way in exits(game)))]
