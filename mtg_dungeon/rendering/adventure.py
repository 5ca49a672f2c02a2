"""The pages of a dungeon, and of a set of stat blocks."""

from collections.abc import Iterator, Mapping, Sequence

from mtg_dungeon.data.notices import FAN_CONTENT
from mtg_dungeon.dungeon.model import Dungeon
from mtg_dungeon.english import counted, listed, some
from mtg_dungeon.rendering.blocks import stat_block
from mtg_dungeon.rendering.decks import problem_list
from mtg_dungeon.rendering.glossary import glossary, limits
from mtg_dungeon.rendering.page import Bullets, Grid, Heading, Part, Span, bold, paragraph, text
from mtg_dungeon.rendering.rooms import room_key, summary
from mtg_dungeon.translate.entry import Entry

BASICS = (
    ("Rooms", "The party enters at room 1, and each room leads on to the next."),
    ("Monsters", "They move 30 ft. Attacks read: bonus to hit, then damage."),
    ("Terms", "The limits and a glossary are at the end."),
    ("Morale", "When half a side is down, each monster but the boss makes a DC 10 save or flees."),
)


def dungeon_page(dungeon: Dungeon) -> Iterator[Part]:
    entries = {entry.name: entry for entry in dungeon.entries}
    options = dungeon.options
    yield Heading(1, dungeon.title)
    yield paragraph(
        f"{counted(len(dungeon.rooms), 'room')} for {some(options.party, 'character')}"
        f" of level {options.level}. ",
        dungeon.boss and text("The boss is ", bold(entries[dungeon.boss].title), ". "),
        Span(f"Seed: {dungeon.seed}", "quiet"),
    )
    yield from problem_list(dungeon.problems)
    rows = ((str(r.number), r.name, r.mood or "", summary(r)) for r in dungeon.rooms)
    yield Grid(("No.", "Room", "Mood", "Holds"), tuple(rows))
    yield Bullets(tuple(text(bold(f"{name}."), f" {rule}") for name, rule in BASICS))
    key = [part for room in dungeon.rooms for part in room_key(room, entries)]
    key += _reserve(dungeon, entries)
    yield Heading(2, "The rooms")
    yield from key
    yield from limits(options.rules)
    yield from glossary(key, options.rules)
    yield paragraph(Span(FAN_CONTENT, "quiet"))


def stats_page(entries: Sequence[Entry]) -> Iterator[Part]:
    blocks = [stat_block(entry) for entry in entries]
    yield from blocks
    yield from glossary(blocks, None)
    yield paragraph(Span(FAN_CONTENT, "quiet"))


def _reserve(dungeon: Dungeon, entries: Mapping[str, Entry]) -> Iterator[Part]:
    yield Heading(2, "The reserve")
    if not dungeon.reserve:
        yield paragraph("Every card was dealt, so there is nothing to draw.")
        return
    yield paragraph("The undealt cards, in order. The key of a room that draws says which it gets.")
    rows = ((str(n), name, entries[name].kind) for n, name in enumerate(dungeon.reserve, 1))
    yield Grid(("No.", "Card", "Kind"), tuple(rows))
    if dungeon.set_aside:
        spare = listed(dict.fromkeys(dungeon.set_aside))
        yield paragraph(f"A legend appears once, so spare copies of {spare} are left out.")
    yield from (stat_block(entries[name]) for name in dict.fromkeys(dungeon.reserve))
