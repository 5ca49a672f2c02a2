"""The book of a campaign."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from mtg_dungeon.book import cast, format_1_cast
from mtg_dungeon.book.anchors import Anchor
from mtg_dungeon.book.appendices import (
    BookLevel,
    build_bestiary,
    build_making_section,
    build_reserve_blocks,
    build_reserve_section,
    build_wanderers_section,
)
from mtg_dungeon.book.blocks import BlockWriter
from mtg_dungeon.book.campaign_links import link_campaign_rooms
from mtg_dungeon.book.danger import build_day_note
from mtg_dungeon.book.deck_problems import build_problem_list
from mtg_dungeon.book.dungeon import build_closing, build_room_keys
from mtg_dungeon.book.ending import build_ending, list_passages
from mtg_dungeon.book.games import game_name_of
from mtg_dungeon.book.map_key import build_hall_key
from mtg_dungeon.book.opening import (
    build_room_table,
    build_running_section,
    build_story,
    describe_source,
)
from mtg_dungeon.book.page import (
    Aloud,
    Bullets,
    Cover,
    Editable,
    Grid,
    Heading,
    Paragraph,
    Part,
    Picture,
    Span,
    bold,
    mark_editable,
    paragraph,
)
from mtg_dungeon.book.tables.running import CAMPAIGN_RULES, FORMAT_1_RULES, NEXT_HOOK
from mtg_dungeon.english import counted, some
from mtg_dungeon.model.campaign import Campaign
from mtg_dungeon.model.dungeon import Dungeon, Feature, Room
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.plan import Spot

# In a level, the rooms' own headings are of the same size as these, which would stand empty.
_DROPPED_HEADINGS = (Anchor("rooms"), Anchor("boss"))


def build_campaign_page(campaign: Campaign, *, explain: bool) -> Iterator[Part]:
    """Yield a campaign's whole book, in its game's words.

    With `explain`, each level ends in the draws and rolls that made it.
    """
    levels, sizes = build_book_levels(campaign), [len(level.rooms) for level in campaign.levels]
    yield _build_cover(campaign)
    yield from link_campaign_rooms(_build_first_pages(campaign, explain), sizes)
    key: list[Part] = []
    for depth, level in enumerate(levels, 1):
        title, tags = level.dungeon.title, (f"party level {level.dungeon.options.level}",)
        key.append(Heading(2, title, Anchor("level", depth), tags, rank=f"Level {depth}"))
        parts = link_campaign_rooms(
            _build_level(campaign, depth, level.blocks, explain), sizes, depth
        )
        key += (_move_to_level(part, depth) for part in parts)
    key += link_campaign_rooms(build_ending(campaign.endings, campaign.aftermath), sizes)
    key += build_bestiary(levels)
    if cards := list(build_reserve_blocks(levels)):
        name = "Things held back" if levels[0].blocks.is_adapted else "Cards of the reserves"
        key += (Heading(2, name, Anchor("things")), *cards)
    yield from key
    yield from build_closing(key, campaign.levels)


def describe_party_levels(campaign: Campaign) -> str:
    """Return the party's levels from a campaign's start to its end: `levels 3 to 6`, `level 3`."""
    first, last = campaign.levels[0].options.level, campaign.levels[-1].options.level
    return f"level {first}" if first == last else f"levels {first} to {last}"


def build_book_levels(campaign: Campaign) -> list[BookLevel]:
    """Return each level with a writer of its stat blocks.

    A card has one anchor in the whole book, unless its numbers differ from level to level.
    """
    numbers: dict[Entry, int] = {}
    levels = []
    for depth, dungeon in enumerate(campaign.levels, 1):
        shown = {entry.name: entry for entry in (*dungeon.entries, *dungeon.roamers)}
        own = {name: numbers.setdefault(entry, len(numbers) + 1) for name, entry in shown.items()}
        at_large = tuple(f.name for f in campaign.cast if f.depth == depth and f.room is None)
        levels.append(BookLevel(dungeon, BlockWriter.for_dungeon(dungeon, own), depth, at_large))
    return levels


def _build_cover(campaign: Campaign) -> Cover:
    """Return a campaign's cover, whose subtitle gives its size, its party and its game."""
    options = campaign.levels[0].options
    rooms = sum(len(level.rooms) for level in campaign.levels)
    levels = some(len(campaign.levels), "level") if len(campaign.levels) > 1 else "one level"
    size = f"A campaign of {levels} and {counted(rooms, 'room')}"
    party = f"{some(options.party, 'character')} of {describe_party_levels(campaign)}"
    subtitle = f"{size}, for {party}, in {game_name_of(options.system)}"
    return Cover(campaign.title, subtitle, (describe_source(campaign.deck_name, campaign.seed),))


def _build_first_pages(campaign: Campaign, explain: bool) -> Iterator[Part]:
    """Yield all that comes between the cover and the first level."""
    yield from _build_overview(campaign)
    if campaign.has_one_scheme:
        yield from cast.build_promotion_note(campaign, explain=explain)
        yield from cast.build_factions_section(campaign)
    else:
        yield from format_1_cast.build_cast_section(campaign, explain=explain)
        yield from format_1_cast.build_factions_section(campaign)


def _build_overview(campaign: Campaign) -> Iterator[Part]:
    """Yield the first chapter: the story, a table of the levels, and how to run them."""
    yield Heading(2, "Overview", Anchor("overview"))
    if campaign.overview:
        yield paragraph(mark_editable(Editable("aim", campaign.overview)))
    yield from [list_passages(campaign.briefing)] if campaign.briefing else ()
    yield from (paragraph(Span(note, "mark")) for note in campaign.notes)
    yield from build_problem_list(campaign.problems)
    rows, links = [], []
    for depth, level in enumerate(campaign.levels, 1):
        leaders = (f for f in campaign.cast if f.depth == depth and f.part != "NPC")
        held_by = "; ".join(f"{figure.called} ({figure.part})" for figure in leaders)
        rows.append((str(depth), level.title, str(level.options.level), held_by))
        links.append(Anchor("level", depth))
    yield Grid(("No.", "Level", "Party", "Held by"), tuple(rows), tuple(links), name_column=1)
    between, *others = CAMPAIGN_RULES if campaign.has_one_scheme else FORMAT_1_RULES
    own_rules = (between, *others) if len(campaign.levels) > 1 else others
    yield from build_running_section(campaign.levels, own_rules)


def _build_level(
    campaign: Campaign, depth: int, blocks: BlockWriter, explain: bool
) -> Iterator[Part]:
    """Yield what follows a level's heading, with the headings and anchors of a lone dungeon."""
    level = campaign.levels[depth - 1]
    if level.options.layout != "none":
        yield Picture(level, depth=depth, stairs=tuple(_link_stairs(campaign, depth).items()))
    yield from _build_level_opening(level, depth)
    people = cast if campaign.has_one_scheme else format_1_cast
    yield from build_level_keys(campaign, depth, blocks)
    yield from build_hall_key(level, blocks)
    yield from build_wanderers_section(level, blocks)
    roaming = [f for f in campaign.cast if f.depth == depth and f.room is None]
    yield from people.build_roaming_note(roaming, blocks)
    if explain or not blocks.is_adapted:
        yield from build_reserve_section(level, blocks, "Their blocks follow the last level.")
    if explain:
        yield from build_making_section(level)


def build_level_keys(campaign: Campaign, depth: int, blocks: BlockWriter) -> Iterator[Part]:
    """Yield the keys of a level's rooms, with all that the campaign adds to them."""
    level, stairs = campaign.levels[depth - 1], _link_stairs(campaign, depth)
    people = cast if campaign.has_one_scheme else format_1_cast
    leaders = {
        room.number: leader._replace(stories=people.build_leader_stories(campaign, depth, room))
        for room in level.rooms
        if (leader := cast.name_room_leader(campaign, depth, room))
    }
    end_room = partial(_build_room_ending, campaign, depth, blocks)
    for part in build_room_keys(_add_ties(campaign, depth), blocks, end_room, leaders, stairs):
        if not (isinstance(part, Heading) and part.anchor in _DROPPED_HEADINGS):
            yield part


def _link_stairs(campaign: Campaign, depth: int) -> dict[str, Anchor]:
    """Return the room that each kind of stairs on a level leads to."""
    return {
        f"stairs {way}": Anchor("room", landing.room, landing.depth)
        for way, landing in _list_landings(campaign, depth)
    }


def _build_level_opening(level: Dungeon, depth: int) -> Iterator[Part]:
    """Yield what comes between a level's map and its rooms."""
    if level.plan is None or level.plan.villain is None:
        yield from build_story(level.lore, NEXT_HOOK if depth > 1 else "") if level.lore else ()
        yield from build_room_table(level)
        return
    if (lore := level.lore) and depth > 1:  # whose hook is only the way there
        yield from [Aloud(lore.hook, editable=Editable("hook", lore.hook))] if lore.hook else ()
        lore = replace(lore, hook="")
    yield from build_story(lore) if lore else ()
    yield from build_day_note(level)


def _add_ties(campaign: Campaign, depth: int) -> Dungeon:
    """Return a level whose rooms have the campaign's ties among their features."""
    level, rooms = campaign.levels[depth - 1], []
    for room in level.rooms:
        ties = (tie for tie in campaign.ties if tie.spot == Spot(depth, room.number))
        features = (*room.features, *(Feature(tie.name, tie.text) for tie in ties))
        rooms.append(replace(room, features=features))
    return replace(level, rooms=tuple(rooms))


def _build_room_ending(
    campaign: Campaign, depth: int, blocks: BlockWriter, room: Room
) -> Iterator[Part]:
    """Yield what a campaign adds to the end of a room's key: its story, and where stairs lead."""
    people = cast if campaign.has_one_scheme else format_1_cast
    yield from people.build_room_people(campaign, depth, room, blocks)
    yield from cast.build_room_finds(campaign, depth, room, blocks)
    level = campaign.levels[depth - 1]
    for way, landing in _list_landings(campaign, depth):
        if _find_stairs(level, way) == room.number:
            link = cast.link_room(landing.room, landing.depth)
            title = campaign.levels[landing.depth - 1].title
            yield paragraph(bold(f"Stairs {way}:"), " to ", link, f", {title}.")


def _list_landings(campaign: Campaign, depth: int) -> Iterator[tuple[str, Spot]]:
    """Yield `up` and `down`, where a level lies that way, each with the room that stairs reach."""
    for way, way_back, other in (("up", "down", depth - 1), ("down", "up", depth + 1)):
        if 1 <= other <= len(campaign.levels):
            yield way, Spot(other, _find_stairs(campaign.levels[other - 1], way_back))


def _find_stairs(level: Dungeon, way: str) -> int:
    """Return the number of the room with the stairs that go `up`, or `down`.

    Where the map has none, the way up is in the first room and the way down in the last.
    """
    rooms = (r.number for r in level.rooms if any(f"stairs {way}" in e.ways for e in r.exits))
    return next(rooms, 1 if way == "up" else len(level.rooms))


def _move_to_level(part: Part, depth: int) -> Part:
    """Return a part fitted into a level: a heading is below a chapter, and anchors have depth."""

    def move(anchor: Anchor | None) -> Anchor | None:
        return anchor.move_to_level(depth) if anchor else None

    match part:
        case Heading():
            return part._replace(level=3, anchor=move(part.anchor))
        case Grid():
            return part._replace(links=tuple(map(move, part.links)))
        case Bullets():
            items = (tuple(s._replace(link=move(s.link)) for s in item) for item in part.items)
            return part._replace(items=tuple(items))
        case Paragraph():
            return part._replace(text=tuple(s._replace(link=move(s.link)) for s in part.text))
    return part
