"""The pages of a dungeon, and of a set of stat blocks."""

from collections.abc import Iterator, Mapping, Sequence

from mtg_dungeon.data.notices import FAN_CONTENT
from mtg_dungeon.dungeon.model import Dungeon
from mtg_dungeon.english import counted, listed, some
from mtg_dungeon.rendering.blocks import stat_block
from mtg_dungeon.rendering.decks import problem_list
from mtg_dungeon.rendering.page import Bullets, Grid, Heading, Part, Span, bold, paragraph, text
from mtg_dungeon.rendering.rooms import room_key, summary
from mtg_dungeon.translate.entry import Entry

BASICS = (
    ("Rooms", "The party enters at room 1, and each room leads on to the next."),
    ("Monsters", "They move 30 ft. Attacks read: bonus to hit, then damage."),
    ("Recharge", "After a use, roll a d10 at the start of each of its turns until it is ready."),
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
    yield Heading(2, "The rooms")
    for room in dungeon.rooms:
        yield from room_key(room, entries)
    yield from _reserve(dungeon, entries)
    yield paragraph(Span(FAN_CONTENT, "quiet"))


def stats_page(entries: Sequence[Entry]) -> Iterator[Part]:
    yield from map(stat_block, entries)
    yield paragraph(Span(FAN_CONTENT, "quiet"))


def _reserve(dungeon: Dungeon, entries: Mapping[str, Entry]) -> Iterator[Part]:
    yield Heading(2, "The reserve")
    if not dungeon.reserve:
        yield paragraph("Every card was dealt, so there is nothing to draw.")
        return
    yield paragraph("The undealt cards, in order. When a room draws, take the next from the top.")
    rows = ((str(n), name, entries[name].kind) for n, name in enumerate(dungeon.reserve, 1))
    yield Grid(("No.", "Card", "Kind"), tuple(rows))
    if dungeon.set_aside:
        spare = listed(dict.fromkeys(dungeon.set_aside))
        yield paragraph(f"A legend appears once, so spare copies of {spare} are left out.")
    yield from (stat_block(entries[name]) for name in dict.fromkeys(dungeon.reserve))
