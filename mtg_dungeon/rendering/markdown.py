"""Printing a page as Markdown."""

import re
from collections.abc import Iterable

from mtg_dungeon.rendering.page import (
    Box,
    Bullets,
    Figure,
    Grid,
    Heading,
    Paragraph,
    Part,
    Text,
    printable,
)

_MARKUP = re.compile(r"[\\`*_\[\]<>|#~$]|&(?=#?\w+;)|(?<=\w):(?=//)|(?<=\bwww)\.")
_LIST_START = re.compile(r"^(\d*)([-+=.)])(?=[ =-]|$)")
_WRAPS = {"bold": "**", "italic": "*", "mark": "*"}


def as_markdown(page: Iterable[Part]) -> str:
    return "\n\n".join(map(_part, page)) + "\n"


def _part(part: Part) -> str:
    match part:
        case Heading(level, words):
            return f"{'#' * level} {_escaped(words)}"
        case Paragraph(text):
            return _line(text)
        case Bullets(items):
            return "\n".join(f"- {_line(item)}" for item in items)
        case Grid(head, rows):
            lines = [map(_escaped, head), ["---"] * len(head), *(map(_escaped, r) for r in rows)]
            return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)
        case Figure(drawing):
            return "\n".join(("```text", *map(printable, drawing), "```"))
        case Box(title, parts):
            lines_ = "\n\n".join((_line(title), *map(_part, parts))).split("\n")
            return "\n".join(f"> {line}".rstrip() for line in lines_)


def _line(text: Text) -> str:
    line = ""
    for words, style in text:
        wrap = _WRAPS.get(style, "") if words.strip() else ""
        line += f"{wrap}{_escaped(words).strip()}{wrap}" if wrap else _escaped(words)
    return _LIST_START.sub(r"\1\\\2", line.strip())


def _escaped(words: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", printable(words))
