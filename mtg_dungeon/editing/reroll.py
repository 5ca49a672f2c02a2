"""Dealing one room of a finished dungeon again."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace

from mtg_dungeon.adapt.room import adapt_room
from mtg_dungeon.editing.blocks import put_own_blocks
from mtg_dungeon.editing.following import rate_again
from mtg_dungeon.editing.rules import restore_rules
from mtg_dungeon.editing.setting import Setting
from mtg_dungeon.editing.texts import keep_as_notes
from mtg_dungeon.generate.adapting import open_book
from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.generate.balance import balance_and_rate
from mtg_dungeon.generate.deal import Pile
from mtg_dungeon.generate.level import add_guest, deal_ordinary_hand
from mtg_dungeon.generate.map.level_map import add_exits
from mtg_dungeon.generate.plan.mending import mend_plan, sketch_plan
from mtg_dungeon.generate.plan.sides import can_carry_quarrel
from mtg_dungeon.generate.rooms.builder import RoomBuilder
from mtg_dungeon.generate.rooms.fakes import mark_fakes
from mtg_dungeon.generate.rooms.gauntlet import GauntletOutfitter
from mtg_dungeon.generate.rooms.moods import calm_rooms, has_rolled_hostile
from mtg_dungeon.generate.rooms.stocking import CardKinds
from mtg_dungeon.generate.rooms.wealth import settle_treasure
from mtg_dungeon.generate.story.writing import rewrite_story
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Dungeon, Room, Step


def reroll_dungeon_room(dungeon: Dungeon, old: Room, salt: str, setting: Setting) -> Dungeon:
    """Return the dungeon with one room dealt, adapted, rated and written again.

    The room's new cards come from the reserve, and its old ones go to the end of it. Bosses, and
    a campaign's cast, stay where they are. Another `salt` gives another deal.
    """
    number, others = old.number, setting.others
    seed = f"{dungeon.seed} {salt} {number} {old.rerolls + 1}"
    before = restore_rules(dungeon)
    dungeon = _redeal_room(keep_as_notes(before, number), old, setting.cast, seed)
    if before.plan:  # an older save's hoards are as the table rolled them
        dungeon = settle_treasure(dungeon, [number], seed, others)
    if dungeon.map:
        dungeon = replace(dungeon, rooms=add_exits(dungeon.map, dungeon.rooms))
    dealt, entries = dungeon.rooms[number - 1], {entry.name: entry for entry in dungeon.entries}
    adapted = adapt_room(dealt, entries, open_book(dungeon, others))
    dungeon = replace(dungeon, rooms=tuple(adapted if r is dealt else r for r in dungeon.rooms))
    dungeon = balance_and_rate(dungeon, {number: dealt.draws}, others, setting.lair_actions)
    if (own := put_own_blocks(dungeon)).rooms != dungeon.rooms:
        dungeon = rate_again(dungeon, own, [number], setting)
    dungeon = mark_fakes(dungeon, [number], others)
    rooms = tuple(add_guest(r, old.guest) if r.number == number else r for r in dungeon.rooms)
    dungeon, stream = replace(dungeon, rooms=rooms), Stream(seed, "plan")
    plan = (
        mend_plan(before, dungeon, before.plan, [number], stream, is_redealt=True)
        if before.plan
        else sketch_plan(dungeon, stream)
    )
    return rewrite_story(before, dungeon, plan, number)


def _redeal_room(dungeon: Dungeon, old: Room, cast: Collection[str], seed: str) -> Dungeon:
    """Return the dungeon with a bare, freshly dealt room in place of `old`, and a new reserve."""
    number, options = old.number, dungeon.options
    is_last = number == len(dungeon.rooms)
    entries, avoid = {entry.name: entry for entry in dungeon.entries}, AvoidFilter(options.avoid)
    others = [room for room in dungeon.rooms if room is not old]
    bosses = _list_bosses(dungeon) if is_last else []
    keepers = [name for name in dict.fromkeys(old.cards) if name in cast and name != old.guest]
    leaders = bosses or keepers
    returned = [*(Counter(old.cards) - Counter([*leaders, old.guest or ""])).elements()]

    promised = _find_promised_cards(dungeon, others).union(cast)
    free = [name for name in dungeon.reserve if name not in promised]
    met = [name for room in others for name in room.cards if not entries[name].is_legendary]
    met = [name for name in met if name not in cast]
    for name in set(_list_bosses(dungeon)).intersection(met) if not is_last else ():
        met.remove(name)  # a boss is never reshuffled
    pile = Pile(dungeon.cards, bosses, options.room_die, seed)
    pile.resume(Stream(seed, "reserve").shuffled(free), met or returned)
    steps = [Step(None, "It is dealt again.", number)]
    pile.guest_rooms = {number} if old.guest else set()
    if leaders or is_last:
        hand = pile.deal_with_leaders(number, leaders, old.holds)
    else:
        hand = deal_ordinary_hand(pile, CardKinds(entries), options, number, seed, steps)

    drawn = Counter(hand.cards) - Counter(leaders)
    repeats = drawn - Counter(free)
    reserve = list(dungeon.reserve)
    for name in (drawn & Counter(free)).elements():
        reserve.remove(name)
    reserve += (Counter(returned) - repeats).elements()
    # Its draws and its hoard's item come from what no other room counts on.
    spare = [
        entries[name] for name in sorted(reserve, key=promised.__contains__) if name not in cast
    ]
    maker = RoomBuilder(entries, spare, options, avoid, seed)
    room = maker.build_room(number, hand._replace(reshuffled=bool(repeats)), bosses)
    if options.layout == "gauntlet":
        room = GauntletOutfitter(entries, options.level, avoid, seed).outfit(room)
    room = replace(room, rerolls=old.rerolls + 1)
    rivals = dungeon.plan.rivals if dungeon.plan else None
    held_rivals = rivals is not None and number in rivals.rooms
    if held_rivals and has_rolled_hostile(room) and can_carry_quarrel(room, old):
        room = replace(room, mood="wary")
        steps.append(Step(None, "The rivals live here, so this room is wary.", number))
    rooms = tuple(room if other is old else other for other in dungeon.rooms)
    if dungeon.plan and options.layout != "gauntlet":
        rooms = calm_rooms(rooms, [number], seed, steps)
    return replace(dungeon, rooms=rooms, reserve=tuple(reserve), steps=(*dungeon.steps, *steps))


def _list_bosses(dungeon: Dungeon) -> list[str]:
    """Return the names of the last room's bosses, and of any Background in it."""
    last = dungeon.rooms[-1]
    crowned = {dungeon.boss, *(monster.name for monster in last.monsters if monster.boss)}
    crowned |= {entry.name for entry in dungeon.entries if "Background" in entry.traits}
    return [name for name in dict.fromkeys(last.cards) if name in crowned]


def _find_promised_cards(dungeon: Dungeon, rooms: list[Room]) -> set[str | None]:
    """Return the names of the cards that the wandering table and these rooms rely on.

    These are wanderers, cards drawn by abilities, hoards' items and the boss's bodyguard.
    """
    names: set[str | None] = {wanderer.name for wanderer in dungeon.wanderers}
    for room in rooms:
        names.update(room.draws)
        names.add(room.hoard.item if room.hoard else None)
        names.add(room.harder.bodyguard if room.harder else None)
    return names
