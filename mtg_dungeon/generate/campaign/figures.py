"""The cast's wants, secrets and ties."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import NamedTuple

from mtg_dungeon.english import a, possessive
from mtg_dungeon.generate.campaign.casting import LevelCast
from mtg_dungeon.generate.campaign.tables import cast as tables
from mtg_dungeon.generate.campaign.tables.cast import Thread
from mtg_dungeon.generate.campaign.theme import Theme
from mtg_dungeon.generate.creatures import can_speak, look_of, name_on_level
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


class CastMember(NamedTuple):
    """One of a campaign's cast, with the words that other parts of the story need of it."""

    figure: Figure
    name: str  # as a sentence calls it
    link: str  # the `link` of its thread, filled in


def write_cast(
    levels: Sequence[Dungeon],
    themes: Sequence[Theme],
    casts: Sequence[LevelCast],
    slots: dict[str, str],
    picker: TextPicker,
) -> list[CastMember]:
    """Return the cast with their wants, secrets and ties: villains, mini-bosses and then NPCs."""
    writer, villains = _CastWriter(picker), themes[-1].bosses
    roles = list(_write_villains(levels[-1], villains, slots, writer))
    # A tie is to one villain, so partners take turns.
    masters = cycle(list_villain_slots(levels[-1], villains))
    for depth, (level, level_cast) in enumerate(zip(levels, casts, strict=True), 1):
        entries = {entry.name: entry for entry in level.entries}
        here = {**slots, "site": level.title, "bribe": format_bribe(level)}
        if depth < len(levels):
            here |= {"below": levels[depth].title, "far": levels[-1].title}
        if level_cast.chief:
            words = {**here, **next(masters), "scheme": themes[depth - 1].work}
            roles.append(
                writer.write_member(level, entries[level_cast.chief.name], "mini-boss", words)
            )
            here["chief"] = roles[-1].name
        for guest in level_cast.guests:
            roles.append(
                writer.write_member(level, entries[guest.name], "NPC", here | next(masters))
            )
    return sorted(roles, key=lambda role: PARTS.index(role.figure.part))


def list_villain_slots(level: Dungeon, villains: Sequence[Entry]) -> list[dict[str, str]]:
    """Return the template slots that name each villain that can speak, or if none can, each one."""
    heads = [villain for villain in villains if can_speak(villain)] or villains
    kind = "schemer" if can_speak(heads[0]) else "brute"
    names = (name_on_level(level, head) for head in heads)
    return [{"villain": name, "villain_s": possessive(name), kind: name} for name in names]


def format_bribe(level: Dungeon) -> str:
    """Return the size in gold of a bribe on this level, as text such as "1,000"."""
    return f"{BRIBE_A_LEVEL * level.options.level:,}"


def _write_villains(
    level: Dungeon, villains: Sequence[Entry], slots: dict[str, str], writer: "_CastWriter"
) -> Iterator[CastMember]:
    """Yield a cast member for each villain. The first that can speak leads the others."""
    head = max(villains, key=can_speak)
    slots = slots | list_villain_slots(level, [head])[0]
    for villain in villains:
        other = next((name_on_level(level, o) for o in (head, *villains) if o is not villain), "")
        table = "villain" if villain is head else "partner"
        yield writer.write_member(level, villain, "villain", {**slots, "other": other}, table)


class _CastWriter:
    """Writes a campaign's cast one at a time, spreading them over the rows of the tables."""

    def __init__(self, picker: TextPicker) -> None:
        self._picker = picker
        self._orders: dict[tuple[str, bool], list[Thread]] = {}
        self._uses = Counter[Thread]()

    def write_member(
        self, level: Dungeon, entry: Entry, part: Part, slots: dict[str, str], table: str = ""
    ) -> CastMember:
        """Return a monster as a cast member, with its name, look, want, secret and tie.

        `table` is the key of `THREADS` to use, where that is not its `part`.
        """
        picker, room, name = (
            self._picker,
            _find_room(level, entry.name, part),
            name_on_level(level, entry),
        )
        thread = self._choose_thread(table or part, can_speak(entry), room, {**slots, "who": name})
        thrones = tables.THRONES if can_speak(entry) else tables.MUTE_THRONES
        given = picker.pick(tables.NAMES) if not entry.is_legendary and part == "NPC" else ""
        figure = Figure(
            name=entry.name,
            called=f"{given} the {entry.title.removeprefix('The ')}" if given else entry.title,
            part=part,
            depth=level.tier.depth if level.tier else 1,
            room=room.number if room else None,
            look="".join(picker.avoid.keep_allowed([a(look_of(entry)), "a creature"])[:1]),
            want=thread.want,
            secret=thread.secret,
            tie=thread.tie or picker.pick(thrones, slots),
            meeting=self._describe_meeting(room, entry) if part == "NPC" or not room else "",
            promoted=not entry.is_legendary and part != "villain",
            short_name=given or name,
        )
        return CastMember(figure, given or name, thread.link)

    def _choose_thread(
        self, table: str, is_speaker: bool, room: Room | None, slots: dict[str, str]
    ) -> Thread:
        """Return the least used thread that fits, filled in, or an empty one if none does."""
        if (order := self._orders.get((table, is_speaker))) is None:
            order = self._picker.stream.shuffled(THREADS[table][is_speaker])
            self._orders[table, is_speaker] = order
        for row in sorted(order, key=self._uses.__getitem__):
            if room and room.mood == row.unfit_mood:
                continue
            parts = (row.tie, row.want, row.secret, row.link)
            told = [self._picker.fill(words, slots) for words in parts]
            if all(new or not old for new, old in zip(told, parts, strict=True)):
                self._uses[row] += 1
                return Thread(*told)
        return Thread("", "", "")

    def _describe_meeting(self, room: Room | None, entry: Entry) -> str:
        """Return a phrase that says how the party meets someone, in a room or at large."""
        if room is None:
            return self._picker.pick(tables.AT_LARGE)
        if not can_speak(entry):
            return self._picker.pick(tables.MUTE_MEETINGS)
        return self._picker.pick(tables.WITH_MONSTERS if room.mood else tables.ALONE)


def _find_room(level: Dungeon, name: str, part: Part) -> Room | None:
    """Return the room in which one of the cast is met, or None if it has no room."""
    if part == "NPC":
        return next((room for room in level.rooms if room.guest == name), None)
    is_keeper = part == "mini-boss" and level.boss != name
    rooms = level.rooms[:-1] if is_keeper else level.rooms
    return rooms[-1] if rooms else None
