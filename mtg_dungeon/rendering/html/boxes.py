"""Boxes and tables as HTML.

They are most of a book, and as Jinja macros they are slow both to compile and to call. So every
plain string here goes through `_escape`, as it would in the template.
"""

from collections.abc import Iterator, Mapping, Sequence

from markupsafe import Markup, escape

from mtg_dungeon.book.page import Box, Grid
from mtg_dungeon.model.card import Face
from mtg_dungeon.printable import printable
from mtg_dungeon.rendering.emblems import draw_emblem
from mtg_dungeon.rendering.html import helpers
from mtg_dungeon.rendering.html.markup import format_text, mark_dice
from mtg_dungeon.rendering.html.tracking import mark_box


def format_grid(grid: Grid) -> Markup:
    """Return a table as HTML."""
    wordy = helpers.find_wordy_column(grid)

    def format_row(cells: Sequence[Markup], tag: str, scope: str = "") -> str:
        """Return a row of cells in this tag, of which the wordy column's has a class."""
        classes = (' class="wordy"' if n == wordy else "" for n in range(1, len(cells) + 1))
        pairs = zip(classes, cells, strict=True)
        return f"<tr>{''.join(f'<{tag}{scope}{css}>{cell}</{tag}>' for css, cell in pairs)}</tr>"

    head = format_row([mark_dice(cell) for cell in grid.head], "th", ' scope="col"')
    rows = "".join(f"  {format_row(row, 'td')}\n" for row in helpers.format_rows(grid))
    css_class = "grid crowded" if wordy else "grid"
    return Markup(
        f'<div class="{css_class}"><table>\n'
        f"  <thead>{head}</thead>\n"
        f"  <tbody>\n{rows}  </tbody>\n"
        "</table></div>\n"
    )


def format_box(box: Box, id: str, art: Mapping[str, bytes]) -> Markup:
    """Return a monster's or a thing's box as HTML. `art` has each image by its address."""
    attributes = f'class="box {_escape(box.tone)}" id="{_escape(id)}"'
    attributes += f' aria-label="{_escape(box.name)}"'
    attributes += mark_box(box)
    contents = "".join(f"  {each}\n" for each in _format_contents(box, art))
    return Markup(f"<article {attributes}>\n{contents}</article>\n")


def _format_contents(box: Box, art: Mapping[str, bytes]) -> Iterator[str]:
    """Yield a box's title, art, parts and original card."""
    emblem = draw_emblem(box.emblem) if box.emblem else ""
    yield f"<header>{emblem}{format_text(box.title)}</header>"
    for face, data in helpers.find_illustrations(box, art):
        yield (
            f'<figure class="art"><img src="{data}" alt="{_escape(face.name)}"><figcaption>'
            f"Art by {_escape(face.artist)}. ©Wizards of the Coast</figcaption></figure>"
        )
    for part in box.parts:
        if isinstance(part, Grid):
            yield format_grid(part)
        else:
            yield helpers.format_prose(part, monster_count=len(box.hit_points))
    if box.printed:
        yield "<details><summary>Original card</summary>"
        yield from map(_format_face, box.printed)
        if box.working:
            working = "".join(map(helpers.format_working, box.working))
            yield f'  <div class="working">{working}</div>'
        yield "</details>"


def _format_face(face: Face) -> str:
    """Return one face of a card as it is printed."""
    name = f"<b>{_escape(face.name)}</b> {_escape(face.mana_cost)}"
    types = f'<span class="quiet">{_escape(face.type_line)}</span>'
    rules = "".join(f"<p>{mark_dice(rule)}</p>" for rule in face.oracle_text.splitlines())
    return (
        '  <div class="face">\n'
        f"      <p>{name}<br>{types} {_escape(helpers.describe_corner(face))}</p>\n"
        f"{rules}    </div>"
    )


def _escape(words: str) -> Markup:
    """Return words with HTML's special characters escaped, and without control characters."""
    return escape(printable(words))
