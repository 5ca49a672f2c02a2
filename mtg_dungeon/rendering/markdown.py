"""Printing a page as Markdown."""

import re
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
from mtg_dungeon.rendering.figures import drawn

WIDTH = 132  # of a map, which a reader can scroll

_MARKUP = re.compile(r"[\\`*_\[\]<>|#~$]|&(?=#?\w+;)|:(?<=\w:)(?=//)|\.(?<=\bwww\.)")
_LIST_START = re.compile(r"^(\d*)([-+=.)])(?=[ =-]|$)")
WRAPS = {"bold": "**", "italic": "*", "mark": "*"}


def as_markdown(page: Iterable[Part]) -> str:
    return "\n\n".join(filter(None, map(_part, page))) + "\n"


def _part(part: Part) -> str:
    match part:
        case Cover(title, subtitle, others):
            return "\n\n".join((f"# {_escaped(title)}", _escaped(subtitle), *map(_line, others)))
        case Heading(level, words, _, tags):
            return f"{'#' * level} {_escaped(' · '.join((words, *tags)))}"
        case Aloud(words):
            return _line((Span(words, "italic"),))
        case Paragraph(text):
            return _line(text)
        case Bullets(items):
            return "\n".join(f"- {_line(item)}" for item in items)
        case Grid(head, rows):
            lines = [map(_escaped, head), ["---"] * len(head), *(map(_escaped, r) for r in rows)]
            return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)
        case Chart() | Picture():
            drawing = drawn(part, WIDTH)
            return "\n".join(("```text", *map(printable, drawing), "```")) if drawing else ""
        case Box(title, parts):
            lines_ = "\n\n".join((_line(title), *map(_part, parts))).split("\n")
            return "\n".join(f"> {line}".rstrip() for line in lines_)


def _line(text: Text) -> str:
    line = ""
    for words, style, _ in text:
        wrap = WRAPS.get(style, "") if words.strip() else ""
        line += f"{wrap}{_escaped(words).strip()}{wrap}" if wrap else _escaped(words)
    return _LIST_START.sub(lambda start: f"{start[1]}\\{start[2]}", line.strip())


def _escaped(words: str) -> str:
    return _MARKUP.sub(lambda sign: f"\\{sign[0]}", printable(words))
