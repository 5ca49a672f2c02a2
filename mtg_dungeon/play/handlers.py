"""What each command does with its words."""

import re

from mtg_dungeon.play import arguments as read
from mtg_dungeon.play import clock, doors, fights, hidden, spoils, walking
from mtg_dungeon.play.arguments import UsageError, Words
from mtg_dungeon.play.exits import KnownExit, all_exits, exits, is_known
from mtg_dungeon.play.game import Game, RefusalError
from mtg_dungeon.play.state import Foe, room_place


def go(game: Game, words: Words) -> None:
    if list(words) == ["back"]:
        back(game, ())
    elif words[1:] and words[0] in ("to", "room"):
        to(game, words[1:])
    else:
        is_alone = len(exits(game)) == 1
        walking.go(
            game, read.exit_in(game, words, lambda w: is_alone or w.key != game.state.behind)
        )


def back(game: Game, words: Words) -> None:
    way = next((way for way in exits(game) if way.key == game.state.behind), None)
    if way is None:
        raise RefusalError("no way back")
    walking.go(game, way)


def to(game: Game, words: Words) -> None:
    words = [word for word in words if word != "room"]
    if words in (["out"], ["up"], ["down"]):
        walking.travel(game, lambda place: any(w.kind == words[0] for w in all_exits(game, place)))
    elif number := read.number_in(words, 0):
        walking.travel(game, room_place(number).__eq__)
    else:
        raise UsageError


def listen(game: Game, words: Words) -> None:
    def is_shut(way: KnownExit) -> bool:
        return way.kind == "door" and not is_known(game, way)

    doors.listen(game, read.exit_in(game, words, is_shut, "unopened door"))


def force(game: Game, words: Words, *, quietly: bool = False) -> None:
    words, effort = read.effort_in(words)
    tried = [key for key, state in game.progress.doors.items() if state == "tried"]
    way = read.exit_in(game, words, lambda way: way.key in tried, "door that you found fast")
    if way.key not in tried:
        raise RefusalError("not fast")
    if doors.force(game, way, effort, quietly=quietly) and not game.standing:
        walking.go(game, way)


def pick(game: Game, words: Words) -> None:
    force(game, words, quietly=True)


def search(game: Game, words: Words) -> None:
    hidden.search(game, read.only_effort(words))


def disarm(game: Game, words: Words) -> None:
    hidden.disarm(game, read.only_effort(words))


def wait(game: Game, words: Words) -> None:
    clock.wait(game, read.number_in(words, 1))


def talk(game: Game, words: Words) -> None:
    spoils.talk(game, read.only_effort(words))


def attempt(game: Game, words: Words) -> None:
    words, effort = read.effort_in(words)
    spoils.attempt(game, read.number_in(words, 0), effort)


def buy(game: Game, words: Words) -> None:
    spoils.buy(game, read.named({offer.name: offer for offer in spoils.wares(game)}, words, "ware"))


def hit(game: Game, words: Words) -> None:
    fights.hurt(game, *_amount(game, words, fallen=False))


def heal(game: Game, words: Words) -> None:
    fights.heal(game, *_amount(game, words, fallen=True))


def kill(game: Game, words: Words) -> None:
    fights.hurt(game, read.foes_in(game, words), None)


def spare(game: Game, words: Words) -> None:
    fights.spare(game, read.foes_in(game, words))


def use(game: Game, words: Words) -> None:
    is_lettered = bool(words) and any(foe.letter == words[0] for foe in game.foes)
    foe, *others = read.foes_in(game, words[:1] if is_lettered else ())
    powers = {power.name: power for power in fights.powers(game, foe)}
    if others:
        raise UsageError
    fights.use(game, foe, read.named(powers, words[is_lettered:], "ability to spend"))


def summon(game: Game, words: Words) -> None:
    names = {name: name for name in fights.tokens(game)}
    fights.summon(game, read.named(names, words, "creature to summon"))


def roll(game: Game, words: Words) -> None:
    for dice in re.sub(" ?([+-]) ?", r"\1", " ".join(words)).split() or ["d20"]:
        read.roll(game, f"d20{dice}" if dice[0] in "+-" else dice, aloud=True)


def look(game: Game, words: Words) -> None:
    if not words:
        game.tell("scene", fresh=True)
    elif any(foe.letter == words[0] for foe in game.foes):
        game.tell("blocks", foes=read.foes_in(game, words, fallen=True))
    else:
        cards = {entry.name for entry in game.level.entries}
        known = (*game.state.pack, *game.progress.drawn, *(f.name for f in spoils.present(game)))
        names = {name: name for name in known if name in cards}
        game.tell("card", name=read.named(names, words, "card of that name"))


def _amount(game: Game, words: Words, *, fallen: bool) -> tuple[list[Foe], int]:
    words = re.sub(" ?([+-]) ?", r"\1", " ".join(words)).split()
    if not words or not re.search("[0-9]", words[-1]):
        raise UsageError
    foes = read.foes_in(game, words[:-1], fallen=fallen)
    return foes, max(read.roll(game, words[-1]), 0)
