"""The stored shape of a room, and of all that it holds."""

from typing import Literal

from pydantic import Field

from mtg_dungeon.saves.schema.base import Stored
from mtg_dungeon.saves.schema.entry import StoredEntry
from mtg_dungeon.saves.schema.map import StoredDecorKind, StoredDirection, StoredHazard
from mtg_dungeon.saves.schema.plan import StoredPieceRole
from mtg_dungeon.saves.schema.values import Count, Name, Number, Positive, Share

MAX_COPIES = 1000  # play puts each copy in the pack

StoredMood = Literal["passive", "wary", "hostile"]


class StoredMonster(Stored):
    """One monster of a room."""

    id: Name
    name: Name
    block: int
    hit_points: Positive
    gear: tuple[str, ...] = ()
    spells: tuple[str, ...] = ()
    boosted_by: tuple[str, ...] = ()
    boss: bool = False
    change: str | None = None


class StoredTrap(Stored):
    """The workings of a card that serves as a trap."""

    sign: str
    trigger: str
    dc: Number
    reset: str
    cue: str = ""
    way_round: str = ""


class StoredFurnishing(Stored):
    """A card that no monster carries."""

    name: Name
    role: Literal[
        "trap", "quality", "scroll", "shrine", "blessing", "curse", "feature", "glyph",
        "treasure", "curiosity",
    ]  # fmt: skip
    note: str
    count: int = Field(default=1, ge=1, le=MAX_COPIES)
    trap: StoredTrap | None = None


class StoredConsumable(Stored):
    """A potion or a scroll that is no card."""

    name: Name
    effect: str


class StoredHoard(Stored):
    """A room's treasure."""

    silver: Count
    gold: Count = 0
    gems: tuple[Count, ...] = ()
    jewellery: tuple[Count, ...] = ()
    item: str | None = None
    consumables: tuple[StoredConsumable, ...] = ()


class StoredHarderFight(Stored):
    """Ways to strengthen the boss's room."""

    hit_points: Count
    bodyguard: str | None


class StoredExit(Stored):
    """A door of a room, and what lies beyond it."""

    side: StoredDirection
    door: int
    by_hall: bool
    rooms: tuple[int, ...] = ()
    ways: tuple[str, ...] = ()
    spots: tuple[str, ...] = ()


class StoredOffer(Stored):
    """A boon, or something for sale."""

    name: Name
    text: str | None = None
    price_gp: Count | None = None


class StoredChallenge(Stored):
    """An obstacle, and the ways past it."""

    obstacle: str
    ways: tuple[tuple[Name, Number], ...] = Field(min_length=1)
    failure: str


class StoredSaying(Stored):
    """A card's flavour text, and where it is met."""

    card: str
    setting: str
    words: str


class StoredOdds(Stored):
    """How a fight goes, on average."""

    won: Share
    death: Share
    hp_lost: Share
    rounds: float = Field(ge=0, le=1000)


class StoredAlarm(Stored):
    """Those who come to a room's fight."""

    room: Positive
    monsters: tuple[str, ...]
    round: Positive


class StoredRating(Stored):
    """How hard a room is."""

    grade: Literal["trivial", "easy", "moderate", "hard", "deadly"]
    basis: str = ""
    warning: str | None = None
    odds: StoredOdds | None = None


class StoredFeature(Stored):
    """Something in a room that can be meddled with."""

    name: Name
    text: str
    kind: StoredPieceRole | Literal["card", "trap", "treasure", "key", "reckoning", "note"] = "note"
    cue: str = ""
    rooms: tuple[Positive, ...] = ()
    decor: StoredDecorKind | None = None
    box: str = ""
    sight: str = ""
    shown: str = ""
    earned: str = ""
    is_hidden: bool = False


class StoredRoom(Stored):
    """One room of a dungeon."""

    number: int
    name: Name
    roll: Count
    cards: tuple[str, ...]
    reshuffled: bool = False
    monsters: tuple[StoredMonster, ...] = ()
    blocks: tuple[StoredEntry, ...] = ()
    mood: StoredMood | None = None
    want: str | None = None
    furnishings: tuple[StoredFurnishing, ...] = ()
    hoard: StoredHoard | None = None
    harder: StoredHarderFight | None = None
    draws: tuple[str, ...] = ()
    holds: Literal[
        "cards", "boss", "monsters", "trap", "weird", "nothing", "passive", "wary",
        "hostile", "treasure", "rest", "shop", "boon",
    ] = "cards"  # fmt: skip
    place: str = ""
    note: str | None = None
    hazard: StoredHazard | None = None
    offers: tuple[StoredOffer, ...] = ()
    challenge: StoredChallenge | None = None
    exits: tuple[StoredExit, ...] = ()
    heard_in: tuple[int, ...] = ()
    read_aloud: str = ""
    tactics: str | None = None
    saying: StoredSaying | None = None
    rating: StoredRating | None = None
    held_back: tuple[str, ...] = ()
    rerolls: Count = 0
    guest: str | None = None
    things: tuple[StoredEntry, ...] = ()
    alarm: StoredAlarm | None = None
    features: tuple[StoredFeature, ...] = ()
    sign: str = ""
    way_round: str | None = None
    fakes: tuple[str, ...] = ()
