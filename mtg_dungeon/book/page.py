"""A page as plain values, which each format prints in its own way."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from mtg_dungeon.model.card import Face
from mtg_dungeon.model.dungeon import Dungeon

# An "attack" is a bonus to hit, and a "recharge" says how an ability comes back.
Style = Literal["plain", "bold", "italic", "quiet", "mark", "attack", "recharge"]
Tone = Literal["monster", "boss", "trap", "thing"]


class Span(NamedTuple):
    words: str
    style: Style = "plain"
    link: str = ""  # the anchor of a heading or a box


Text = tuple[Span, ...]


class Cover(NamedTuple):
    """What opens a book."""

    title: str
    subtitle: str
    lines: tuple[Text, ...]


class Heading(NamedTuple):
    """`tags` are short facts that follow it. `grade` is a fight's, for a format that colours it."""

    level: int
    words: str
    anchor: str = ""
    tags: tuple[str, ...] = ()
    grade: str = ""


class Paragraph(NamedTuple):
    text: Text


class Aloud(NamedTuple):
    """Words to read to the players."""

    words: str


class Bullets(NamedTuple):
    items: tuple[Text, ...]


class Grid(NamedTuple):
    """`links` has an anchor, or nothing, for each row."""

    head: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    links: tuple[str, ...] = ()


class Chart(NamedTuple):
    """Counts, each with its label."""

    bars: tuple[tuple[str, int], ...]


class Box(NamedTuple):
    """Something to run, such as a stat block, whose parts belong together.

    `title` is its name in bold, then what it is. `hit_points` has a label and a total for each
    monster that it stands for, and `printed` is its card's faces.
    """

    title: Text
    parts: tuple[Paragraph | Bullets | Grid, ...]
    tone: Tone
    anchor: str = ""
    hit_points: tuple[tuple[str, int], ...] = ()
    printed: tuple[Face, ...] = ()


class Picture(NamedTuple):
    """A dungeon's map, which each format draws as it can."""

    dungeon: Dungeon
    players: bool = False
    suffix: str = ""  # ends the anchors of its rooms and halls, in a book of several levels


Part = Cover | Heading | Paragraph | Aloud | Bullets | Grid | Chart | Box | Picture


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
