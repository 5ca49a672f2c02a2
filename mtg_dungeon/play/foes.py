"""Bringing monsters on: a room's own, bands, wanderers and ambushers."""

from collections.abc import Iterable, Iterator
from itertools import count, product, repeat
from string import ascii_lowercase

from mtg_dungeon.generate.creatures import list_visible_monsters
from mtg_dungeon.model.boons import Boon
from mtg_dungeon.model.dungeon import Monster, Mood, Room
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.plan import Spot
from mtg_dungeon.play.game import Game, entries_by_name, minions_by_name, room_at
from mtg_dungeon.play.setbacks import list_setbacks, weaken_foes
from mtg_dungeon.play.state import Foe
from mtg_dungeon.saves.places import RoomPlace

SURPRISED_ON = 2  # or less, on a d6


def home_of(game: Game, foe: Foe) -> Room | None:
    """Return the room in whose key a foe would be."""
    return room_at(game.level, RoomPlace(foe.home) if foe.home else foe.place)


def monster_of(game: Game, foe: Foe) -> Monster | None:
    """Return the monster of a room's key that a foe is, or None if it is in no key."""
    room = home_of(game, foe)
    return None if room is None or foe.monster_index is None else room.monsters[foe.monster_index]


def block_of(game: Game, foe: Foe) -> Entry:
    """Return a foe's stat block."""
    if (room := home_of(game, foe)) and (monster := monster_of(game, foe)):
        return room.blocks[monster.block]
    return find_minion(game, foe.card, foe.token)[1] if foe.token else game.entry_of(foe.card)


def find_minion(game: Game, summoner: str, name: str) -> tuple[str, Entry]:
    """Return a card of this level to keep a minion under, and the minion's block.

    Tuning gives a minion other numbers in each room, so the nearest summoner's are taken.
    """
    entries, room = entries_by_name(game.level), game.room
    homes = (room, *(home_of(game, foe) for foe in game.foes if foe.home))
    near = (card for home in homes if home for card in (*home.blocks, *home.things))
    cards = [*near, *game.lair_actions, *entries.values()]
    cards.sort(key=lambda card: all(face.name != summoner for face in (card, *card.forms)))
    for card in cards:
        for face in (card, *card.forms):
            for minion in (*face.minions, *face.summons):
                if name in (minion.name, minion.title):
                    # A lair's card may be on no level. Any other will do to keep it under.
                    return card.name if card.name in entries else next(iter(entries)), minion
    return summoner, minions_by_name(game.adventure, game.level)[name]


def label_of(game: Game, foe: Foe) -> str:
    """Return a foe's name with its letter: `Wolf (a)`."""
    block = block_of(game, foe)
    return f"{block.title or block.name} ({foe.letter if foe.serves_until is None else 'ally'})"


def is_allied(game: Game, room_number: int) -> bool:
    """Return whether a room's monsters are rivals, or of a faction, that the party has won over."""
    spot, mood = Spot(game.state.depth, room_number), game.level.rooms[room_number - 1].mood
    for faction in game.campaign.factions if game.campaign and mood != "hostile" else ():
        if faction.name == game.state.helped and spot in faction.rooms:
            return True
    rivals = game.level.plan.rivals if game.level.plan else None
    return bool(rivals and game.progress.has_allies and room_number in rivals.rooms)


def list_alarmed(game: Game) -> list[int]:
    """Return the indexes, in their own room's key, of those who can come to this room's alarm."""
    alarm = game.room.alarm if game.room else None
    if alarm is None or is_allied(game, alarm.room):
        return []
    place, monsters = RoomPlace(alarm.room), game.level.rooms[alarm.room - 1].monsters
    gone = {
        foe.monster_index
        for foe in game.progress.foes
        if foe.home == alarm.room or (foe.is_native and foe.place == place and not foe.is_up)
    }
    return [
        n for n, monster in enumerate(monsters) if monster.id in alarm.monsters and n not in gone
    ]


def call_alarmed(game: Game) -> list[Foe]:
    """Bring here, for good, those who come to this room's alarm, and return them."""
    assert game.room
    assert game.room.alarm
    home, come = game.level.rooms[game.room.alarm.room - 1], []
    natives = (f for f in game.progress.foes if f.is_native and f.place == RoomPlace(home.number))
    met = {foe.monster_index: foe for foe in natives}
    for index in list_alarmed(game):
        monster, foe = home.monsters[index], met.get(index)
        if foe is None:
            points = monster.hit_points
            foe = Foe(monster.name, RoomPlace(home.number), points, points, None, "", index)
            game.progress.foes.append(foe)
        foe.letter = _find_free_letter(game)
        foe.place, foe.home, foe.mood = game.state.place, home.number, "hostile"
        come.append(foe)
    return come


def add_room_foes(game: Game, room: Room) -> None:
    """Place the monsters and minions of the room just entered. The hidden get no letter."""
    mood = room.mood
    if mood == "passive" and game.has_boon(Boon.PICKED_QUARREL):
        mood = "hostile"
        game.report("boon acts", name=Boon.PICKED_QUARREL)
    seen = list_visible_monsters(room)
    gone = {foe.monster_index for foe in game.progress.foes if foe.home == room.number}
    for index, monster in enumerate(room.monsters):
        if index in gone:
            continue
        points = monster.hit_points
        foe = Foe(monster.name, game.state.place, points, points, mood, monster_index=index)
        foe.letter = _find_free_letter(game) if monster in seen else ""
        game.progress.foes.append(foe)
    for card, minion in _list_kin(room):
        add_foe(game, card.name, mood, minion)
    if is_allied(game, room.number):
        for foe in game.foes:
            foe.is_spared = True
    level = game.levels[game.state.depth - 1]
    for setback in list_setbacks(level, game.progress.sabotaged) if game.is_in_last_room else ():
        weaken_foes(level, game.progress, setback)


def call_helpers_back(game: Game) -> list[Foe]:
    """Bring back those here whom sabotage drew off, and return them."""
    helpers = list_helpers_away(game)
    for foe in helpers:
        foe.letter = _find_free_letter(game)
        foe.is_away, foe.mood = False, foe.mood and "hostile"
    return helpers


def list_helpers_away(game: Game) -> list[Foe]:
    """Return the monsters of this room whom sabotage has drawn off."""
    return [foe for foe in game.progress.foes if foe.is_away and foe.place == game.state.place]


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
    return [foe for foe in game.foes if foe.is_up and not foe.letter]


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
    game.state.is_surprised = is_surprised and game.is_beset


def _find_free_letter(game: Game) -> str:
    """Return the first of a, b, ... z, aa, ab ... that no monster here has."""
    taken = {foe.letter for foe in game.foes}
    every = ("".join(word) for size in count(1) for word in product(ascii_lowercase, repeat=size))
    return next(letter for letter in every if letter not in taken)
