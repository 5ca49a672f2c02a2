"""A note's parts in Obsidian's Markdown."""

from collections.abc import Iterable, Mapping
from posixpath import dirname, relpath
from typing import NamedTuple
from urllib.parse import quote

from mtg_dungeon.book.page import (
    Aloud,
    Box,
    Bullets,
    Cover,
    Grid,
    Heading,
    Paragraph,
    Part,
    Span,
    Text,
)
from mtg_dungeon.exports.roster.text import escaped, unlisted
from mtg_dungeon.rendering.markdown import WRAPS, as_markdown

_CALLOUTS = {"monster": "example", "boss": "danger", "trap": "warning", "thing": "note"}


class Image(NamedTuple):
    words: str
    path: str


class Target(NamedTuple):
    """A note, and perhaps a place in it: a heading's words, or `^` and a block's name."""

    path: str
    fragment: str = ""


class NoteWriter:
    """Links are relative, so that a vault can hold many adventures, each with its `Overview`."""

    def __init__(self, path: str, targets: Mapping[str, Target]):
        self._folder, self._targets = dirname(path), targets

    def note(self, parts: Iterable[Part | Image]) -> str:
        return "\n\n".join(filter(None, map(self._part, parts))) + "\n"

    def _part(self, part: Part | Image) -> str:
        match part:
            case Image(words, path):
                return f"![{escaped(words)}]({self._address(Target(path))})"
            case Cover(title, subtitle, lines):
                rest = map(self._line, ((Span(subtitle),), *lines))
                return "\n\n".join((f"# {escaped(title)}", *rest))
            case Aloud(words):
                return f"> [!quote] Read aloud\n> {self._line((Span(words),))}"
            case Paragraph(text):
                return self._line(text)
            case Bullets(items):
                return "\n".join(f"- {self._line(item)}" for item in items)
            case Heading(level, words, _, tags):
                return f"{'#' * level} {escaped(' · '.join((words, *tags)))}"
            case Grid():
                return self._table(part)
            case Box():
                head = f"[!{_CALLOUTS[part.tone]}] {self._line(part.title)}"
                inside = [head, *"\n\n".join(map(self._part, part.parts)).split("\n")]
                callout = "\n".join(f"> {line}".rstrip() for line in inside)
                return f"{callout}\n\n^{part.anchor}" if part.anchor else callout
        return as_markdown([part]).rstrip()

    def _table(self, grid: Grid) -> str:
        """A row's link goes on its first cell that is more than a number."""
        lines = [[*map(escaped, grid.head)], ["---"] * len(grid.head)]
        for index, row in enumerate(grid.rows):
            cells = [*map(escaped, row)]
            if grid.links:
                place = next((n for n, cell in enumerate(row) if not cell.isdecimal()), 0)
                cells[place] = self._link(cells[place], grid.links[index])
            lines.append(cells)
        return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)

    def _line(self, text: Text) -> str:
        line = ""
        for words, style, link in text:
            wrap = WRAPS.get(style, "") if words.strip() else ""
            piece = self._link(f"{wrap}{escaped(words.strip() if wrap else words)}{wrap}", link)
            # An exclamation mark before a link would embed the note.
            line = f"{line[:-1]}\\!" if line.endswith("!") and piece.startswith("[") else line
            line += piece
        return unlisted(line)

    def _link(self, words: str, anchor: str) -> str:
        target = self._targets.get(anchor)
        return f"[{words}]({self._address(target)})" if target else words

    def _address(self, target: Target) -> str:
        path = quote(relpath(f"/{target.path}", f"/{self._folder}"))
        path = path if path.startswith("../") else f"./{path}"
        return f"{path}#{quote(target.fragment, '^')}" if target.fragment else path
