"""All that a game has changed. Its stored shape is in `saves.schema.game`."""

from dataclasses import dataclass, field
from typing import Literal

from mtg_dungeon.model.boons import Boon
from mtg_dungeon.model.dungeon import Mood
from mtg_dungeon.saves.places import Deed, ExitKey, HiddenKey, OffMapPlace, Place, RoomPlace

OUTSIDE = (OffMapPlace.TOWN, OffMapPlace.ROAD)  # the places that are on no level


@dataclass
class Foe:
    """A monster that has been placed, and what has happened to it."""

    card: str
    place: Place
    hit_points: int
    max_hit_points: int
    mood: Mood | None  # None for one that does not fight
    letter: str = ""  # what the player calls it; empty while it lies in ambush
    monster_index: int | None = None  # which of its room's monsters it is, if it is one
    token: str | None = None  # its name, if `card` summoned it
    is_wandering: bool = False
    is_spared: bool = False
    spent: list[str] = field(default_factory=list)  # the names of the limited uses that are gone

    @property
    def is_up(self) -> bool:
        """Whether it is neither slain nor spared."""
        return self.hit_points > 0 and not self.is_spared


@dataclass
class PartyProgress:
    """What the party has seen, done and gained on one level."""

    visited: list[Place] = field(default_factory=list)
    # A door is "found" if it is secret and seen, and "tried" if it has proved to be held shut.
    doors: dict[ExitKey, Literal["found", "tried", "open"]] = field(default_factory=dict)
    listened: dict[ExitKey, int] = field(default_factory=dict)  # each door's bonus on surprise
    keys: list[ExitKey] = field(default_factory=list)  # the doors whose keys the party has
    uncovered: dict[HiddenKey, Literal["found", "disarmed", "sprung"]] = field(default_factory=dict)
    done: list[Deed] = field(default_factory=list)
    foes: list[Foe] = field(default_factory=list)
    drawn: list[str] = field(default_factory=list)  # the cards that have left the reserve
    path: list[int] = field(default_factory=list)  # the gauntlet's room for each stage
    boons: dict[Boon, str] = field(default_factory=dict)  # each with what it does

    @property
    def opened_rooms(self) -> list[int]:
        """The numbers of the rooms that the party has entered, in that order."""
        return [place.number for place in self.visited if isinstance(place, RoomPlace)]


@dataclass
class GameState:
    """Where the party is, what it carries, and its progress on each level."""

    seed: str
    levels: list[PartyProgress]
    depth: int = 1
    place: Place = OffMapPlace.TOWN
    behind: ExitKey | None = None  # the exit that leads back
    left_by: Place | None = None  # where the party last left the dungeon, and will come in again
    paces: int = 0  # the time spent inside, in squares walked
    round: int = 0  # of the fight, or 0 when there is none
    draws: int = 0  # from the reserve, in this fight
    slain: int = 0
    silver: int = 0
    gold: int = 0
    pack: list[str] = field(default_factory=list)
    rolls: dict[str, int] = field(default_factory=dict)  # how many each purpose has made
