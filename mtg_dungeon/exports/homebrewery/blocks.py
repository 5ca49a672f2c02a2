"""Each part of a page as the Homebrewery's blocks."""

import re
from base64 import b64encode
from collections.abc import Iterator

from mtg_dungeon.book.levels import opens_level
from mtg_dungeon.book.page import Aloud, Box, Chart, Cover, Grid, Heading, Part, Picture, Span, text
from mtg_dungeon.exports.homebrewery.frames import frames
from mtg_dungeon.exports.homebrewery.measure import (
    ALOUD,
    BODY,
    COLUMN,
    GAP,
    HEADINGS,
    PAGE_WIDTH,
    SizedBlock,
    height_of,
)
from mtg_dungeon.exports.homebrewery.pieces import paragraphs, pieces, stacked
from mtg_dungeon.exports.homebrewery.words import escaped
from mtg_dungeon.rendering.maps.svg import as_svg

TALLEST_MAP = 740  # leaves room for a title above it
_VIEW_BOX = re.compile(r'viewBox="0 0 (\d+) (\d+)"')
_ALOUD_BORDERS = 18


def blocks_of(part: Part) -> Iterator[SizedBlock]:
    match part:
        case Cover(title, subtitle, lines):
            yield _heading(1, title)
            texts = (text(Span(subtitle, "bold")), *lines)
            below = (block for each in texts for block in paragraphs(each, BODY, PAGE_WIDTH))
            yield _wide(stacked(below, "\n\n"))
        case Heading(level, words, _, tags):
            is_chapter = opens_level(part)
            yield _heading(1 if is_chapter else min(level, max(HEADINGS)), words)
            if tags:
                facts = text(Span(" · ".join(tags), "italic"))
                block = stacked(paragraphs(facts, BODY, COLUMN), "\n\n")
                yield (_wide(block) if is_chapter else block)._replace(leads=True)
        case Aloud(words):
            for block in paragraphs(text(words), ALOUD, COLUMN - _ALOUD_BORDERS):
                source = f"{{{{descriptive\n{block.source}\n}}}}"
                yield SizedBlock(source, block.height + _ALOUD_BORDERS + 2 * GAP + 4)
        case Box():
            yield from frames(part)
        case Picture():
            yield _map(part)
        case Chart(bars):
            yield from blocks_of(Grid(("", "Count"), tuple((bar, str(n)) for bar, n in bars)))
        case _:
            yield from pieces(part, BODY, COLUMN)


def _heading(level: int, words: str) -> SizedBlock:
    height = height_of(words, HEADINGS[level], PAGE_WIDTH if level == 1 else COLUMN)
    return SizedBlock(f"{'#' * level} {escaped(words)}", height + GAP + 3, level == 1, leads=True)


def _wide(block: SizedBlock) -> SizedBlock:
    """In a block of its own, a title's first paragraph gets no great initial."""
    return SizedBlock(f"{{{{wide\n{block.source}\n}}}}", block.height + GAP, wide=True)


def _map(picture: Picture) -> SizedBlock:
    """The Homebrewery stores no pictures, so the map is in its own address."""
    svg = as_svg(picture.dungeon, players=picture.players)
    across, down = map(int, _VIEW_BOX.findall(svg)[0])
    height = min(TALLEST_MAP, PAGE_WIDTH * down // across)
    reader = "players'" if picture.players else "game master's"
    source = (
        f'<img alt="The {reader} map" style="display:block;margin:auto;height:{height}px"'
        f' src="data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}">'
    )
    # A handout shares its page with nothing.
    return _wide(SizedBlock(source, TALLEST_MAP if picture.players else height))
