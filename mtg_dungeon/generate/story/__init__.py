"""Writing an adventure's words, from the tables in `tables/`."""

from dataclasses import replace

from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.generate.story.aloud import write_read_aloud
from mtg_dungeon.generate.story.naming import write_room_name
from mtg_dungeon.generate.story.opening import write_opening
from mtg_dungeon.generate.story.picker import TextPicker
from mtg_dungeon.generate.story.rumours import write_rumours
from mtg_dungeon.generate.story.sayings import choose_saying
from mtg_dungeon.generate.story.theme import Theme, choose_site, choose_theme
from mtg_dungeon.generate.story.view import build_view
from mtg_dungeon.generate.story.wants import is_cast_led, write_want
from mtg_dungeon.model.dungeon import Dungeon, Room, Rumour

__all__ = [
    "Theme",
    "choose_site",
    "choose_theme",
    "collect_story_text",
    "rewrite_room",
    "write_story",
]


def write_story(dungeon: Dungeon, elsewhere: str = "") -> Dungeon:
    """Return the dungeon with its title, its lore and each room's words written.

    `elsewhere` is other levels' text, which is repeated only when nothing else fits.
    """
    writer = _StoryWriter(dungeon, elsewhere)
    title, lore = write_opening(dungeon, writer.theme, elsewhere)
    dungeon = replace(dungeon, title=title, rooms=tuple(map(writer.write_room, dungeon.rooms)))
    return replace(dungeon, lore=replace(lore, rumours=writer.write_rumours(dungeon)))


def rewrite_room(dungeon: Dungeon, number: int) -> Dungeon:
    """Return the dungeon with new words for one room, and for any rumour that no longer holds."""
    dealt = dungeon.rooms[number - 1]
    elsewhere = "\n".join(_collect_room_text(room) for room in dungeon.rooms if room is not dealt)
    writer = _StoryWriter(dungeon, elsewhere, number, dealt.rerolls)
    rooms = tuple(writer.write_room(room) if room is dealt else room for room in dungeon.rooms)
    dungeon = replace(dungeon, rooms=rooms)
    if dungeon.lore is None:
        return dungeon
    rumours = writer.write_rumours(dungeon, dungeon.lore.rumours)
    return replace(dungeon, lore=replace(dungeon.lore, rumours=rumours))


def collect_story_text(dungeon: Dungeon) -> str:
    """Return a dungeon's lore, rumours and rooms' words as one text, for others not to repeat."""
    lore = (dungeon.lore.setting, dungeon.lore.hook, dungeon.lore.aim) if dungeon.lore else ()
    rumours = (rumour.text for rumour in dungeon.lore.rumours) if dungeon.lore else ()
    return "\n".join((*lore, *rumours, *map(_collect_room_text, dungeon.rooms)))


class _StoryWriter:
    """Writes one dungeon's rooms and rumours. Another `salt` gives other words."""

    def __init__(self, dungeon: Dungeon, elsewhere: str = "", *salt: int) -> None:
        self.theme = choose_theme(dungeon)
        self._dungeon, self._salt, self._elsewhere = dungeon, salt, elsewhere
        self._entries = {entry.name: entry for entry in dungeon.entries}
        self._cards = {card.name: card for card in dungeon.cards}
        avoid = AvoidFilter(dungeon.options.avoid)
        # A picker for each purpose, so that what is hidden cannot even sway what is read aloud.
        self._pickers = [
            TextPicker(avoid, self.theme.make_stream(dungeon.seed, purpose, *salt), elsewhere)
            for purpose in ("names", "aloud", "wants", "tactics", "sayings")
        ]

    def write_room(self, room: Room) -> Room:
        """Return the room with its name, text to read aloud, want, tactics and saying."""
        # Tactics bring all of tuning, and a stat block needs this package only for its looks.
        from mtg_dungeon.generate.story.tactics import write_tactics

        dungeon, theme, entries, cards = self._dungeon, self.theme, self._entries, self._cards
        names, aloud, wants, tactics, sayings = self._pickers
        view = build_view(dungeon, room, entries)
        name, noun = write_room_name(room, view, theme, cards, names)
        room = replace(room, name=name)
        return replace(
            room,
            read_aloud=write_read_aloud(room, view, noun, theme, entries, aloud),
            want=None if is_cast_led(dungeon, room) else write_want(room, theme, wants),
            tactics=write_tactics(dungeon, room, view, theme, entries, cards, tactics),
            saying=choose_saying(room, view, theme, entries, cards, sayings),
        )

    def write_rumours(self, dungeon: Dungeon, old: tuple[Rumour, ...] = ()) -> tuple[Rumour, ...]:
        """Return the dungeon's rumours, keeping those of `old` that still hold."""
        stream = self.theme.make_stream(dungeon.seed, "rumours", *self._salt)
        return write_rumours(dungeon, self.theme, self._cards, stream, old, self._elsewhere)


def _collect_room_text(room: Room) -> str:
    """Return a room's name, text to read aloud, want, tactics and saying, a line for each."""
    saying = (room.saying.setting, room.saying.words) if room.saying else ()
    return "\n".join((room.name, room.read_aloud, room.want or "", room.tactics or "", *saying))
