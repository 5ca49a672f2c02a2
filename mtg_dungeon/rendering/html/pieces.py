"""What the templates need worked out: a heading's number, a table's cells, maps and art."""

import re
from base64 import b64encode
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, get_args

from markupsafe import Markup

from mtg_dungeon.book.levels import rank_and_name
from mtg_dungeon.book.page import Box, Bullets, Chart, Grid, Heading, Paragraph, Picture, Span
from mtg_dungeon.cards.art import image_type
from mtg_dungeon.model.card import Face
from mtg_dungeon.model.rating import Grade
from mtg_dungeon.rendering.html.outline import name_of
from mtg_dungeon.rendering.html.words import line, marked, rollable

if TYPE_CHECKING:
    from mtg_dungeon.rendering.maps.inline import InlineMap

__all__ = ["name_of", "rank_and_name"]  # for the templates

_CROWDED, _WORDY = 4, 40  # columns, and characters in a cell
_GRADES = get_args(Grade)
_NUMBERED = re.compile(r"(\d+)\. (.*)", re.DOTALL)
_FIGURE = re.compile(r"[-+−\d.,%/() ]*")


def numbered(heading: Heading) -> tuple[str, str]:
    """A room's number, and its name."""
    found = _NUMBERED.fullmatch(heading.words) if heading.anchor.startswith("room-") else None
    return (found[1], found[2]) if found else ("", heading.words)


@lru_cache(maxsize=256)
def tag(words: str, grade: str = "") -> Markup:
    kind = grade if grade and grade in words else words
    kind = "boss" if kind in ("villain", "mini-boss") else kind
    kind = kind if kind in (*_GRADES, "boss") else "fact"
    return Markup('<span class="tag {}">{}</span>').format(kind, line((Span(words),)))


def cells(grid: Grid) -> Iterator[list[Markup]]:
    """A row's link is on its first cell of words, which is a larger target than its number."""
    for index, row in enumerate(grid.rows):
        shown = [tag(cell) if cell in _GRADES else rollable(cell) for cell in row]
        if row and index < len(grid.links) and grid.links[index]:
            place = next((n for n, cell in enumerate(row) if not _FIGURE.fullmatch(cell)), 0)
            shown[place] = line((Span(row[place], link=grid.links[index]),))
        yield shown


def wordy(grid: Grid) -> int:
    """The column, from 1, that needs a line of its own on a narrow page; or else 0."""
    if len(grid.head) < _CROWDED:
        return 0
    sizes = [(len(cell), place) for row in grid.rows for place, cell in enumerate(row, 1)]
    size, place = max(sizes, default=(0, 0))
    return place if size > _WORDY and place > 2 and grid.links else 0


def prose(part: Paragraph | Bullets, users: int) -> Markup:
    if isinstance(part, Paragraph):
        return Markup(f"<p>{marked(part.text, users)}</p>")
    items = "".join([f"<li>{marked(item, users)}</li>" for item in part.items])
    return Markup(f"<ul>{items}</ul>")


def bars(chart: Chart) -> list[tuple[str, int, int]]:
    """Each label and count, with its length in hundredths."""
    most = max([1, *(count for _, count in chart.bars)])
    return [(label, count, max(0, round(100 * count / most))) for label, count in chart.bars]


def drawn(picture: Picture, name: str) -> "InlineMap":
    from mtg_dungeon.rendering.maps.inline import handout, linked

    dungeon, players, suffix = picture
    return handout(dungeon, name) if players else linked(dungeon, name, suffix)


def illustrations(box: Box, art: Mapping[str, bytes]) -> list[tuple[Face, Markup]]:
    """Faces with their art as data. Halves may share a picture, and each needs its artist."""
    found: dict[str, tuple[Face, Markup]] = {}
    for face in box.printed:
        image = art.get(face.art_url, b"")
        if face.artist and face.art_url not in found and (kind := image_type(image)):
            found[face.art_url] = face, Markup(f"data:{kind};base64,{b64encode(image).decode()}")
    return list(found.values())


def corner(face: Face) -> str:
    """The numbers in a card's corner."""
    if face.power is not None:
        return f"{face.power}/{face.toughness}"
    if face.loyalty:
        return f"Loyalty {face.loyalty}"
    return f"Defence {face.defense}" if face.defense else ""
