"""What follows the rooms: wandering monsters, the bestiary, the reserve, and how it was made."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from mtg_dungeon.book.anchors import Anchor
from mtg_dungeon.book.blocks import BlockWriter, is_adapted_level
from mtg_dungeon.book.page import Box, Grid, Heading, Part, Span, paragraph
from mtg_dungeon.book.working import build_working_sections
from mtg_dungeon.english import as_spoken, folded, listed
from mtg_dungeon.model.dungeon import Dungeon
from mtg_dungeon.saves.prose import reword_rolls

WANDERING_CHECK = (
    "Check every two turns, after any noise, and on the way here and back: one comes on a 1 on a"
    " d6."
)


class BookLevel(NamedTuple):
    """A dungeon in a book, alone or as a level of a campaign, with the writer of its blocks."""

    dungeon: Dungeon
    blocks: BlockWriter
    depth: int | None = None  # from 1, in a campaign
    at_large: tuple[str, ...] = ()  # those of a campaign's cast who are in none of its rooms


def build_wanderers_section(dungeon: Dungeon, blocks: BlockWriter) -> Iterator[Part]:
    """Yield the section with the table of wandering monsters, or nothing if there are none."""
    if dungeon.wanderers:
        yield Heading(2, "Wandering monsters", Anchor("wanderers"))
        yield paragraph(WANDERING_CHECK)
        rows = ((str(n), as_spoken(w.name), w.doing) for n, w in enumerate(dungeon.wanderers, 1))
        links = tuple(blocks.anchor_of(one.name) for one in dungeon.wanderers)
        yield Grid(("d6", "Monster", "Found"), tuple(rows), links, name_column=1)


def build_bestiary(levels: Sequence[BookLevel]) -> Iterator[Part]:
    """Yield a table of every monster and where it is met, or nothing if there is no monster.

    A stat block follows for each that can be met outside the fight of a room. A lone, adapted
    dungeon has just those blocks.
    """
    if levels[0].depth is None and levels[0].blocks.is_lean:
        cards = [(levels[0], name) for name, _ in find_unkeyed_monsters(levels[0])]
        yield from [Heading(2, "Bestiary", Anchor("bestiary"))] if cards else ()
        yield from _build_stat_blocks(cards)
        return
    # By a monster's name, and then by depth.
    places: dict[str, dict[int | None, list[str]]] = defaultdict(lambda: defaultdict(list))
    monster_levels: dict[str, int] = {}
    links: dict[str, Anchor] = {}
    unkeyed: list[tuple[BookLevel, str]] = []
    for level in levels:
        for room in level.dungeon.rooms:
            for name in (monster.name for monster in room.monsters):
                places[name][level.depth].append(f"room {room.number}")
                monster_levels[name] = level.blocks.entries[name].level
                links.setdefault(name, Anchor("room", room.number, level.depth))
        for name, place in find_unkeyed_monsters(level):
            places[name][level.depth].append(place)
            monster_levels[name] = level.blocks.entries[name].level
            unkeyed.append((level, name))
    if not places:
        return
    # A monster's first block in the bestiary is a better target than its first room.
    links |= {name: level.blocks.anchor_of(name) for level, name in reversed(unkeyed)}
    names = sorted(places, key=folded)
    yield Heading(2, "Bestiary", Anchor("bestiary"))
    yield paragraph("A monster that is met only in a room has its block there.")
    head: tuple[str, ...] = ("Monster", "Level", "Where")
    rows: list[tuple[str, ...]] = [
        (as_spoken(n), str(monster_levels[n]), _describe_places(places[n])) for n in names
    ]
    if levels[0].blocks.is_adapted:  # no move asks for a monster's level
        head, rows = ("Monster", "Where"), [(name, where) for name, _, where in rows]
    yield Grid(head, tuple(rows), tuple(links[name] for name in names))
    yield from _build_stat_blocks(unkeyed)


def build_reserve_section(dungeon: Dungeon, blocks: BlockWriter, pointer: str) -> Iterator[Part]:
    """Yield the section that lists the undealt cards. `pointer` says where their blocks are.

    An adapted book has blocks for few of them, so its list has no links.
    """
    yield Heading(2, "The reserve", Anchor("reserve"))
    if not dungeon.reserve:
        yield paragraph("Every card was dealt, so there is nothing to draw.")
        return
    use = (
        "" if blocks.is_adapted else f" The key of a room that draws says which it gets. {pointer}"
    )
    yield paragraph(f"The undealt cards, in order.{use}")
    rows = ((str(n), name, blocks.entries[name].kind) for n, name in enumerate(dungeon.reserve, 1))
    links = () if blocks.is_adapted else tuple(map(blocks.anchor_of, dungeon.reserve))
    yield Grid(("No.", "Card", "Kind"), tuple(rows), links, name_column=1)
    if dungeon.set_aside:
        spare = listed(dict.fromkeys(dungeon.set_aside))
        yield paragraph(
            f"A legend or a boss appears once, so spare copies of {spare} are left out."
        )


def build_reserve_blocks(levels: Sequence[BookLevel]) -> Iterator[Box]:
    """Yield a stat block for each card that is no monster, and that no room's key has.

    Those are the reserves' in a literal book, and what is held back in an adapted one.
    """
    cards = [
        (level, name)
        for level in levels
        for name in (_list_held_back(level) if level.blocks.is_adapted else level.dungeon.reserve)
        if level.blocks.entries[name].kind != "monster"
    ]
    return _build_stat_blocks(cards)


def _list_held_back(level: BookLevel) -> list[str]:
    """Return the names of the cards that tuning keeps out of a level's fights."""
    return [name for room in level.dungeon.rooms for name in room.held_back]


def build_making_section(dungeon: Dungeon) -> Iterator[Part]:
    """Yield the section that lists each draw and roll that made the dungeon, and each deal."""
    yield Heading(2, "How it was made", Anchor("making"))
    rows = [(step.drawn or "Fudge", step.result, str(step.room or "")) for step in dungeon.steps]
    rows += (
        ("Deal", "; ".join(room.cards), str(room.number)) for room in dungeon.rooms if room.cards
    )
    yield Grid(("Draw or roll", "Result", "Room"), tuple(rows))
    if is_adapted_level(dungeon):
        yield from build_working_sections(dungeon)


def _build_stat_blocks(cards: Sequence[tuple[BookLevel, str]]) -> Iterator[Box]:
    """Yield the stat blocks of cards, each given as its level and its name, in order of name.

    A card has one block, unless its numbers differ from level to level.
    """
    # The levels that use a block, by the card's name, then the block's anchor, then depth.
    versions: dict[str, dict[Anchor, dict[int | None, BookLevel]]] = defaultdict(
        lambda: defaultdict(dict)
    )
    for level, name in cards:
        versions[name][level.blocks.anchor_of(name)][level.depth] = level
    for name in sorted(versions, key=lambda name: (folded(name), name)):
        for levels in versions[name].values():
            where = listed(f"level {depth}" for depth in levels)
            prefix = f"On {where}: " if len(versions[name]) > 1 else ""
            yield build_tuned_block(next(iter(levels.values())), name, prefix)


def build_tuned_block(level: BookLevel, name: str, prefix: str) -> Box:
    """Return a card's anchored stat block as a level tuned it. A literal one says what changed."""
    dealt = level.blocks.entries[name]
    tuned = next((entry for entry in level.dungeon.roamers if entry.name == name), dealt)
    # In an old save, a tuned block's note ends in its change too.
    box = level.blocks.build_stat_block(replace(tuned, note=dealt.note), prefix, anchored=True)
    if tuned.change and not tuned.adapted:
        change = Span(reword_rolls(tuned.change, level.blocks.system), "mark")
        return box._replace(parts=(*box.parts, paragraph(change)))
    return box


def _describe_places(places_by_depth: Mapping[int | None, Iterable[str]]) -> str:
    """Return each place once, under its level if it has one: `level 1: room 2, wandering`."""
    lists = []
    for depth, places in places_by_depth.items():
        label = "" if depth is None else f"level {depth}: "
        lists.append(label + ", ".join(dict.fromkeys(places)))
    return "; ".join(lists)


def find_unkeyed_monsters(level: BookLevel) -> list[tuple[str, str]]:
    """Return a name and a place for each monster that is met where no room's key has its block."""
    dungeon = level.dungeon
    spots = dungeon.map.spots if dungeon.map else ()
    found = [(name, f"hall {spot.letter}") for spot in spots for name in spot.monsters]
    found += ((one.name, "wandering") for one in dungeon.wanderers)
    held = "extra for room" if level.blocks.is_adapted else "held back in"
    found += ((name, f"{held} {r.number}") for r in dungeon.rooms for name in r.held_back)
    found += ((room.guest, f"room {room.number}") for room in dungeon.rooms if room.guest)
    if level.blocks.is_adapted:
        found += ((name, f"called to room {r.number}") for r in dungeon.rooms for name in r.draws)
        guards = ((room.harder.bodyguard, room.number) for room in dungeon.rooms if room.harder)
        found += ((name, f"bodyguard in room {number}") for name, number in guards if name)
        found += ((name, "at large") for name in level.at_large)
    else:
        found += ((name, "reserve") for name in dungeon.reserve)
    return [(name, place) for name, place in found if level.blocks.entries[name].kind == "monster"]
