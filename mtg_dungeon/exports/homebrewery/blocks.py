"""Each part of a page as the Homebrewery's blocks."""

from base64 import b64encode
from collections.abc import Iterator

from mtg_dungeon.book.page import Aloud, Box, Chart, Cover, Grid, Heading, Part, Picture, Span, text
from mtg_dungeon.exports.homebrewery.frames import build_frames
from mtg_dungeon.exports.homebrewery.measure import (
    ALOUD,
    BODY,
    COLUMN_WIDTH,
    GAP,
    HEADINGS,
    PAGE_WIDTH,
    SizedBlock,
    estimate_height,
)
from mtg_dungeon.exports.homebrewery.prose import (
    build_paragraph_blocks,
    build_prose_blocks,
    stack_blocks,
)
from mtg_dungeon.rendering.maps.svg import draw_map
from mtg_dungeon.rendering.markdown_dialects import HOMEBREWERY

_TALLEST_MAP = 740  # leaves room for a title above it
_ALOUD_BORDERS = 18


def build_blocks(part: Part) -> Iterator[SizedBlock]:
    """Yield a part of a page as blocks of the Homebrewery's Markdown, each with its height."""
    match part:
        case Cover():
            yield _build_heading(1, part.title)
            lines = (text(Span(part.subtitle, "bold")), *part.lines)
            below = (b for line in lines for b in build_paragraph_blocks(line, BODY, PAGE_WIDTH))
            # In a block of its own, the first paragraph under a title gets no great initial.
            yield _span_columns(stack_blocks(below, "\n\n"))
        case Heading():
            # A campaign's level is headed as a title, across both columns.
            yield _build_heading(1 if part.rank else min(part.level, max(HEADINGS)), part.words)
            if part.tags:
                tags = text(Span(" · ".join(part.tags), "italic"))
                block = stack_blocks(build_paragraph_blocks(tags, BODY, COLUMN_WIDTH), "\n\n")
                yield (_span_columns(block) if part.rank else block)._replace(keeps_with_next=True)
        case Aloud():
            width = COLUMN_WIDTH - _ALOUD_BORDERS
            for block in build_paragraph_blocks(part.text, ALOUD, width):
                source = f"{{{{descriptive\n{block.source}\n}}}}"
                yield SizedBlock(source, block.height + _ALOUD_BORDERS + 2 * GAP + 4)
        case Box():
            yield from build_frames(part)
        case Picture():
            yield _build_map(part)
        case Chart():
            rows = tuple((label, str(count)) for label, count in part.bars)
            yield from build_blocks(Grid(("", "Count"), rows))
        case _:
            yield from build_prose_blocks(part, BODY, COLUMN_WIDTH)


def _build_heading(level: int, words: str) -> SizedBlock:
    """Return a heading's block, which is kept with the next. At level 1 it spans both columns."""
    is_wide = level == 1
    height = estimate_height(words, HEADINGS[level], PAGE_WIDTH if is_wide else COLUMN_WIDTH)
    source = f"{'#' * level} {HOMEBREWERY.escape(words)}"
    return SizedBlock(source, height + GAP + 3, is_wide, keeps_with_next=True)


def _span_columns(block: SizedBlock) -> SizedBlock:
    """Return a block wrapped so that it spans both columns."""
    return SizedBlock(f"{{{{wide\n{block.source}\n}}}}", block.height + GAP, is_wide=True)


def _build_map(picture: Picture) -> SizedBlock:
    """Return a wide block that shows a map from a `data:` address, since the site stores none."""
    drawing = draw_map(picture.dungeon, players=picture.players)
    height = min(_TALLEST_MAP, PAGE_WIDTH * drawing.height // drawing.width)
    reader = "players'" if picture.players else "game master's"
    source = (
        f'<img alt="The {reader} map" style="display:block;margin:auto;height:{height}px"'
        f' src="data:image/svg+xml;base64,{b64encode(drawing.svg.encode()).decode()}">'
    )
    # A handout shares its page with nothing.
    return _span_columns(SizedBlock(source, _TALLEST_MAP if picture.players else height))
