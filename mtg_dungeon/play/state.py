"""All that a game has changed. Its stored shape is in `saves.schema.game`."""

from dataclasses import dataclass, field
from typing import Literal

from mtg_dungeon.combat.combatant import Ending
from mtg_dungeon.model.boons import Boon
from mtg_dungeon.model.dungeon import Mood
from mtg_dungeon.model.effects import SaveKind
from mtg_dungeon.model.plan import Sabotage
from mtg_dungeon.saves.places import (
    Deed,
    EndingKind,
    ExitKey,
    HiddenKey,
    OffMapPlace,
    Place,
    RoomPlace,
)
from mtg_dungeon.saves.schema.characters import Calling

OUTSIDE = (OffMapPlace.TOWN, OffMapPlace.ROAD)  # the places that are on no level


@dataclass
class KeptCondition:
    """A condition, a bonus or a poison on a creature, as the engine's `Lasting` explains it."""

    name: str
    states: list[str]
    ending: Ending
    source: str | None = None  # the key of whoever gave it, within this fight
    turns: int = 1
    save_kind: SaveKind | None = None
    save_dc: int = 0
    bonus: int = 0
    damage: int = 0
    armor: int = 0
    poison: str | None = None  # dice
    forgets: str = ""


@dataclass
class Fighting:
    """What a fight has done to a creature, besides its hit points. Actions go by their names."""

    conditions: list[KeptCondition] = field(default_factory=list)
    used: dict[str, int] = field(default_factory=dict)  # how many times each action has been
    last_used: dict[str, int] = field(default_factory=dict)  # in which round
    waiting: list[str] = field(default_factory=list)  # to recharge. A monster's are in `spent`
    initiative: float = 0
    has_acted: bool = False  # the player has chosen its action for this round
    has_reacted: bool = False
    was_hit: bool = False  # since the party has had Thick Skin
    is_transformed: bool = False
    rises_with: int = 0  # the hit points with which it gets up next round
    spells_cast: int = 0
    death_clock: int = 0
    luck: int = 0


@dataclass
class FightState:
    """What belongs to the fight that is under way, and to no one creature."""

    is_surprised: bool = False  # the party
    is_room_roused: bool = False  # the room's own monsters fight, with its fixtures and its alarm
    is_round_over: bool = False  # and the next has not begun
    has_party_acted: bool = False  # the player has dealt this round's damage by hand
    is_run_by_hand: bool = False  # it began in format 1, when the player ran the monsters
    has_stood: bool = False  # Last Stand has been used
    morale_checks: list[str] = field(default_factory=list)
    coming: dict[str, int] = field(default_factory=dict)  # each card called in, with its round
    fixtures: dict[str, Fighting] = field(default_factory=dict)  # by name
    damage_taken: int = 0
    party_hit_points: int = 0  # at its start


@dataclass
class Sheet:
    """What a player has said of a character. None stands for the ready-made one's figure."""

    name: str
    calling: Calling
    level: int | None = None
    hit_points: int | None = None
    armor_class: int | None = None
    weapon: str | None = None
    attack_bonus: int | None = None
    damage: str | None = None
    attacks: int | None = None
    is_ranged: bool | None = None
    initiative: int | None = None
    saves: dict[SaveKind, int] = field(default_factory=dict)
    spells: list[int] | None = None  # how many of each level, from the first


@dataclass
class Hero:
    """A character that the player has brought. It keeps what it has lost, as its level may rise."""

    sheet: Sheet
    wounds: int = 0
    status: Literal["up", "dying", "stable", "dead"] = "up"
    spent_spells: list[int] = field(default_factory=list)  # the level of each
    spent_hit_dice: int = 0
    fighting: Fighting = field(default_factory=Fighting)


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
    home: int | None = None  # the room whose monster it is, if it has left that room's side
    serves_until: int | None = None  # the last stage in which it fights for the party
    fighting: Fighting | None = None  # None unless it is in the fight that is under way
    is_away: bool = False  # a boss's helper, whom sabotage has drawn off

    @property
    def is_native(self) -> bool:
        """Whether it is one of the monsters in the key of the room where it is."""
        return self.monster_index is not None and self.home is None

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
    is_boss_owed_a_turn: bool = False  # for Borrowed Time
    has_allies: bool = False  # the level's rivals have been won over
    trips: int = 0  # home, while this was the deepest level of a campaign that was reached
    # A scheme that spans levels keeps these on its last.
    sabotaged: list[Sabotage] = field(default_factory=list)
    clues: int = 0
    rests: int = 0
    clock: int = 0  # the steps that it has moved
    ending: EndingKind | None = None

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
    heroes: list[Hero] = field(default_factory=list)  # none if the player runs them on paper
    is_surprised: bool = False  # the party, by the hostile monsters here
    fight: FightState | None = None
    helped: str | None = None  # the name of the campaign's faction that was given its prize
