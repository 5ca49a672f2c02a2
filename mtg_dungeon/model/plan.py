"""An adventure's plan: what is going on, and which of its parts lie in which room.

Its texts are rows of the tables with their slots still open. The story is written from them, and
can be written again after any change, by any later version.
"""

from dataclasses import dataclass
from typing import Literal

from mtg_dungeon.model.map import DecorKind

# The three things to sabotage: what feeds the boss's best move, what keeps the boss whole, and
# what keeps watch.
Sabotage = Literal["power", "ward", "watch"]
PieceRole = Literal[
    "lair", "power", "ward", "watch", "clue", "person", "puzzle", "bargain", "secret",
    "secret door", "haven", "scene",
]  # fmt: skip
# A "hero" means well, and a "beast" has no wits to plan with.
Temper = Literal["villain", "hero", "beast"]
# Only a campaign has a "cast" and "factions".
Wanter = Literal["person", "rivals", "boss", "cast", "factions"]
Holder = Literal["puzzle", "secret", "room"]


@dataclass(frozen=True, slots=True)
class Place:
    """Where a level is. Its texts follow the tables' `Landmark`."""

    site: str  # the kind of place
    name: str
    what: str
    history: str
    front: str
    back: str
    town: str
    folk: tuple[str, ...]  # the commonest kinds of monster, each in the plural


@dataclass(frozen=True, slots=True)
class Plot:
    """What the boss is doing, and why. Its texts follow the tables' `Scheme` and `Motive`."""

    scheme: str
    drive: str
    temper: Temper
    title: str
    patron: str  # a name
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
    why: str = ""  # empty, as the next two are, where there is no boss
    token: str = ""
    parley: str = ""


@dataclass(frozen=True, slots=True)
class Piece:
    """Something that the plan puts in a room. The first in a room gives the room its name."""

    role: PieceRole
    room: int
    sight: str
    text: str
    title: str = ""  # a name for its room
    sign: str = ""
    decor: DecorKind | None = None
    links: tuple[tuple[str, int], ...] = ()  # the room that each such slot of its text stands for
    who: str = ""  # a person's name and role


@dataclass(frozen=True, slots=True)
class Prize:
    """A thing that lies in one room, and that someone in another wants."""

    thing: str
    room: int
    holder: Holder
    wanted_by: Wanter
    wanted_in: int
    wanted_on: int | None = None  # the level of that room, if it is another of a campaign


@dataclass(frozen=True, slots=True)
class Rivals:
    """The side that can be turned against the boss's. Its texts follow the tables' `Quarrel`."""

    name: str
    rooms: tuple[int, ...]  # the first is where their terms are heard
    grievance: str
    offer: str
    foe_room: int  # whose monsters they would fight


@dataclass(frozen=True, slots=True)
class Meeting:
    """What one room's monsters are at, what they want, and what they do when they are losing."""

    room: int
    pose: str  # follows the words for who they are
    want: str
    way_round: str
    flight: str = ""
    flee_room: int | None = None


@dataclass(frozen=True, slots=True)
class Spot:
    """A room of a campaign. `depth` counts levels from 1."""

    depth: int
    room: int


@dataclass(frozen=True, slots=True)
class Lever:
    """One of a campaign's things to sabotage, and a clause on what that does to the last fight."""

    role: Sabotage
    spot: Spot
    effect: str


@dataclass(frozen=True, slots=True)
class Villain:
    """Whose scheme a campaign's level serves, as far as that level's words need to know."""

    name: str  # as it stands in the middle of a sentence
    is_plural: bool
    spot: Spot
    place: str
    folk: str
    work: str
    levers: tuple[Lever, ...] = ()


@dataclass(frozen=True, slots=True)
class Plan:
    """All the choices that make one level's hands and map into an adventure."""

    place: Place
    plot: Plot | None  # None above a campaign's last level, or if --avoid rules out every scheme
    pieces: tuple[Piece, ...]
    prizes: tuple[Prize, ...] = ()
    rivals: Rivals | None = None
    meetings: tuple[Meeting, ...] = ()
    villain: Villain | None = None  # only in a campaign

    def find_prize(self, wanted_by: Wanter) -> Prize | None:
        """Return the thing that someone wants, or None if they want none."""
        return next((prize for prize in self.prizes if prize.wanted_by == wanted_by), None)

    def list_rooms(self, *roles: PieceRole) -> list[int]:
        """Return in order the numbers of the rooms that hold a piece in any of these roles."""
        return sorted({piece.room for piece in self.pieces if piece.role in roles})
