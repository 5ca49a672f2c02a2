"""The cast's wants, secrets and ties."""

from collections.abc import Iterator, Sequence
from itertools import cycle

from mtg_dungeon.data.lore import campaigns as tables
from mtg_dungeon.data.lore.campaigns import Thread
from mtg_dungeon.dungeon.campaign.casting import Troupe
from mtg_dungeon.dungeon.campaign.model import Figure, Part
from mtg_dungeon.dungeon.lore import Theme
from mtg_dungeon.dungeon.lore.creatures import called, look_of, speaks
from mtg_dungeon.dungeon.lore.pen import Pen
from mtg_dungeon.dungeon.model import Dungeon, Room
from mtg_dungeon.english import a
from mtg_dungeon.translate.entry import Entry

# For those that cannot speak, and those that can.
THREADS: dict[Part, tuple[Sequence[Thread], Sequence[Thread]]] = {
    "villain": (tables.MUTE_VILLAINS, tables.VILLAINS),
    "mini-boss": (tables.MUTE_CHIEFS, tables.CHIEFS),
    "NPC": (tables.MUTE_GUESTS, tables.GUESTS),
}


def figures_of(
    levels: Sequence[Dungeon],
    themes: Sequence[Theme],
    troupes: Sequence[Troupe],
    slots: dict[str, str],
    pen: Pen,
) -> tuple[Figure, ...]:
    """The villains, the mini-bosses from the top down, and then the NPCs."""
    writer = _Writer(pen)
    cast = [writer.figure(levels[-1], boss, "villain", slots) for boss in themes[-1].bosses]
    for level, (chief, guests) in zip(levels, troupes, strict=True):
        entries, cards = {e.name: e for e in level.entries}, {c.name: c for c in level.cards}
        here = {**slots, "site": level.title}
        if chief:
            cast.append(writer.figure(level, entries[chief.name], "mini-boss", here))
            here["chief"] = called(entries[chief.name], cards)
        cast += (writer.figure(level, entries[guest.name], "NPC", here) for guest in guests)
    return tuple(sorted(cast, key=lambda figure: list(THREADS).index(figure.part)))


class _Writer:
    def __init__(self, pen: Pen) -> None:
        self._pen = pen
        self._threads: dict[tuple[Part, bool], Iterator[Thread]] = {}

    def figure(self, level: Dungeon, entry: Entry, part: Part, slots: dict[str, str]) -> Figure:
        room = _room_of(level, entry.name, part)
        tie, want, secret = self._thread(part, speaks(entry), slots)
        is_promoted = not entry.is_legendary
        name = self._pen.say(tables.NAMES) if is_promoted and part == "NPC" else ""
        return Figure(
            name=entry.name,
            called=f"{name} the {entry.title}" if name else entry.title,
            part=part,
            depth=level.tier.depth if level.tier else 1,
            room=room.number if room else None,
            look=a(look_of(entry)),
            want=want,
            secret=secret,
            tie=tie,
            meeting=self._meeting(room, entry) if part == "NPC" or not room else "",
            promoted=is_promoted,
        )

    def _thread(self, part: Part, can_speak: bool, slots: dict[str, str]) -> Thread:
        """The next of its table that can be told. A table comes round again only when used up."""
        rows = THREADS[part][can_speak]
        threads = self._threads.setdefault(
            (part, can_speak), cycle(self._pen.stream.shuffled(rows))
        )
        for _, row in zip(rows, threads, strict=False):
            told = Thread(*(self._pen.fill(words, slots) for words in row))
            if all(map(bool, told)) or (told.want and told.secret and not row.tie):
                return told
        return Thread("", "", "")

    def _meeting(self, room: Room | None, entry: Entry) -> str:
        if room is None:
            return self._pen.say(tables.AT_LARGE)
        if not speaks(entry):
            return self._pen.say(tables.MUTE_MEETINGS)
        hosts = (room.blocks[monster.block] for monster in room.monsters)
        return self._pen.say(tables.WITH_MONSTERS if any(map(speaks, hosts)) else tables.ALONE)


def _room_of(level: Dungeon, name: str, part: Part) -> Room | None:
    if part == "NPC":
        return next((room for room in level.rooms if room.guest == name), None)
    is_keeper = part == "mini-boss" and level.boss != name
    rooms = level.rooms[:-1] if is_keeper else level.rooms
    return rooms[-1] if rooms else None
