"""The book of a dungeon, the page of a set of stat blocks, and the parts that any book shares."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from mtg_dungeon.book.anchors import Anchor
from mtg_dungeon.book.appendices import (
    BookLevel,
    build_bestiary,
    build_making_section,
    build_reserve_blocks,
    build_reserve_section,
    build_wanderers_section,
)
from mtg_dungeon.book.blocks import BlockWriter, is_adapted_level
from mtg_dungeon.book.ending import build_ending
from mtg_dungeon.book.games import game_notices_of
from mtg_dungeon.book.glossary import build_glossary, build_limits_section
from mtg_dungeon.book.map_key import MapKeyWriter, build_hall_key, build_stairs_note
from mtg_dungeon.book.opening import build_opening
from mtg_dungeon.book.page import Bullets, Heading, Part, Picture, Span, bold, paragraph
from mtg_dungeon.book.rooms import RoomLeader, build_room_key
from mtg_dungeon.english import some
from mtg_dungeon.games.notices import FAN_CONTENT, OPEN_GAME_CONTENT
from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.model.dungeon import Dungeon, Room
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.options import System


def build_dungeon_page(dungeon: Dungeon, *, explain: bool) -> Iterator[Part]:
    """Yield a dungeon's whole book, in its game's words.

    With `explain`, it lists the draws and rolls that made the dungeon.
    """
    blocks = BlockWriter.for_dungeon(dungeon)
    levels = [BookLevel(dungeon, blocks)]
    yield from build_opening(dungeon)
    yield from build_stairs_note(dungeon)
    pointer = "The monsters among them are in the bestiary, and the rest follow."
    key = [
        *build_room_keys(dungeon, blocks, build_guest_note, leaders={}),
        *build_hall_key(dungeon, blocks),
        *(build_ending(dungeon.lore.endings, dungeon.lore.aftermath) if dungeon.lore else ()),
        *build_wanderers_section(dungeon, blocks),
        *build_bestiary(levels),
    ]
    if not blocks.is_adapted:
        key += (*build_reserve_section(dungeon, blocks, pointer), *build_reserve_blocks(levels))
    else:
        key += build_reserve_blocks(levels)
        key += build_reserve_section(dungeon, blocks, pointer) if explain else ()
    yield from key
    yield from build_closing(key, [dungeon], build_making_section(dungeon) if explain else ())


def build_stats_page(entries: Sequence[Entry], system: System) -> Iterator[Part]:
    """Yield a stat block for each entry, a glossary if they are literal, and the notices."""
    blocks = BlockWriter(system, entries)
    boxes = [blocks.build_stat_block(entry) for entry in entries]
    glossary = () if blocks.is_adapted else build_glossary(boxes, None, system)
    yield from (*boxes, *glossary, *build_notices(system))


def build_notices(system: System, *others: str) -> Iterator[Part]:
    """Yield a paragraph for each legal notice: the fan content one, `others`, and the game's."""
    for notice in dict.fromkeys((FAN_CONTENT, *others, *game_notices_of(system))):
        yield paragraph(Span(notice, "quiet"))


def build_level_notices(levels: Sequence[Dungeon]) -> Iterator[Part]:
    """Yield a paragraph for each legal notice that these levels need."""
    has_hoard = any(room.hoard for level in levels for room in level.rooms)
    return build_notices(levels[0].options.system, *((OPEN_GAME_CONTENT,) if has_hoard else ()))


def build_closing(
    key: Sequence[Part], levels: Sequence[Dungeon], appendix: Iterable[Part] = ()
) -> Iterator[Part]:
    """Yield a book's end: `appendix`, notices and players' maps.

    A literal book's starts with the limits, and a glossary of the terms in `key`.
    """
    options = levels[0].options
    if not is_adapted_level(levels[0]):
        yield from build_limits_section(options.rules, options.system)
        terms = build_glossary(key, options.rules, options.system)
        yield from _drop_avoided_items(terms, AvoidFilter(options.avoid))
    yield from appendix
    yield Heading(2, "Notices", Anchor("notices"))
    yield from build_level_notices(levels)
    if options.layout != "none":
        yield from (Picture(level, players=True) for level in levels)


def build_room_keys(
    dungeon: Dungeon,
    blocks: BlockWriter,
    build_room_ending: Callable[[Room], Iterable[Part]],
    leaders: Mapping[int, RoomLeader],
    stairs: Mapping[str, Anchor] | None = None,
) -> Iterator[Part]:
    """Yield the key of every room, under one heading, or in a gauntlet, under one for each stage.

    `build_room_ending` gives the parts that end a room's key, and `leaders` has, by room number,
    those of a campaign's cast who hold a room. `stairs` has the room that each kind leads to.
    """
    map_key = (
        MapKeyWriter(dungeon.map, dungeon.rooms, blocks.system, stairs) if dungeon.map else None
    )
    # By the number of the room that each stands before.
    headings = {1: Heading(2, "The rooms", Anchor("rooms"))}
    if dungeon.options.layout == "gauntlet":
        headings = {len(dungeon.rooms): Heading(2, "The boss", Anchor("boss"))}
        for number, stage in enumerate(dungeon.stages, 1):
            name = f"Stage {number}: {some(len(stage), 'door')}"
            headings[stage[0]] = Heading(2, name, Anchor("stage", number))
    for room in dungeon.rooms:
        if room.number in headings:
            yield headings[room.number]
        yield from build_room_key(room, dungeon, blocks, map_key, leaders.get(room.number))
        yield from build_room_ending(room)


def build_guest_note(room: Room) -> Iterator[Part]:
    """Yield a line that names a room's NPC, for a campaign's level printed without its cast."""
    if room.guest:
        yield paragraph(bold(room.guest), " is here too, and takes no part in a fight.")


def _drop_avoided_items(page: Iterable[Part], avoid: AvoidFilter) -> Iterator[Part]:
    """Yield a page's parts, less each list item that holds a word to avoid."""
    for part in page:
        yield Bullets(tuple(avoid.keep_allowed(part.items))) if isinstance(part, Bullets) else part
