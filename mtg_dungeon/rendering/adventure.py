"""The pages of a dungeon, and of a set of stat blocks."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from mtg_dungeon.data.notices import FAN_CONTENT, OPEN_GAME_CONTENT
from mtg_dungeon.dungeon.model import Dungeon
from mtg_dungeon.dungeon.prose import Veil
from mtg_dungeon.english import counted, listed, some
from mtg_dungeon.rendering.blocks import stat_block
from mtg_dungeon.rendering.decks import problem_list
from mtg_dungeon.rendering.glossary import glossary, limits
from mtg_dungeon.rendering.maps.compact import compact_map
from mtg_dungeon.rendering.page import (
    Bullets,
    Figure,
    Grid,
    Heading,
    Part,
    Span,
    bold,
    paragraph,
    text,
)
from mtg_dungeon.rendering.rooms import room_key, summary
from mtg_dungeon.rendering.ways import Wayfinder, hall_key
from mtg_dungeon.translate.entry import Entry

BASICS = (
    ("Monsters", "They move 30 ft. Attacks read: bonus to hit, then damage."),
    ("Morale", "When half a side is down, each monster but the boss makes a DC 10 save or flees."),
    ("Terms", "The limits and a glossary are at the end."),
)
ON_A_MAP = (
    ("The map", "A square is 5 ft. The party comes in by the entrance, at room 1."),
    (
        "Surprise",
        "On opening a door, the party is surprised on 1-2 on a d6. Listening first works 2 times in"
        " 6: add 1 to that roll if it works, and take 1 if it does not.",
    ),
)
BY_LAYOUT = {
    "none": (("Rooms", "The party enters at room 1, and each room leads on to the next."),),
    "gauntlet": (
        ("Stages", "At each stage the party opens one door. The boss waits after the last."),
        (
            "Challenges",
            "Roll a d20 against the DC. A natural 20 is a critical success, or with a negative"
            " modifier, a plain one.",
        ),
        ("Boons", "A boon lasts for this floor, and cannot leave the dungeon."),
    ),
}


def dungeon_page(dungeon: Dungeon, *, width: int, explain: bool) -> Iterator[Part]:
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
    if options.layout != "none":
        lines = compact_map(dungeon, width=width)
        too_wide = paragraph("The map is too wide for this page. For a picture, use --format svg.")
        yield Figure(tuple(lines)) if lines else too_wide
    rows = ((str(r.number), r.name, r.mood or "", summary(r)) for r in dungeon.rooms)
    yield Grid(("No.", "Room", "Mood", "Holds"), tuple(rows))
    basics = (*BY_LAYOUT.get(options.layout, ON_A_MAP), *BASICS)
    yield Bullets(tuple(text(bold(f"{name}."), f" {rule}") for name, rule in basics))
    key = [*_rooms(dungeon, entries), *hall_key(dungeon), *_wanderers(dungeon)]
    key += _reserve(dungeon, entries)
    yield from key
    yield from limits(options.rules)
    yield from _veiled(glossary(key, options.rules), Veil(options.avoid))
    yield from _explanation(dungeon) if explain else ()
    yield paragraph(Span(FAN_CONTENT, "quiet"))
    if any(room.hoard for room in dungeon.rooms):
        yield paragraph(Span(OPEN_GAME_CONTENT, "quiet"))


def _rooms(dungeon: Dungeon, entries: Mapping[str, Entry]) -> Iterator[Part]:
    ways = Wayfinder(dungeon.map, dungeon.rooms) if dungeon.map else None
    headings = {1: "The rooms"}
    if dungeon.options.layout == "gauntlet":
        headings = {len(dungeon.rooms): "The boss"}
        for number, stage in enumerate(dungeon.stages, 1):
            headings[stage[0]] = f"Stage {number}: {some(len(stage), 'door')}"
    for room in dungeon.rooms:
        if room.number in headings:
            yield Heading(2, headings[room.number])
        yield from room_key(room, entries, ways)


def _wanderers(dungeon: Dungeon) -> Iterator[Part]:
    if dungeon.wanderers:
        yield Heading(2, "Wandering monsters")
        yield paragraph(
            "Check every two turns, after any noise, and on the journeys here and back: one comes"
            " on a 1 on a d6."
        )
        rows = ((str(n), one.name, one.doing) for n, one in enumerate(dungeon.wanderers, 1))
        yield Grid(("d6", "Monster", "It is"), tuple(rows))


def _veiled(page: Iterable[Part], veil: Veil) -> Iterator[Part]:
    for part in page:
        yield Bullets(tuple(veil.allowed(part.items))) if isinstance(part, Bullets) else part


def _explanation(dungeon: Dungeon) -> Iterator[Part]:
    yield Heading(2, "How it was made")
    steps = [(s.drawn or "Fudge", s.result, str(s.room or "")) for s in dungeon.steps]
    for room in dungeon.rooms:
        steps += [("Deal", "; ".join(room.cards), str(room.number))] if room.cards else []
    yield Grid(("Draw or roll", "Result", "Room"), tuple(steps))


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
