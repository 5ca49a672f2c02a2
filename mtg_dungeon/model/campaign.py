"""A finished campaign: linked levels, and the people and clues that join them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from mtg_dungeon.english import some
from mtg_dungeon.errors import OptionError
from mtg_dungeon.model.deck import Problem
from mtg_dungeon.model.dungeon import FORMAT_VERSION, Dungeon, Passage
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.own import Own
from mtg_dungeon.model.plan import Spot

Part = Literal["villain", "mini-boss", "NPC"]
# An "echo" follows from what the party did on the level above. A "post" is a mini-boss's charge,
# a "shaft" is worked from the level below, and an "ally" is what a faction does at the last fight.
TieKind = Literal["echo", "post", "shaft", "faction", "ally"]


@dataclass(frozen=True, slots=True)
class Figure:
    """One of the cast. `depth` counts levels from 1, and with no `room` it is in the reserve."""

    name: str  # its card's
    called: str
    part: Part
    depth: int
    room: int | None
    look: str
    want: str
    secret: str
    tie: str  # to the villain
    meeting: str = ""  # how an NPC comes on the scene
    promoted: bool = False  # it is no legend, but the deck is short of them
    short_name: str = ""  # as it stands in the middle of a sentence


@dataclass(frozen=True, slots=True)
class Faction:
    """A side that can be helped or crossed. `members` names cards.

    A save of format 1 has nothing after `members`.
    """

    name: str
    who: str
    stance: str
    deal: str
    members: tuple[str, ...]
    leader: str = ""  # a name and a role
    rooms: tuple[Spot, ...] = ()  # the first is the leader's
    view: str = ""  # of the other faction


@dataclass(frozen=True, slots=True)
class Tie:
    """A line of a room's key that joins the room to the rest of its campaign."""

    kind: TieKind
    spot: Spot
    name: str
    text: str


@dataclass(frozen=True, slots=True)
class Clue:
    """A hint that leads deeper. `place` says where it is found; `words` are for the players."""

    depth: int
    room: int
    place: str
    words: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Campaign:
    """A deck as linked levels, with a cast, factions and clues.

    A save of format 1 has no briefing, ties, endings or aftermath.
    """

    format_version: int = FORMAT_VERSION
    title: str
    deck_name: str = ""
    seed: str
    villains: tuple[str, ...]
    overview: str
    cast: tuple[Figure, ...]
    factions: tuple[Faction, ...]
    clues: tuple[Clue, ...]
    lair: tuple[Entry, ...]  # the cards that the last room uses as lair actions, in order
    notes: tuple[str, ...] = ()
    problems: tuple[Problem, ...] = ()
    briefing: tuple[Passage, ...] = ()  # the sabotage, the truth and the clock
    ties: tuple[Tie, ...] = ()
    endings: tuple[Passage, ...] = ()
    aftermath: tuple[str, ...] = ()
    own: Own = Own()  # on its first and last pages
    levels: tuple[Dungeon, ...]

    @property
    def has_one_scheme(self) -> bool:
        """Whether its levels serve one scheme. In a save of format 1, each has its own."""
        return any(level.plan and level.plan.villain for level in self.levels)

    def lair_of(self, level: Dungeon) -> tuple[Entry, ...]:
        """Return the lair actions of one of its levels, which only the last has."""
        return self.lair if level is self.levels[-1] else ()


def levels_of(value: object) -> Sequence[Dungeon]:
    """Return the levels of a campaign, a dungeon as its own one level, or none for all else."""
    if isinstance(value, Campaign):
        return value.levels
    return (value,) if isinstance(value, Dungeon) else ()


def level_at(levels: Sequence[Dungeon], depth: int | None) -> Dungeon:
    """Return the level that `--depth` picks, or raise `OptionError`."""
    if depth is None and len(levels) == 1:
        return levels[0]
    if isinstance(depth, bool) or not isinstance(depth, int) or not 1 <= depth <= len(levels):
        size = some(len(levels), "level")
        raise OptionError(
            f"This has {size}. Pick one with --depth, from 1 to {len(levels)}.",
            plain=f"This has {size}. Pick one of them.",
        )
    return levels[depth - 1]
