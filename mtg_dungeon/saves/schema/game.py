"""The stored shape of all that a game in play has changed. `play.state` explains each field."""

from typing import Literal

from pydantic import Field

from mtg_dungeon.model.boons import Boon
from mtg_dungeon.model.effects import SaveKind
from mtg_dungeon.saves.places import EndingKind, OffMapPlace
from mtg_dungeon.saves.schema.base import Stored
from mtg_dungeon.saves.schema.characters import StoredSheet
from mtg_dungeon.saves.schema.place_text import DeedText, ExitKeyText, HiddenKeyText, PlaceText
from mtg_dungeon.saves.schema.room import StoredMood
from mtg_dungeon.saves.schema.values import Count, DiceText, Number, Positive


class StoredCondition(Stored):
    """A condition, a bonus or a poison on a creature."""

    name: str
    states: list[str]
    ending: Literal["turn start", "turn end", "save", "source", "fight", "healed", "hit"]
    source: str | None = None
    turns: Number = 1
    save_kind: SaveKind | None = None
    save_dc: Number = 0
    bonus: Number = 0
    damage: Number = 0
    armor: Number = 0
    poison: DiceText | None = None
    forgets: str = ""


class StoredFighting(Stored):
    """What a fight has done to a creature."""

    conditions: list[StoredCondition] = Field(default_factory=list)
    used: dict[str, Count] = Field(default_factory=dict)
    last_used: dict[str, Count] = Field(default_factory=dict)
    waiting: list[str] = Field(default_factory=list)
    initiative: float = Field(default=0, allow_inf_nan=False)
    has_acted: bool = False
    has_reacted: bool = False
    was_hit: bool = False
    is_transformed: bool = False
    rises_with: Count = 0
    spells_cast: Count = 0
    death_clock: Count = 0
    luck: Count = 0


class StoredFight(Stored):
    """The fight that is under way."""

    is_surprised: bool = False
    is_room_roused: bool = False
    is_round_over: bool = False
    has_party_acted: bool = False
    is_run_by_hand: bool = False
    has_stood: bool = False
    morale_checks: list[str] = Field(default_factory=list)
    coming: dict[str, Count] = Field(default_factory=dict)
    fixtures: dict[str, StoredFighting] = Field(default_factory=dict)
    damage_taken: Count = 0
    party_hit_points: Count = 0


class StoredHero(Stored):
    """A character that the player has brought."""

    sheet: StoredSheet
    wounds: Count = 0
    status: Literal["up", "dying", "stable", "dead"] = "up"
    spent_spells: list[int] = Field(default_factory=list)
    spent_hit_dice: Count = 0
    fighting: StoredFighting = Field(default_factory=StoredFighting)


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
    home: Positive | None = None
    serves_until: Count | None = None
    fighting: StoredFighting | None = None
    is_away: bool = False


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
    is_boss_owed_a_turn: bool = False
    has_allies: bool = False
    trips: Count = 0
    sabotaged: list[Literal["power", "ward", "watch"]] = Field(default_factory=list)
    clues: Count = 0
    rests: Count = 0
    clock: Count = 0
    ending: EndingKind | None = None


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
    heroes: list[StoredHero] = Field(default_factory=list)
    is_surprised: bool = False
    fight: StoredFight | None = None
    helped: str | None = None
