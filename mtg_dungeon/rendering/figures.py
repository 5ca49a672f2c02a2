"""Maps and charts in characters, for the terminal and Markdown."""

from mtg_dungeon.book.page import Chart, Picture
from mtg_dungeon.rendering.maps.compact import draw_compact_map

_TOO_WIDE = ("The map is too wide for this page.", "For a picture, use --format svg.")
_LONGEST_BAR = 40
_BESIDE_A_BAR = 8  # characters, for its count and the spaces


def draw_figure(figure: Chart | Picture, width: int) -> tuple[str, ...]:
    """Return a chart or a map as lines of characters, for a page that is `width` wide.

    The players' map gives no lines, since a page of text cannot be handed over in part.
    """
    if isinstance(figure, Chart):
        return _draw_chart(figure, width)
    return (
        () if figure.players else tuple(draw_compact_map(figure.dungeon, width=width) or _TOO_WIDE)
    )


def _draw_chart(chart: Chart, width: int) -> tuple[str, ...]:
    """Return a line for each bar: its label, a block for each unit or fewer to fit, its count."""
    widest = max(len(label) for label, _ in chart.bars)
    most = max(count for _, count in chart.bars)
    scale = min(1, min(_LONGEST_BAR, width - widest - _BESIDE_A_BAR) / max(most, 1))
    return tuple(
        f"{label:>{widest}} {'█' * round(count * scale)} {count}" for label, count in chart.bars
    )
