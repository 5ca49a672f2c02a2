"""A level on one sheet of paper: a map and a terse key on its front, and its blocks on its back.

Each area comes in versions, from the fullest to the barest, and a printer takes the first to fit.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from mtg_dungeon.book.anchors import Anchor
from mtg_dungeon.book.appendices import WANDERING_CHECK, BookLevel, build_tuned_block
from mtg_dungeon.book.blocks import BlockWriter
from mtg_dungeon.book.campaign import build_book_levels, build_level_keys
from mtg_dungeon.book.dungeon import build_guest_note, build_level_notices, build_room_keys
from mtg_dungeon.book.ending import list_passages
from mtg_dungeon.book.games import game_name_of
from mtg_dungeon.book.map_key import build_hall_key
from mtg_dungeon.book.opening import describe_clock
from mtg_dungeon.book.page import (
    Aloud,
    Box,
    Heading,
    Paragraph,
    Part,
    Picture,
    Span,
    bold,
    paragraph,
    text,
)
from mtg_dungeon.book.room_boxes import prefix_count
from mtg_dungeon.book.tables.sheet import (
    BLOCK_CUTS,
    FEATURE_CUTS,
    KEY_CUTS,
    NEVER_IN_BLOCKS,
    NEVER_IN_THE_KEY,
    NEVER_IN_THE_STORY,
    NEVER_OF_A_CAMPAIGN,
    STORY_CUTS,
    BlockCut,
    KeyCut,
    StoryCut,
)
from mtg_dungeon.english import some
from mtg_dungeon.errors import OptionError
from mtg_dungeon.model.campaign import Campaign, level_at, levels_of
from mtg_dungeon.model.copying import replace
from mtg_dungeon.model.dungeon import Dungeon, Lore, Room

MOST_ROOMS = 10
Cut = TypeVar("Cut", bound=str)

# What writes the book's key for the rooms of a level, which may have had things taken out.
_KeyWriter = Callable[[Dungeon], Iterable[Part]]


class Group(NamedTuple):
    """A room, or some other section, on one side of a sheet."""

    heading: Heading
    parts: tuple[Part, ...]


class Version(NamedTuple):
    """One version of an area of a sheet, and a sentence on what it leaves out."""

    groups: tuple[Group, ...]
    note: str


class Sheet(NamedTuple):
    """A level's sheet: `story` and `key` are on its front with the map, `blocks` on its back."""

    title: str
    subtitle: str
    picture: Picture | None
    story: tuple[Version, ...]
    key: tuple[Version, ...]
    blocks: tuple[Version, ...]
    notices: tuple[Part, ...]


def build_sheets(adventure: Dungeon | Campaign, depth: int | None = None) -> list[Sheet]:
    """Return a sheet for each level, or for the one at `depth`.

    Raises `OptionError` if there is no such level, or if one has too many rooms.
    """
    if depth is not None:
        level_at(levels_of(adventure), depth)
    if isinstance(adventure, Dungeon):
        blocks = BlockWriter.for_dungeon(adventure)
        write = partial(
            build_room_keys, blocks=blocks, build_room_ending=build_guest_note, leaders={}
        )
        return [_build_sheet(BookLevel(adventure, blocks), write)]
    return [
        _build_sheet(level, partial(_write_level_keys, adventure, number, level.blocks), adventure)
        for number, level in enumerate(build_book_levels(adventure), 1)
        if depth in (None, number)
    ]


def _write_level_keys(
    campaign: Campaign, depth: int, blocks: BlockWriter, level: Dungeon
) -> Iterator[Part]:
    """Yield the key of a campaign's level, with `level` in its place."""
    levels = tuple(level if n == depth else each for n, each in enumerate(campaign.levels, 1))
    return build_level_keys(replace(campaign, levels=levels), depth, blocks)


def _build_sheet(level: BookLevel, write: _KeyWriter, campaign: Campaign | None = None) -> Sheet:
    """Return a level's sheet, or raise `OptionError` if it has too many rooms."""
    dungeon, options = level.dungeon, level.dungeon.options
    if len(dungeon.rooms) > MOST_ROOMS:
        who = f"level {level.depth}" if level.depth else "this"
        fewer = f"build it with --rooms {MOST_ROOMS}"
        other = f"pick another level with --depth, or {fewer}" if level.depth else f"or {fewer}"
        raise OptionError(
            f"A one-page sheet holds {MOST_ROOMS} rooms at most, and {who} has"
            f" {len(dungeon.rooms)}. Use --format pdf, {other}.",
            plain=f"One page holds {MOST_ROOMS} rooms at most, and {who} has"
            f" {len(dungeon.rooms)}. Download the whole book as a PDF instead.",
        )
    rooms = _group_by_room(write(dungeon))
    story = partial(_build_story, dungeon, campaign, level.depth)
    key, blocks = partial(_build_key, level, rooms, write), partial(_build_blocks, level, rooms)
    never = (*NEVER_IN_THE_STORY, *(NEVER_OF_A_CAMPAIGN if campaign else ()))
    place = f"Level {level.depth} of {campaign.title}. " if campaign else ""
    party = f"{some(options.party, 'character')} of level {options.level}"
    return Sheet(
        dungeon.title,
        f"{place}For {party}, in {game_name_of(options.system)}",
        None if options.layout == "none" else Picture(dungeon, depth=level.depth),
        _list_versions(story, STORY_CUTS, never, "the story"),
        _list_versions(key, KEY_CUTS, NEVER_IN_THE_KEY, "the key"),
        _list_versions(blocks, BLOCK_CUTS, NEVER_IN_BLOCKS, "the blocks"),
        tuple(build_level_notices([dungeon])),
    )


def _list_versions(
    build: Callable[[Sequence[Cut]], tuple[Group, ...]],
    cuts: Mapping[Cut, str],
    never: Sequence[str],
    area: str,
) -> tuple[Version, ...]:
    """Return an area with no cut, and then with each further one that takes something out."""
    versions: list[Version] = []
    made: list[Cut] = []
    for cut in (None, *cuts):
        tried = [*made, cut] if cut else []
        groups = build(tried)
        if not versions or groups != versions[-1].groups:
            made = tried
            gone = "; ".join((*(cuts[each] for each in made), *never))
            versions.append(Version(groups, f"Left out of {area}: {gone}."))
    return tuple(versions)


def _group_by_room(key: Iterable[Part]) -> list[Group]:
    """Return each room's heading and parts, without the headings of chapters and stages."""
    groups: list[Group] = []
    for part in key:
        if not isinstance(part, Heading):
            groups[-1] = groups[-1]._replace(parts=(*groups[-1].parts, part))
        elif part.room_number is not None:
            groups.append(Group(part, ()))
    return groups


def _build_story(
    dungeon: Dungeon, campaign: Campaign | None, depth: int | None, cuts: Sequence[StoryCut]
) -> tuple[Group, ...]:
    """Return the scheme, and as much as is not cut of the rest of the story and the wanderers."""
    lore = dungeon.lore or Lore("", "", "", "", ())
    parts: list[Part] = [paragraph(lore.setting)] if lore.setting and "setting" not in cuts else []
    briefing, endings = lore.briefing, lore.endings
    if campaign and depth == 1:
        parts += [paragraph(campaign.overview)] if campaign.overview else ()
        briefing = (*campaign.briefing, *briefing)
    if campaign and depth == len(campaign.levels):
        endings = campaign.endings
    if lore.aim:
        parts.append(paragraph(bold("What is going on."), f" {lore.aim}"))
    if briefing and "briefing" not in cuts:
        parts.append(list_passages(briefing))
    if lore.clock and "clock" not in cuts:
        parts.append(describe_clock(lore))
    if lore.hook and "hook" not in cuts:
        parts.append(Aloud(lore.hook))
    if endings and "endings" not in cuts:
        ways = (text(" ", Span(f"{each.name}:", "italic"), f" {each.text}") for each in endings)
        parts.append(paragraph(bold("Endings."), *ways))
    if dungeon.wanderers and "wanderers" not in cuts:
        numbered = enumerate(dungeon.wanderers, 1)
        rows = (text(" ", bold(f"{n}:"), f" {one.name}, {one.doing}.") for n, one in numbered)
        parts.append(paragraph(bold("Wandering monsters."), f" {WANDERING_CHECK}", *rows))
    return (Group(Heading(2, "The adventure"), tuple(parts)),)


def _build_key(
    level: BookLevel, full: Sequence[Group], write: _KeyWriter, cuts: Sequence[KeyCut]
) -> tuple[Group, ...]:
    """Return each room's key without its boxes, and led by who is there."""
    dungeon = level.dungeon
    terse = replace(dungeon, rooms=tuple(_trim_room(r, dungeon, cuts) for r in dungeon.rooms))
    groups = []
    for room, whole, group in zip(dungeon.rooms, full, _group_by_room(write(terse)), strict=True):
        counts = Counter(room.blocks[monster.block].title for monster in room.monsters)
        who = "; ".join(prefix_count(count, name) for name, count in counts.items())
        parts = [paragraph(bold(who), role="face")] if who else []
        words = [part for part in group.parts if not isinstance(part, Box)]
        heading = whole.heading._replace(anchor=Anchor("room", room.number, level.depth))
        groups.append(Group(heading, (*parts, *words)))
    return tuple(groups)


def _trim_room(room: Room, dungeon: Dungeon, cuts: Sequence[KeyCut]) -> Room:
    """Return a room without what a sheet never has, and without what the cuts take."""
    doors = dungeon.map.doors if dungeon.map else ()
    features = [f for f in room.features if FEATURE_CUTS.get(f.kind) not in cuts]
    if "read aloud" in cuts and "sights" not in cuts:  # a feature's text builds on its sight
        features = [replace(f, text=f"{f.sight} {f.text}") if f.sight else f for f in features]
    return replace(
        room,
        # The map shows a plain door, but not a DC or where a stair leads.
        exits=tuple(e for e in room.exits if e.ways or doors[e.door].kind not in ("arch", "plain")),
        features=tuple(features),
        read_aloud="" if "read aloud" in cuts else room.read_aloud,
        tactics=None if "tactics" in cuts else room.tactics,
        alarm=None if "tactics" in cuts else room.alarm,
        way_round=None if "wants" in cuts else room.way_round,
        want=None if "wants" in cuts else room.want,
        sign="",
        saying=None,
        rating=None,
        held_back=(),
        harder=None,
    )


def _build_blocks(
    level: BookLevel, rooms: Sequence[Group], cuts: Sequence[BlockCut]
) -> tuple[Group, ...]:
    """Return the boxes of each room and of the halls, then the blocks of monsters in neither."""
    dungeon = level.dungeon
    halls = Group(Heading(3, "The halls"), tuple(build_hall_key(dungeon, level.blocks)))
    names = [name for spot in (dungeon.map.spots if dungeon.map else ()) for name in spot.monsters]
    if "called" not in cuts:
        names += (name for room in dungeon.rooms for name in (*room.draws, room.guest) if name)
    if "wanderers" not in cuts:
        names += (one.name for one in dungeon.wanderers)
    others = tuple(build_tuned_block(level, name, "") for name in sorted(set(names)))
    groups = []
    for heading, parts in (*rooms, halls, Group(Heading(3, "Bestiary"), others)):
        if boxes := tuple(_trim_box(part, cuts) for part in parts if isinstance(part, Box)):
            groups.append(Group(heading._replace(anchor=None), boxes))
    return tuple(groups)


def _trim_box(box: Box, cuts: Sequence[BlockCut]) -> Box:
    """Return a box without the paragraphs that the cuts take."""
    gone = {"flavour", *(cut for cut in cuts if cut in ("look", "details"))}
    kept = (part for part in box.parts if not (isinstance(part, Paragraph) and part.role in gone))
    return box._replace(parts=tuple(kept))
