"""Keeping an item from being in two places, when the deal gives it twice."""

from collections.abc import Container, Iterator, Mapping, Sequence

from mtg_dungeon.model.copying import replace
from mtg_dungeon.model.dungeon import Dungeon, Furnishing, Room, Step
from mtg_dungeon.model.entry import Entry


def is_loose_item(furnishing: Furnishing, card: Entry) -> bool:
    """Return whether a card that no monster carries is an item to be taken away."""
    if furnishing.role in ("treasure", "curiosity"):
        return True
    is_harmless = furnishing.role not in ("trap", "curse")
    return card.adapted and is_harmless and "Artifact" in card.traits


def list_items(room: Room, entries: Mapping[str, Entry]) -> Iterator[str]:
    """Yield the name of each card in a room that looks like an item, be it real or fake."""
    for furnishing in room.furnishings:
        if furnishing.role == "scroll" or is_loose_item(furnishing, entries[furnishing.name]):
            yield furnishing.name
    borne = (name for monster in room.monsters for name in monster.gear)
    yield from (name for name in borne if entries[name].kind != "aura")
    if room.hoard and room.hoard.item:
        yield room.hoard.item


def mark_fakes(
    dungeon: Dungeon, numbers: Container[int], earlier: Sequence[Dungeon] = ()
) -> Dungeon:
    """Return the level with each item in these rooms marked as a fake, if it is also elsewhere.

    The real one is on an `earlier` level, in a shop or in another room, or else is the first.
    """
    entries = {entry.name: entry for level in (*earlier, dungeon) for entry in level.entries}
    settled = [room for room in dungeon.rooms if room.number not in numbers]
    settled += (room for level in earlier for room in level.rooms)
    real = {name for r in settled for name in list_items(r, entries) if name not in r.fakes}
    real.update(offer.name for room in dungeon.rooms for offer in room.offers)
    rooms, steps = [], list(dungeon.steps)
    for room in dungeon.rooms:
        if room.number in numbers:
            items = dict.fromkeys(list_items(room, entries))
            room = replace(room, fakes=tuple(name for name in items if name in real))
            real.update(items)
            steps += (Step(None, f"A second {name} is a fake.", room.number) for name in room.fakes)
        rooms.append(room)
    return replace(dungeon, rooms=tuple(rooms), steps=tuple(steps))
