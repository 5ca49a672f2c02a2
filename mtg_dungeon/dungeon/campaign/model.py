"""A finished campaign. Its JSON is the save file, as a dungeon's is."""

from dataclasses import dataclass
from typing import Literal

from mtg_dungeon.cards.deck import Problem
from mtg_dungeon.dungeon.model import FORMAT_VERSION, Dungeon
from mtg_dungeon.translate.entry import Entry
from mtg_dungeon.values import value

Part = Literal["villain", "mini-boss", "NPC"]


@value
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


@value
class Faction:
    """A tribe or a colour of the deck. `members` names cards."""

    name: str
    who: str
    stance: str
    deal: str
    members: tuple[str, ...]


@value
class Clue:
    """`place` says where it is found, and `words` are for the players."""

    depth: int
    room: int
    place: str
    words: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Campaign:
    """`lair` holds the cards that the last room uses as lair actions, in order."""

    format_version: int = FORMAT_VERSION
    title: str
    deck_name: str = ""
    seed: str
    villains: tuple[str, ...]
    overview: str
    cast: tuple[Figure, ...]
    factions: tuple[Faction, ...]
    clues: tuple[Clue, ...]
    lair: tuple[Entry, ...]
    notes: tuple[str, ...] = ()
    problems: tuple[Problem, ...] = ()
    levels: tuple[Dungeon, ...]
