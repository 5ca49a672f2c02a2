"""The stored shape of a level's map."""

from typing import Any, Literal

from pydantic import Field

from mtg_dungeon.saves.schema.base import Stored
from mtg_dungeon.saves.schema.rule import StoredRule
from mtg_dungeon.saves.schema.values import Coordinate, Length, Name, Number

StoredSquare = tuple[Coordinate, Coordinate]
StoredDirection = Literal["north", "east", "south", "west"]
StoredDecorKind = Literal[
    "pillar", "dais", "water", "rubble", "chest", "altar", "statue", "device", "tomb",
    "shelves", "table", "barrels", "brazier", "roots", "well", "trap",
    "fallen pillar", "stalagmite", "tree",
]  # fmt: skip


class StoredDecor(Stored):
    """Something that is drawn in a room."""

    kind: StoredDecorKind
    x: Coordinate
    y: Coordinate
    width: Length = 1
    height: Length = 1


class StoredChamber(Stored):
    """The floor of one room."""

    room: int
    x: Coordinate
    y: Coordinate
    width: Length
    height: Length
    label: StoredSquare
    decor: tuple[StoredDecor, ...] = ()
    shape: Literal[
        "rectangle", "round", "oval", "apse", "octagon", "hexagon", "cross", "cave", "glade"
    ] = "rectangle"
    cut: tuple[StoredSquare, ...] = ()


class StoredTerrain(Stored):
    """What covers some squares of the floor."""

    kind: Literal["water", "chasm", "lava", "bridge", "rubble", "sand", "steps", "cells"]
    squares: tuple[StoredSquare, ...] = Field(min_length=1)


class StoredDoor(Stored):
    """A door in a square of wall."""

    x: Coordinate
    y: Coordinate
    kind: Literal["arch", "plain", "stuck", "locked", "barred", "secret"]
    onward: StoredDirection
    dc: Number | None = None
    one_way: StoredDirection | None = None
    key_room: int | None = None


class StoredWay(Stored):
    """The last square of a hall that leaves the level."""

    x: Coordinate
    y: Coordinate
    kind: Literal["entrance", "way out", "stairs up", "stairs down"]
    toward: StoredDirection


class StoredHazard(Stored):
    """A trap that has no card."""

    name: Name
    sign: str
    effect: str
    dc: Number
    rule: StoredRule = Field(default_factory=StoredRule)
    cue: str = ""
    way_round: str = ""


class StoredSpot(Stored):
    """A square of hall that the key describes."""

    letter: Name
    x: Coordinate
    y: Coordinate
    kind: Literal["pit", "trap", "monsters"]
    hazard: StoredHazard | None = None
    monsters: tuple[str, ...] = ()


class StoredMap(Stored):
    """A level's floors, halls and doors."""

    rows: Any = ()  # a picture for other programs, which is written but never read back
    width: Length
    height: Length
    chambers: tuple[StoredChamber, ...]
    halls: tuple[tuple[StoredSquare, ...], ...]
    doors: tuple[StoredDoor, ...]
    ways: tuple[StoredWay, ...] = Field(min_length=1)
    spots: tuple[StoredSpot, ...] = ()
    walls: Literal["plain", "hewn", "masonry", "ruined", "rock", "trees"] = "plain"
    terrain: tuple[StoredTerrain, ...] = ()
