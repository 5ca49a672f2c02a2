"""Paragraphs, lists and tables, in a column or in a frame."""

from collections.abc import Iterable, Iterator

from mtg_dungeon.book.page import Bullets, Grid, Paragraph, Text
from mtg_dungeon.exports.homebrewery.measure import (
    GAP,
    INDENT,
    SizedBlock,
    Type,
    height_of,
    row_heights,
)
from mtg_dungeon.exports.homebrewery.words import escaped, in_lengths, line, plain

SHORT = 320  # a longer list or table is cut in pieces, so that it leaves no great hole
_FIRST_INDENT = "M"  # a paragraph that follows another is indented by an em


def pieces(part: Paragraph | Bullets | Grid, type: Type, width: float) -> Iterator[SizedBlock]:
    match part:
        case Paragraph(text):
            yield from paragraphs(text, type, width)
        case Bullets(items):
            lines = (
                SizedBlock(f"- {line(each)}", height_of(plain(each), type, width - INDENT))
                for item in items
                for each in in_lengths(item)
            )
            yield from (stacked(run, "\n", 2 * GAP) for run in in_runs(lines, SHORT))
        case Grid():
            yield from _table(part, width)


def paragraphs(
    text: Text, type: Type, width: float, *, named: bool = False
) -> Iterator[SizedBlock]:
    for each in in_lengths(text):
        height = height_of(_FIRST_INDENT + plain(each), type, width)
        yield SizedBlock(line(each, named=named), height)


def stacked(blocks: Iterable[SizedBlock], between: str, margins: float = 0) -> SizedBlock:
    sources, heights = zip(*((block.source, block.height) for block in blocks), strict=True)
    return SizedBlock(between.join(sources), sum(heights) + margins)


def in_runs(blocks: Iterable[SizedBlock], tallest: float) -> Iterator[list[SizedBlock]]:
    run: list[SizedBlock] = []
    for block in blocks:
        if run and sum(each.height for each in run) + block.height > tallest:
            yield run
            run = []
        run.append(block)
    if run:
        yield run


def _table(grid: Grid, width: float) -> Iterator[SizedBlock]:
    """Each piece is measured alone, since its columns take their widths from its own rows."""
    rule = "|:-:" if len(grid.rows) == 1 else "|:--"
    rows = list(grid.rows)
    while rows:
        count = len(rows)
        while (height := sum(row_heights((grid.head, *rows[:count]), width))) > 2 * SHORT:
            if count == 1:
                break
            count = (count + 1) // 2
        head, *body = (f"| {' | '.join(map(escaped, r))} |" for r in (grid.head, *rows[:count]))
        yield SizedBlock("\n".join((head, rule * len(grid.head) + "|", *body)), height + 2 * GAP)
        del rows[:count]
