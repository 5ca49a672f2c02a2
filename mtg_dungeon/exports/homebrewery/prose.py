"""Paragraphs, lists and tables as sized blocks, for a column or a frame."""

from collections.abc import Iterable, Iterator

from mtg_dungeon.book.page import Bullets, Grid, Paragraph, Text, words_of
from mtg_dungeon.exports.homebrewery.markup import format_text, split_long_text
from mtg_dungeon.exports.homebrewery.measure import (
    GAP,
    INDENT,
    FontSize,
    SizedBlock,
    estimate_height,
    estimate_row_heights,
)
from mtg_dungeon.rendering.markdown_dialects import HOMEBREWERY

# A longer list or table is cut in pieces, so that it leaves no great hole at a column's foot.
_TALLEST_LIST = 320
_TALLEST_TABLE = 640
_FIRST_INDENT = "M"  # a paragraph that follows another is indented by an em


def build_prose_blocks(
    part: Paragraph | Bullets | Grid, font: FontSize, width: float
) -> Iterator[SizedBlock]:
    """Yield a paragraph, a list or a table as one block, or as several if it is long."""
    match part:
        case Paragraph():
            yield from build_paragraph_blocks(part.text, font, width)
        case Bullets():
            pieces = (piece for item in part.items for piece in split_long_text(item))
            lines = (
                SizedBlock(
                    f"- {format_text(piece)}",
                    estimate_height(words_of(piece), font, width - INDENT),
                )
                for piece in pieces
            )
            for run in group_by_height(lines, _TALLEST_LIST):
                yield stack_blocks(run, "\n", 2 * GAP)
        case Grid():
            yield from _build_table_blocks(part, width)


def build_paragraph_blocks(
    text: Text, font: FontSize, width: float, *, is_trait: bool = False
) -> Iterator[SizedBlock]:
    """Yield a text as one paragraph's block, or as several if it is long.

    With `is_trait`, a name in bold at its start is in italics too.
    """
    for piece in split_long_text(text):
        height = estimate_height(_FIRST_INDENT + words_of(piece), font, width)
        yield SizedBlock(format_text(piece, is_trait=is_trait), height)


def stack_blocks(blocks: Iterable[SizedBlock], between: str, margins: float = 0) -> SizedBlock:
    """Return blocks as one, with `between` between their sources and `margins` added in height."""
    blocks = list(blocks)
    source = between.join(block.source for block in blocks)
    return SizedBlock(source, sum(block.height for block in blocks) + margins)


def group_by_height(blocks: Iterable[SizedBlock], tallest: float) -> Iterator[list[SizedBlock]]:
    """Yield the blocks in order, in runs no taller than `tallest`. A taller block stands alone."""
    run: list[SizedBlock] = []
    for block in blocks:
        if run and sum(each.height for each in run) + block.height > tallest:
            yield run
            run = []
        run.append(block)
    if run:
        yield run


def _build_table_blocks(grid: Grid, width: float) -> Iterator[SizedBlock]:
    """Yield a table as one block, or if it is tall, as several that each repeat its head.

    Each piece is measured alone, since its columns take their widths from its own rows.
    """
    # A single row, such as a monster's ability scores, is centred.
    alignment = ("|:-:" if len(grid.rows) == 1 else "|:--") * len(grid.head) + "|"
    rows = list(grid.rows)
    while rows:
        count = len(rows)
        while True:
            height = sum(estimate_row_heights((grid.head, *rows[:count]), width))
            if height <= _TALLEST_TABLE or count == 1:
                break
            count = (count + 1) // 2
        head, *body = (
            f"| {' | '.join(map(HOMEBREWERY.escape, row))} |" for row in (grid.head, *rows[:count])
        )
        yield SizedBlock("\n".join((head, alignment, *body)), height + 2 * GAP)
        del rows[:count]
