"""The links from a map in a web page to the page's rooms and halls."""

from typing import NamedTuple

from mtg_dungeon.rendering.maps.heading import as_xml


class MapLinks(NamedTuple):
    """What a drawing needs in order to link its rooms and its halls' letters to their keys."""

    room_names: tuple[tuple[int, str], ...]  # by number; not a dict, since drawings are cached
    suffix: str  # ends each anchor, in a book of several levels

    def link_to_room(self, number: int, marks: str) -> str:
        """Return the marks inside a link to a room, with its number and name as the tooltip."""
        names = dict(self.room_names)
        title = as_xml(f"{number}. {names[number]}" if number in names else str(number))
        return f'<a href="#room-{number}{self.suffix}"><title>{title}</title>{marks}</a>'

    def link_to_halls(self, marks: str) -> str:
        """Return the marks inside a link to the key of the halls."""
        return f'<a href="#halls{self.suffix}"><title>The halls</title>{marks}</a>'
