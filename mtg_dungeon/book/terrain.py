"""The key's few words for what a map shows of each room, and the rules that go with them."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from mtg_dungeon.english import capital, listed
from mtg_dungeon.model.dungeon import Dungeon, Room
from mtg_dungeon.model.map import FEET_A_SQUARE, Chamber, DecorKind, RoomShape, Square, TerrainKind

_SHAPE_WORDS: dict[RoomShape, str] = {"rectangle": "", "apse": "with apse"}  # or else its name
_DECOR_WORDS: dict[DecorKind, str] = {
    "pillar": "pillars",
    "fallen pillar": "pillars",
    "stalagmite": "stalagmites",
    "tree": "trees",
    "dais": "dais",
}
# Each rule, after those of these things that the maps show. No verb has to agree with them.
_RULES = (
    (("water", "sand", "rubble"), "half speed"),
    (("pillars", "stalagmites", "trees"), "cover, +2 AC"),
    (("chasm",), "5 ft wide and 20 deep, with a bridge"),
    (("lava",), "5 ft wide, with a bridge; 2d6 damage a round"),
    (("cells",), "empty, and bolted outside"),
)
_THICKET = "The thicket blocks sight and movement as a wall does."


def describe_chamber(chamber: Chamber, room: Room, ground: Mapping[Square, TerrainKind]) -> str:
    """Return a room's size and shape, and what is on its floor: `30 × 25 ft cave, water`."""
    size = f"{chamber.width * FEET_A_SQUARE} × {chamber.height * FEET_A_SQUARE} ft"
    shape = _SHAPE_WORDS.get(chamber.shape, chamber.shape)
    return ", ".join((f"{size} {shape}".strip(), *_list_contents(chamber, room, ground)))


def list_terrain_rules(levels: Sequence[Dungeon]) -> Iterator[tuple[str, str]]:
    """Yield the name and the words of one rule for what these maps show, if any of it needs one."""
    shown: set[str] = set()
    for level in levels:
        if level.map:
            shown.update(each.kind for each in level.map.terrain)
            for chamber, room in zip(level.map.chambers, level.rooms, strict=True):
                shown.update(_list_contents(chamber, room, {}))
    sentences = [
        f"{capital(names)}: {rule}."
        for things, rule in _RULES
        if (names := listed(thing for thing in things if thing in shown))
    ]
    if any(level.map and level.map.walls == "trees" for level in levels):
        sentences.append(_THICKET)
    if sentences:
        yield "Terrain", " ".join(sentences)


def _list_contents(chamber: Chamber, room: Room, ground: Mapping[Square, TerrainKind]) -> list[str]:
    """Return a word for each kind of thing on a room's floor that is not one of its features."""
    kinds = (ground.get(square) for square in chamber.squares())
    words: list[str] = [kind for kind in kinds if kind and kind != "bridge"]
    if room.features:  # without them, the key has a line on the furniture
        named = Counter(feature.decor for feature in room.features if feature.decor)
        unnamed = Counter(piece.kind for piece in chamber.decor) - named
        words += (_DECOR_WORDS[kind] for kind in unnamed if kind in _DECOR_WORDS)
    return list(dict.fromkeys(words))
