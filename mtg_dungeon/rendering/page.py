"""A page as plain values, which each format prints in its own way."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

Style = Literal["plain", "bold", "italic", "quiet", "mark"]
Tone = Literal["monster", "boss", "trap", "thing"]

# Control and direction-changing characters, which a terminal would obey.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(" ", text)


class Span(NamedTuple):
    words: str
    style: Style = "plain"


Text = tuple[Span, ...]


class Heading(NamedTuple):
    level: int
    words: str


class Paragraph(NamedTuple):
    text: Text


class Bullets(NamedTuple):
    items: tuple[Text, ...]


class Grid(NamedTuple):
    head: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


class Box(NamedTuple):
    """Something to run, such as a stat block, whose parts belong together."""

    title: Text
    parts: tuple[Paragraph | Bullets, ...]
    tone: Tone


class Figure(NamedTuple):
    """Lines that must keep their columns."""

    lines: tuple[str, ...]


Part = Heading | Paragraph | Bullets | Grid | Box | Figure


def text(*pieces: str | Span | Text | None) -> Text:
    """Join strings, spans and texts, leaving out the empty ones."""
    spans: list[Span] = []
    for piece in filter(None, pieces):
        if isinstance(piece, str):
            spans.append(Span(piece))
        else:
            spans += (piece,) if isinstance(piece, Span) else piece
    return tuple(spans)


def bold(words: str) -> Span:
    return Span(words, "bold")


def paragraph(*pieces: str | Span | Text | None) -> Paragraph:
    return Paragraph(text(*pieces))


def joined(texts: Iterable[Text], between: str) -> Text:
    return tuple(span for item in texts for span in (Span(between), *item))[1:]
