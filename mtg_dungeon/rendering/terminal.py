"""Printing a page for a terminal."""

import io
from collections.abc import Callable, Iterable

from rich import box
from rich.console import Console, Group, RenderableType
from rich.padding import Padding
from rich.panel import Panel
from rich.rule import Rule
from rich.table import Table
from rich.text import Text as RichText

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
    Text,
)
from mtg_dungeon.printable import printable
from mtg_dungeon.rendering.figures import draw_figure
from mtg_dungeon.rendering.screen import as_ascii_drawing, as_ascii_words

_RICH_STYLES = {"bold": "bold", "italic": "italic", "quiet": "dim", "mark": "yellow"}
_BORDER_STYLES = {"monster": "red", "boss": "bold magenta", "trap": "yellow", "thing": "cyan"}


def as_terminal_text(
    page: Iterable[Part], *, width: int, color: bool, is_ascii: bool = False
) -> str:
    """Return a page as text wrapped to `width`, without the players' maps.

    With `color`, it holds a terminal's codes for colours and styles. With `is_ascii`, its
    drawings and punctuation are ASCII.
    """
    # Words change before they are wrapped, since a stand-in may be longer than its character.
    spell = (lambda words: as_ascii_words(printable(words))) if is_ascii else printable
    output = io.StringIO()
    console = Console(
        file=output,
        width=width,
        force_terminal=color,
        color_system="standard" if color else None,
        legacy_windows=False,
    )
    previous: Part | None = None
    for part in page:
        if isinstance(part, Picture) and part.players:
            continue
        if previous is not None and not (isinstance(part, Box) and isinstance(previous, Box)):
            console.print()
        console.print(_as_renderable(part, width, spell))
        previous = part
    lines = "".join(line.rstrip() + "\n" for line in output.getvalue().splitlines())
    return as_ascii_drawing(lines) if is_ascii else lines


def _as_renderable(part: Part, width: int, spell: Callable[[str], str]) -> RenderableType:
    """Return one part of a page as an object that Rich can print, its words put through `spell`."""
    match part:
        case Cover():
            subtitle = RichText(spell(part.subtitle))
            lines = (_as_rich_text(line, spell) for line in part.lines)
            return Group(_build_banner(spell(part.title)), subtitle, *lines)
        case Heading(level=1):
            return _build_banner(spell(part.words))
        case Heading():
            title = RichText(spell(part.words_with_tags), "bold")
            stroke = "━" if part.level == 2 else "─"
            return Rule(title, align="left", characters=stroke, style="dim")
        case Aloud():
            return Padding(_as_rich_text(part.text, spell), (0, 4), style="italic", expand=False)
        case Paragraph():
            return _as_rich_text(part.text, spell)
        case Bullets():
            bullets = Table.grid(padding=(0, 1))
            bullets.add_column(width=1)
            bullets.add_column(overflow="fold")
            for item in part.items:
                bullets.add_row("•", _as_rich_text(item, spell))
            return bullets
        case Grid():
            grid = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
            for words in part.head:
                grid.add_column(RichText(spell(words)), overflow="fold")
            for row in part.rows:
                grid.add_row(*(RichText(spell(cell)) for cell in row))
            return grid
        case Chart() | Picture():
            return RichText("\n".join(map(printable, draw_figure(part, width))))
        case Box():
            inside = (_as_renderable(inner, width, spell) for inner in part.parts)
            group = Group(_as_rich_text(part.title, spell), *inside)
            return Panel(group, border_style=_BORDER_STYLES[part.tone])


def _build_banner(title: str) -> Panel:
    """Return a title in capitals, centred in a double frame."""
    return Panel(RichText(title.upper(), "bold", justify="center"), box=box.DOUBLE)


def _as_rich_text(text: Text, spell: Callable[[str], str]) -> RichText:
    """Return a text as Rich's own, with its styles and without its links."""
    pieces = ((spell(span.words), _RICH_STYLES.get(span.style, "")) for span in text)
    return RichText.assemble(*pieces)
