"""The stored shapes of a dungeon and a campaign, each of which is a whole save."""

from typing import Literal

from pydantic import Field

from mtg_dungeon.model.dungeon import FORMAT_VERSION
from mtg_dungeon.saves.schema.base import Stored
from mtg_dungeon.saves.schema.entry import StoredCard, StoredEntry, StoredProblem
from mtg_dungeon.saves.schema.map import StoredMap
from mtg_dungeon.saves.schema.options import StoredOptions
from mtg_dungeon.saves.schema.own import StoredOwn
from mtg_dungeon.saves.schema.plan import StoredPlan, StoredSpot
from mtg_dungeon.saves.schema.room import StoredRoom
from mtg_dungeon.saves.schema.values import Few, Name, Positive, Share


class StoredRumour(Stored):
    """Something that is said of the dungeon."""

    text: str
    true: bool
    room: int | None = None


class StoredPassage(Stored):
    """A named paragraph of the first or the last page."""

    name: Name
    text: str
    rooms: tuple[Positive, ...] = ()
    steps: Few = 0


class StoredLore(Stored):
    """What the adventure is about."""

    theme: str
    setting: str
    hook: str
    aim: str
    rumours: tuple[StoredRumour, ...]
    scheme: str = ""
    briefing: tuple[StoredPassage, ...] = ()
    clock: tuple[str, ...] = ()
    rests_a_step: Positive = 1
    endings: tuple[StoredPassage, ...] = ()
    aftermath: tuple[str, ...] = ()


class StoredWanderer(Stored):
    """A wandering monster."""

    name: Name
    doing: str


class StoredStep(Stored):
    """A draw or a roll that shaped the dungeon."""

    drawn: str | None
    result: str
    room: int | None = None


class StoredTier(Stored):
    """A level's place in its campaign."""

    depth: Positive
    site: str
    town: str
    above: str | None = None
    is_last: bool = True
    keeper: str | None = None
    namesakes: tuple[str, ...] = ()


class StoredDay(Stored):
    """How the whole way to the boss goes."""

    cleared: Share
    route: tuple[Positive, ...]
    rests_after: tuple[Positive, ...] = ()
    full_rests_after: tuple[Positive, ...] = ()
    shortfall: Literal["too hard", "too easy", "boss outdone"] | None = None


class StoredDungeon(Stored):
    """A saved dungeon, or one level of a saved campaign."""

    format_version: int = FORMAT_VERSION
    title: Name
    deck_name: str = ""
    seed: str
    boss: str | None
    lore: StoredLore | None = None
    options: StoredOptions
    rooms: tuple[StoredRoom, ...]
    reserve: tuple[str, ...]
    set_aside: tuple[str, ...] = ()
    problems: tuple[StoredProblem, ...] = ()
    entries: tuple[StoredEntry, ...]
    cards: tuple[StoredCard, ...]
    wanderers: tuple[StoredWanderer, ...] = ()
    roamers: tuple[StoredEntry, ...] = ()
    map: StoredMap | None = None
    stages: tuple[tuple[int, ...], ...] = ()
    steps: tuple[StoredStep, ...] = ()
    tier: StoredTier | None = None
    day: StoredDay | None = None
    plan: StoredPlan | None = None
    own: StoredOwn = Field(default_factory=StoredOwn)


class StoredFigure(Stored):
    """One of a campaign's cast."""

    name: Name
    called: Name
    part: Literal["villain", "mini-boss", "NPC"]
    depth: int
    room: int | None
    look: str
    want: str
    secret: str
    tie: str
    meeting: str = ""
    promoted: bool = False
    short_name: str = ""


class StoredFaction(Stored):
    """A side that can be helped or crossed."""

    name: Name
    who: str
    stance: str
    deal: str
    members: tuple[str, ...]
    leader: str = ""
    rooms: tuple[StoredSpot, ...] = ()
    view: str = ""


class StoredTie(Stored):
    """A line that joins a room to the rest of its campaign."""

    kind: Literal["echo", "post", "shaft", "faction", "ally"]
    spot: StoredSpot
    name: Name
    text: str


class StoredClue(Stored):
    """A clue to the villain's plan, and where it is found."""

    depth: int
    room: int
    place: str
    words: str


class StoredCampaign(Stored):
    """A saved campaign."""

    format_version: int = FORMAT_VERSION
    title: Name
    deck_name: str = ""
    seed: str
    villains: tuple[str, ...]
    overview: str
    cast: tuple[StoredFigure, ...]
    factions: tuple[StoredFaction, ...]
    clues: tuple[StoredClue, ...]
    lair: tuple[StoredEntry, ...]
    notes: tuple[str, ...] = ()
    problems: tuple[StoredProblem, ...] = ()
    briefing: tuple[StoredPassage, ...] = ()
    ties: tuple[StoredTie, ...] = ()
    endings: tuple[StoredPassage, ...] = ()
    aftermath: tuple[str, ...] = ()
    own: StoredOwn = Field(default_factory=StoredOwn)
    levels: tuple[StoredDungeon, ...]
