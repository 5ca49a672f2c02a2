"""Dealing one room of a finished dungeon again."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace

from mtg_dungeon.errors import OptionError
from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.generate.balance import balance_and_rate_room
from mtg_dungeon.generate.deal import Pile
from mtg_dungeon.generate.level import hand_for, with_guest
from mtg_dungeon.generate.map.level_map import refurnished
from mtg_dungeon.generate.rooms.gauntlet import Outfitter
from mtg_dungeon.generate.rooms.maker import RoomMaker
from mtg_dungeon.generate.rooms.stocking import Kinds
from mtg_dungeon.generate.story import rewrite_room
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Dungeon, Room, Step


def reroll(dungeon: Dungeon, number: int, salt: str, cast: Collection[str] = ()) -> Dungeon:
    """The room's new cards come from the reserve, and its old ones go to the end of it.

    A campaign's `cast` stay where they are.
    """
    count = len(dungeon.rooms)
    if isinstance(number, bool) or not isinstance(number, int) or not 1 <= number <= count:
        raise OptionError(f"There is no room {number!r}. Give --room a number from 1 to {count}.")
    old, options = dungeon.rooms[number - 1], dungeon.options
    seed = f"{dungeon.seed} {salt} {number} {old.rerolls + 1}"
    entries, veil = {entry.name: entry for entry in dungeon.entries}, AvoidFilter(options.avoid)
    others = [room for room in dungeon.rooms if room is not old]
    bosses = _bosses(dungeon) if number == count else []
    keepers = [name for name in dict.fromkeys(old.cards) if name in cast and name != old.guest]
    leaders = bosses or keepers
    returned = [*(Counter(old.cards) - Counter([*leaders, old.guest or ""])).elements()]

    promised = _promised(dungeon, others).union(cast)
    free = [name for name in dungeon.reserve if name not in promised]
    met = [name for room in others for name in room.cards if not entries[name].is_legendary]
    met = [name for name in met if name not in cast]
    pile = Pile(dungeon.cards, bosses, options.room_die, seed)
    pile.resume(Stream(seed, "reserve").shuffled(free), met or returned)
    steps = [Step(None, "It is dealt again.", number)]
    pile.seated = {number} if old.guest else set()
    if leaders or number == count:
        hand = pile.led(number, leaders, old.holds)
    else:
        hand = hand_for(pile, Kinds(entries), options, number, seed, steps)

    repeats = Counter(hand.cards) - Counter(leaders) - Counter(free)
    reserve = list(dungeon.reserve)
    for name in ((Counter(hand.cards) - Counter(leaders)) & Counter(free)).elements():
        reserve.remove(name)
    reserve += (Counter(returned) - repeats).elements()
    # Its draws and its hoard's item come from what no other room counts on.
    spare = [
        entries[name] for name in sorted(reserve, key=promised.__contains__) if name not in cast
    ]
    maker = RoomMaker(entries, spare, options, veil, seed)
    room = maker.room(number, hand._replace(reshuffled=bool(repeats)), bosses)
    if options.layout == "gauntlet":
        room = Outfitter(entries, options.level, veil, seed).outfit(room)
    room = replace(room, rerolls=old.rerolls + 1)
    rooms = tuple(room if other is old else other for other in dungeon.rooms)
    dealt = replace(dungeon, rooms=rooms, reserve=tuple(reserve), steps=(*dungeon.steps, *steps))
    if dealt.map:
        plan, rooms = refurnished(dealt.map, rooms, number, veil, seed)
        dealt = replace(dealt, map=plan, rooms=rooms)
    dealt = rewrite_room(balance_and_rate_room(dealt, number), number)
    hosts = (with_guest(r, old.guest) if r.number == number else r for r in dealt.rooms)
    return replace(dealt, rooms=tuple(hosts))


def _bosses(dungeon: Dungeon) -> list[str]:
    last = dungeon.rooms[-1]
    crowned = {dungeon.boss, *(monster.name for monster in last.monsters if monster.boss)}
    crowned |= {entry.name for entry in dungeon.entries if "Background" in entry.traits}
    return [name for name in dict.fromkeys(last.cards) if name in crowned]


def _promised(dungeon: Dungeon, rooms: list[Room]) -> set[str | None]:
    """The reserve's cards that the rest of the book speaks of."""
    names: set[str | None] = {wanderer.name for wanderer in dungeon.wanderers}
    for room in rooms:
        names.update(room.draws)
        names.add(room.hoard.item if room.hoard else None)
        names.add(room.harder.bodyguard if room.harder else None)
    return names
