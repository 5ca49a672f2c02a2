"""The stored shape of an adventure's plan."""

from typing import Literal

from mtg_dungeon.saves.schema.base import Stored
from mtg_dungeon.saves.schema.map import StoredDecorKind
from mtg_dungeon.saves.schema.values import Positive

StoredPieceRole = Literal[
    "lair", "power", "ward", "watch", "clue", "person", "puzzle", "bargain", "secret",
    "secret door", "haven", "scene",
]  # fmt: skip


class StoredPlace(Stored):
    """Where a level is."""

    site: str
    name: str
    what: str
    history: str
    front: str
    back: str
    town: str
    folk: tuple[str, ...]


class StoredPlot(Stored):
    """What the boss is doing, and why."""

    scheme: str
    drive: str
    temper: Literal["villain", "hero", "beast"]
    title: str
    patron: str
    patron_is: str
    trouble: str
    doing: str
    work: str
    truth: str
    told: str
    undoing: str
    clock: tuple[str, ...]
    doom: str
    aftermath: str
    why: str = ""
    token: str = ""
    parley: str = ""


class StoredPiece(Stored):
    """Something that the plan puts in a room."""

    role: StoredPieceRole
    room: Positive
    sight: str
    text: str
    title: str = ""
    sign: str = ""
    decor: StoredDecorKind | None = None
    links: tuple[tuple[str, Positive], ...] = ()
    who: str = ""


class StoredPrize(Stored):
    """A thing that someone wants."""

    thing: str
    room: Positive
    holder: Literal["puzzle", "secret", "room"]
    wanted_by: Literal["person", "rivals", "boss", "cast", "factions"]
    wanted_in: Positive
    wanted_on: Positive | None = None


class StoredRivals(Stored):
    """The side that can be turned against the boss's."""

    name: str
    rooms: tuple[Positive, ...]
    grievance: str
    offer: str
    foe_room: Positive


class StoredMeeting(Stored):
    """What a room's monsters are at."""

    room: Positive
    pose: str
    want: str
    way_round: str
    flight: str = ""
    flee_room: Positive | None = None


class StoredSpot(Stored):
    """A room of a campaign."""

    depth: Positive
    room: Positive


class StoredLever(Stored):
    """One of a campaign's things to sabotage."""

    role: Literal["power", "ward", "watch"]
    spot: StoredSpot
    effect: str


class StoredVillain(Stored):
    """Whose scheme a campaign's level serves."""

    name: str
    is_plural: bool
    spot: StoredSpot
    place: str
    folk: str
    work: str
    levers: tuple[StoredLever, ...] = ()


class StoredPlan(Stored):
    """The choices that make a level into an adventure."""

    place: StoredPlace
    plot: StoredPlot | None
    pieces: tuple[StoredPiece, ...]
    prizes: tuple[StoredPrize, ...] = ()
    rivals: StoredRivals | None = None
    meetings: tuple[StoredMeeting, ...] = ()
    villain: StoredVillain | None = None
