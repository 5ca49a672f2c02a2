"""Giving a fight more monsters or minions than it was dealt, or fewer minions."""

from collections.abc import Iterable, Mapping
from string import ascii_lowercase

from mtg_dungeon.adapt.entry import finish_moves
from mtg_dungeon.adapt.minions import name_kin, register_minion
from mtg_dungeon.adapt.scene import BookContext
from mtg_dungeon.model.copying import replace
from mtg_dungeon.model.dungeon import Monster, Room
from mtg_dungeon.model.effects import Amount, Effect, Raise, Summon
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.moves import Move, Prop
from mtg_dungeon.model.options import Options

ADDED = "Added for this party."
MORE_THAN_THE_PARTY = 2  # monsters, beyond which a fight is a chore to run
LEAST_RETINUE = 2
MINIONS_A_MONSTER = 2  # that are worth about as much
RECRUITS_TO_VARY = 3  # so that a level's rooms do not all get the same one


def add_monsters(
    room: Room, wanted: int, recruits: Iterable[Entry], book: BookContext
) -> Room | None:
    """Return the room with up to so many more on its side, or None if it can take no more.

    They are copies of its plainest monster that carries nothing. With none to copy, its leader gets
    minions, and once it has all of those that it can, copies of one of `recruits`.
    """
    space = book.options.party + MORE_THAN_THE_PARTY - len(room.monsters)
    if space <= 0:
        return None
    bare = (m for m in room.monsters if not (m.boss or m.gear or m.spells))
    plain = [monster for monster in bare if can_copy(room.blocks[monster.block])]
    if plain:
        model = min(plain, key=lambda m: (_count_moves(room.blocks[m.block]), m.hit_points))
        return _add_copies(room, model, min(wanted, space))
    if followed := _add_retinue(room, wanted, book) or _swell_retinue(room, wanted, book.options):
        return followed
    recruit = _choose_recruit(room, recruits)
    if recruit is None:
        return None
    model = Monster("", recruit.name, len(room.blocks), recruit.hit_points or 1)
    return _add_copies(replace(room, blocks=(*room.blocks, recruit)), model, min(wanted, space))


def can_copy(block: Entry) -> bool:
    """Whether a room can have several of a monster: a common one that brings and needs nothing."""
    is_alone = not any(m.prop or _calls_others(m) for m in block.moves)
    is_leader = any(bonus.scope != "bearer" for bonus in block.bonuses)
    is_fighter = block.kind == "monster" and block.attack is not None and not block.needs_crew
    return is_fighter and is_alone and not (block.is_legendary or is_leader)


def thin_minions(room: Room, options: Options) -> Room | None:
    """Return the room with each move bringing just one minion, or None if none brings more."""
    thinned = replace(
        room,
        blocks=tuple(thin_card(block, options) for block in room.blocks),
        things=tuple(thin_card(thing, options) for thing in room.things),
    )
    return None if thinned == room else thinned


def list_recruits(reserve: Iterable[str], entries: Mapping[str, Entry]) -> list[Entry]:
    """Return the reserve's monsters, as they are before tuning."""
    return [entries[name] for name in dict.fromkeys(reserve) if entries[name].kind == "monster"]


def _choose_recruit(room: Room, recruits: Iterable[Entry]) -> Entry | None:
    """Return one of the plainest monsters that could join a room, and are not in it already."""
    present = {monster.name for monster in room.monsters}
    able = (each for each in recruits if each.name not in present and can_copy(each))
    plainest = sorted(able, key=_count_moves)[:RECRUITS_TO_VARY]
    return plainest[room.number % len(plainest)] if plainest else None


def _count_moves(block: Entry) -> int:
    """Return how many moves a monster has, besides its keywords."""
    return sum(not move.keyword for move in block.moves)


def _calls_others(move: Move) -> bool:
    """Whether a move brings anyone into the fight."""
    return any(
        isinstance(e, Summon) or (isinstance(e, Raise) and e.name) for e in move.rule.effects
    )


def _add_copies(room: Room, model: Monster, count: int) -> Room:
    """Return the room with so many more of a monster."""
    letters = ascii_lowercase[len(room.monsters) :][:count]
    copies = (replace(model, id=f"{room.number}{x}", change=ADDED) for x in letters)
    return replace(room, monsters=(*room.monsters, *copies))


def _add_retinue(room: Room, wanted: int, book: BookContext) -> Room | None:
    """Return the room with minions around its leader, or None if it has some or can have none."""
    place = room.monsters[0].block
    leader, props = room.blocks[place], [m.prop for b in room.blocks for m in b.moves if m.prop]
    noun = name_kin(leader, ())
    if not leader.adapted or any(prop.kind == "kin" for prop in props) or not book.is_allowed(noun):
        return None
    count = max(min(MINIONS_A_MONSTER * wanted, book.options.party), LEAST_RETINUE)
    minion = register_minion(noun, leader, book)
    move = Move(
        "Retinue", "", (), "adapted", voice="monster", prop=Prop("kin", count, noun), part="retinue"
    )
    minions = (
        leader.minions
        if minion.name in (m.name for m in leader.minions)
        else (*leader.minions, minion)
    )
    leader = finish_moves(
        replace(leader, moves=(*leader.moves, move), minions=minions), book.options
    )
    return replace(room, blocks=(*room.blocks[:place], leader, *room.blocks[place + 1 :]))


def _swell_retinue(room: Room, wanted: int, options: Options) -> Room | None:
    """Return the room with more of the minions that it starts with, up to one for each character.

    It is None if there are none of those, or so many already.
    """
    kin = [
        (place, move, move.prop)
        for place, block in enumerate(room.blocks)
        for move in block.moves
        if move.prop and move.prop.kind == "kin"
    ]
    space = options.party - sum(prop.count for _, _, prop in kin)
    if not kin or space <= 0:
        return None
    place, old, prop = kin[0]
    count = prop.count + min(MINIONS_A_MONSTER * wanted, space)
    new, leader = replace(old, prop=replace(prop, count=count)), room.blocks[place]
    moves = tuple(new if move is old else move for move in leader.moves)
    leader = finish_moves(replace(leader, moves=moves), options)
    return replace(room, blocks=(*room.blocks[:place], leader, *room.blocks[place + 1 :]))


def thin_card(card: Entry, options: Options) -> Entry:
    """Return an adapted card whose moves each bring one minion, once."""
    moves = tuple(_thin_move(move) if move.voice else move for move in card.moves)
    return card if moves == card.moves else finish_moves(replace(card, moves=moves), options)


def _thin_move(move: Move) -> Move:
    """Return a move that brings just one minion in a fight, if it brought any."""
    if move.prop and move.prop.kind == "kin":
        return replace(move, prop=replace(move.prop, count=1))
    if not _calls_others(move) or move.voice in ("bearer", "user"):
        return move
    rule = replace(move.rule, effects=tuple(map(_thin_effect, move.rule.effects)))
    is_repeated = move.prop or any(isinstance(e, Summon) and e.most for e in move.rule.effects)
    if is_repeated:
        rule = replace(rule, uses=replace(rule.uses, recharge_over=None, times=1, per="day"))
    return replace(move, rule=rule)


def _thin_effect(effect: Effect) -> Effect:
    """Return a summons or a raising of one minion, and any other effect as it is."""
    if isinstance(effect, Summon):
        return replace(effect, count=Amount(1), most=0)
    if isinstance(effect, Raise) and effect.name:
        return replace(effect, target=replace(effect.target, count=1))
    return effect
