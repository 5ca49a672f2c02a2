"""Where the pages break. The columns are left to the browser, which can only fit more in."""

from collections.abc import Iterator, Sequence

from mtg_dungeon.exports.homebrewery.measure import PAGE_HEIGHT, SizedBlock

USABLE_HEIGHT = PAGE_HEIGHT - 16  # a line to spare


def break_into_pages(blocks: Sequence[SizedBlock]) -> list[list[SizedBlock]]:
    """Return the blocks of each page: wide ones at its top, and what two columns hold below."""
    pages: list[list[SizedBlock]] = [[]]
    top = 0.0  # the height of the page's wide blocks
    used = 0.0  # the height of what is in the current column
    in_second_column = False
    for run in _join_headings(blocks):
        height, is_wide = sum(block.height for block in run), run[0].is_wide
        if not is_wide and not in_second_column and used and top + used + height > USABLE_HEIGHT:
            used, in_second_column = 0, True
        is_under_columns = is_wide and (used or in_second_column)
        if pages[-1] and (is_under_columns or top + used + height > USABLE_HEIGHT):
            pages.append([])
            top, used, in_second_column = 0, 0, False
        pages[-1] += run
        if is_wide:
            top += height
        else:
            used += height
    return pages


def _join_headings(blocks: Sequence[SizedBlock]) -> Iterator[list[SizedBlock]]:
    """Yield the blocks in runs that stay together: a heading with what follows, if they fit."""
    run: list[SizedBlock] = []
    for block in blocks:
        fits = sum(each.height for each in run) + block.height <= USABLE_HEIGHT
        if run and not (run[-1].keeps_with_next and run[-1].is_wide == block.is_wide and fits):
            yield run
            run = []
        run.append(block)
    if run:
        yield run
