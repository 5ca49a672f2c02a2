"""Giving stocked rooms a map: carving it, keying its halls and finding their exits."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from string import ascii_uppercase

from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.generate.map.carver import Mark
from mtg_dungeon.generate.map.exits import ExitFinder
from mtg_dungeon.generate.map.fate import FateCard, FateCardProcedure
from mtg_dungeon.generate.map.passes import Procedure, carve_level
from mtg_dungeon.generate.map.playing_cards import PlayingCardProcedure
from mtg_dungeon.generate.map.stairs import Stairs, fit_stairs
from mtg_dungeon.generate.map.survey import BareMap, build_bare_map
from mtg_dungeon.generate.map.ways_in import fit_ways_in
from mtg_dungeon.generate.map.widening import least_area_for, measure_need, widen_rooms
from mtg_dungeon.generate.rooms.hazards import roll_hazard
from mtg_dungeon.generate.rooms.wandering import choose_band
from mtg_dungeon.model.card import Card
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Room
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.map import Map, Spot, Square
from mtg_dungeon.model.options import Options


def carve_bare_map(
    rooms: Sequence[Room],
    cards: Sequence[Card],
    entries: Mapping[str, Entry],
    options: Options,
    seed: str,
    stairs: Stairs | None = None,
) -> BareMap:
    """Carve a map by the options' layout, with space for these rooms, and no furniture."""
    fates = [
        FateCard.from_card(card, entries[card.name].level)
        for card in cards
        if options.layout == "fate"
    ]
    procedures: dict[str, Callable[[Stream], Procedure]] = {
        "cards": lambda stream: PlayingCardProcedure(stream, by_suit=False),
        "suits": lambda stream: PlayingCardProcedure(stream, by_suit=True),
        "fate": lambda stream: FateCardProcedure(stream, fates, options.rooms - 1),
    }
    least_area = least_area_for(options)
    carver = carve_level(
        options.rooms, least_area, procedures[options.layout], seed, stairs and stairs.entrance
    )
    fit_stairs(carver, stairs)
    fit_ways_in(carver)
    bare = build_bare_map(carver, options.level, seed)
    return widen_rooms(bare, [measure_need(room, options) for room in rooms])


def furnish_map(
    bare: BareMap,
    rooms: Sequence[Room],
    roamers: Sequence[Entry],
    options: Options,
    avoid: AvoidFilter,
    seed: str,
) -> tuple[Map, tuple[Room, ...]]:
    """Return the map with its halls' contents, and the rooms with their exits."""
    spots: list[Spot] = []
    for index, (square, mark) in enumerate(bare.marks):
        stream = Stream(seed, "hall", index)
        spot = _build_spot(_as_letters(len(spots)), square, mark, roamers, options, avoid, stream)
        if spot.hazard or spot.monsters:
            spots.append(spot)
    plan = replace(bare.map, spots=tuple(spots))
    plan = _shut_last_room(plan, len(rooms))
    return plan, add_exits(plan, rooms)


def _shut_last_room(plan: Map, number: int) -> Map:
    """Return the map with a door in each arch that joins the boss's room straight to another.

    Through an open arch, two fights would be one.
    """
    exits = ExitFinder(plan).list_exits(number)
    shared = {exit.door for exit in exits if not exit.by_hall}
    doors = (
        replace(door, kind="plain") if index in shared and door.kind == "arch" else door
        for index, door in enumerate(plan.doors)
    )
    return replace(plan, doors=tuple(doors))


def add_exits(plan: Map, rooms: Sequence[Room]) -> tuple[Room, ...]:
    """Return the rooms, each with its exits and the rooms whose monsters would hear a fight."""
    bearings = ExitFinder(plan)
    listening = {room.number for room in rooms if room.mood}
    return tuple(
        replace(
            room,
            exits=bearings.list_exits(room.number),
            heard_in=bearings.find_listeners(room.number, listening),
        )
        for room in rooms
    )


def _build_spot(
    letter: str,
    square: Square,
    mark: Mark,
    roamers: Sequence[Entry],
    options: Options,
    avoid: AvoidFilter,
    stream: Stream,
) -> Spot:
    """Return the band of monsters, pit or trap that a mark in a hall calls for."""
    if mark.kind == "monsters" and roamers:
        return Spot(letter, *square, "monsters", monsters=choose_band(mark.number, roamers, stream))
    is_pit = mark.kind == "pit" and not avoid.is_avoided("pit")
    hazard = roll_hazard(options, avoid, stream, pit=is_pit, color=mark.color)
    return Spot(letter, *square, "pit" if is_pit else "trap", hazard)


def _as_letters(index: int) -> str:
    """Return the label for an index from 0: A to Z, then AA, AB and so on."""
    before, last = divmod(index, len(ascii_uppercase))
    return (_as_letters(before - 1) if before else "") + ascii_uppercase[last]
