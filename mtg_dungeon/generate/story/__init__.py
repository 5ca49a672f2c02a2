"""The adventure's words, from the tables in `data/lore`."""

from dataclasses import replace

from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.generate.story.aloud import read_aloud
from mtg_dungeon.generate.story.naming import name_of
from mtg_dungeon.generate.story.opening import story
from mtg_dungeon.generate.story.picker import TextPicker
from mtg_dungeon.generate.story.rumours import rumours_of
from mtg_dungeon.generate.story.sayings import saying_of
from mtg_dungeon.generate.story.tactics import tactics_of
from mtg_dungeon.generate.story.theme import Theme, site_for, theme_of
from mtg_dungeon.generate.story.view import view_of
from mtg_dungeon.generate.story.wants import is_cast_led, want_of
from mtg_dungeon.model.dungeon import Dungeon, Room, Rumour

__all__ = ["Theme", "rewrite_room", "site_for", "theme_of", "words_of", "write_story"]


def write_story(dungeon: Dungeon, elsewhere: str = "") -> Dungeon:
    """The dungeon with its title, its lore and each room's words, none of them from `elsewhere`."""
    writer = _Writer(dungeon, elsewhere)
    title, lore = story(dungeon, writer.theme, elsewhere)
    dungeon = replace(dungeon, title=title, rooms=tuple(map(writer.room, dungeon.rooms)))
    return replace(dungeon, lore=replace(lore, rumours=writer.rumours(dungeon)))


def rewrite_room(dungeon: Dungeon, number: int) -> Dungeon:
    """New words for one room. A rumour changes only if the new room would belie it."""
    dealt = dungeon.rooms[number - 1]
    elsewhere = "\n".join(_words(room) for room in dungeon.rooms if room is not dealt)
    writer = _Writer(dungeon, elsewhere, number, dealt.rerolls)
    rooms = tuple(writer.room(room) if room is dealt else room for room in dungeon.rooms)
    dungeon = replace(dungeon, rooms=rooms)
    if dungeon.lore is None:
        return dungeon
    rumours = writer.rumours(dungeon, dungeon.lore.rumours)
    return replace(dungeon, lore=replace(dungeon.lore, rumours=rumours))


def words_of(dungeon: Dungeon) -> str:
    lore = (dungeon.lore.setting, dungeon.lore.hook, dungeon.lore.aim) if dungeon.lore else ()
    rumours = (rumour.text for rumour in dungeon.lore.rumours) if dungeon.lore else ()
    return "\n".join((*lore, *rumours, *map(_words, dungeon.rooms)))


class _Writer:
    def __init__(self, dungeon: Dungeon, elsewhere: str = "", *salt: int) -> None:
        self.theme = theme_of(dungeon)
        self._dungeon, self._salt, self._elsewhere = dungeon, salt, elsewhere
        self._entries = {entry.name: entry for entry in dungeon.entries}
        self._cards = {card.name: card for card in dungeon.cards}
        veil = AvoidFilter(dungeon.options.avoid)
        # A pen for each purpose, so that what is hidden cannot even sway what is read aloud.
        self._pens = [
            TextPicker(veil, self.theme.stream(dungeon.seed, purpose, *salt), elsewhere)
            for purpose in ("names", "aloud", "wants", "tactics", "sayings")
        ]

    def room(self, room: Room) -> Room:
        dungeon, theme, entries, cards = self._dungeon, self.theme, self._entries, self._cards
        names, aloud, wants, tactics, sayings = self._pens
        view = view_of(dungeon, room, entries)
        name, noun = name_of(room, view, theme, cards, names)
        room = replace(room, name=name)
        return replace(
            room,
            read_aloud=read_aloud(room, view, noun, theme, entries, aloud),
            want=None if is_cast_led(dungeon, room) else want_of(room, theme, wants),
            tactics=tactics_of(dungeon, room, view, theme, entries, cards, tactics),
            saying=saying_of(room, view, theme, entries, cards, sayings),
        )

    def rumours(self, dungeon: Dungeon, old: tuple[Rumour, ...] = ()) -> tuple[Rumour, ...]:
        stream = self.theme.stream(dungeon.seed, "rumours", *self._salt)
        return rumours_of(dungeon, self.theme, self._cards, stream, old, self._elsewhere)


def _words(room: Room) -> str:
    saying = (room.saying.setting, room.saying.words) if room.saying else ()
    return "\n".join((room.name, room.read_aloud, room.want or "", room.tactics or "", *saying))
