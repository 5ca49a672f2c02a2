"""All that a game has changed. It is stored, so a new field needs a default."""

from dataclasses import dataclass, field
from typing import Literal

from mtg_dungeon.model.dungeon import Mood
from mtg_dungeon.model.map import Square

# `room 3`, `hall 4 9`, or one of these. A level with no map begins at its gate.
Place = str
TOWN, ROAD, GATE = "town", "road", "gate"


def room_place(number: int) -> Place:
    return f"room {number}"


def hall_place(square: Square) -> Place:
    return f"hall {square[0]} {square[1]}"


def room_at(place: Place) -> int | None:
    return int(place[5:]) if place.startswith("room ") else None


def square_at(place: Place) -> Square | None:
    kind, *numbers = place.split()
    return (int(numbers[0]), int(numbers[1])) if kind == "hall" else None


@dataclass
class Foe:
    """A monster that has been placed. It has no `letter` while it lies in ambush."""

    card: str
    place: Place
    hit_points: int
    most: int
    mood: Mood | None
    letter: str = ""
    monster: int | None = None  # which of its room's monsters it is
    token: str | None = None  # what its card summoned
    wandering: bool = False
    spared: bool = False
    spent: list[str] = field(default_factory=list)

    @property
    def is_up(self) -> bool:
        return self.hit_points > 0 and not self.spared


@dataclass
class PartyProgress:
    """One level. Doors are named by their exits' keys, and hidden things by place and name."""

    visited: list[Place] = field(default_factory=list)
    doors: dict[str, Literal["found", "tried", "open"]] = field(default_factory=dict)
    listened: dict[str, int] = field(default_factory=dict)
    keys: list[str] = field(default_factory=list)
    uncovered: dict[str, Literal["found", "disarmed", "sprung"]] = field(default_factory=dict)
    done: list[str] = field(default_factory=list)  # what can be done only once
    foes: list[Foe] = field(default_factory=list)
    drawn: list[str] = field(default_factory=list)
    path: list[int] = field(default_factory=list)  # the gauntlet's room for each stage
    boons: dict[str, str] = field(default_factory=dict)


@dataclass
class State:
    seed: str
    levels: list[PartyProgress]
    depth: int = 1
    place: Place = TOWN
    behind: str = ""  # the key of the exit that leads back
    left_by: Place | None = None
    paces: int = 0
    round: int = 0
    draws: int = 0  # in this fight
    slain: int = 0
    silver: int = 0
    gold: int = 0
    pack: list[str] = field(default_factory=list)
    rolls: dict[str, int] = field(default_factory=dict)  # how many each purpose has made
