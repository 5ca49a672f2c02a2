"""The values by which a game in play names places, exits, hidden things and past deeds.

They are here, below `play`, because a stored game is read straight into them.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Literal

from mtg_dungeon.model.map import Square


@dataclass(frozen=True, slots=True)
class RoomPlace:
    """A room of the level, by its number."""

    number: int


@dataclass(frozen=True, slots=True)
class HallPlace:
    """One square of a hall."""

    square: Square


class OffMapPlace(Enum):
    """A place that is on no map."""

    TOWN = "town"
    ROAD = "road"  # between the town and the dungeon
    GATE = "gate"  # where a level that has no map begins


Place = RoomPlace | HallPlace | OffMapPlace


@dataclass(frozen=True, slots=True)
class DoorKey:
    """A door of the map, by its index in the map's doors. It is the same from both sides."""

    index: int


# An exit that leads off the level, or along the road. "rear" is the second way in.
Passage = Literal["in", "rear", "home", "out", "up", "down"]
# What tells one exit of a place from the others. Any other exit goes by the place it leads to.
ExitKey = DoorKey | Passage | Place


@dataclass(frozen=True, slots=True)
class HiddenKey:
    """A trap or other hidden thing, by where it is."""

    place: Place
    name: str | None = None  # a square of hall holds only one, which needs no name


# How the party has ended a scheme.
EndingKind = Literal["force", "secret", "talk"]

DeedKind = Literal[
    "loot", "challenge", "keyhole", "boss", "buy", "talk", "secret", "smash", "coin", "rest",
    "look", "answer", "parley",
    "morale",  # which only a game of format 1 recorded
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Deed:
    """Something that can happen only once in a place."""

    place: Place
    kind: DeedKind
    subject: str | None = None  # the ware, figure, fixture or feature that it was done to
