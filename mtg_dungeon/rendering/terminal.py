"""Printing a page for a terminal."""

import io
from collections.abc import Iterable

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
from mtg_dungeon.rendering.figures import drawn

_STYLES = {"bold": "bold", "italic": "italic", "quiet": "dim", "mark": "yellow"}
_TONES = {"monster": "red", "boss": "bold magenta", "trap": "yellow", "thing": "cyan"}


def as_terminal_text(page: Iterable[Part], *, width: int, color: bool) -> str:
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
        console.print(_renderable(part, width))
        previous = part
    return "".join(line.rstrip() + "\n" for line in output.getvalue().splitlines())


def _renderable(part: Part, width: int) -> RenderableType:
    match part:
        case Heading(1, words):
            title = RichText(printable(words).upper(), "bold", justify="center")
            return Panel(title, box=box.DOUBLE)
        case Cover(words, subtitle, lines):
            banner = _renderable(Heading(1, words), width)
            return Group(banner, RichText(printable(subtitle)), *map(_rich, lines))
        case Aloud(words):
            return Padding(RichText(printable(words), "italic"), (0, 4))
        case Heading(level, words, _, tags):
            title = RichText(printable(" · ".join((words, *tags))), "bold")
            return Rule(title, align="left", characters="━" if level == 2 else "─", style="dim")
        case Paragraph(text):
            return _rich(text)
        case Bullets(items):
            bullets = Table.grid(padding=(0, 1))
            bullets.add_column(width=1)
            bullets.add_column(overflow="fold")
            for item in items:
                bullets.add_row("•", _rich(item))
            return bullets
        case Grid(head, rows):
            grid = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
            for words in head:
                grid.add_column(RichText(words), overflow="fold")
            for row in rows:
                grid.add_row(*(RichText(printable(cell)) for cell in row))
            return grid
        case Chart() | Picture():
            return RichText("\n".join(map(printable, drawn(part, width))))
        case Box(heading, parts, tone):
            return Panel(
                Group(_rich(heading), *(_renderable(p, width) for p in parts)),
                border_style=_TONES[tone],
            )


def _rich(text: Text) -> RichText:
    return RichText.assemble(
        *((printable(words), _STYLES.get(style, "")) for words, style, _ in text)
    )
