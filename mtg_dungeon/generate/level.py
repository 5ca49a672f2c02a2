"""Dealing one level: its hands, its rooms and its map."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from mtg_dungeon.generate.adapting import adapt_dungeon
from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.generate.balance import balance_and_rate
from mtg_dungeon.generate.deal import Hand, Pile
from mtg_dungeon.generate.deck import choose_room_count
from mtg_dungeon.generate.map.level_map import carve_bare_map, furnish_map
from mtg_dungeon.generate.map.stairs import Stairs
from mtg_dungeon.generate.rooms.builder import RoomBuilder
from mtg_dungeon.generate.rooms.fakes import mark_fakes
from mtg_dungeon.generate.rooms.gauntlet import GauntletOutfitter, deal_gauntlet_hand, roll_stages
from mtg_dungeon.generate.rooms.moods import calm_rooms
from mtg_dungeon.generate.rooms.stocking import CardKinds, deal_stocked_hand
from mtg_dungeon.generate.rooms.wandering import MOST_ROAMERS, build_wandering_table, find_roamers
from mtg_dungeon.generate.rooms.wealth import settle_treasure
from mtg_dungeon.generate.sitting import count_rooms_for
from mtg_dungeon.model.card import Card
from mtg_dungeon.model.copying import replace
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Dungeon, Room, Step, Tier
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.options import Options, Request

DOORS_A_STAGE = 3  # about
GRID_LAYOUTS = ("cards", "suits", "fate")


class LevelSpec(NamedTuple):
    """What one level is dealt from. Only a campaign sets the fields that have defaults."""

    cards: Sequence[Card]  # each copy, the bosses included
    entries: Mapping[str, Entry]
    bosses: Sequence[str]
    level: int  # the party's
    default_rooms: int | None = None  # for a request that gives no number of rooms
    spares: Sequence[Card] = ()  # other levels' cards, to borrow before any reshuffle
    keeper: Card | None = None  # the mini-boss who holds the room before the last
    guests: Sequence[Card] = ()  # NPCs: one to a room while rooms last, and then in the reserve
    stairs: Stairs | None = None
    earlier: Sequence[Dungeon] = ()  # the levels above, whose minions it shares
    # Given all the levels down to this one, it returns the lair actions of the last room.
    choose_lair_actions: Callable[[Sequence[Dungeon]], tuple[Entry, ...]] | None = None


class DealtLevel(NamedTuple):
    """A level whose story is still to write."""

    dungeon: Dungeon
    lair_actions: tuple[Entry, ...]


def deal_level(spec: LevelSpec, request: Request, seed: str) -> DealtLevel:
    """Deal, map and rate one level."""
    steps: list[Step] = []
    count, stages = _choose_size(spec, request, seed, steps)
    options = request.settle(rooms=count, level=spec.level)
    guests = _assign_guests(spec, count, seed)
    spares = [card.name for card in spec.spares]
    pile = Pile(spec.cards, spec.bosses, options.room_die, seed, spares)
    pile.guest_rooms = set(guests)
    hands = _deal_hands(spec, pile, options, seed, steps)
    rooms = _build_rooms(spec, hands, pile, options, seed)
    if options.layout != "gauntlet":  # whose table gives each mood
        rooms = calm_rooms(rooms, range(1, count), seed, steps)
    cards = _list_used_cards(spec, pile)
    distinct = {card.name: card for card in cards}
    roamers = _find_level_roamers(spec, pile)[: None if options.literal else MOST_ROAMERS]
    dungeon = Dungeon(
        title="The Dungeon",
        seed=seed,
        boss=spec.bosses[0] if spec.bosses else None,
        options=options,
        rooms=rooms,
        reserve=(*pile.cards, *_list_roomless_cast(spec, count, len(guests))),
        set_aside=pile.set_aside,
        entries=tuple(spec.entries[name] for name in distinct),
        cards=tuple(distinct.values()),
        wanderers=() if options.layout == "gauntlet" else build_wandering_table(roamers),
        stages=stages,
        steps=tuple(steps),
        tier=_sketch_tier(spec),
    )
    numbers = range(1, count + 1)
    dungeon = settle_treasure(dungeon, numbers, seed, spec.earlier)
    if options.layout in GRID_LAYOUTS:
        dungeon = _add_map(dungeon, spec, cards, roamers)
    draws = {room.number: room.draws for room in dungeon.rooms}
    dungeon = adapt_dungeon(dungeon, spec.earlier)
    lair = spec.choose_lair_actions((*spec.earlier, dungeon)) if spec.choose_lair_actions else ()
    dungeon = balance_and_rate(dungeon, draws, spec.earlier, lair)
    dungeon = mark_fakes(dungeon, numbers, spec.earlier)
    # Guests come last, so that they are neither tuned nor rated.
    rooms = tuple(add_guest(room, guests.get(room.number)) for room in dungeon.rooms)
    return DealtLevel(replace(dungeon, rooms=rooms), lair)


def deal_ordinary_hand(
    pile: Pile, kinds: CardKinds, options: Options, number: int, seed: str, steps: list[Step]
) -> Hand:
    """Deal the hand of a room with no boss, by the gauntlet's table or the stocking method.

    Any roll on a table is appended to `steps`.
    """
    if options.layout == "gauntlet":
        return deal_gauntlet_hand(pile, kinds, number, seed, steps)
    hand = deal_stocked_hand(pile, kinds, options.stock, number, seed, steps)
    return hand if hand.cards or hand.holds != "cards" else hand._replace(holds="nothing")


def add_guest(room: Room, guest: str | None) -> Room:
    """Return the room with an NPC, if one is given, among its cards but out of its fight."""
    if guest is None:
        return room
    return replace(room, guest=guest, cards=(*room.cards, guest), roll=room.roll + 1)


def _sketch_tier(spec: LevelSpec) -> Tier | None:
    """Return as much of a level's place in a campaign as tuning needs, or None if it is in none."""
    if spec.stairs is None:
        return None
    return Tier(len(spec.earlier) + 1, site="", town="", is_last=not spec.stairs.down)


def _choose_size(
    spec: LevelSpec, request: Request, seed: str, steps: list[Step]
) -> tuple[int, tuple[tuple[int, ...], ...]]:
    """Return the number of rooms, and for a gauntlet, the room numbers of each stage."""
    asked = request.rooms or spec.default_rooms
    if request.hours:
        # In a gauntlet, the party sees only one room of each stage.
        seen = count_rooms_for(request.hours, request)
        asked = DOORS_A_STAGE * (seen - 1) + 1 if request.layout == "gauntlet" else seen
    if request.layout != "gauntlet":
        return asked or choose_room_count(len(spec.cards)), ()
    stages = roll_stages(asked, seed, steps)
    return sum(map(len, stages)) + 1, stages  # the boss's room is in no stage


def _assign_guests(spec: LevelSpec, rooms: int, seed: str) -> dict[int, str]:
    """Give NPCs a room each, never the boss's or the keeper's, and return their names by room."""
    first_held = rooms - 1 if spec.keeper else rooms
    free = Stream(seed, "guests").shuffled(range(1, first_held))
    return {room: guest.name for room, guest in zip(free, spec.guests, strict=False)}


def _deal_hands(
    spec: LevelSpec, pile: Pile, options: Options, seed: str, steps: list[Step]
) -> list[Hand]:
    """Deal a hand for every room, and return them in order, the boss's last."""
    kinds, hands = CardKinds(spec.entries), []
    for number in range(1, options.rooms):
        if spec.keeper and number == options.rooms - 1:
            hands.append(pile.deal_with_leaders(number, [spec.keeper.name], "hostile"))
        else:
            hands.append(deal_ordinary_hand(pile, kinds, options, number, seed, steps))
    return [*hands, pile.deal_boss_hand(options.rooms)]


def _build_rooms(
    spec: LevelSpec, hands: Sequence[Hand], pile: Pile, options: Options, seed: str
) -> tuple[Room, ...]:
    """Build a room from each hand, with what is left of the pile as the reserve."""
    avoid = AvoidFilter(options.avoid)
    reserve = [spec.entries[name] for name in pile.cards]
    maker = RoomBuilder(spec.entries, reserve, options, avoid, seed)
    rooms = tuple(
        maker.build_room(number, hand, spec.bosses if number == len(hands) else ())
        for number, hand in enumerate(hands, 1)
    )
    if options.layout != "gauntlet":
        return rooms
    outfitter = GauntletOutfitter(spec.entries, spec.level, avoid, seed)
    return tuple(map(outfitter.outfit, rooms))


def _list_used_cards(spec: LevelSpec, pile: Pile) -> tuple[Card, ...]:
    """List the level's own cards, the spares that it borrowed, its keeper and its NPCs."""
    keepers = (spec.keeper,) if spec.keeper else ()
    return (*spec.cards, *spec.spares[: pile.borrowed], *keepers, *spec.guests)


def _list_roomless_cast(spec: LevelSpec, rooms: int, placed_guests: int) -> list[str]:
    """List the names of the NPCs, and of the keeper, for whom the level has no room."""
    names = [guest.name for guest in spec.guests[placed_guests:]]
    if spec.keeper and rooms == 1:
        names.append(spec.keeper.name)
    return names


def _find_level_roamers(spec: LevelSpec, pile: Pile) -> list[Entry]:
    """Return the monsters that may wander the level or wait in its halls."""
    reserve = [spec.entries[name] for name in pile.cards]
    cards = (*spec.cards, *spec.spares[: pile.borrowed])
    others = [spec.entries[card.name] for card in cards if card.name not in spec.bosses]
    # A campaign's reserves are too short to fill a wandering table.
    return find_roamers([*reserve, *others] if spec.stairs else reserve, others)


def _add_map(
    dungeon: Dungeon, spec: LevelSpec, cards: Sequence[Card], roamers: Sequence[Entry]
) -> Dungeon:
    """Return the dungeon with a furnished map, its rooms' exits and the steps of the carving."""
    options, seed = dungeon.options, dungeon.seed
    bare = carve_bare_map(dungeon.rooms, cards, spec.entries, options, seed, spec.stairs)
    plan, rooms = furnish_map(
        bare, dungeon.rooms, roamers, options, AvoidFilter(options.avoid), seed
    )
    return replace(dungeon, map=plan, rooms=rooms, steps=bare.steps + dungeon.steps)
