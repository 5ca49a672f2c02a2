"""What the party gains: loot, keys, clues, secrets, boons and wares."""

from mtg_dungeon.generate.rooms.tables.gauntlet import BOONS
from mtg_dungeon.model.campaign import Clue, Figure
from mtg_dungeon.model.dungeon import Offer, Room
from mtg_dungeon.play import hidden
from mtg_dungeon.play.clock import spend
from mtg_dungeon.play.foes import lurking, unmask
from mtg_dungeon.play.game import Effort, Game, RefusalError

CONFIDING_DC = 15
RUNG = 5
QUARREL_GEM = 100
PORTABLE = ("treasure", "scroll", "curiosity")


def has_loot(game: Game) -> bool:
    room = game.room
    if room is None or game.has_done("loot"):
        return False
    gifts = room.hoard or (room.holds == "boon" and room.offers)
    return bool(gifts or _items(game, room) or _keys(game, room) or _clues(game, room))


def loot(game: Game) -> None:
    room, state = game.room, game.state
    if game.standing:
        raise RefusalError("guarded")
    if room and room.challenge and not game.has_done("challenge"):
        raise RefusalError("challenge first")
    if hidden.disturb(game) or unmask(game, lurking(game), "lurker found"):
        return
    if not (room and has_loot(game)):
        raise RefusalError("no loot")
    game.first_time("loot")
    if hoard := room.hoard:
        times = 2 if "Full Pockets" in game.progress.boons else 1
        state.silver += times * hoard.silver
        state.gold += times * (hoard.gold + sum(hoard.gems) + sum(hoard.jewellery))
        game.tell("hoard", hoard=hoard, times=times)
        if hoard.item:
            state.pack.append(hoard.item)
            game.tell("card", name=hoard.item)
    if room.mood == "passive" and "Picked Quarrel" in game.progress.boons:
        state.gold += QUARREL_GEM
        game.tell("boon works", name="Picked Quarrel")
    for name in _items(game, room):
        state.pack.append(name)
        game.tell("taken", name=name)
    for key in _keys(game, room):
        game.progress.keys.append(key)
        game.tell("key")
    for clue in _clues(game, room):
        game.tell("clue", clue=clue)
    for offer in room.offers if room.holds == "boon" else ():
        _gain(game, offer)


def wares(game: Game) -> list[Offer]:
    """A card or a boon is sold once, and supplies never run out."""
    offers = game.room.offers if game.room and game.room.holds == "shop" else ()
    return [offer for offer in offers if not game.has_done(f"buy {offer.name}")]


def buy(game: Game, offer: Offer) -> None:
    """The characters have purses of their own, so the takings may go below nothing."""
    game.need_peace()
    price = (offer.price_gp or 0) // (2 if "Haggler's Charm" in game.progress.boons else 1)
    game.state.gold -= price
    game.tell("bought", name=offer.name, price=price)
    if offer.text is None or offer.name in dict(BOONS):
        game.first_time(f"buy {offer.name}")
    _gain(game, offer)


def attempt(game: Game, approach: int, effort: Effort) -> None:
    game.need_peace()
    challenge = game.room.challenge if game.room else None
    if challenge is None or game.has_done("challenge"):
        raise RefusalError("no challenge")
    if not 1 <= approach <= len(challenge.ways):
        ways = (f"`try {n}` to {way}" for n, (way, _) in enumerate(challenge.ways, 1))
        raise RefusalError("which approach", choices=", ".join(ways))
    dc = challenge.ways[approach - 1][1]
    if "Sure Hands" in game.progress.boons:
        dc -= RUNG
        game.tell("boon works", name="Sure Hands")
    total = game.check(effort)
    if total >= dc or (effort.total is None and total - effort.bonus == 20):
        game.first_time("challenge")
        game.tell("overcome")
    else:
        game.tell("setback", dc=dc, failure=challenge.failure)
    spend(game)


def present(game: Game) -> list[Figure]:
    """Those of the cast who are here, and can be spoken to."""
    seen = {foe.card for foe in game.foes if foe.letter and foe.hit_points}
    return [figure for figure in game.figures if figure.part == "NPC" or figure.name in seen]


def talk(game: Game, effort: Effort) -> None:
    """Anyone says what they want. There is one try at their secrets."""
    if not (figures := present(game)):
        raise RefusalError("parley" if game.standing else "nobody")
    for figure in figures:
        game.tell("wants", name=figure.called, want=figure.want)
        if game.first_time(f"talk {figure.name}") and game.check(effort) >= CONFIDING_DC:
            game.first_time(f"secret {figure.name}")
        if game.has_done(f"secret {figure.name}"):
            game.tell("confides", figure=figure)
        else:
            game.tell("guarded words", name=figure.called, dc=CONFIDING_DC)


def _gain(game: Game, offer: Offer) -> None:
    if offer.text and offer.name in dict(BOONS):
        game.progress.boons[offer.name] = offer.text
        game.tell("boon", name=offer.name)
    else:
        game.state.pack.append(offer.name)


def _items(game: Game, room: Room) -> list[str]:
    unknown = [one.thing for one in hidden.unknown_here(game)]
    loose = (f for f in room.furnishings if f.role in PORTABLE and f not in unknown)
    slain = (f.monster for f in game.foes if f.monster is not None and not f.hit_points)
    borne = (name for index in slain for name in room.monsters[index].gear)
    dropped = (name for name in borne if game.card(name).kind == "gear")
    return [*(thing.name for thing in loose for _ in range(thing.count)), *dropped]


def _keys(game: Game, room: Room) -> list[str]:
    doors = game.level.map.doors if game.level.map else ()
    return [f"door {index}" for index, door in enumerate(doors) if door.key_room == room.number]


def _clues(game: Game, room: Room) -> list[Clue]:
    clues = game.campaign.clues if game.campaign else ()
    return [clue for clue in clues if (clue.depth, clue.room) == (game.state.depth, room.number)]
