"""A user's own numbers and moves: setting them, and putting them back after a change."""

from dataclasses import replace
from typing import Any

from mtg_dungeon.adapt.entry import finish_moves
from mtg_dungeon.editing.checks import (
    check_dice,
    check_name,
    check_number,
    check_text,
    find_room,
    find_room_card,
    require_name,
)
from mtg_dungeon.editing.following import follow_change, retell
from mtg_dungeon.editing.setting import Setting
from mtg_dungeon.edits import SetMove, SetNumbers
from mtg_dungeon.errors import EditError
from mtg_dungeon.generate.balance.scaling import choose_hit_dice
from mtg_dungeon.model.dungeon import Dungeon, Room
from mtg_dungeon.model.entry import Ability, Entry
from mtg_dungeon.model.moves import Move
from mtg_dungeon.model.options import Options
from mtg_dungeon.model.own import NUMBERS, OwnMove, OwnNumbers

_BOUNDS = {
    "hit_points": ("Hit points", 1, 10_000),
    "armor_class": ("Armour class", 0, 50),
    "attack_bonus": ("An attack bonus", -10, 50),
    "attacks": ("The number of attacks", 1, 10),
    "save_dc": ("A save DC", 1, 50),
}


def set_numbers(level: Dungeon, edit: SetNumbers, setting: Setting) -> Dungeon:
    """Return a level in which one room's monster has a user's numbers. Raises `EditError`."""
    room = find_room(level, edit.room)
    name = find_room_card(room, edit.card)
    block = next((block for block in room.blocks if block.name == name), None)
    if block is None:
        raise EditError(f"{name} has no stat block in room {room.number}. Pick a monster there.")
    given: dict[str, Any] = {
        field: check_number(what, value, least, most)
        for field, (what, least, most) in _BOUNDS.items()
        if (value := getattr(edit, field)) is not None
    }
    if edit.damage is not None:
        given["damage"] = check_dice(edit.damage)
    if not given:
        raise EditError("No number is given. Give hit points, armour class or another.")
    if edit.save_dc and not block.adapted:
        setting.notify(f"The DCs in {name}'s abilities are as they were. Rewrite those moves too.")
    after = put_own_blocks(record_numbers(level, room.number, name, given))
    return follow_change(level, after, [room.number], setting)


def set_move(level: Dungeon, edit: SetMove) -> Dungeon:
    """Return a level in which one move has a user's name or text. Raises `EditError`.

    The move is still rated by its rule, since nothing can read the user's words.
    """
    room = find_room(level, edit.room)
    card = find_room_card(room, edit.card)
    held = (each for each in (*room.blocks, *room.things) if each.name == card)
    names = [move.name for each in held for face in (each, *each.forms) for move in face.moves]
    if not names:
        raise EditError(
            f"{card} has no moves in room {room.number}. Add a note to the room instead."
        )
    known = require_name(edit.move, names, f"{card} has no move called")
    if edit.name is None and edit.text is None:
        raise EditError("Give the move a new name, a new text, or both.")
    name = known if edit.name is None else check_name(edit.name)
    others = [own for own in level.own.moves if (own.room, own.card) == (room.number, card)]
    old = next(
        (own for own in others if own.name == known), OwnMove(room.number, card, known, known)
    )
    if name not in (known, old.move) and name in (*names, *(own.move for own in others)):
        raise EditError(f"{card} has a move called “{name}” already. Pick another name.")
    own = replace(old, name=name, text=old.text if edit.text is None else check_text(edit.text))
    moves = (*(each for each in level.own.moves if each != old), own)
    rooms = (_put_move(r, replace(own, move=known)) if r is room else r for r in level.rooms)
    after = replace(level, rooms=tuple(rooms), own=replace(level.own, moves=moves))
    return retell(level, after, ())


def record_numbers(level: Dungeon, number: int, card: str, given: dict[str, Any]) -> Dungeon:
    """Return a level whose record has these numbers too, for a card in a room."""
    known = (own for own in level.own.numbers if (own.room, own.card) == (number, card))
    old = next(known, OwnNumbers(number, card))
    numbers = (*(own for own in level.own.numbers if own != old), replace(old, **given))
    return replace(level, own=replace(level.own, numbers=numbers))


def copy_record(level: Dungeon, card: str, source: int, target: int) -> Dungeon:
    """Return a level whose record of a card in one room holds for it in another too."""
    own = level.own
    numbers = [replace(n, room=target) for n in own.numbers if (n.room, n.card) == (source, card)]
    moves = [replace(m, room=target) for m in own.moves if (m.room, m.card) == (source, card)]
    if card in own.list_cards(target):
        return level
    own = replace(own, numbers=(*own.numbers, *numbers), moves=(*own.moves, *moves))
    return replace(level, own=own)


def put_own_blocks(level: Dungeon) -> Dungeon:
    """Return a level with the user's numbers and moves on each card that is in its room."""
    rooms = {room.number: room for room in level.rooms}
    for numbers in (own for own in level.own.numbers if own.room in rooms):
        rooms[numbers.room] = _put_numbers(rooms[numbers.room], numbers, level.options)
    for move in (own for own in level.own.moves if own.room in rooms):
        rooms[move.room] = _put_move(rooms[move.room], move)
    return replace(level, rooms=tuple(rooms.values()))


def refresh_own_blocks(level: Dungeon) -> Dungeon:
    """Return a level whose record agrees with its rooms, and so with any hand edit of its JSON."""
    cards = {(r.number, c.name): c for r in level.rooms for c in reversed((*r.blocks, *r.things))}
    points = {(r.number, m.name): m.hit_points for r in level.rooms for m in reversed(r.monsters)}
    numbers = []
    for own in level.own.numbers:
        block = cards.get((own.room, own.card), own)
        given = {f: getattr(block, f) for f in NUMBERS if getattr(own, f) is not None}
        if own.hit_points:
            given["hit_points"] = points.get((own.room, own.card), own.hit_points)
        numbers.append(replace(own, **given))
    moves = {(own.room, own.card, own.name): own for own in level.own.moves}
    for (number, name), card in cards.items():
        for move in (m for face in (card, *card.forms) for m in face.moves if m.is_edited):
            known = moves.get(
                (number, name, move.name), OwnMove(number, name, move.name, move.name)
            )
            moves[number, name, move.name] = replace(known, text=move.text)
    return replace(level, own=replace(level.own, numbers=tuple(numbers), moves=(*moves.values(),)))


def _put_numbers(room: Room, own: OwnNumbers, options: Options) -> Room:
    """Return a room with a user's numbers on each block and monster of one card."""
    blocks = tuple(_renumber(b, own, options) if b.name == own.card else b for b in room.blocks)
    monsters = tuple(
        replace(monster, hit_points=own.hit_points or monster.hit_points)
        if monster.name == own.card
        else monster
        for monster in room.monsters
    )
    harder, points = room.harder, own.hit_points or 0
    if (
        harder
        and points >= harder.hit_points
        and any(m.boss for m in monsters if m.name == own.card)
    ):
        harder = replace(harder, hit_points=points + max(points // 4, 1))
    return replace(room, blocks=blocks, monsters=monsters, harder=harder)


def _renumber(block: Entry, own: OwnNumbers, options: Options) -> Entry:
    """Return a block with a user's numbers, and with Hit Dice and DCs that agree with them."""
    if own.save_dc not in (None, block.save_dc):
        block = finish_moves(replace(block, save_dc=own.save_dc), options)
    if own.hit_points and own.hit_points != block.hit_points:
        dice = choose_hit_dice(block, own.hit_points, options)
        dice = replace(dice, flat=dice.flat + own.hit_points - dice.average)
        block = replace(block, hit_dice=str(dice))
    if own.damage and block.attack is None:
        block = replace(block, attack="Strike")
    given = {field: value for field in NUMBERS if (value := getattr(own, field)) is not None}
    return replace(block, **given)


def _put_move(room: Room, own: OwnMove) -> Room:
    """Return a room with a user's move on one card. One that the card has lost is added."""

    def put(card: Entry) -> Entry:
        if card.name != own.card:
            return card
        names = {move.name for face in (card, *card.forms) for move in face.moves}
        if own.name in names or own.move in names:
            return _reword(card, own, own.name if own.name in names else own.move)
        if own.text is None:
            return card
        move = Move(own.name, own.text, (), "improvised", is_edited=True)
        ability = () if card.adapted else (Ability(own.name, own.text, "", "translated"),)
        return replace(card, moves=(*card.moves, move), abilities=(*card.abilities, *ability))

    return replace(room, blocks=tuple(map(put, room.blocks)), things=tuple(map(put, room.things)))


def _reword(card: Entry, own: OwnMove, known: str) -> Entry:
    """Return a card with a user's name and text for the move that it knows by one name."""
    words: dict[str, Any] = {"name": own.name} | ({} if own.text is None else {"text": own.text})
    moves = (
        replace(m, **words, is_edited=m.is_edited or "text" in words) if m.name == known else m
        for m in card.moves
    )
    # A literal book prints the abilities.
    abilities = (
        replace(a, **words) if a.name == known and not card.adapted else a for a in card.abilities
    )
    forms = (_reword(form, own, known) for form in card.forms)
    return replace(card, moves=tuple(moves), abilities=tuple(abilities), forms=tuple(forms))
