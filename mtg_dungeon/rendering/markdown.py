"""Printing a page as Markdown."""

from collections.abc import Iterable

from mtg_dungeon.book.page import (
    Aloud,
    Box,
    Bullets,
    Chart,
    Cover,
    Grid,
    Heading,
    Paragraph,
    Part,
    Picture,
    Span,
    Text,
)
from mtg_dungeon.printable import printable
from mtg_dungeon.rendering.figures import draw_figure
from mtg_dungeon.rendering.markdown_dialects import COMMON

_FIGURE_WIDTH = 132  # wider than a terminal, since a reader can scroll a block of code
# What stands on each side of a span, by its style.
EMPHASIS_MARKS = {"bold": "**", "italic": "*", "mark": "*"}


def as_markdown(page: Iterable[Part]) -> str:
    """Return a page as one Markdown document, without its links or the players' maps."""
    return "\n\n".join(filter(None, map(_format_part, page))) + "\n"


def format_table(rows: Iterable[Iterable[str]]) -> str:
    """Return a Markdown table of cells that are escaped already. The first row is its head."""
    head, *body = map(list, rows)
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (head, ["---"] * len(head), *body))


def format_quote(source: str) -> str:
    """Return Markdown as a block quote, with `>` before each line."""
    return "\n".join(f"> {line}".rstrip() for line in source.split("\n"))


def _format_part(part: Part) -> str:
    """Return one part of a page as Markdown, or "" for the players' map."""
    match part:
        case Cover():
            title, subtitle = COMMON.escape(part.title), COMMON.escape(part.subtitle)
            return "\n\n".join((f"# {title}", subtitle, *map(_format_text, part.lines)))
        case Heading():
            return f"{'#' * part.level} {COMMON.escape(part.words_with_tags)}"
        case Aloud():
            return (
                f"_{_format_text(part.text)}_"
                if part.things
                else _format_text((Span(part.words, "italic"),))
            )
        case Paragraph():
            return _format_text(part.text)
        case Bullets():
            return "\n".join(f"- {_format_text(item)}" for item in part.items)
        case Grid():
            return format_table(map(COMMON.escape, row) for row in (part.head, *part.rows))
        case Chart() | Picture():
            lines = draw_figure(part, _FIGURE_WIDTH)
            return "\n".join(("```text", *map(printable, lines), "```")) if lines else ""
        case Box():
            blocks = (_format_text(part.title), *map(_format_part, part.parts))
            return format_quote("\n\n".join(blocks))


def _format_text(text: Text) -> str:
    """Return a text as one line of Markdown, escaped, with its bold and italics."""
    line = ""
    for span in text:
        words = COMMON.escape(span.words)
        mark = EMPHASIS_MARKS.get(span.style, "") if span.words.strip() else ""
        line += f"{mark}{words.strip()}{mark}" if mark else words
    return COMMON.escape_list_start(line)
