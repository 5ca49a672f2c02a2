"""The options of a build: their names, their defaults and the values that they allow."""

import datetime
import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any, Literal, TypedDict, cast, get_args

from mtg_dungeon.english import listed
from mtg_dungeon.errors import OptionError
from mtg_dungeon.model.dice import CHAIN
from mtg_dungeon.model.house_rules import NO_PARTY_LEVEL, PUBLISHED, HouseRules

System = Literal["d20", "5e", "ose", "dcc", "shadowdark"]
Layout = Literal["cards", "suits", "fate", "gauntlet", "none"]
Stock = Literal["deal", "classic", "ose"]

MOST_LEVELS = 20  # of a character
MOST_ROOMS = 500
MOST_HOURS = 24
LARGEST_PARTY = 12
DEEPEST_CAMPAIGN = 10
DEFAULT_FIGHTS, MOST_FIGHTS = 300, 100_000  # that `simulate` runs of each room


@dataclass(frozen=True, slots=True)
class Request:
    """The options of a build as they are asked for. The API and the flags take these defaults."""

    rooms: int | None = None  # None leaves it to the deck's size
    room_die: int = 6  # the sides of the die of cards that a room is dealt
    level: int | None = None  # the party's; None finds the one that the dungeon suits
    party: int = 4
    roll_hp: bool = False
    sentient: bool = False
    sideboard: bool = False
    rules: HouseRules = PUBLISHED
    layout: Layout = "cards"
    stock: Stock = "deal"
    avoid: tuple[str, ...] = ()
    system: System = "d20"
    balance: bool = False
    literal: bool = False  # abilities word for word, in place of moves
    hours: float | None = None  # of play, which then decide the number of rooms

    def settle(self, *, rooms: int, level: int) -> "Options":
        """Return these options with the two that the deck may decide filled in."""
        asked = {field.name: getattr(self, field.name) for field in fields(self)}
        asked.update(rooms=rooms, level=level)
        return Options(**asked)


@dataclass(frozen=True, slots=True)
class Options(Request):
    """The options that a dungeon was built with, none of them left open."""

    rooms: int = 1
    level: int = NO_PARTY_LEVEL


DEFAULTS = Request()


class Choices(TypedDict, total=False):
    """The types in which a caller may give `Request`'s options, before they are checked."""

    rooms: int | None
    room_die: int | str
    level: int | None
    party: int
    roll_hp: bool
    sentient: bool
    sideboard: bool
    layout: str
    stock: str
    avoid: Sequence[str]
    system: str
    balance: bool | None  # None tunes only the gauntlet, and a dungeon that is sized by hours
    literal: bool
    hours: float | None


def check_choices(choices: Choices, rules: HouseRules = PUBLISHED) -> Request:
    """Return the request that a caller's choices make.

    Raises `OptionError` for a value that cannot be used, and `TypeError` for an unknown name.
    """
    checked = {name: check_option(name, value) for name, value in choices.items()}
    request = Request(**checked, rules=rules)
    is_gauntlet = request.layout == "gauntlet"
    if is_gauntlet and request.stock != "deal":
        raise OptionError(
            "The gauntlet has a table of its own. Use it without --stock.",
            plain="A gauntlet fills its own rooms. Pick another map, or cards in every room.",
        )
    if request.hours and request.rooms:
        raise OptionError(
            "--hours sets the number of rooms. Use it or --rooms, not both.",
            plain="Give the time to play or the number of rooms, not both.",
        )
    if choices.get("balance") is None:
        return replace(request, balance=is_gauntlet or request.hours is not None)
    return request


def check_option(name: str, value: Any) -> Any:
    """Return one option's value in its plain form, or raise `OptionError`."""
    check = _CHECKS.get(name)
    is_left_open = value is None and getattr(DEFAULTS, name, None) is None
    return value if check is None or is_left_open else check(value)


def check_system(system: str) -> System:
    """Return the game that `--system` names, or raise `OptionError`."""
    return cast(System, _check_one_of("--system", system, get_args(System)))


def check_level(level: int) -> int:
    """Return a party's level, or raise `OptionError`."""
    return _check_count("--level", level, MOST_LEVELS)


def check_party(party: int) -> int:
    """Return a party's size, or raise `OptionError`."""
    return _check_count("--party", party, LARGEST_PARTY)


def check_campaign_levels(levels: int) -> int:
    """Return how many levels a campaign is to have, or raise `OptionError`."""
    return _check_count("--levels", levels, DEEPEST_CAMPAIGN)


def check_fights(fights: int) -> int:
    """Return how many times to run each fight, or raise `OptionError`."""
    return _check_count("--fights", fights, MOST_FIGHTS)


def choose_seed(seed: str | int | None, daily: bool = False) -> str:
    """Return the seed given, today's date if `daily`, or else a random one.

    Raises `OptionError` if both a seed and `daily` are given.
    """
    if daily and seed is not None:
        raise OptionError("--daily is a seed of its own. Use it or --seed, not both.")
    if daily:
        return datetime.date.today().isoformat()
    return str(random.SystemRandom().randrange(10**6) if seed is None else seed)


def _check_avoid(words: str | Sequence[str]) -> tuple[str, ...]:
    """Return the words to avoid, trimmed, or raise `OptionError` if one has no letter or digit."""
    words = [words] if isinstance(words, str) else words
    if not all(any(letter.isalnum() for letter in word) for word in words):
        raise OptionError(
            "--avoid needs a word. Use it like this: --avoid spider",
            plain="Each word to keep out needs a letter or a digit.",
        )
    return tuple(word.strip() for word in words)


def _check_die(die: int | str) -> int:
    """Return the sides of a die of the chain, given as 6, "d6" or "1d6", or raise `OptionError`."""
    sides = str(die).lower().removeprefix("1d").removeprefix("d")
    if sides not in map(str, CHAIN):
        dice = listed((f"d{sides}" for sides in CHAIN), "or")
        raise OptionError(
            f"--room-die cannot be {die!r}. Use {dice}.",
            plain=f"Cards cannot be dealt with that die. Use {dice}.",
        )
    return int(sides)


def _check_count(flag: str, value: int, most: int) -> int:
    """Return a whole number from 1 to `most`, or raise an `OptionError` that names the flag."""
    if not isinstance(value, int) or not 1 <= value <= most:
        raise OptionError(f"{flag} cannot be {value!r}. Use a whole number from 1 to {most}.")
    return value


def _check_hours(hours: float) -> float:
    """Return the length of a sitting, or raise `OptionError`."""
    if not isinstance(hours, int | float) or not 1 <= hours <= MOST_HOURS:
        raise OptionError(f"--hours cannot be {hours!r}. Use a number from 1 to {MOST_HOURS}.")
    return float(hours)


def _check_one_of(flag: str, value: str, choices: Sequence[str]) -> str:
    """Return one of `choices` in lower case, or raise an `OptionError` that names the flag."""
    if str(value).lower() not in choices:
        raise OptionError(f"{flag} cannot be {value!r}. Use {listed(choices, 'or')}.")
    return value.lower()


_CHECKS: Mapping[str, Callable[[Any], object]] = {
    "rooms": lambda rooms: _check_count("--rooms", rooms, MOST_ROOMS),
    "room_die": _check_die,
    "hours": _check_hours,
    "level": check_level,
    "party": check_party,
    "fights": check_fights,
    "layout": lambda layout: _check_one_of("--layout", layout, get_args(Layout)),
    "stock": lambda stock: _check_one_of("--stock", stock, get_args(Stock)),
    "avoid": _check_avoid,
    "system": check_system,
    **dict.fromkeys(("roll_hp", "sentient", "sideboard", "balance", "literal"), bool),
}
