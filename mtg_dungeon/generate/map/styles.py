"""How each site shapes its map: its walls, the shapes of its rooms, and what covers its floor."""

from typing import NamedTuple

from mtg_dungeon.model.map import RoomShape, TerrainKind, WallKind


class Style(NamedTuple):
    """One site's look. Each number is a chance or a share in a hundred."""

    walls: WallKind
    # Each room tries these in turn, each with its chance. One that takes none stays a rectangle.
    shapes: tuple[tuple[RoomShape, int], ...]
    # Of water, the share of the floor. Of steps, of the halls. Of the rest, of the rooms.
    terrain: tuple[tuple[TerrainKind, int], ...] = ()
    columns: int = 50  # of the rooms that are large enough


_CAVES: tuple[tuple[RoomShape, int], ...] = (("cave", 100),)
_GLADES: tuple[tuple[RoomShape, int], ...] = (("glade", 100),)

STYLES = {
    "college": Style("masonry", (("round", 70), ("octagon", 70), ("apse", 40)), (("steps", 25),)),
    "drowned": Style("hewn", (("round", 50), ("apse", 40)), (("water", 58), ("rubble", 15)), 80),
    "eyrie": Style("masonry", (("round", 100), ("oval", 70)), (("chasm", 30), ("steps", 45)), 20),
    "harbour": Style("rock", (("cave", 75),), (("water", 45),), 20),
    "haunt": Style("ruined", (("octagon", 35), ("apse", 25)), (("rubble", 70), ("steps", 15))),
    "hideout": Style("hewn", (("cave", 20),), (("water", 12), ("cells", 15), ("steps", 25))),
    "hive": Style("rock", (("hexagon", 100), ("cave", 100)), (), 0),
    "keep": Style("masonry", (("round", 70), ("octagon", 25)), (("cells", 20), ("steps", 25)), 80),
    "manor": Style("masonry", (("oval", 40), ("octagon", 40), ("apse", 50)), (("steps", 20),), 90),
    "necropolis": Style("hewn", (("cross", 70), ("apse", 60)), (("rubble", 15), ("steps", 35)), 90),
    "peak": Style("rock", (("octagon", 25), ("cave", 100)), (("lava", 40), ("steps", 15))),
    "pit": Style("hewn", (("round", 60),), (("cells", 40), ("chasm", 10), ("steps", 45))),
    "revel": Style("trees", (("round", 80), ("oval", 50), ("glade", 100)), (), 100),
    "rift": Style("hewn", (("hexagon", 40), ("cave", 35)), (("chasm", 45), ("rubble", 25)), 30),
    "temple": Style("masonry", (("round", 40), ("cross", 40), ("apse", 90)), (("steps", 30),), 100),
    "warren": Style("rock", _CAVES, (("rubble", 30),), 70),
    "wastes": Style("ruined", (("round", 40), ("apse", 40)), (("sand", 50), ("rubble", 40)), 100),
    "wilds": Style("trees", _GLADES, (("chasm", 15), ("water", 14), ("rubble", 20)), 40),
    "wood": Style("trees", _GLADES, (("water", 7),), 70),
    "works": Style("masonry", (("octagon", 80), ("cross", 50)), (("chasm", 20), ("steps", 25))),
}  # fmt: skip
