"""Checking a build's options."""

import datetime
import random
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypedDict, cast, get_args

from mtg_dungeon.english import listed
from mtg_dungeon.errors import OptionError
from mtg_dungeon.model.dice import CHAIN
from mtg_dungeon.model.house_rules import PUBLISHED, HouseRules

System = Literal["d20", "5e", "ose", "dcc", "shadowdark"]
Layout = Literal["cards", "suits", "fate", "gauntlet", "none"]
Stock = Literal["deal", "classic", "ose"]

MOST_LEVELS = 20
MOST_ROOMS = 500
LARGEST_PARTY = 12
DEEPEST = 10


@dataclass(frozen=True, slots=True)
class Options:
    """What a dungeon was built with, each default worked out."""

    rooms: int
    room_die: int
    level: int
    party: int
    roll_hp: bool = False
    sentient: bool = False
    sideboard: bool = False
    rules: HouseRules = PUBLISHED
    layout: Layout = "cards"
    stock: Stock = "deal"
    avoid: tuple[str, ...] = ()
    system: System = "d20"
    balance: bool = False


class Request(NamedTuple):
    """`Options` as they are asked for, where None leaves one to the deck."""

    rooms: int | None
    room_die: int
    level: int | None
    party: int
    roll_hp: bool
    sentient: bool
    sideboard: bool
    rules: HouseRules
    layout: Layout
    stock: Stock
    avoid: tuple[str, ...]
    system: System
    balance: bool

    def settle(self, *, rooms: int, level: int) -> Options:
        """Return these options with the two that the deck may decide filled in."""
        return Options(**self._replace(rooms=rooms, level=level)._asdict())


class Choices(TypedDict, total=False):
    rooms: int | None
    layout: str
    stock: str
    avoid: Sequence[str]
    room_die: int | str
    level: int | None
    party: int
    system: str
    balance: bool | None
    roll_hp: bool
    sentient: bool
    sideboard: bool


def checked_request(
    rules: HouseRules,
    *,
    rooms: int | None = None,
    layout: str = "cards",
    stock: str = "deal",
    avoid: Sequence[str] = (),
    room_die: int | str = 6,
    level: int | None = None,
    party: int = 4,
    system: str = "d20",
    balance: bool | None = None,
    roll_hp: bool = False,
    sentient: bool = False,
    sideboard: bool = False,
) -> Request:
    is_gauntlet = checked_layout(layout) == "gauntlet"
    if is_gauntlet and checked_stock(stock) != "deal":
        raise OptionError("The gauntlet has a table of its own. Use it without --stock.")
    return Request(
        rooms=None if rooms is None else checked_rooms(rooms),
        room_die=checked_die(room_die),
        level=None if level is None else checked_level(level),
        party=checked_party(party),
        roll_hp=roll_hp,
        sentient=sentient,
        sideboard=sideboard,
        rules=rules,
        layout=checked_layout(layout),
        stock=checked_stock(stock),
        avoid=checked_avoid(avoid),
        system=checked_system(system),
        balance=is_gauntlet if balance is None else balance,
    )


def checked_system(system: str) -> System:
    return cast(System, _one_of("--system", system, get_args(System)))


def checked_layout(layout: str) -> Layout:
    return cast(Layout, _one_of("--layout", layout, get_args(Layout)))


def checked_stock(stock: str) -> Stock:
    return cast(Stock, _one_of("--stock", stock, get_args(Stock)))


def checked_avoid(words: str | Sequence[str]) -> tuple[str, ...]:
    words = [words] if isinstance(words, str) else words
    if not all(any(letter.isalnum() for letter in word) for word in words):
        raise OptionError("--avoid needs a word. Use it like this: --avoid spider")
    return tuple(word.strip() for word in words)


def chosen_seed(seed: str | int | None, daily: bool) -> str:
    if daily and seed is not None:
        raise OptionError("--daily is a seed of its own. Use it or --seed, not both.")
    if daily:
        return datetime.date.today().isoformat()
    return str(random.SystemRandom().randrange(10**6) if seed is None else seed)


def checked_rooms(rooms: int) -> int:
    return _within("--rooms", rooms, MOST_ROOMS)


def checked_level(level: int) -> int:
    return _within("--level", level, MOST_LEVELS)


def checked_levels(levels: int) -> int:
    return _within("--levels", levels, DEEPEST)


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


def _one_of(flag: str, value: str, choices: Sequence[str]) -> str:
    if str(value).lower() not in choices:
        raise OptionError(f"{flag} cannot be {value!r}. Use {listed(choices, 'or')}.")
    return value.lower()
