"""What follows the key: wanderers, the bestiary, the reserve, and how it was all made."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from mtg_dungeon.book.blocks import Blocks
from mtg_dungeon.book.page import Grid, Heading, Part, Span, paragraph
from mtg_dungeon.book.rooms import anchor_of
from mtg_dungeon.english import folded, listed
from mtg_dungeon.model.dungeon import Dungeon


class Shelf(NamedTuple):
    """A level of a book. Where there are several, each has a `label` and its anchors a `suffix`."""

    dungeon: Dungeon
    blocks: Blocks
    label: str = ""
    suffix: str = ""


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


def bestiary(shelves: Sequence[Shelf]) -> Iterator[Part]:
    """Every monster and where it is met, with a block for each that can be met outside a room."""
    places: dict[str, dict[str, dict[str, None]]] = defaultdict(lambda: defaultdict(dict))
    levels: dict[str, int] = {}
    links: dict[str, str] = {}
    kept: list[tuple[Shelf, str]] = []
    for shelf in shelves:
        for room in shelf.dungeon.rooms:
            for name in (monster.name for monster in room.monsters):
                places[name][shelf.label][f"room {room.number}"] = None
                levels[name] = shelf.blocks.entries[name].level
                links.setdefault(name, anchor_of(room.number) + shelf.suffix)
        for name, place in _at_large(shelf.dungeon, shelf.blocks):
            places[name][shelf.label][place] = None
            levels[name] = shelf.blocks.entries[name].level
            kept.append((shelf, name))
    if not places:
        return
    links |= {name: shelf.blocks.anchor(name) for shelf, name in reversed(kept)}
    names = sorted(places, key=folded)
    yield Heading(2, "Bestiary", "bestiary")
    yield paragraph("A monster that is met only in a room has its block there.")
    rows = ((name, str(levels[name]), _whereabouts(places[name])) for name in names)
    yield Grid(("Monster", "Level", "Where"), tuple(rows), tuple(map(links.__getitem__, names)))
    yield from _blocks(kept)


def reserve(dungeon: Dungeon, blocks: Blocks, where: str) -> Iterator[Part]:
    yield Heading(2, "The reserve", "reserve")
    if not dungeon.reserve:
        yield paragraph("Every card was dealt, so there is nothing to draw.")
        return
    yield paragraph(
        f"The undealt cards, in order. The key of a room that draws says which it gets. {where}"
    )
    entries = blocks.entries
    rows = ((str(n), name, entries[name].kind) for n, name in enumerate(dungeon.reserve, 1))
    yield Grid(("No.", "Card", "Kind"), tuple(rows), tuple(map(blocks.anchor, dungeon.reserve)))
    if dungeon.set_aside:
        spare = listed(dict.fromkeys(dungeon.set_aside))
        yield paragraph(f"A legend appears once, so spare copies of {spare} are left out.")


def things(shelves: Sequence[Shelf]) -> Iterator[Part]:
    """A block for each card of the reserves that is no monster."""
    return _blocks(
        [
            (shelf, name)
            for shelf in shelves
            for name in shelf.dungeon.reserve
            if shelf.blocks.entries[name].kind != "monster"
        ]
    )


def _blocks(cards: Sequence[tuple[Shelf, str]]) -> Iterator[Part]:
    """Each once, unless its numbers differ from level to level."""
    versions: dict[str, dict[str, dict[str, Shelf]]] = defaultdict(lambda: defaultdict(dict))
    for shelf, name in cards:
        versions[name][shelf.blocks.anchor(name)][shelf.label] = shelf
    for name in sorted(versions, key=lambda name: (folded(name), name)):
        for shelves in versions[name].values():
            dungeon, blocks, *_ = next(iter(shelves.values()))
            dealt = blocks.entries[name]
            tuned = next((entry for entry in dungeon.roamers if entry.name == name), dealt)
            prefix = f"On {listed(shelves)}: " if len(versions[name]) > 1 else ""
            box = blocks.stat_block(replace(tuned, note=dealt.note), prefix, anchored=True)
            change = (tuned.note or "").removeprefix(dealt.note or "").strip()
            yield box._replace(
                parts=(*box.parts, *[paragraph(Span(change, "mark"))] * bool(change))
            )


def _whereabouts(places: Mapping[str, Iterable[str]]) -> str:
    return "; ".join(f"{label and f'{label}: '}{', '.join(each)}" for label, each in places.items())


def making(dungeon: Dungeon) -> Iterator[Part]:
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
    found += ((room.guest, f"room {room.number}") for room in dungeon.rooms if room.guest)
    found += ((name, "reserve") for name in dungeon.reserve)
    return [(name, place) for name, place in found if blocks.entries[name].kind == "monster"]
