"""The output formats, and which page each value gets."""

from collections.abc import Iterator, Sequence

from mtg_dungeon.cards.deck import Deck
from mtg_dungeon.dungeon.model import Dungeon
from mtg_dungeon.english import listed
from mtg_dungeon.errors import OptionError
from mtg_dungeon.rendering.adventure import dungeon_page, stats_page
from mtg_dungeon.rendering.data import as_json
from mtg_dungeon.rendering.decks import deck_page
from mtg_dungeon.rendering.markdown import as_markdown
from mtg_dungeon.rendering.page import Part
from mtg_dungeon.translate.entry import Entry

Printable = Dungeon | Deck | Sequence[Entry]

FORMATS = ("text", "md", "json")
EXTENSIONS = {"": "text", ".txt": "text", ".md": "md", ".markdown": "md", ".json": "json"}


def check_format(format: str) -> str:
    if format not in FORMATS:
        raise OptionError(f"There is no format {format!r}. Use {listed(FORMATS, 'or')}.")
    return format


def in_format(value: Printable, format: str, *, width: int, color: bool) -> str:
    if check_format(format) == "json":
        return as_json(value)
    if format == "md":
        return as_markdown(_page(value))
    from mtg_dungeon.rendering.terminal import as_terminal_text  # rich is slow to import

    return as_terminal_text(_page(value), width=width, color=color)


def _page(value: Printable) -> Iterator[Part]:
    if isinstance(value, Dungeon):
        return dungeon_page(value)
    return deck_page(value) if isinstance(value, Deck) else stats_page(value)
