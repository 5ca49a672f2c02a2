"""A page's run of parts, folded into chapters and sections, each part with an id."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from mtg_dungeon.book.page import Box, Cover, Heading, Part, Picture
from mtg_dungeon.rendering.anchor_ids import id_of, id_suffix_of
from mtg_dungeon.rendering.html.ids import id_of_book, id_of_heading

_UNTITLED = Cover("Stat blocks", "", ())
_FEWEST_CONTENTS_LINES = 4  # fewer are not worth a table of contents
_FIGHTS = ("room", "halls", "wanderers")


class IdentifiedPart(NamedTuple):
    """A part of a page, with an id that nothing else on the page has."""

    id: str
    part: Part


class OutlineSection(NamedTuple):
    """A heading with the parts and the sections under it. The start of a page has no heading."""

    id: str
    heading: Heading | None
    parts: list[IdentifiedPart]
    sections: list["OutlineSection"]


class ContentsLine(NamedTuple):
    """A line of the table of contents."""

    id: str  # of what it links to
    words: str
    grade: str = ""
    minor: bool = False  # it is not a chapter


class Spread(NamedTuple):
    """Chapters, and the map that stays beside them as they scroll."""

    chapters: list[OutlineSection]
    map: Picture | None = None
    handout: Picture | None = None  # the players' map
    level: Heading | None = None  # the heading, if it is a level of a campaign
    suffix: str = ""  # ends the ids of its two maps


class Outline(NamedTuple):
    """A whole page in the shape that the template prints."""

    id: str  # the name under which a browser keeps this book's state
    cover: Cover
    preface: OutlineSection | None  # words under the title, which come before the contents
    spreads: list[Spread]
    contents: list[ContentsLine]


def build_outline(page: Sequence[Part]) -> Outline:
    """Return a page as its cover, its table of contents, and its chapters beside their maps."""
    cover, parts = _split_off_cover(page)
    level_count = sum(1 for part in parts if isinstance(part, Heading) and part.rank)
    # Each level has one map of each kind beside it. Any further map stays among the text.
    pictures = [part for part in parts if isinstance(part, Picture)]
    maps = [picture for picture in pictures if not picture.players][: level_count or 1]
    handouts = [picture for picture in pictures if picture.players][: level_count or 1]
    for picture in (*maps, *handouts):
        parts.remove(picture)
    chapters = _fold_into_chapters(parts)
    contents = list(_list_contents(chapters, rooms_only=bool(level_count)))
    if len(contents) < _FEWEST_CONTENTS_LINES:
        contents = []
    preface = chapters.pop(0) if chapters and _is_preface(chapters[0]) else None
    spreads = list(_pair_with_maps(chapters, iter(maps), iter(handouts)))
    return Outline(id_of_book(page), cover, preface, spreads, contents)


def _is_preface(chapter: OutlineSection) -> bool:
    """Return whether a chapter is only words, with no heading and no box."""
    return not chapter.heading and not any(isinstance(each.part, Box) for each in chapter.parts)


def _is_level(chapter: OutlineSection) -> bool:
    """Return whether a chapter is a level of a campaign."""
    return bool(chapter.heading and chapter.heading.rank)


def _pair_with_maps(
    chapters: list[OutlineSection], maps: Iterator[Picture], handouts: Iterator[Picture]
) -> Iterator[Spread]:
    """Yield the chapters as spreads, each level taking the next map and the next handout.

    A lone dungeon is one spread. A campaign has one a level, between its other chapters.
    """
    if not any(map(_is_level, chapters)):
        yield Spread(chapters, next(maps, None), next(handouts, None))
        return
    for are_levels, run in groupby(chapters, _is_level):
        if not are_levels:
            yield Spread(list(run))
            continue
        for chapter in run:
            picture = next(maps, None)
            key = chapter._replace(id=f"{chapter.id}-key", heading=None)
            suffix = id_suffix_of(picture.depth) if picture else ""
            yield Spread([key], picture, next(handouts, None), chapter.heading, suffix)


def _split_off_cover(page: Sequence[Part]) -> tuple[Cover, list[Part]]:
    """Return a page's cover, or one made from its title or a default, and its other parts."""
    match page:
        case [Cover() as cover, *rest]:
            return cover, rest
        case [Heading(level=1) as heading, *rest]:
            return Cover(heading.words, " · ".join(heading.tags), ()), rest
    return _UNTITLED, [*page]


def _fold_into_chapters(parts: Sequence[Part]) -> list[OutlineSection]:
    """Return a run of parts as chapters and their sections, with a unique id for everything."""
    section = OutlineSection("start", None, [], [])
    chapters = [section]
    seen: Counter[str] = Counter()

    def make_unique(name: str) -> str:
        """Return an id as it is the first time, and with a count after that."""
        seen[name] += 1
        return name if seen[name] == 1 else f"{name}--{seen[name]}"

    for part in parts:
        if isinstance(part, Heading):
            section = OutlineSection(make_unique(id_of_heading(part)), part, [], [])
            is_chapter = part.level <= 2 or chapters[-1].heading is None
            (chapters if is_chapter else chapters[-1].sections).append(section)
        else:
            name = (id_of(part.anchor) or "box") if isinstance(part, Box) else "figure"
            section.parts.append(IdentifiedPart(make_unique(name), part))
    return [chapter for chapter in chapters if chapter.heading or chapter.parts]


def _list_contents(
    chapters: Sequence[OutlineSection], *, rooms_only: bool
) -> Iterator[ContentsLine]:
    """Yield a line for each chapter, each section, and each box that is under no heading.

    With `rooms_only`, a section gets a line only if it has fights: a room, halls or wanderers.
    """
    for chapter in chapters:
        if chapter.heading:
            yield ContentsLine(chapter.id, chapter.heading.words)
        else:
            for each in chapter.parts:
                if isinstance(each.part, Box):
                    yield ContentsLine(each.id, each.part.name, minor=True)
        for section in chapter.sections:
            heading = section.heading
            if heading and (not rooms_only or (heading.anchor and heading.anchor.kind in _FIGHTS)):
                yield ContentsLine(section.id, heading.words, heading.grade, minor=True)
