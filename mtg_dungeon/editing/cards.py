"""Adding, removing, swapping and moving a room's cards."""

from collections.abc import Sequence
from dataclasses import replace

from mtg_dungeon.adapt.entry import adapt_loose_entry
from mtg_dungeon.editing.blocks import copy_record, put_own_blocks
from mtg_dungeon.editing.checks import find_room, find_room_card, match_name
from mtg_dungeon.editing.following import follow_change
from mtg_dungeon.editing.restocking import (
    MOST_MONSTERS,
    line_up,
    list_boss_names,
    list_working_cards,
    record_hand_edits,
    restock,
)
from mtg_dungeon.editing.setting import FindCard, Setting
from mtg_dungeon.edits import AddCard, MoveCard, RemoveCard, SwapCard
from mtg_dungeon.errors import EditError
from mtg_dungeon.generate.adapting import open_book
from mtg_dungeon.generate.balance.crowds import ADDED
from mtg_dungeon.generate.balance.holding_back import is_left_lying
from mtg_dungeon.generate.balance.roamers import tune_roamers
from mtg_dungeon.generate.balance.sizes import SizeLimits
from mtg_dungeon.generate.rooms.fakes import list_items
from mtg_dungeon.model.dungeon import Dungeon, Holding, Room
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.translate.card import translate_card
from mtg_dungeon.translate.options import TranslationOptions

_CLOSED = {"shop": "a shop", "rest": "a place to rest", "boon": "a boon"}


def add_card(level: Dungeon, edit: AddCard, find_card: FindCard, setting: Setting) -> Dungeon:
    """Return a level with one more card in a room. Raises `EditError`."""
    number = _find_open_room(level, edit.room).number
    after, name = _fetch(level, edit.card, find_card, setting)
    return _finish(level, _exchange(after, number, None, name, setting), [number], setting)


def remove_card(level: Dungeon, edit: RemoveCard, setting: Setting) -> Dungeon:
    """Return a level with one of a room's cards in the reserve. Raises `EditError`."""
    room = _find_open_room(level, edit.room)
    name = _find_loose_card(room, edit.card, setting)
    if list_boss_names(room) == [name] and _count_monsters(room, name) == 1:
        raise EditError(f"{name} is the boss, and the adventure needs one. Swap it for another.")
    after = _shelve(_exchange(level, room.number, name, None, setting), room, name)
    return _finish(level, after, [room.number], setting)


def swap_card(level: Dungeon, edit: SwapCard, find_card: FindCard, setting: Setting) -> Dungeon:
    """Return a level with a new card in the place of one of a room's. Raises `EditError`."""
    room = _find_open_room(level, edit.room)
    name = _find_loose_card(room, edit.card, setting)
    after, new = _fetch(level, edit.new, find_card, setting)
    after = _exchange(after, room.number, name, new, setting, _find_block(room, name))
    return _finish(level, _shelve(after, room, name), [room.number], setting)


def move_card(level: Dungeon, edit: MoveCard, setting: Setting) -> Dungeon:
    """Return a level with one of a room's cards in another room. Raises `EditError`."""
    room, target = _find_open_room(level, edit.room), _find_open_room(level, edit.to)
    name = _find_loose_card(room, edit.card, setting)
    if room is target:
        raise EditError(f"{name} is in room {room.number} already. Pick another room.")
    if name in list_boss_names(room) and _count_monsters(room, name) == 1:
        raise EditError(f"{name} is the boss, and stays in the last room. Move another card.")
    after = copy_record(
        _exchange(level, room.number, name, None, setting), name, edit.room, edit.to
    )
    if room.mood and not target.mood:  # they bring their mood with them
        after = _with_room(after, replace(target, mood=room.mood))
    after = _exchange(after, target.number, None, name, setting, _find_block(room, name))
    return _finish(level, after, [room.number, target.number], setting)


def _find_open_room(level: Dungeon, number: int) -> Room:
    """Return a room whose cards can be changed, or raise `EditError`."""
    room = find_room(level, number)
    if room.holds in _CLOSED:
        raise EditError(f"Room {number} is {_CLOSED[room.holds]}. Deal it again, or pick another.")
    return room


def _find_loose_card(room: Room, typed: str, setting: Setting) -> str:
    """Return the name of a room's card that no campaign's story rests on, or raise `EditError`."""
    name = find_room_card(room, typed)
    if name in setting.cast and _count_monsters(room, name) <= 1:
        raise EditError(
            f"{name} is one of the campaign's cast, whose story keeps them where they are."
            " Rename them or change their numbers instead."
        )
    return name


def _fetch(
    level: Dungeon, typed: str, find_card: FindCard, setting: Setting
) -> tuple[Dungeon, str]:
    """Return a level that has an entry for a card, and one copy fewer in reserve, and its name."""
    known = {card.name: card for each in (*setting.others, level) for card in each.cards}
    card = known.get(match_name(typed, known) or "") or find_card(typed)
    name, options = card.name, level.options
    if card.is_land:
        raise EditError(f"{name} is a land, and has no stat block. Try a creature or a spell.")
    if name in setting.cast:
        raise EditError(f"{name} is one of the campaign's cast already. Pick another card.")
    home = next((room for room in level.rooms if name in room.cards), None)
    if home and card.is_legendary:
        raise EditError(f"{name} is a legend, and is in room {home.number}. Move it from there.")
    if all(entry.name != name for entry in level.entries):
        entry = translate_card(
            card, TranslationOptions(options.level, options.sentient, options.rules)
        )
        entry = adapt_loose_entry(entry, open_book(level, setting.others))
        level = replace(level, cards=(*level.cards, card), entries=(*level.entries, entry))
    return replace(level, reserve=_without(level.reserve, name)), name


def _exchange(
    level: Dungeon,
    number: int,
    gone: str | None,
    new: str | None,
    setting: Setting,
    model: Entry | None = None,
) -> Dungeon:
    """Return a level in whose room one card has `gone` and a `new` one has come, or either."""
    level = record_hand_edits(level, level.rooms[number - 1])
    room = level.rooms[number - 1]
    entries = {entry.name: entry for entry in level.entries}
    names, bosses, cards = list_working_cards(room), list_boss_names(room), room.cards
    if gone and (lighter := _take_spare(room, gone, names)):
        room, cards = lighter, lighter.cards
    elif gone:
        names, cards = list(_without(names, gone)), _without(cards, gone)
    if new:
        if entries[new].kind == "monster" and len(room.monsters) >= MOST_MONSTERS:
            raise EditError(f"Room {number} has as many monsters as it can hold. Take one out.")
        names, cards = [*names, new], (*cards, new)
    if gone in bosses and gone not in names:
        if new and entries[new].kind != "monster":
            raise EditError(f"{new} is no monster, so it cannot be the boss. Pick a creature.")
        bosses = [name for name in bosses if name != gone] + ([new] if new else [])
        level = replace(level, boss=bosses[0] if level.boss == gone else level.boss)
    room = restock(level, room, names, bosses, setting, model)
    items = set(list_items(room, entries))
    fakes = tuple(name for name in room.fakes if name in items)
    room = replace(room, cards=cards, roll=len(cards), fakes=fakes)
    return _with_room(level, replace(room, holds=_choose_holding(room)))


def _take_spare(room: Room, name: str, working: Sequence[str]) -> Room | None:
    """Return a room without a copy of a card on which nothing else rests, or None with no such.

    That is a monster which tuning added, a card which it held back, or a hoard's item.
    """
    added = [m for m in room.monsters if m.name == name and m.change == ADDED]
    if added:
        return line_up(
            room, [(m, room.blocks[m.block]) for m in room.monsters if m is not added[-1]]
        )
    if name in working:
        return None
    if name not in room.cards:
        return replace(room, hoard=room.hoard and replace(room.hoard, item=None))
    left = (
        replace(f, count=f.count - 1) if f.name == name and is_left_lying(f) else f
        for f in room.furnishings
    )
    return replace(
        room,
        cards=_without(room.cards, name),
        held_back=_without(room.held_back, name),
        furnishings=tuple(furnishing for furnishing in left if furnishing.count),
    )


def _choose_holding(room: Room) -> Holding:
    """Return what a room is said to hold: as before, unless that is no longer so."""
    if room.holds in ("monsters", "passive", "wary", "hostile", "cards") and not room.mood:
        return "cards" if room.cards else "nothing"
    if room.holds == "trap" and not (room.hazard or any(f.trap for f in room.furnishings)):
        return "cards" if room.cards else "nothing"
    return "cards" if room.holds == "nothing" and room.cards else room.holds


def _shelve(level: Dungeon, old: Room, name: str) -> Dungeon:
    """Return a level with a card at the end of its reserve, if it has left a room's own cards."""
    is_dealt = level.rooms[old.number - 1].cards.count(name) < old.cards.count(name)
    return replace(level, reserve=(*level.reserve, name)) if is_dealt else level


def _finish(before: Dungeon, level: Dungeon, numbers: Sequence[int], setting: Setting) -> Dungeon:
    """Return a level in which all else follows the new cards of these rooms."""
    if level.options.balance:
        called = [name for number in numbers for name in level.rooms[number - 1].draws]
        limits = SizeLimits.for_party(level.options)
        level = tune_roamers(level, (*called, *level.reserve[-1:]), called, limits)
    if level.plan is None:
        setting.notify(
            "This save is from an earlier version, so its descriptions, tactics and rumours are as"
            " they were. Rewrite any that no longer fit, or deal the room again."
        )
    level = put_own_blocks(_make_last_copies_real(level, setting))
    return follow_change(before, level, numbers, setting)


def _make_last_copies_real(level: Dungeon, setting: Setting) -> Dungeon:
    """Return a level in which no item is a fake of one that is nowhere."""
    real = {offer.name for room in level.rooms for offer in room.offers}
    for each in (*setting.others, level):
        entries = {entry.name: entry for entry in each.entries}
        real.update(n for r in each.rooms for n in list_items(r, entries) if n not in r.fakes)
    for room in level.rooms:
        if not real.issuperset(room.fakes):
            level = _with_room(
                level, replace(room, fakes=tuple(n for n in room.fakes if n in real))
            )
            real.update(room.fakes)
    return level


def _find_block(room: Room, name: str) -> Entry | None:
    """Return a card's block in a room, or None if it is no monster there."""
    return next((block for block in room.blocks if block.name == name), None)


def _count_monsters(room: Room, name: str) -> int:
    """Return how many monsters of one name a room has."""
    return sum(monster.name == name for monster in room.monsters)


def _with_room(level: Dungeon, room: Room) -> Dungeon:
    """Return a level with this room in the place of the one that has its number."""
    return replace(level, rooms=tuple(room if r.number == room.number else r for r in level.rooms))


def _without(names: Sequence[str], name: str) -> tuple[str, ...]:
    """Return the names less the last copy of one, if they have any."""
    last = max((index for index, each in enumerate(names) if each == name), default=len(names))
    return (*names[:last], *names[last + 1 :])
