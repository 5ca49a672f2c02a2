"""A finished dungeon. It holds all that any page needs, so its JSON is the save file."""

from dataclasses import dataclass
from typing import Literal

from mtg_dungeon.cards.deck import Problem
from mtg_dungeon.cards.model import Card
from mtg_dungeon.translate.entry import Entry
from mtg_dungeon.translate.rules import PUBLISHED, HouseRules

FORMAT_VERSION = 1

Mood = Literal["passive", "wary", "hostile"]
Role = Literal[
    "trap", "quality", "scroll", "shrine", "blessing", "curse",
    "feature", "glyph", "treasure", "curiosity",
]  # fmt: skip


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


@dataclass(frozen=True, slots=True)
class Monster:
    """One monster. `block` indexes its room's blocks; `gear` and `spells` name cards."""

    id: str
    name: str
    block: int
    hit_points: int
    gear: tuple[str, ...] = ()
    spells: tuple[str, ...] = ()
    boosted_by: tuple[str, ...] = ()
    boss: bool = False


@dataclass(frozen=True, slots=True)
class Trap:
    sign: str
    trigger: str
    dc: int
    reset: str


@dataclass(frozen=True, slots=True)
class Furnishing:
    """A card that no monster carries, and the part that it plays in its room."""

    name: str
    role: Role
    note: str
    count: int = 1
    trap: Trap | None = None


@dataclass(frozen=True, slots=True)
class Hoard:
    """Gems and jewellery are listed by their value in gold; `item` names a card of the reserve."""

    silver: int
    gold: int = 0
    gems: tuple[int, ...] = ()
    jewellery: tuple[int, ...] = ()
    item: str | None = None


@dataclass(frozen=True, slots=True)
class HarderFight:
    hit_points: int
    bodyguard: str | None


@dataclass(frozen=True, slots=True)
class Room:
    """`blocks` are its monsters' stat blocks as they stand here, gear and bonuses counted in."""

    number: int
    name: str
    roll: int
    cards: tuple[str, ...]
    reshuffled: bool = False
    monsters: tuple[Monster, ...] = ()
    blocks: tuple[Entry, ...] = ()
    mood: Mood | None = None
    want: str | None = None
    furnishings: tuple[Furnishing, ...] = ()
    hoard: Hoard | None = None
    harder: HarderFight | None = None
    draws: tuple[str, ...] = ()  # the reserve's cards that its abilities would draw


@dataclass(frozen=True, slots=True, kw_only=True)
class Dungeon:
    """`set_aside` holds the spare copies of legends, each of which appears only once."""

    format_version: int = FORMAT_VERSION
    title: str
    seed: str
    boss: str | None
    options: Options
    rooms: tuple[Room, ...]
    reserve: tuple[str, ...]
    set_aside: tuple[str, ...] = ()
    problems: tuple[Problem, ...] = ()
    entries: tuple[Entry, ...]
    cards: tuple[Card, ...]
    map: None = None
