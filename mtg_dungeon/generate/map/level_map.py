"""Giving stocked rooms a map: carving it, keying its halls and furnishing its rooms."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from string import ascii_uppercase
from typing import cast

from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.generate.map.carver import Mark
from mtg_dungeon.generate.map.decor import furnished
from mtg_dungeon.generate.map.exits import Bearings
from mtg_dungeon.generate.map.fate import FateCard, FateCards
from mtg_dungeon.generate.map.passes import Procedure, carve
from mtg_dungeon.generate.map.playing_cards import PlayingCards
from mtg_dungeon.generate.map.stairs import Stairs, fit_stairs
from mtg_dungeon.generate.map.survey import Survey, survey
from mtg_dungeon.generate.rooms.hazards import roll_hazard
from mtg_dungeon.generate.rooms.tables.hazards import (
    DECOR_OF_LARGE_ROOMS,
    DECOR_OF_PLACES,
    DECOR_OF_ROLES,
    DECOR_WORDS,
)
from mtg_dungeon.generate.rooms.wandering import band_of
from mtg_dungeon.model.card import Card
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Room
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.map import Chamber, DecorKind, Map, Spot, Square
from mtg_dungeon.model.options import Options

SQUARES_TO_SPARE = 4  # besides one for each card that a room can be dealt, for the party


def lay_out(
    cards: Sequence[Card],
    entries: Mapping[str, Entry],
    options: Options,
    seed: str,
    stairs: Stairs | None = None,
) -> Survey:
    """The bare map, which does not depend on the deal."""
    fates = [
        FateCard.of(card, entries[card.name].level) for card in cards if options.layout == "fate"
    ]
    procedures: dict[str, Callable[[Stream], Procedure]] = {
        "cards": lambda stream: PlayingCards(stream, by_suit=False),
        "suits": lambda stream: PlayingCards(stream, by_suit=True),
        "fate": lambda stream: FateCards(stream, fates, options.rooms - 1),
    }
    least_area = options.room_die + SQUARES_TO_SPARE
    carver = carve(
        options.rooms, least_area, procedures[options.layout], seed, stairs and stairs.entrance
    )
    if stairs:
        fit_stairs(carver, stairs)
    return survey(carver, options.level, seed)


def dress(
    bare: Survey,
    rooms: Sequence[Room],
    roamers: Sequence[Entry],
    level: int,
    veil: AvoidFilter,
    seed: str,
) -> tuple[Map, tuple[Room, ...]]:
    """The map with its furniture and hall keys, and the rooms with their exits."""
    doors = {(door.x, door.y) for door in bare.map.doors}
    chambers = tuple(
        _furnished(chamber, room, doors, veil, seed)
        for chamber, room in zip(bare.map.chambers, rooms, strict=True)
    )
    spots: list[Spot] = []
    for index, (square, mark) in enumerate(bare.marks):
        stream = Stream(seed, "hall", index)
        spot = _spot(_letter(len(spots)), square, mark, roamers, level, veil, stream)
        spots += [spot] if spot.hazard or spot.monsters else []
    plan = replace(bare.map, chambers=chambers, spots=tuple(spots))
    return plan, _placed(plan, rooms)


def refurnished(
    plan: Map, rooms: Sequence[Room], number: int, veil: AvoidFilter, seed: str
) -> tuple[Map, tuple[Room, ...]]:
    """As `dress`, after one room has been dealt again."""
    doors = {(door.x, door.y) for door in plan.doors}
    chambers = list(plan.chambers)
    chambers[number - 1] = _furnished(chambers[number - 1], rooms[number - 1], doors, veil, seed)
    plan = replace(plan, chambers=tuple(chambers))
    return plan, _placed(plan, rooms)


def _furnished(
    chamber: Chamber, room: Room, doors: set[Square], veil: AvoidFilter, seed: str
) -> Chamber:
    stream = Stream(seed, "decor", room.number)
    return furnished(chamber, _decor(room, chamber, veil), doors, stream)


def _placed(plan: Map, rooms: Sequence[Room]) -> tuple[Room, ...]:
    bearings = Bearings(plan)
    listening = {room.number for room in rooms if room.mood}
    return tuple(
        replace(
            room,
            exits=bearings.exits(room.number),
            heard_in=bearings.heard_in(room.number, listening),
        )
        for room in rooms
    )


def _decor(room: Room, chamber: Chamber, veil: AvoidFilter) -> list[DecorKind]:
    """What the key speaks of comes first, and a trap last: it must not move what players see."""
    kinds = ["dais"] * (room.holds == "boss") + ["chest"] * bool(room.hoard)
    kinds += (DECOR_OF_ROLES[f.role] for f in room.furnishings if f.role in DECOR_OF_ROLES)
    kinds += (kind for kind, places in DECOR_OF_PLACES.items() if room.place in places.split(","))
    area = chamber.width * chamber.height
    kinds += (kind for least, kind in DECOR_OF_LARGE_ROOMS if area >= least)
    kinds += ["trap"] * bool(room.hazard)
    shown = (kind for kind in dict.fromkeys(kinds) if not veil.hides(DECOR_WORDS.get(kind)))
    order = {"dais": 0, "pillar": 1, "trap": 3}
    return cast(list[DecorKind], sorted(shown, key=lambda kind: order.get(kind, 2)))


def _spot(
    letter: str,
    square: Square,
    mark: Mark,
    roamers: Sequence[Entry],
    level: int,
    veil: AvoidFilter,
    stream: Stream,
) -> Spot:
    if mark.kind == "monsters" and roamers:
        return Spot(letter, *square, "monsters", monsters=band_of(mark.number, roamers, stream))
    is_pit = mark.kind == "pit" and not veil.hides("pit")
    hazard = roll_hazard(level, veil, stream, pit=is_pit, color=mark.color)
    return Spot(letter, *square, "pit" if is_pit else "trap", hazard)


def _letter(index: int) -> str:
    before, last = divmod(index, len(ascii_uppercase))
    return (_letter(before - 1) if before else "") + ascii_uppercase[last]
