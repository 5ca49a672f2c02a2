"""A page's run of parts, folded into chapters and sections, each part with an id."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple
from zlib import crc32

from mtg_dungeon.book.levels import opens_level
from mtg_dungeon.book.page import Box, Cover, Heading, Part, Picture

_UNTITLED = Cover("Stat blocks", "", ())
_WORTH_LISTING = 4  # fewer entries than this make no contents


class Placed(NamedTuple):
    """`kind` names the macro that prints it."""

    kind: str
    id: str
    part: Part


class Section(NamedTuple):
    """What lies under a heading. The start of a page may have none."""

    id: str
    heading: Heading | None
    parts: list[Placed]
    sections: list["Section"]


class OutlineItem(NamedTuple):
    """A line of the contents."""

    id: str
    words: str
    grade: str = ""
    minor: bool = False


class Spread(NamedTuple):
    """Chapters, and the map that stays beside them. `level` is the heading of a campaign's.

    `suffix` ends the ids of its map and of `handout`, the players' map.
    """

    chapters: list[Section]
    map: Picture | None = None
    handout: Picture | None = None
    level: Heading | None = None
    suffix: str = ""


class Outline(NamedTuple):
    """`id` names the ticks."""

    id: str
    cover: Cover
    preface: Section | None  # words under the title, which come before the contents
    spreads: list[Spread]
    contents: list[OutlineItem]


def outline(page: Sequence[Part]) -> Outline:
    cover, parts = _titled(page)
    pictures = [part for part in parts if isinstance(part, Picture)]
    keyed = [picture for picture in pictures if not picture.players]
    handouts = [picture for picture in pictures if picture.players]
    levels = sum(map(opens_level, parts))
    keyed, handouts = keyed[: levels or 1], handouts[: levels or 1]
    for picture in (*keyed, *handouts):
        parts.remove(picture)
    chapters = _chapters(parts)
    contents = list(_contents(chapters, rooms_only=bool(levels)))
    if len(contents) < _WORTH_LISTING:
        contents = []
    preface = None
    if chapters and not chapters[0].heading and all(p.kind != "Box" for p in chapters[0].parts):
        preface = chapters.pop(0)
    spreads = list(_spreads(chapters, iter(keyed), iter(handouts)))
    return Outline(_mark(cover), cover, preface, spreads, contents)


def _spreads(
    chapters: list[Section], keyed: Iterator[Picture], handouts: Iterator[Picture]
) -> Iterator[Spread]:
    """A lone dungeon is one spread. A campaign has one a level, between its other chapters."""
    if not any(opens_level(chapter.heading) for chapter in chapters):
        yield Spread(chapters, next(keyed, None), next(handouts, None))
        return
    for are_levels, run in groupby(chapters, lambda chapter: opens_level(chapter.heading)):
        if not are_levels:
            yield Spread(list(run))
            continue
        for chapter in run:
            picture, key = next(keyed, None), chapter._replace(id=f"{chapter.id}-key", heading=None)
            suffix = picture.suffix if picture else ""
            yield Spread([key], picture, next(handouts, None), chapter.heading, suffix)


def _titled(page: Sequence[Part]) -> tuple[Cover, list[Part]]:
    match page:
        case [Cover() as cover, *rest]:
            return cover, rest
        case [Heading(level=1) as heading, *rest]:
            return Cover(heading.words, " · ".join(heading.tags), ()), rest
    return _UNTITLED, [*page]


def _chapters(parts: Sequence[Part]) -> list[Section]:
    section = Section("start", None, [], [])
    chapters = [section]
    seen: Counter[str] = Counter()

    def unique(name: str) -> str:
        seen[name] += 1
        return name if seen[name] == 1 else f"{name}--{seen[name]}"

    for part in parts:
        if isinstance(part, Heading):
            section = Section(unique(part.anchor or f"at-{_mark(part.words)}"), part, [], [])
            is_chapter = part.level <= 2 or chapters[-1].heading is None
            (chapters if is_chapter else chapters[-1].sections).append(section)
            continue
        name = "figure"
        if isinstance(part, Box):
            # Named by what it is and not by its place, so that ticks outlast another room's reroll.
            name = part.anchor or f"box-{_mark((section.id, part.title, part.hit_points))}"
        section.parts.append(Placed(type(part).__name__, unique(name), part))
    return [chapter for chapter in chapters if chapter.heading or chapter.parts]


def _contents(chapters: Sequence[Section], *, rooms_only: bool) -> Iterator[OutlineItem]:
    for chapter in chapters:
        if chapter.heading:
            yield OutlineItem(chapter.id, chapter.heading.words)
        else:
            for _, name, part in chapter.parts:
                if isinstance(part, Box):
                    yield OutlineItem(name, name_of(part), minor=True)
        for section in chapter.sections:
            if (heading := section.heading) and (not rooms_only or section.id.startswith("room-")):
                yield OutlineItem(section.id, heading.words, heading.grade, minor=True)


def name_of(box: Box) -> str:
    named = [span for span in box.title if span.style == "bold"][:1]
    return "".join(span.words for span in named or box.title)


def _mark(value: object) -> str:
    return f"{crc32(ascii(value).encode()):08x}"
