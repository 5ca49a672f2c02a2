"""Where the pages break. The columns are left to the browser, which can only fit more in."""

from collections.abc import Iterator, Sequence

from mtg_dungeon.exports.homebrewery.measure import PAGE_HEIGHT, SizedBlock

USABLE = PAGE_HEIGHT - 16  # a line to spare


def paged(blocks: Sequence[SizedBlock]) -> list[list[SizedBlock]]:
    """Wide blocks stand at the top of a page, and two columns fill what is left."""
    pages: list[list[SizedBlock]] = [[]]
    top, used, column = 0.0, 0.0, 0
    for run in _runs(blocks):
        height, wide = sum(block.height for block in run), run[0].wide
        if not wide and column == 0 and used and top + used + height > USABLE:
            used, column = 0, 1
        is_under_columns = wide and (used or column)
        if pages[-1] and (is_under_columns or top + used + height > USABLE):
            pages.append([])
            top, used, column = 0, 0, 0
        pages[-1] += run
        top, used = (top + height, used) if wide else (top, used + height)
    return pages


def _runs(blocks: Sequence[SizedBlock]) -> Iterator[list[SizedBlock]]:
    """Each heading with what follows it, if one column can hold them."""
    run: list[SizedBlock] = []
    for block in blocks:
        fits = sum(each.height for each in run) + block.height <= USABLE
        if run and not (run[-1].leads and run[-1].wide == block.wide and fits):
            yield run
            run = []
        run.append(block)
    if run:
        yield run
