"""A map as values. A square is 5 ft, x runs east and y south, and every wall is a square thick."""

from dataclasses import dataclass, replace
from typing import Literal, TypeVar

from mtg_dungeon.model.rule import Rule

FEET_A_SQUARE = 5

Square = tuple[int, int]
Direction = Literal["north", "east", "south", "west"]
DoorKind = Literal["arch", "plain", "stuck", "locked", "barred", "secret"]
WayKind = Literal["entrance", "way out", "stairs up", "stairs down"]
DecorKind = Literal[
    "pillar", "dais", "water", "rubble", "chest", "altar", "statue", "device", "tomb",
    "shelves", "table", "barrels", "brazier", "roots", "well", "trap",
    "fallen pillar", "stalagmite", "tree",
]  # fmt: skip
# An "apse" is a rectangle with one round end.
RoomShape = Literal[
    "rectangle", "round", "oval", "apse", "octagon", "hexagon", "cross", "cave", "glade"
]  # fmt: skip
# A "plain" map has not been given a site's shape, and is drawn as a "hewn" one is.
WallKind = Literal["plain", "hewn", "masonry", "ruined", "rock", "trees"]
TerrainKind = Literal["water", "chasm", "lava", "bridge", "rubble", "sand", "steps", "cells"]

IMPASSABLE: tuple[TerrainKind, ...] = ("chasm", "lava", "cells")
STEPS: dict[Direction, Square] = {
    "north": (0, -1),
    "east": (1, 0),
    "south": (0, 1),
    "west": (-1, 0),
}
WAY_SIGNS = {"entrance": "E", "way out": "E", "stairs up": "<", "stairs down": ">"}


def list_neighbours(square: Square) -> tuple[Square, ...]:
    """Return the four squares that share a side with this one, clockwise from the north."""
    x, y = square
    return (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)


@dataclass(frozen=True, slots=True)
class Decor:
    """Something drawn in a room, over these squares. A `trap` is for the game master only."""

    kind: DecorKind
    x: int
    y: int
    width: int = 1
    height: int = 1

    def squares(self) -> list[Square]:
        """Return the squares that it covers."""
        return [(self.x + x, self.y + y) for y in range(self.height) for x in range(self.width)]


@dataclass(frozen=True, slots=True)
class Terrain:
    """One pool, heap, gap or flight of steps. A bridge lies over a square of an earlier gap."""

    kind: TerrainKind
    squares: tuple[Square, ...]


@dataclass(frozen=True, slots=True)
class Chamber:
    """The floor of one room: a box, less the squares that its shape has `cut` from it.

    `label` is a square kept clear for its number.
    """

    room: int
    x: int
    y: int
    width: int
    height: int
    label: Square
    decor: tuple[Decor, ...] = ()
    shape: RoomShape = "rectangle"
    cut: tuple[Square, ...] = ()

    def squares(self) -> list[Square]:
        """Return every square of its floor, row by row."""
        across, down = range(self.x, self.x + self.width), range(self.y, self.y + self.height)
        cut = set(self.cut)
        return [(x, y) for y in down for x in across if (x, y) not in cut]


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


_Placed = TypeVar("_Placed", Chamber, Decor, Door, Way, Spot)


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
    walls: WallKind = "plain"
    terrain: tuple[Terrain, ...] = ()

    def index_terrain(self) -> dict[Square, TerrainKind]:
        """Return what is uppermost on each square that has terrain."""
        return {square: each.kind for each in self.terrain for square in each.squares}

    def move(self, right: int, down: int) -> "Map":
        """Return the map with everything on it moved by so many squares, and its size unchanged."""

        def move_all(squares: tuple[Square, ...]) -> tuple[Square, ...]:
            return tuple((x + right, y + down) for x, y in squares)

        def move(thing: _Placed) -> _Placed:
            return replace(thing, x=thing.x + right, y=thing.y + down)

        def move_chamber(room: Chamber) -> Chamber:
            label, decor = move_all((room.label,))[0], tuple(map(move, room.decor))
            return replace(move(room), label=label, decor=decor, cut=move_all(room.cut))

        return replace(
            self,
            chambers=tuple(map(move_chamber, self.chambers)),
            halls=tuple(map(move_all, self.halls)),
            doors=tuple(map(move, self.doors)),
            ways=tuple(map(move, self.ways)),
            spots=tuple(map(move, self.spots)),
            terrain=tuple(Terrain(each.kind, move_all(each.squares)) for each in self.terrain),
        )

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
