"""The book of a dungeon, and the page of a set of stat blocks."""

from collections.abc import Iterable, Iterator, Sequence

from mtg_dungeon.data.notices import FAN_CONTENT, OPEN_GAME_CONTENT
from mtg_dungeon.dungeon.model import Dungeon
from mtg_dungeon.dungeon.prose import Veil
from mtg_dungeon.english import some
from mtg_dungeon.rendering.appendices import bestiary, explanation, reserve, wanderers
from mtg_dungeon.rendering.blocks import Blocks
from mtg_dungeon.rendering.games import game_notices, in_game
from mtg_dungeon.rendering.glossary import glossary, limits
from mtg_dungeon.rendering.opening import opening
from mtg_dungeon.rendering.page import Bullets, Heading, Part, Picture, Span, paragraph
from mtg_dungeon.rendering.rooms import room_key
from mtg_dungeon.rendering.ways import Wayfinder, hall_key
from mtg_dungeon.systems import System
from mtg_dungeon.translate.entry import Entry


def dungeon_page(dungeon: Dungeon, *, explain: bool) -> Iterator[Part]:
    return in_game(_book(dungeon, explain), dungeon.options.system)


def stats_page(entries: Sequence[Entry], system: System) -> Iterator[Part]:
    writer = Blocks(system, entries)
    blocks = [writer.stat_block(entry) for entry in entries]
    return in_game((*blocks, *glossary(blocks, None, system), *notices(system)), system)


def notices(system: System, *others: str) -> Iterator[Part]:
    for notice in dict.fromkeys((FAN_CONTENT, *others, *game_notices(system))):
        yield paragraph(Span(notice, "quiet"))


def _book(dungeon: Dungeon, explain: bool) -> Iterator[Part]:
    options = dungeon.options
    blocks = Blocks(options.system, dungeon.entries, dungeon.cards)
    yield from opening(dungeon)
    key = [*_rooms(dungeon, blocks), *hall_key(dungeon, blocks), *wanderers(dungeon, blocks)]
    key += (*bestiary(dungeon, blocks), *reserve(dungeon, blocks))
    yield from key
    yield from limits(options.rules)
    yield from _veiled(glossary(key, options.rules, options.system), Veil(options.avoid))
    yield from explanation(dungeon) if explain else ()
    yield Heading(2, "Notices", "notices")
    has_hoard = any(room.hoard for room in dungeon.rooms)
    yield from notices(options.system, *[OPEN_GAME_CONTENT] * has_hoard)
    if options.layout != "none":
        yield Picture(dungeon, players=True)


def _rooms(dungeon: Dungeon, blocks: Blocks) -> Iterator[Part]:
    ways = Wayfinder(dungeon.map, dungeon.rooms) if dungeon.map else None
    headings = {1: Heading(2, "The rooms", "rooms")}
    if dungeon.options.layout == "gauntlet":
        headings = {len(dungeon.rooms): Heading(2, "The boss", "boss")}
        for number, stage in enumerate(dungeon.stages, 1):
            words = f"Stage {number}: {some(len(stage), 'door')}"
            headings[stage[0]] = Heading(2, words, f"stage-{number}")
    for room in dungeon.rooms:
        if room.number in headings:
            yield headings[room.number]
        yield from room_key(room, blocks, ways)


def _veiled(page: Iterable[Part], veil: Veil) -> Iterator[Part]:
    for part in page:
        yield Bullets(tuple(veil.allowed(part.items))) if isinstance(part, Bullets) else part
