"""How a dungeon's fights and its whole day go, as the fight engine finds them."""

from dataclasses import dataclass
from typing import Literal

from mtg_dungeon.model.options import System

Grade = Literal["trivial", "easy", "moderate", "hard", "deadly"]
Shortfall = Literal["too hard", "too easy", "boss outdone"]  # an aim that --balance missed


@dataclass(frozen=True, slots=True)
class Odds:
    """How one fight goes for a rested party, on average. The first three run from 0 to 1."""

    won: float
    death: float  # the chance that at least one character dies
    hp_lost: float  # of all of the party's, less what it heals in the fight
    rounds: float


@dataclass(frozen=True, slots=True)
class Rating:
    """A room's difficulty for the party that the dungeon was built for."""

    grade: Grade
    basis: str = ""  # the game's own measure of it, if it has one: "450 XP"
    warning: str | None = None  # what the odds miss
    odds: Odds | None = None  # None in a save of format 1


@dataclass(frozen=True, slots=True)
class Alarm:
    """Those who come from another room to the noise of a fight."""

    room: int
    monsters: tuple[str, ...]  # their ids
    round: int  # at whose start they arrive


@dataclass(frozen=True, slots=True)
class Day:
    """How the whole way to the boss goes, with wandering monsters and rests."""

    cleared: float  # the chance that the party beats the boss
    route: tuple[int, ...]  # the rooms that it is likely to see, in order; none in a gauntlet
    rests_after: tuple[int, ...] = ()
    full_rests_after: tuple[int, ...] = ()  # those that restore everything
    shortfall: Shortfall | None = None


@dataclass(frozen=True, slots=True)
class RoomForecast(Odds):
    """How one room's fight or trap goes."""

    number: int
    name: str
    grade: Grade
    is_trap: bool
    is_boss: bool


@dataclass(frozen=True, slots=True)
class Forecast:
    """How one level goes for one party: each room when the party is rested, and the whole day."""

    title: str
    system: System
    level: int
    party: int
    fights: int  # that each figure rests on
    rooms: tuple[RoomForecast, ...]
    day: Day
    # Each room of the route, with the share of its hit points that a party has if it gets past.
    left: tuple[tuple[int, float], ...]


@dataclass(frozen=True, slots=True)
class Forecasts:
    """The forecasts of a campaign's levels, from the top."""

    levels: tuple[Forecast, ...]
