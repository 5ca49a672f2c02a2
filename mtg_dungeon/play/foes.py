"""Bringing monsters on: a room's own, bands, wanderers and ambushers."""

from collections.abc import Iterable, Iterator
from itertools import count, product, repeat
from string import ascii_lowercase

from mtg_dungeon.generate.creatures import list_visible_monsters
from mtg_dungeon.model.boons import Boon
from mtg_dungeon.model.dungeon import Monster, Mood, Room
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.play.game import Game, minions_by_name
from mtg_dungeon.play.state import Foe

SURPRISED_ON = 2  # or less, on a d6


def monster_of(game: Game, foe: Foe) -> Monster | None:
    """Return the monster of this room's key that a foe is, or None if it came from elsewhere."""
    if game.room is None or foe.monster_index is None:
        return None
    return game.room.monsters[foe.monster_index]


def block_of(game: Game, foe: Foe) -> Entry:
    """Return the stat block of a foe that is where the party is."""
    if game.room and (monster := monster_of(game, foe)):
        return game.room.blocks[monster.block]
    card = game.entry_of(foe.card)
    if not foe.token:
        return card
    tokens = {token.name: token for token in card.summons}
    return (tokens | minions_by_name(game.adventure, game.level))[foe.token]


def label_of(game: Game, foe: Foe) -> str:
    """Return a foe's name with its letter: `Wolf (a)`."""
    block = block_of(game, foe)
    return f"{block.title or block.name} ({foe.letter})"


def add_room_foes(game: Game, room: Room) -> None:
    """Place the monsters and minions of the room just entered. The hidden get no letter."""
    mood = room.mood
    if mood == "passive" and game.has_boon(Boon.PICKED_QUARREL):
        mood = "hostile"
        game.report("boon works", name=Boon.PICKED_QUARREL)
    seen = list_visible_monsters(room)
    for index, monster in enumerate(room.monsters):
        points = monster.hit_points
        foe = Foe(monster.name, game.state.place, points, points, mood, monster_index=index)
        foe.letter = _find_free_letter(game) if monster in seen else ""
        game.progress.foes.append(foe)
    for card, minion in _list_kin(room):
        add_foe(game, card.name, mood, minion)


def _list_kin(room: Room) -> Iterator[tuple[Entry, Entry]]:
    """Yield a card and a minion's block for each minion that a room's moves start it with."""
    for card in (*room.blocks, *room.things):
        minions = {minion.name: minion for minion in card.minions}
        for prop in (move.prop for move in card.moves if move.prop):
            if prop.kind == "kin" and prop.noun in minions:
                yield from repeat((card, minions[prop.noun]), prop.count)


def add_foe(game: Game, card: str, mood: Mood | None, token: Entry | None = None) -> Foe:
    """Place a card's monster, or a token that it summons, where the party is, and return it."""
    points = (token or game.entry_of(card)).hit_points or 1
    foe = Foe(card, game.state.place, points, points, mood, _find_free_letter(game))
    foe.token = token.name if token else None
    game.progress.foes.append(foe)
    return foe


def list_lurkers(game: Game) -> list[Foe]:
    """Return the monsters here that the party has not yet seen."""
    return [foe for foe in game.foes if not foe.letter]


def reveal_foes(game: Game, lurkers: Iterable[Foe], event_kind: str) -> bool:
    """Give hidden monsters their letters and announce them, and return whether there were any."""
    foes = list(lurkers)
    for foe in foes:
        foe.letter = _find_free_letter(game)
    if foes:
        game.report(event_kind)
        game.report("foes arrive", foes=foes)
    return bool(foes)


def roll_surprise(game: Game, listening_bonus: int = 0) -> None:
    """Roll whether the party is surprised. If it is, hostile lurkers spring their ambush."""
    die = game.next_stream("surprise").die(6)
    is_surprised = die + listening_bonus <= SURPRISED_ON
    roll = f"{die}, {listening_bonus:+} for listening" if listening_bonus else die
    ambushers = [foe for foe in list_lurkers(game) if is_surprised and foe.mood == "hostile"]
    if game.standing_foes or ambushers:  # else the roll would give away what lies in wait
        game.report("surprised" if is_surprised else "not surprised", roll=roll)
    reveal_foes(game, ambushers, "ambush")


def _find_free_letter(game: Game) -> str:
    """Return the first of a, b, ... z, aa, ab ... that no monster here has."""
    taken = {foe.letter for foe in game.foes}
    every = ("".join(word) for size in count(1) for word in product(ascii_lowercase, repeat=size))
    return next(letter for letter in every if letter not in taken)
