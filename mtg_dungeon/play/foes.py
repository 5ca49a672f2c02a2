"""Bringing monsters on: a room's own, bands, wanderers and ambushers."""

from collections.abc import Iterable
from itertools import count, product
from string import ascii_lowercase

from mtg_dungeon.generate.story.creatures import in_sight
from mtg_dungeon.model.dungeon import Monster, Mood, Room
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.play.game import Game
from mtg_dungeon.play.state import Foe

SURPRISED_ON = 2


def monster_of(game: Game, foe: Foe) -> Monster | None:
    return game.room.monsters[foe.monster] if game.room and foe.monster is not None else None


def block_of(game: Game, foe: Foe) -> Entry:
    if game.room and (monster := monster_of(game, foe)):
        return game.room.blocks[monster.block]
    card = game.card(foe.card)
    return {token.name: token for token in card.summons}[foe.token] if foe.token else card


def name_of(game: Game, foe: Foe) -> str:
    block = block_of(game, foe)
    return f"{block.title or block.name} ({foe.letter})"


def fill_room(game: Game, room: Room) -> None:
    mood = room.mood
    if mood == "passive" and "Picked Quarrel" in game.progress.boons:
        mood = "hostile"
        game.tell("boon works", name="Picked Quarrel")
    seen = in_sight(room)
    for index, monster in enumerate(room.monsters):
        points = monster.hit_points
        foe = Foe(monster.name, game.state.place, points, points, mood, monster=index)
        foe.letter = _next_letter(game) if monster in seen else ""
        game.progress.foes.append(foe)


def bring(game: Game, card: str, mood: Mood, token: Entry | None = None) -> Foe:
    points = (token or game.card(card)).hit_points or 1
    foe = Foe(card, game.state.place, points, points, mood, _next_letter(game))
    foe.token = token.name if token else None
    game.progress.foes.append(foe)
    return foe


def lurking(game: Game) -> list[Foe]:
    return [foe for foe in game.foes if not foe.letter]


def unmask(game: Game, foes: Iterable[Foe], how: str) -> bool:
    """Whether there were any."""
    foes = list(foes)
    for foe in foes:
        foe.letter = _next_letter(game)
    if foes:
        game.tell(how)
        game.tell("foes arrive", foes=foes)
    return bool(foes)


def roll_surprise(game: Game, listened: int = 0) -> None:
    die = game.stream("surprise").die(6)
    surprised = die + listened <= SURPRISED_ON
    roll = f"{die}, {listened:+} for listening" if listened else die
    ambushers = [foe for foe in lurking(game) if surprised and foe.mood == "hostile"]
    if game.standing or ambushers:  # else the roll would give away what lies in wait
        game.tell("surprised" if surprised else "not surprised", roll=roll)
    unmask(game, ambushers, "ambush")


def _next_letter(game: Game) -> str:
    taken = {foe.letter for foe in game.foes}
    every = ("".join(word) for size in count(1) for word in product(ascii_lowercase, repeat=size))
    return next(letter for letter in every if letter not in taken)
