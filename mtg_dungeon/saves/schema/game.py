"""The stored shape of all that a game in play has changed. `play.state` explains each field."""

from typing import Literal

from pydantic import Field

from mtg_dungeon.model.boons import Boon
from mtg_dungeon.saves.places import OffMapPlace
from mtg_dungeon.saves.schema.base import Stored
from mtg_dungeon.saves.schema.place_text import DeedText, ExitKeyText, HiddenKeyText, PlaceText
from mtg_dungeon.saves.schema.room import StoredMood
from mtg_dungeon.saves.schema.values import Count, Number, Positive


class StoredFoe(Stored):
    """A monster that has been placed."""

    card: str
    place: PlaceText
    hit_points: Number
    most: Positive = Field(alias="max_hit_points")
    mood: StoredMood | None
    letter: str = ""
    monster: int | None = Field(default=None, alias="monster_index")
    token: str | None = None
    wandering: bool = Field(default=False, alias="is_wandering")
    spared: bool = Field(default=False, alias="is_spared")
    spent: list[str] = Field(default_factory=list)


class StoredProgress(Stored):
    """What the party has done on one level."""

    visited: list[PlaceText] = Field(default_factory=list)
    doors: dict[ExitKeyText, Literal["found", "tried", "open"]] = Field(default_factory=dict)
    listened: dict[ExitKeyText, int] = Field(default_factory=dict)
    keys: list[ExitKeyText] = Field(default_factory=list)
    uncovered: dict[HiddenKeyText, Literal["found", "disarmed", "sprung"]] = Field(
        default_factory=dict
    )
    done: list[DeedText] = Field(default_factory=list)
    foes: list[StoredFoe] = Field(default_factory=list)
    drawn: list[str] = Field(default_factory=list)
    path: list[int] = Field(default_factory=list)
    boons: dict[Boon, str] = Field(default_factory=dict)


class StoredState(Stored):
    """Where the party is, what it carries, and its progress on each level."""

    seed: str
    levels: list[StoredProgress]
    depth: int = 1
    place: PlaceText = OffMapPlace.TOWN
    behind: ExitKeyText = None
    left_by: PlaceText | None = None
    paces: Count = 0
    round: Count = 0
    draws: Count = 0
    slain: Count = 0
    silver: Number = 0
    gold: Number = 0  # the party may spend gold of its own
    pack: list[str] = Field(default_factory=list)
    rolls: dict[str, int] = Field(default_factory=dict)
