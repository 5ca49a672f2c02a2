"""The book of a dungeon, and the page of a set of stat blocks."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from mtg_dungeon.book.appendices import Shelf, bestiary, making, reserve, things, wanderers
from mtg_dungeon.book.blocks import Blocks
from mtg_dungeon.book.games import game_notices, in_game
from mtg_dungeon.book.glossary import glossary, limits
from mtg_dungeon.book.opening import opening
from mtg_dungeon.book.page import Bullets, Heading, Part, Picture, Span, bold, paragraph
from mtg_dungeon.book.rooms import room_key
from mtg_dungeon.book.ways import Wayfinder, hall_key, loose_stairs
from mtg_dungeon.english import some
from mtg_dungeon.games.notices import FAN_CONTENT, OPEN_GAME_CONTENT
from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.model.dungeon import Dungeon, Room
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.options import System


def dungeon_page(dungeon: Dungeon, *, explain: bool) -> Iterator[Part]:
    return in_game(_book(dungeon, explain), dungeon.options.system)


def stats_page(entries: Sequence[Entry], system: System) -> Iterator[Part]:
    writer = Blocks(system, entries)
    blocks = [writer.stat_block(entry) for entry in entries]
    return in_game((*blocks, *glossary(blocks, None, system), *notices(system)), system)


def notices(system: System, *others: str) -> Iterator[Part]:
    for notice in dict.fromkeys((FAN_CONTENT, *others, *game_notices(system))):
        yield paragraph(Span(notice, "quiet"))


def closing(key: Sequence[Part], levels: Sequence[Dungeon], *extra: Part) -> Iterator[Part]:
    """The limits, the terms that the `key` uses, the notices and the players' maps."""
    options = levels[0].options
    yield from limits(options.rules)
    yield from _veiled(glossary(key, options.rules, options.system), AvoidFilter(options.avoid))
    yield from extra
    yield Heading(2, "Notices", "notices")
    has_hoard = any(room.hoard for level in levels for room in level.rooms)
    yield from notices(options.system, *[OPEN_GAME_CONTENT] * has_hoard)
    if options.layout != "none":
        yield from (Picture(level, players=True) for level in levels)


def room_keys(
    dungeon: Dungeon, blocks: Blocks, more: Callable[[Room], Iterable[Part]]
) -> Iterator[Part]:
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
        yield from more(room)


def _book(dungeon: Dungeon, explain: bool) -> Iterator[Part]:
    blocks = Blocks(dungeon.options.system, dungeon.entries, dungeon.cards)
    shelves = [Shelf(dungeon, blocks)]
    yield from opening(dungeon)
    yield from loose_stairs(dungeon)
    key = [*room_keys(dungeon, blocks, _guest), *hall_key(dungeon, blocks)]
    key += (*wanderers(dungeon, blocks), *bestiary(shelves))
    key += reserve(
        dungeon, blocks, "The monsters among them are in the bestiary, and the rest follow."
    )
    key += things(shelves)
    yield from key
    yield from closing(key, [dungeon], *(making(dungeon) if explain else ()))


def _guest(room: Room) -> Iterator[Part]:
    """For one level of a campaign, when it is printed without its cast."""
    if room.guest:
        yield paragraph(bold(room.guest), " is here too, and takes no part in a fight.")


def _veiled(page: Iterable[Part], veil: AvoidFilter) -> Iterator[Part]:
    for part in page:
        yield Bullets(tuple(veil.allowed(part.items))) if isinstance(part, Bullets) else part
