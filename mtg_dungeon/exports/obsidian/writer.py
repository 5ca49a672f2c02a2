"""A note's parts in Obsidian's Markdown."""

from collections.abc import Iterable, Mapping
from posixpath import dirname, relpath
from typing import NamedTuple
from urllib.parse import quote

from mtg_dungeon.book.anchors import Anchor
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
from mtg_dungeon.rendering.anchor_ids import id_of
from mtg_dungeon.rendering.markdown import EMPHASIS_MARKS, as_markdown, format_quote, format_table
from mtg_dungeon.rendering.markdown_dialects import OBSIDIAN

# The kind of callout for each tone of box.
_CALLOUTS = {"monster": "example", "boss": "danger", "trap": "warning", "thing": "note"}


class NoteImage(NamedTuple):
    """A picture that a note shows, and the words that stand for it."""

    words: str
    path: str


class LinkTarget(NamedTuple):
    """The file that a link leads to, and perhaps a place in it."""

    path: str
    fragment: str = ""  # a heading's words, or `^` and a block's name


class NoteWriter:
    """A writer of the Markdown of the note at one path.

    Links are relative, so that a vault can hold many adventures, each with its `Overview`.
    """

    def __init__(self, path: str, targets: Mapping[Anchor, LinkTarget]):
        self._folder, self._targets = dirname(path), targets

    def format_note(self, parts: Iterable[Part | NoteImage]) -> str:
        """Return the parts as the whole text of a note."""
        return "\n\n".join(filter(None, map(self._format_part, parts))) + "\n"

    def _format_part(self, part: Part | NoteImage) -> str:
        """Return one part as Markdown. A box, or words to read aloud, becomes a callout."""
        match part:
            case NoteImage():
                address = self._address_of(LinkTarget(part.path))
                return f"![{OBSIDIAN.escape(part.words)}]({address})"
            case Cover():
                lines = map(self._format_text, ((Span(part.subtitle),), *part.lines))
                return "\n\n".join((f"# {OBSIDIAN.escape(part.title)}", *lines))
            case Aloud():
                return f"> [!quote] Read aloud\n> {self._format_text(part.text)}"
            case Paragraph():
                return self._format_text(part.text)
            case Bullets():
                return "\n".join(f"- {self._format_text(item)}" for item in part.items)
            case Heading():
                return f"{'#' * part.level} {OBSIDIAN.escape(part.words_with_tags)}"
            case Grid():
                return self._format_grid(part)
            case Box():
                head = f"[!{_CALLOUTS[part.tone]}] {self._format_text(part.title)}"
                body = "\n\n".join(map(self._format_part, part.parts))
                callout = format_quote(f"{head}\n{body}")
                return f"{callout}\n\n^{id_of(part.anchor)}" if part.anchor else callout
        return as_markdown([part]).rstrip()

    def _format_grid(self, grid: Grid) -> str:
        """Return a table as Markdown, with each row's link on the cell that names it."""
        rows = [[OBSIDIAN.escape(cell) for cell in row] for row in grid.rows]
        for cells, link in zip(rows, grid.links, strict=False):
            cells[grid.name_column] = self._format_link(cells[grid.name_column], link)
        return format_table([map(OBSIDIAN.escape, grid.head), *rows])

    def _format_text(self, text: Text) -> str:
        """Return a text as one line of Markdown, escaped, with its bold, italics and links."""
        line = ""
        for span in text:
            mark = EMPHASIS_MARKS.get(span.style, "") if span.words.strip() else ""
            words = OBSIDIAN.escape(span.words.strip() if mark else span.words)
            piece = self._format_link(f"{mark}{words}{mark}", span.link)
            if line.endswith("!") and piece.startswith("["):
                line = f"{line[:-1]}\\!"  # an exclamation mark before a link would embed the note
            line += piece
        return OBSIDIAN.escape_list_start(line)

    def _format_link(self, source: str, anchor: Anchor | None) -> str:
        """Return Markdown as a link to an anchor, or as it is if the vault has no such anchor."""
        target = self._targets.get(anchor) if anchor else None
        return f"[{source}]({self._address_of(target)})" if target else source

    def _address_of(self, target: LinkTarget) -> str:
        """Return a target's address, percent-encoded and relative to this note's folder."""
        path = quote(relpath(f"/{target.path}", f"/{self._folder}"))
        path = path if path.startswith("../") else f"./{path}"
        return f"{path}#{quote(target.fragment, '^')}" if target.fragment else path
