"""Meddling with a room's things: looking at them, answering a puzzle, and sabotage."""

import re

from mtg_dungeon.english import folded, listed
from mtg_dungeon.generate.story.pieces import SABOTAGE
from mtg_dungeon.model.dungeon import Feature
from mtg_dungeon.play import finds, hidden, scheme, spoils
from mtg_dungeon.play.arguments import Words
from mtg_dungeon.play.clock import pass_time
from mtg_dungeon.play.exits import is_one_way, is_secret, list_all_exits
from mtg_dungeon.play.game import Game, RefusalError
from mtg_dungeon.play.ties import list_ties
from mtg_dungeon.saves.places import DoorKey


def list_known_features(game: Game) -> list[Feature]:
    """Return the things in the party's room that it can see or has found, and has not taken."""
    concealed = {one.thing.name for one in hidden.list_unknown_in_room(game) if not one.sign}
    gone = game.state.pack if game.has_done("loot") else ()
    own = game.room.features if game.room else ()
    tied = (Feature(tie.name, tie.text) for tie in list_ties(game, "post", "shaft"))
    return [
        feature
        for feature in (*own, *tied)
        if feature.kind != "reckoning"
        and feature.box not in (*concealed, *gone)
        and (spoils.is_treasure_in_reach(game) if feature.kind == "treasure" else True)
    ]


def list_unseen_features(game: Game) -> list[Feature]:
    """Return the known things here that the party has not yet looked at, treasure aside."""
    known = (each for each in list_known_features(game) if each.kind != "treasure")
    return [each for each in known if not game.has_done("look", each.name)]


def find_features(game: Game, words: Words) -> list[Feature]:
    """Return the known things that the words name, or else whose sentence has those words."""
    wanted, known = " ".join(words), list_known_features(game)
    start = re.compile(rf"\b{re.escape(wanted)}")
    return (
        [each for each in known if folded(each.name) == wanted]
        or [each for each in known if start.search(folded(each.name))]
        or [each for each in known if len(wanted) > 2 and start.search(folded(each.sight))]
    )


def refuse_unknown_thing(game: Game) -> RefusalError:
    """Return the refusal for words that name nothing here, which lists what could be named."""
    if names := dict.fromkeys(each.name.lower() for each in list_known_features(game)):
        return RefusalError("which", what="thing", choices=f"Choose {listed(names, 'or')}")
    return RefusalError("none such", what="thing of that name")


def examine(game: Game, feature: Feature) -> None:
    """Show what happens when a thing is meddled with, and find whatever it gives away."""
    if feature.kind == "secret":
        game.require_peace()
        finds.open_secret(game, feature)
        return
    is_new = finds.show_feature(game, feature)
    if feature.kind == "clue" and is_new:
        scheme.count_clue(game)
    elif feature.kind == "secret door":
        _find_secret_door(game, feature)
    elif feature.kind == "trap":
        _find_trap(game, feature)
    elif feature.kind == "puzzle" and game.has_done("answer", feature.name):
        game.report("answer", text=feature.earned)
    elif feature.kind == "puzzle":
        game.report("puzzle")
    elif feature.kind == "treasure":
        game.report("can loot")
    elif feature.kind == "haven":
        game.report("haven")
    elif feature in list_spoilable(game):
        game.report("can sabotage", name=feature.name.lower())
    elif feature.box:
        game.report("card", name=feature.box)


def list_open_puzzles(game: Game) -> list[Feature]:
    """Return the puzzles here that have not been answered."""
    return [p for p in finds.list_features(game, "puzzle") if not game.has_done("answer", p.name)]


def answer(game: Game) -> None:
    """Show the answer to the puzzle here and give its prize, or its hint if that is unread."""
    if not (puzzles := list_open_puzzles(game)):
        raise RefusalError("no puzzle")
    game.require_peace()
    puzzle = next((each for each in puzzles if game.has_done("look", each.name)), None)
    if puzzle is None:
        examine(game, puzzles[0])
        return
    game.record_deed("answer", puzzle.name)
    game.report("answer", text=puzzle.earned)
    game.report("own judge")
    finds.win_prize(game, "puzzle")


def list_spoilable(game: Game) -> list[Feature]:
    """Return the things here that the party has looked at, and that are still worth spoiling."""
    progress = game.scheme_progress
    whole = (role for role in SABOTAGE if role not in progress.sabotaged and not progress.ending)
    return [each for each in finds.list_features(game, *whole) if game.has_done("look", each.name)]


def sabotage(game: Game, words: Words) -> None:
    """Spend a turn spoiling the thing that is named, or the one that is known to be worth it."""
    game.require_peace()
    named = find_features(game, words) if words else list_spoilable(game)
    if not named:
        raise refuse_unknown_thing(game)
    parts = [(role, each) for each in named for role in SABOTAGE if each.kind == role]
    if not parts:
        raise RefusalError("no part", name=named[0].name.lower())
    role, feature = parts[0]
    if game.scheme_progress.ending:
        raise RefusalError("ended")
    if role in game.scheme_progress.sabotaged:
        raise RefusalError("spoilt")
    if not game.has_done("look", feature.name):
        finds.show_feature(game, feature)
    scheme.spoil(game, role)
    pass_time(game)


def _find_secret_door(game: Game, tell: Feature) -> None:
    """Find the door that a tell speaks of: into the room that it names, or else out of this one."""
    if tell.rooms and game.level.map:
        for exit in game.level.rooms[tell.rooms[0] - 1].exits:
            if exit.by_hall and game.level.map.doors[exit.door].kind == "secret":
                game.progress.doors.setdefault(DoorKey(exit.door), "found")
        return
    ways = (way for way in list_all_exits(game, game.state.place) if is_secret(way))
    way = next((way for way in ways if not is_one_way(way)), None)
    if way and way.key not in game.progress.doors:
        game.progress.doors[way.key] = "found"
        game.report("secret here", side=way.side)
        game.report("exits")


def _find_trap(game: Game, feature: Feature) -> None:
    """Show the trap that a tell gives away, which is then found."""
    for trap in hidden.find_hidden_in_room(game):
        if trap.thing.name == feature.box:
            game.report("thing", thing=trap.thing)
            if trap.key not in game.progress.uncovered:
                game.progress.uncovered[trap.key] = "found"
                game.report("trap found")
