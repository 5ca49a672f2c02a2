"""Checking a build's options, and working out the ones left to the deck."""

from collections.abc import Sequence

from mtg_dungeon.cards.model import Card
from mtg_dungeon.dice import CHAIN
from mtg_dungeon.dungeon.deck import MOST_LEVELS, default_rooms, party_level
from mtg_dungeon.dungeon.model import Options
from mtg_dungeon.english import listed
from mtg_dungeon.errors import OptionError
from mtg_dungeon.translate.rules import PUBLISHED, HouseRules

MOST_ROOMS = 500
LARGEST_PARTY = 12


def settle_options(
    cards: Sequence[Card],
    *,
    rooms: int | None,
    room_die: int | str,
    level: int | None,
    party: int,
    roll_hp: bool,
    sentient: bool,
    sideboard: bool,
    rules: HouseRules = PUBLISHED,
) -> Options:
    return Options(
        rooms=default_rooms(len(cards)) if rooms is None else checked_rooms(rooms),
        room_die=checked_die(room_die),
        level=party_level(cards) if level is None else checked_level(level),
        party=checked_party(party),
        roll_hp=roll_hp,
        sentient=sentient,
        sideboard=sideboard,
        rules=rules,
    )


def checked_rooms(rooms: int) -> int:
    return _within("--rooms", rooms, MOST_ROOMS)


def checked_level(level: int) -> int:
    return _within("--level", level, MOST_LEVELS)


def checked_party(party: int) -> int:
    return _within("--party", party, LARGEST_PARTY)


def checked_die(die: int | str) -> int:
    sides = str(die).lower().removeprefix("1d").removeprefix("d")
    if sides not in map(str, CHAIN):
        dice = listed((f"d{sides}" for sides in CHAIN), "or")
        raise OptionError(f"--room-die cannot be {die!r}. Use {dice}.")
    return int(sides)


def _within(flag: str, value: int, most: int) -> int:
    if not isinstance(value, int) or not 1 <= value <= most:
        raise OptionError(f"{flag} cannot be {value!r}. Use a whole number from 1 to {most}.")
    return value
