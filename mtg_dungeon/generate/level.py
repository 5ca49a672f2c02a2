"""Dealing one level: its hands, its rooms and its map."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.generate.balance import balance_and_rate
from mtg_dungeon.generate.deal import Hand, Pile
from mtg_dungeon.generate.deck import default_rooms
from mtg_dungeon.generate.map.level_map import dress, lay_out
from mtg_dungeon.generate.map.stairs import Stairs
from mtg_dungeon.generate.rooms.gauntlet import Outfitter, behind_door, roll_stages
from mtg_dungeon.generate.rooms.maker import RoomMaker
from mtg_dungeon.generate.rooms.stocking import Kinds, stocked
from mtg_dungeon.generate.rooms.wandering import roamers_in, wandering_table
from mtg_dungeon.model.card import Card
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Dungeon, Room, Step
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.options import Options, Request

GRID_LAYOUTS = ("cards", "suits", "fate")


class LevelSpec(NamedTuple):
    """What a level is made of. Its `cards` include its bosses, and the rest is for a campaign."""

    cards: Sequence[Card]
    entries: Mapping[str, Entry]
    bosses: Sequence[str]
    level: int
    default_rooms: int | None = None  # for a request that gives no number of rooms
    spares: Sequence[Card] = ()  # to borrow, before any reshuffle
    keeper: Card | None = None  # who holds the room before the last
    guests: Sequence[Card] = ()  # one to a room while rooms last, and then in the reserve
    stairs: Stairs | None = None


def deal_level(brief: LevelSpec, request: Request, seed: str) -> Dungeon:
    """The level, with its fights weighed but its words still to write."""
    cards, entries, bosses, level, _, spares, keeper, guests, stairs = brief
    asked = request.rooms or brief.default_rooms
    veil, is_gauntlet = AvoidFilter(request.avoid), request.layout == "gauntlet"
    steps: list[Step] = []
    stages = roll_stages(asked, seed, steps) if is_gauntlet else ()
    count = sum(map(len, stages)) + 1 if is_gauntlet else asked or default_rooms(len(cards))
    options = request.settle(rooms=count, level=level)

    free = Stream(seed, "guests").shuffled(range(1, count - bool(keeper)))
    seats = {room: guest.name for room, guest in zip(free, guests, strict=False)}
    pile = Pile(cards, bosses, options.room_die, seed, spares=[card.name for card in spares])
    pile.seated = set(seats)
    hands = [
        pile.led(number, [keeper.name], "hostile")
        if keeper and number == count - 1
        else hand_for(pile, Kinds(entries), options, number, seed, steps)
        for number in range(1, count)
    ]
    hands.append(pile.last_hand(count))
    reserve = [entries[name] for name in pile.cards]
    maker = RoomMaker(entries, reserve, options, veil, seed)
    rooms = [maker.room(n, hand, bosses if n == count else ()) for n, hand in enumerate(hands, 1)]
    if is_gauntlet:
        rooms = list(map(Outfitter(entries, level, veil, seed).outfit, rooms))

    waiting = [*guests[len(seats) :], *([keeper] if keeper and count == 1 else ())]
    used = (*cards, *spares[: pile.borrowed], *([keeper] if keeper else ()), *guests)
    distinct = {card.name: card for card in used}
    others = [entries[card.name] for card in (*cards, *spares[: pile.borrowed])]
    others = [entry for entry in others if entry.name not in bosses]
    # A campaign's reserves are too short to fill a table.
    roamers = roamers_in([*reserve, *others] if stairs else reserve, others)
    dungeon = Dungeon(
        title="The Dungeon",
        seed=seed,
        boss=bosses[0] if bosses else None,
        options=options,
        rooms=tuple(rooms),
        reserve=(*pile.cards, *(card.name for card in waiting)),
        set_aside=pile.set_aside,
        entries=tuple(entries[name] for name in distinct),
        cards=tuple(distinct.values()),
        wanderers=() if is_gauntlet else wandering_table(roamers, veil, Stream(seed, "wanderers")),
        stages=stages,
        steps=tuple(steps),
    )
    if options.layout in GRID_LAYOUTS:
        bare = lay_out(cards if stairs is None else used, entries, options, seed, stairs)
        plan, placed = dress(bare, rooms, roamers, level, veil, seed)
        dungeon = replace(dungeon, map=plan, rooms=placed, steps=bare.steps + dungeon.steps)
    dungeon = balance_and_rate(dungeon)
    hosts = (with_guest(room, seats.get(room.number)) for room in dungeon.rooms)
    return replace(dungeon, rooms=tuple(hosts))


def hand_for(
    pile: Pile, kinds: Kinds, options: Options, number: int, seed: str, steps: list[Step]
) -> Hand:
    """The hand of any room that no boss holds."""
    if options.layout == "gauntlet":
        return behind_door(pile, kinds, number, seed, steps)
    hand = stocked(pile, kinds, options.stock, number, seed, steps)
    return hand if hand.cards or hand.holds != "cards" else hand._replace(holds="nothing")


def with_guest(room: Room, guest: str | None) -> Room:
    """A guest is one of the room's cards, but takes no part in its fight."""
    if guest is None:
        return room
    return replace(room, guest=guest, cards=(*room.cards, guest), roll=room.roll + 1)
