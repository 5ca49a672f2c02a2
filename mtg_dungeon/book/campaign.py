"""The book of a campaign."""

from collections.abc import Iterator
from functools import partial

from mtg_dungeon.book.appendices import Shelf, bestiary, making, reserve, things, wanderers
from mtg_dungeon.book.blocks import Blocks
from mtg_dungeon.book.cast import cast_list, faction_list, in_room, on_level
from mtg_dungeon.book.deck_problems import problem_list
from mtg_dungeon.book.dungeon import closing, room_keys
from mtg_dungeon.book.games import game_name, in_game
from mtg_dungeon.book.leaders import with_leaders
from mtg_dungeon.book.opening import at_a_glance, running, source_line, story
from mtg_dungeon.book.page import (
    Cover,
    Grid,
    Heading,
    Paragraph,
    Part,
    Picture,
    Span,
    bold,
    joined,
    paragraph,
    text,
)
from mtg_dungeon.book.tables.running import BETWEEN_LEVELS, NEXT_HOOK, ROAMING, THE_CAST
from mtg_dungeon.book.ways import hall_key
from mtg_dungeon.english import counted, some
from mtg_dungeon.model.campaign import Campaign
from mtg_dungeon.model.dungeon import Dungeon, Room
from mtg_dungeon.model.entry import Entry

_OF_A_LEVEL = ("room-", "stage-", "boss", "halls", "wanderers", "reserve", "rooms", "making")


def campaign_page(campaign: Campaign, *, explain: bool) -> Iterator[Part]:
    return in_game(_book(campaign, explain), campaign.levels[0].options.system)


def party_levels(campaign: Campaign) -> str:
    first, last = (campaign.levels[end].options.level for end in (0, -1))
    return f"level {first}" if first == last else f"levels {first} to {last}"


def _book(campaign: Campaign, explain: bool) -> Iterator[Part]:
    shelves = _shelves(campaign)
    yield _cover(campaign)
    yield from _overview(campaign)
    yield from cast_list(campaign)
    yield from faction_list(campaign)
    key: list[Part] = []
    for depth, (level, blocks, *_) in enumerate(shelves, 1):
        tags = (f"party level {level.options.level}",)
        key.append(Heading(2, f"Level {depth}: {level.title}", f"level-{depth}", tags))
        key += (_placed(part, depth) for part in _level(campaign, depth, blocks, explain))
    key += bestiary(shelves)
    if cards := list(things(shelves)):
        key += (Heading(2, "Cards of the reserves", "things"), *cards)
    yield from key
    yield from closing(key, campaign.levels)


def _shelves(campaign: Campaign) -> list[Shelf]:
    """A card has one anchor in the whole book, unless its numbers differ from level to level."""
    places: dict[Entry, int] = {}
    shelves = []
    for depth, level in enumerate(campaign.levels, 1):
        shown = {entry.name: entry for entry in (*level.entries, *level.roamers)}
        own = {name: places.setdefault(entry, len(places) + 1) for name, entry in shown.items()}
        blocks = Blocks(level.options.system, level.entries, level.cards, own)
        shelves.append(Shelf(level, blocks, f"level {depth}", on_level("", depth)))
    return shelves


def _cover(campaign: Campaign) -> Cover:
    options, rooms = campaign.levels[0].options, sum(len(d.rooms) for d in campaign.levels)
    depth = some(len(campaign.levels), "level") if campaign.levels[1:] else "one level"
    size = f"A campaign of {depth} and {counted(rooms, 'room')}"
    party = f"{some(options.party, 'character')} of {party_levels(campaign)}"
    subtitle = f"{size}, for {party}, in {game_name(options.system)}"
    return Cover(campaign.title, subtitle, (source_line(campaign.deck_name, campaign.seed),))


def _overview(campaign: Campaign) -> Iterator[Part]:
    yield Heading(2, "Overview", "overview")
    yield paragraph(campaign.overview)
    yield from (paragraph(Span(note, "mark")) for note in campaign.notes)
    yield from problem_list(campaign.problems)
    rows = []
    for depth, level in enumerate(campaign.levels, 1):
        leaders = (f for f in campaign.cast if f.depth == depth and f.part != "NPC")
        foes = [f"{figure.called} ({figure.part})" for figure in leaders]
        rows.append((str(depth), level.title, str(level.options.level), "; ".join(foes)))
    links = tuple(f"level-{depth}" for depth in range(1, len(rows) + 1))
    yield Grid(("No.", "Level", "Party", "Held by"), tuple(rows), links)
    yield from running(campaign.levels, *[BETWEEN_LEVELS] * (len(rows) > 1), THE_CAST)


def _level(campaign: Campaign, depth: int, blocks: Blocks, explain: bool) -> Iterator[Part]:
    level = campaign.levels[depth - 1]
    if level.options.layout != "none":
        yield Picture(level, suffix=on_level("", depth))
    if level.lore:
        yield from story(level.lore, NEXT_HOOK if depth > 1 else "")
    yield from at_a_glance(level)
    keys = room_keys(level, blocks, partial(_more, campaign, depth, blocks))
    for part in with_leaders(keys, campaign, depth):
        if not (isinstance(part, Heading) and part.anchor in ("rooms", "boss")):
            yield part
    yield from hall_key(level, blocks)
    yield from wanderers(level, blocks)
    if roaming := [f for f in campaign.cast if f.depth == depth and f.room is None]:
        names = joined((text(Span(f.called, link=blocks.anchor(f.name))) for f in roaming), "; ")
        yield paragraph(bold("At large:"), " ", names, f". {ROAMING}")
    yield from reserve(level, blocks, "Their blocks follow the last level.")
    yield from making(level) if explain else ()


def _more(campaign: Campaign, depth: int, blocks: Blocks, room: Room) -> Iterator[Part]:
    yield from in_room(campaign, depth, room, blocks)
    level = campaign.levels[depth - 1]
    for kind, other in (("up", depth - 1), ("down", depth + 1)):
        if 1 <= other <= len(campaign.levels) and _stair_room(level, kind) == room.number:
            far = campaign.levels[other - 1]
            number = _stair_room(far, "up" if kind == "down" else "down")
            link = on_level(f"room-{number}", other)
            place = Span(f"room {number} of level {other}", link=link)
            yield paragraph(bold(f"Stairs {kind}:"), " to ", place, f", {far.title}.")


def _stair_room(level: Dungeon, kind: str) -> int:
    rooms = (r.number for r in level.rooms if any(f"stairs {kind}" in e.ways for e in r.exits))
    return next(rooms, 1 if kind == "up" else len(level.rooms))


def _placed(part: Part, depth: int) -> Part:
    """A level's part, one heading lower, and with anchors that no other level has."""

    def own(anchor: str) -> str:
        is_local = anchor.startswith(_OF_A_LEVEL) and "-on-" not in anchor
        return on_level(anchor, depth) if is_local else anchor

    match part:
        case Heading():
            return part._replace(level=3, anchor=own(part.anchor))
        case Grid():
            return part._replace(links=tuple(map(own, part.links)))
        case Paragraph(spans) if any(span.link for span in spans):
            return Paragraph(tuple(span._replace(link=own(span.link)) for span in spans))
    return part
