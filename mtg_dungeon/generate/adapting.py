"""Giving a dealt dungeon's cards their moves."""

from collections.abc import Iterable

from mtg_dungeon.adapt.entry import adapt_loose_entry
from mtg_dungeon.adapt.room import adapt_room
from mtg_dungeon.adapt.scene import BookContext
from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.model.copying import replace
from mtg_dungeon.model.dungeon import Dungeon


def open_book(dungeon: Dungeon, earlier: Iterable[Dungeon] = ()) -> BookContext:
    """Return what a level's cards share, knowing the minions that it and earlier levels have."""
    avoid = AvoidFilter(dungeon.options.avoid)
    cards = (
        card
        for level in (dungeon, *earlier)
        for group in (level.entries, *(r.blocks + r.things for r in level.rooms))
        for card in group
    )
    minions = {m.name: m for card in cards for face in (card, *card.forms) for m in face.minions}
    return BookContext(dungeon.options, lambda text: not avoid.is_avoided(text), minions)


def adapt_dungeon(dungeon: Dungeon, earlier: Iterable[Dungeon] = ()) -> Dungeon:
    """Return a freshly dealt level with moves on every entry, and on each room's own cards."""
    book, entries = open_book(dungeon, earlier), {entry.name: entry for entry in dungeon.entries}
    rooms = tuple(adapt_room(room, entries, book) for room in dungeon.rooms)
    loose = tuple(adapt_loose_entry(entry, book) for entry in dungeon.entries)
    return replace(dungeon, rooms=rooms, entries=loose)
