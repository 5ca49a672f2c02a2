"""A map as values. A square is 5 ft, x runs east and y south, and every wall is a square thick."""

from dataclasses import dataclass
from typing import Literal

from mtg_dungeon.model.rule import Rule

FEET_A_SQUARE = 5

Square = tuple[int, int]
Direction = Literal["north", "east", "south", "west"]
DoorKind = Literal["arch", "plain", "stuck", "locked", "barred", "secret"]
WayKind = Literal["entrance", "way out", "stairs up", "stairs down"]
DecorKind = Literal[
    "pillar", "dais", "water", "rubble", "chest", "altar", "statue", "device", "tomb",
    "shelves", "table", "barrels", "brazier", "roots", "well", "trap",
]  # fmt: skip

STEPS: dict[Direction, Square] = {
    "north": (0, -1),
    "east": (1, 0),
    "south": (0, 1),
    "west": (-1, 0),
}
WAY_SIGNS = {"entrance": "E", "way out": "E", "stairs up": "<", "stairs down": ">"}


@dataclass(frozen=True, slots=True)
class Decor:
    """Something drawn in a room, over these squares. A `trap` is for the game master only."""

    kind: DecorKind
    x: int
    y: int
    width: int = 1
    height: int = 1


@dataclass(frozen=True, slots=True)
class Chamber:
    """The floor of one room. `label` is a square kept clear for its number."""

    room: int
    x: int
    y: int
    width: int
    height: int
    label: Square
    decor: tuple[Decor, ...] = ()

    def squares(self) -> list[Square]:
        """Return every square of its floor, row by row."""
        across = range(self.x, self.x + self.width)
        return [(x, y) for y in range(self.y, self.y + self.height) for x in across]


@dataclass(frozen=True, slots=True)
class Door:
    """A door fills a square of wall. `onward` leads through it, away from the entrance.

    A one-way door opens only in the direction `one_way`. A barred door's bar is on its far side.
    """

    x: int
    y: int
    kind: DoorKind
    onward: Direction
    dc: int | None = None
    one_way: Direction | None = None
    key_room: int | None = None


@dataclass(frozen=True, slots=True)
class Way:
    """A way in or out of the level: the last square of its hall, going `toward`."""

    x: int
    y: int
    kind: WayKind
    toward: Direction


@dataclass(frozen=True, slots=True)
class Hazard:
    """A trap from our own tables, and so with no card."""

    name: str
    sign: str
    effect: str
    dc: int
    rule: Rule = Rule()  # what it does, which a save of format 1 leaves out, as it does the rest
    cue: str = ""  # the sign's noun
    way_round: str = ""  # how to pass it with no roll


@dataclass(frozen=True, slots=True)
class Spot:
    """A square of hall that the key describes, under a letter. `monsters` names cards."""

    letter: str
    x: int
    y: int
    kind: Literal["pit", "trap", "monsters"]
    hazard: Hazard | None = None
    monsters: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Map:
    """One level's floor plan.

    Each hall is the squares of one connected run, those of its ways and spots included.
    """

    width: int
    height: int
    chambers: tuple[Chamber, ...]
    halls: tuple[tuple[Square, ...], ...]
    doors: tuple[Door, ...]
    ways: tuple[Way, ...]
    spots: tuple[Spot, ...] = ()

    @property
    def rows(self) -> tuple[str, ...]:
        """The map as rows of characters.

        Space is rock, `.` room, `,` hall, `+` door, `S` secret door and `^` a trapped hall.
        """
        grid = [[" "] * self.width for _ in range(self.height)]
        signs = (
            *((square, ".") for chamber in self.chambers for square in chamber.squares()),
            *((square, ",") for hall in self.halls for square in hall),
            *(((d.x, d.y), "S" if d.kind == "secret" else "+") for d in self.doors),
            *(((way.x, way.y), WAY_SIGNS[way.kind]) for way in self.ways),
            *(((spot.x, spot.y), "^") for spot in self.spots if spot.kind != "monsters"),
        )
        for (x, y), sign in signs:
            grid[y][x] = sign
        return tuple(map("".join, grid))
