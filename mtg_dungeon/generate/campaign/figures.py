"""The cast's wants, secrets and ties."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import NamedTuple

from mtg_dungeon.english import a, possessive
from mtg_dungeon.generate.campaign.casting import Troupe
from mtg_dungeon.generate.campaign.tables import cast as tables
from mtg_dungeon.generate.campaign.tables.cast import Thread
from mtg_dungeon.generate.story import Theme
from mtg_dungeon.generate.story.creatures import look_of, name_on, speaks
from mtg_dungeon.generate.story.picker import TextPicker
from mtg_dungeon.model.campaign import Figure, Part
from mtg_dungeon.model.dungeon import Dungeon, Room
from mtg_dungeon.model.entry import Entry

BRIBE_A_LEVEL = 50
PARTS: tuple[Part, ...] = ("villain", "mini-boss", "NPC")
# For those that cannot speak, and those that can.
THREADS = {
    "villain": (tables.MUTE_VILLAINS, tables.VILLAINS),
    "partner": (tables.MUTE_PARTNERS, tables.PARTNERS),
    "mini-boss": (tables.MUTE_CHIEFS, tables.CHIEFS),
    "NPC": (tables.MUTE_GUESTS, tables.GUESTS),
}


class Role(NamedTuple):
    """One of the cast, with the name that a sentence uses and the link of its thread."""

    figure: Figure
    name: str
    link: str


def roles_of(
    levels: Sequence[Dungeon],
    themes: Sequence[Theme],
    troupes: Sequence[Troupe],
    slots: dict[str, str],
    pen: TextPicker,
) -> list[Role]:
    """The villains, the mini-bosses from the top down, and then the NPCs."""
    writer, villains = _Writer(pen), themes[-1].bosses
    roles = list(_villains(levels[-1], villains, slots, writer))
    # A tie is to one villain, so partners take turns.
    masters = cycle(masters_of(levels[-1], villains))
    for depth, (level, (chief, guests)) in enumerate(zip(levels, troupes, strict=True), 1):
        entries = {entry.name: entry for entry in level.entries}
        here = {**slots, "site": level.title, "bribe": bribe_on(level)}
        if depth < len(levels):
            here |= {"below": levels[depth].title, "far": levels[-1].title}
        if chief:
            words = {**here, **next(masters), "scheme": themes[depth - 1].plot.work}
            roles.append(writer.role(level, entries[chief.name], "mini-boss", words))
            here["chief"] = roles[-1].name
        for guest in guests:
            roles.append(writer.role(level, entries[guest.name], "NPC", here | next(masters)))
    return sorted(roles, key=lambda role: PARTS.index(role.figure.part))


def masters_of(level: Dungeon, villains: Sequence[Entry]) -> list[dict[str, str]]:
    """The slots that name each villain that can speak, or if none can, each that cannot."""
    heads = [villain for villain in villains if speaks(villain)] or villains
    kind = "schemer" if speaks(heads[0]) else "brute"
    names = (name_on(level, head) for head in heads)
    return [{"villain": name, "villain_s": possessive(name), kind: name} for name in names]


def bribe_on(level: Dungeon) -> str:
    return f"{BRIBE_A_LEVEL * level.options.level:,}"


def _villains(
    level: Dungeon, villains: Sequence[Entry], slots: dict[str, str], writer: "_Writer"
) -> Iterator[Role]:
    head = max(villains, key=speaks)
    slots = slots | masters_of(level, [head])[0]
    for villain in villains:
        other = next((name_on(level, o) for o in (head, *villains) if o is not villain), "")
        table = "villain" if villain is head else "partner"
        yield writer.role(level, villain, "villain", {**slots, "other": other}, table)


class _Writer:
    def __init__(self, pen: TextPicker) -> None:
        self._pen = pen
        self._orders: dict[tuple[str, bool], list[Thread]] = {}
        self._uses = Counter[Thread]()

    def role(
        self, level: Dungeon, entry: Entry, part: Part, slots: dict[str, str], table: str = ""
    ) -> Role:
        pen, room, name = self._pen, _room_of(level, entry.name, part), name_on(level, entry)
        thread = self._thread(table or part, speaks(entry), room, {**slots, "who": name})
        thrones = tables.THRONES if speaks(entry) else tables.MUTE_THRONES
        given = pen.say(tables.NAMES) if not entry.is_legendary and part == "NPC" else ""
        figure = Figure(
            name=entry.name,
            called=f"{given} the {entry.title.removeprefix('The ')}" if given else entry.title,
            part=part,
            depth=level.tier.depth if level.tier else 1,
            room=room.number if room else None,
            look="".join(pen.veil.allowed([a(look_of(entry)), "a creature"])[:1]),
            want=thread.want,
            secret=thread.secret,
            tie=thread.tie or pen.say(thrones, slots),
            meeting=self._meeting(room, entry) if part == "NPC" or not room else "",
            promoted=not entry.is_legendary and part != "villain",
        )
        return Role(figure, given or name, thread.link)

    def _thread(
        self, table: str, can_speak: bool, room: Room | None, slots: dict[str, str]
    ) -> Thread:
        """The least used of the rows that can be told."""
        if (order := self._orders.get((table, can_speak))) is None:
            order = self._pen.stream.shuffled(THREADS[table][can_speak])
            self._orders[table, can_speak] = order
        for row in sorted(order, key=self._uses.__getitem__):
            if room and room.mood == row.never:
                continue
            told = [self._pen.fill(words, slots) for words in row[:4]]
            if all(new or not old for new, old in zip(told, row, strict=False)):
                self._uses[row] += 1
                return Thread(*told)
        return Thread("", "", "")

    def _meeting(self, room: Room | None, entry: Entry) -> str:
        if room is None:
            return self._pen.say(tables.AT_LARGE)
        if not speaks(entry):
            return self._pen.say(tables.MUTE_MEETINGS)
        return self._pen.say(tables.WITH_MONSTERS if room.mood else tables.ALONE)


def _room_of(level: Dungeon, name: str, part: Part) -> Room | None:
    if part == "NPC":
        return next((room for room in level.rooms if room.guest == name), None)
    is_keeper = part == "mini-boss" and level.boss != name
    rooms = level.rooms[:-1] if is_keeper else level.rooms
    return rooms[-1] if rooms else None
