"""What follows the key: wanderers, the bestiary, the reserve, and how it was all made."""

from collections import defaultdict
from collections.abc import Iterator

from mtg_dungeon.dungeon.model import Dungeon
from mtg_dungeon.english import folded, listed
from mtg_dungeon.rendering.blocks import Blocks
from mtg_dungeon.rendering.page import Grid, Heading, Part, paragraph
from mtg_dungeon.rendering.rooms import anchor_of


def wanderers(dungeon: Dungeon, blocks: Blocks) -> Iterator[Part]:
    if dungeon.wanderers:
        yield Heading(2, "Wandering monsters", "wanderers")
        yield paragraph(
            "Check every two turns, after any noise, and on the journeys here and back: one comes"
            " on a 1 on a d6. Their blocks are in the bestiary."
        )
        rows = ((str(n), one.name, one.doing) for n, one in enumerate(dungeon.wanderers, 1))
        links = tuple(blocks.anchor(one.name) for one in dungeon.wanderers)
        yield Grid(("d6", "Monster", "It is"), tuple(rows), links)


def bestiary(dungeon: Dungeon, blocks: Blocks) -> Iterator[Part]:
    """Every monster and where it is met, with a block for each that can be met outside a room."""
    places: dict[str, list[str]] = defaultdict(list)
    first_room: dict[str, int] = {}
    for room in dungeon.rooms:
        for name in dict.fromkeys(monster.name for monster in room.monsters):
            places[name].append(f"room {room.number}")
            first_room.setdefault(name, room.number)
    at_large = _at_large(dungeon, blocks)
    for name, place in at_large:
        places[name].append(place)
    if not places:
        return
    names, keyed = sorted(places, key=folded), {name for name, _ in at_large}
    yield Heading(2, "Bestiary", "bestiary")
    yield paragraph("A monster that is met only in a room has its block there.")
    rows = (
        (name, str(blocks.entries[name].level), ", ".join(dict.fromkeys(places[name])))
        for name in names
    )
    links = (blocks.anchor(n) if n in keyed else anchor_of(first_room[n]) for n in names)
    yield Grid(("Monster", "Level", "Where"), tuple(rows), tuple(links))
    tuned = {entry.name: entry for entry in dungeon.roamers}
    for name in filter(keyed.__contains__, names):
        yield blocks.stat_block(tuned.get(name, blocks.entries[name]), anchored=True)


def reserve(dungeon: Dungeon, blocks: Blocks) -> Iterator[Part]:
    yield Heading(2, "The reserve", "reserve")
    if not dungeon.reserve:
        yield paragraph("Every card was dealt, so there is nothing to draw.")
        return
    yield paragraph(
        "The undealt cards, in order. The key of a room that draws says which it gets. The"
        " monsters among them are in the bestiary, and the rest follow."
    )
    entries = blocks.entries
    rows = ((str(n), name, entries[name].kind) for n, name in enumerate(dungeon.reserve, 1))
    yield Grid(("No.", "Card", "Kind"), tuple(rows), tuple(map(blocks.anchor, dungeon.reserve)))
    if dungeon.set_aside:
        spare = listed(dict.fromkeys(dungeon.set_aside))
        yield paragraph(f"A legend appears once, so spare copies of {spare} are left out.")
    for name in sorted({*dungeon.reserve}, key=lambda name: (folded(name), name)):
        if entries[name].kind != "monster":
            yield blocks.stat_block(entries[name], anchored=True)


def explanation(dungeon: Dungeon) -> Iterator[Part]:
    yield Heading(2, "How it was made", "making")
    steps = [(s.drawn or "Fudge", s.result, str(s.room or "")) for s in dungeon.steps]
    for room in dungeon.rooms:
        steps += [("Deal", "; ".join(room.cards), str(room.number))] if room.cards else []
    yield Grid(("Draw or roll", "Result", "Room"), tuple(steps))


def _at_large(dungeon: Dungeon, blocks: Blocks) -> list[tuple[str, str]]:
    spots = dungeon.map.spots if dungeon.map else ()
    found = [(name, f"hall {spot.letter}") for spot in spots for name in spot.monsters]
    found += ((one.name, "wandering") for one in dungeon.wanderers)
    found += ((name, f"held back in {r.number}") for r in dungeon.rooms for name in r.held_back)
    found += ((name, "reserve") for name in dungeon.reserve)
    return [(name, place) for name, place in found if blocks.entries[name].kind == "monster"]
