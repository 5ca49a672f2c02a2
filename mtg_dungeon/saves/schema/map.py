"""The stored shape of a level's map."""

from typing import Any, ClassVar, Literal

from mtg_dungeon.saves.schema.base import Stored

StoredSquare = tuple[int, int]
StoredDirection = Literal["north", "east", "south", "west"]


class StoredDecor(Stored):
    """Something that is drawn in a room."""

    kind: Literal[
        "pillar", "dais", "water", "rubble", "chest", "altar", "statue", "device", "tomb",
        "shelves", "table", "barrels", "brazier", "roots", "well", "trap",
    ]  # fmt: skip
    x: int
    y: int
    width: int = 1
    height: int = 1


class StoredChamber(Stored):
    """The floor of one room."""

    room: int
    x: int
    y: int
    width: int
    height: int
    label: StoredSquare
    decor: tuple[StoredDecor, ...] = ()


class StoredDoor(Stored):
    """A door in a square of wall."""

    x: int
    y: int
    kind: Literal["arch", "plain", "stuck", "locked", "barred", "secret"]
    onward: StoredDirection
    dc: int | None = None
    one_way: StoredDirection | None = None
    key_room: int | None = None


class StoredWay(Stored):
    """The last square of a hall that leaves the level."""

    x: int
    y: int
    kind: Literal["entrance", "way out", "stairs up", "stairs down"]
    toward: StoredDirection


class StoredHazard(Stored):
    """A trap that has no card."""

    derived: ClassVar = frozenset({"rule"})

    name: str
    sign: str
    effect: str
    dc: int


class StoredSpot(Stored):
    """A square of hall that the key describes."""

    letter: str
    x: int
    y: int
    kind: Literal["pit", "trap", "monsters"]
    hazard: StoredHazard | None = None
    monsters: tuple[str, ...] = ()


class StoredMap(Stored):
    """A level's floors, halls and doors."""

    rows: Any = ()  # a picture for other programs, which is written but never read back
    width: int
    height: int
    chambers: tuple[StoredChamber, ...]
    halls: tuple[tuple[StoredSquare, ...], ...]
    doors: tuple[StoredDoor, ...]
    ways: tuple[StoredWay, ...]
    spots: tuple[StoredSpot, ...] = ()
