"""What the book's template needs worked out: tags, a table's cells, bars, maps and art."""

from base64 import b64encode
from collections.abc import Iterator, Mapping

from markupsafe import Markup

from mtg_dungeon.book.page import Box, Bullets, Chart, Grid, Heading, Paragraph, Part, Picture, Span
from mtg_dungeon.cards.art import detect_image_type
from mtg_dungeon.model.card import Face
from mtg_dungeon.rendering.anchor_ids import id_suffix_of
from mtg_dungeon.rendering.html.markup import format_text, mark_dice
from mtg_dungeon.rendering.html.stairs import link_stairs
from mtg_dungeon.rendering.html.tracking import mark_minion
from mtg_dungeon.rendering.maps.inline import InlineMap, draw_linked_map, draw_players_map

_CROWDED_COLUMNS = 4
_WORDY_CELL = 40  # characters


def kind_of(part: Part) -> str:
    """Return the name of a part's class, such as `Box`, by which the template picks its macro."""
    return type(part).__name__


def format_heading_tag(tag: str, heading: Heading) -> Markup:
    """Return one of a heading's tags as a badge, in the look of a grade, a boss or a plain fact."""
    if tag == heading.grade:
        return format_grade(tag)
    return _format_badge(tag, "boss" if tag == heading.leader else "fact")


def format_grade(grade: str) -> Markup:
    """Return a fight's grade as a badge in that grade's colour."""
    return _format_badge(grade, css_class=grade)


def format_rows(grid: Grid) -> Iterator[list[Markup]]:
    """Yield each row of a table as its cells in HTML, with its link on the cell that names it."""
    for index, row in enumerate(grid.rows):
        cells = [
            format_grade(cell) if cell and column == grid.grade_column else mark_dice(cell)
            for column, cell in enumerate(row)
        ]
        if grid.links and (link := grid.links[index]):
            cells[grid.name_column] = format_text((Span(row[grid.name_column], link=link),))
        yield cells


def find_wordy_column(grid: Grid) -> int:
    """Return the column, from 1, that needs a line of its own on a narrow screen, or 0 for none."""
    if len(grid.head) < _CROWDED_COLUMNS or not grid.links:
        return 0
    sizes = [(len(cell), column) for row in grid.rows for column, cell in enumerate(row, 1)]
    size, column = max(sizes, default=(0, 0))
    # The first two columns are a row's number and name, which stay on its first line.
    return column if size > _WORDY_CELL and column > 2 else 0


def format_prose(part: Paragraph | Bullets, monster_count: int) -> Markup:
    """Return a paragraph or a list as HTML. `monster_count` is how many monsters share it."""
    if isinstance(part, Paragraph) and part.minion:
        words = format_text(part.text)
        return Markup(f'<div class="minion"{mark_minion(part.minion)}><p>{words}</p></div>')
    if isinstance(part, Paragraph):
        css_class = f' class="{part.role}"' if part.role in ("look", "minion") else ""
        return Markup(f"<p{css_class}>{format_text(part.text, monster_count)}</p>")
    items = "".join(f"<li>{format_text(item, monster_count)}</li>" for item in part.items)
    return Markup(f"<ul>{items}</ul>")


def format_working(part: Paragraph | Bullets) -> Markup:
    """Return a part of a box's working as HTML, with nothing to tick: it is not to be run."""
    lines = [part.text] if isinstance(part, Paragraph) else part.items
    quiet = (
        tuple(s if s.style == "bold" else Span(s.words, "move") for s in line) for line in lines
    )
    css_class = ' class="label"' if isinstance(part, Paragraph) else ""
    return Markup("".join(f"<p{css_class}>{format_text(line)}</p>" for line in quiet))


def measure_bars(chart: Chart) -> list[tuple[str, int, int]]:
    """Return each bar's label, its count, and its length in per cent of the longest."""
    most = max([1, *(count for _, count in chart.bars)])
    return [(label, count, max(0, round(100 * count / most))) for label, count in chart.bars]


def draw_inline_map(picture: Picture, id_prefix: str) -> InlineMap:
    """Return a map as inline SVG whose ids start with `id_prefix`.

    On the game master's map, rooms, halls and stairs link to their keys.
    """
    if picture.players:
        return draw_players_map(picture.dungeon, id_prefix)
    drawn = draw_linked_map(picture.dungeon, id_prefix, id_suffix_of(picture.depth))
    return drawn._replace(svg=link_stairs(drawn.svg, picture))


def find_illustrations(box: Box, art: Mapping[str, bytes]) -> list[tuple[Face, Markup]]:
    """Return each face of a box's card that has art to show, with the art as a `data:` address.

    A picture that two halves share is given once, and one with no artist to credit is left out.
    """
    found: dict[str, tuple[Face, Markup]] = {}
    for face in box.printed:
        image = art.get(face.art_url, b"")
        if face.artist and face.art_url not in found and (kind := detect_image_type(image)):
            found[face.art_url] = face, Markup(f"data:{kind};base64,{b64encode(image).decode()}")
    return list(found.values())


def describe_corner(face: Face) -> str:
    """Return the numbers in a card's corner: power and toughness, loyalty, or defence."""
    if face.power is not None:
        return f"{face.power}/{face.toughness}"
    if face.loyalty:
        return f"Loyalty {face.loyalty}"
    return f"Defence {face.defense}" if face.defense else ""


def _format_badge(words: str, css_class: str) -> Markup:
    """Return words as a small badge, whose look `css_class` picks."""
    return Markup('<span class="tag {}">{}</span>').format(css_class, format_text((Span(words),)))
