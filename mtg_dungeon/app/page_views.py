"""A book as plain values, which the front end lays out and edits in place."""

from typing import Literal, NamedTuple

from mtg_dungeon.app.reply import Reply
from mtg_dungeon.book.page import ParagraphRole, Style, Tone
from mtg_dungeon.model.own import TextPart


class SpanView(NamedTuple):
    """Words in one style. `link` is the id of what they lead to, if anything."""

    words: str
    style: Style = "plain"
    link: str = ""


class Target(Reply):
    """The fields of the `set_text` edit that rewrites a text, and the `text` that it has now."""

    part: TextPart
    room: int | None
    item: str | int | None
    depth: int | None
    text: str
    is_own: bool


class Run(Reply):
    """Spans that are all one editable text, which is its `target`, or that are all fixed."""

    spans: list[SpanView]
    target: Target | None = None


class ProseView(Reply):
    """A paragraph or words to read out, each of one line, or a list of several."""

    kind: Literal["paragraph", "aloud", "bullets"]
    lines: list[list[Run]]
    role: ParagraphRole = "prose"


class GridView(Reply):
    """A table."""

    kind: Literal["grid"] = "grid"
    head: list[str]
    rows: list[list[list[Run]]]


class BoxView(Reply):
    """A stat block, a trap or a thing. `card` is what edits call it, in a room. `emblem` is SVG."""

    kind: Literal["box"] = "box"
    id: str
    tone: Tone
    name: str
    title: list[Run]
    parts: list[ProseView | GridView]
    card: str
    emblem: str
    original: list[list[str]]  # the lines of each face, as its card prints them


class SectionView(Reply):
    """A heading of `level` 2 or 3, and the parts before the next. `depth` is a campaign's level."""

    id: str
    level: int
    name: Run
    rank: str
    tags: list[str]
    grade: str
    leader: str
    room: int | None
    depth: int | None
    parts: list[ProseView | GridView | BoxView]


class MapView(Reply):
    """A level's map as SVG whose rooms link to their sections, and its symbols' names and SVG."""

    depth: int | None
    svg: str
    legend: list[tuple[str, str]]


class PagesView(Reply):
    """A whole book. `lines` follow the subtitle on its cover."""

    title: Run
    subtitle: str
    lines: list[list[Run]]
    sections: list[SectionView]
    maps: list[MapView]
