"""Maps and charts in characters, for the terminal and Markdown."""

from mtg_dungeon.book.page import Chart, Picture
from mtg_dungeon.rendering.maps.compact import compact_map

TOO_WIDE = ("The map is too wide for this page.", "For a picture, use --format svg.")
LONGEST_BAR = 40


def drawn(figure: Chart | Picture, width: int) -> tuple[str, ...]:
    """The players' map is left out, since a page of text cannot be handed over in part."""
    if isinstance(figure, Picture):
        return () if figure.players else tuple(compact_map(figure.dungeon, width=width) or TOO_WIDE)
    widest = max(len(label) for label, _ in figure.bars)
    most = max(count for _, count in figure.bars)
    scale = min(1, min(LONGEST_BAR, width - widest - 8) / max(most, 1))
    return tuple(
        f"{label:>{widest}} {'█' * round(count * scale)} {count}" for label, count in figure.bars
    )
