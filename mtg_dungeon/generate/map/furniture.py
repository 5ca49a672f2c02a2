"""Drawing on the map what the key puts in each room."""

from collections.abc import Container
from dataclasses import replace

from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.generate.map.decor import Furnisher
from mtg_dungeon.generate.map.styles import STYLES
from mtg_dungeon.generate.rooms.tables.hazards import DECOR_WORDS
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Dungeon, Room
from mtg_dungeon.model.map import Chamber, DecorKind, Map, RoomShape

PILLARED_FROM = 25  # squares
_WILD_COLUMNS: dict[RoomShape, DecorKind] = {"cave": "stalagmite", "glade": "tree"}


def furnish_chambers(dungeon: Dungeon, numbers: Container[int]) -> Dungeon:
    """Return the dungeon with the furniture of these rooms placed afresh, if it has a map."""
    level = dungeon.map
    if level is None:
        return dungeon
    doors = {(door.x, door.y) for door in level.doors}
    ground = level.index_terrain()
    avoid = AvoidFilter(dungeon.options.avoid)
    style = STYLES.get(dungeon.plan.place.site) if dungeon.plan else None

    def furnish(chamber: Chamber, room: Room) -> Chamber:
        """Return a chamber with its dais, its columns and a piece for each feature that has one."""
        stream = Stream(dungeon.seed, "decor", room.number)
        has_columns = stream.chance(style.columns if style else 50)
        named = [feature.decor for feature in room.features if feature.decor]
        kinds: list[DecorKind] = ["dais"] if room.holds == "boss" and "dais" not in named else []
        kinds = [k for k in (*kinds, *named) if not avoid.is_avoided(DECOR_WORDS.get(k))]
        furnisher = Furnisher(chamber, doors, ground, stream)
        column = _choose_column(level, chamber, is_wanted=has_columns or "pillar" in kinds)
        is_allowed = column and not avoid.is_avoided(DECOR_WORDS[column])
        return furnisher.furnish(
            kinds, column if is_allowed else None, is_ruined=level.walls == "ruined"
        )

    chambers = tuple(
        furnish(chamber, room) if room.number in numbers else chamber
        for chamber, room in zip(level.chambers, dungeon.rooms, strict=True)
    )
    return replace(dungeon, map=replace(level, chambers=chambers))


def _choose_column(level: Map, chamber: Chamber, *, is_wanted: bool) -> DecorKind | None:
    """Return what stands about a room's floor from top to bottom, or None if nothing does."""
    is_last = chamber.room == len(level.chambers)
    if (is_wanted or is_last) and chamber.width * chamber.height >= PILLARED_FROM:
        return _WILD_COLUMNS.get(chamber.shape, "pillar")
    return None
