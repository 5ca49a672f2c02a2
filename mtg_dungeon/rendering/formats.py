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

PAGES = ("text", "md", "json")
PICTURES = ("svg", "png")
EXTENSIONS = {"": "text", ".txt": "text", ".markdown": "md"}
EXTENSIONS |= {f".{format}": format for format in (*PAGES[1:], *PICTURES)}
MARKDOWN_WIDTH = 132  # of its map, which a reader can scroll


def check_format(format: str, *, of_dungeon: bool, players: bool, explain: bool) -> str:
    formats = (*PAGES, *PICTURES) if of_dungeon else PAGES
    if format not in formats:
        raise OptionError(f"There is no format {format!r} for this. Use {listed(formats, 'or')}.")
    if players and format not in PICTURES:
        raise OptionError("--players is for the map alone. Use it with --format svg or png.")
    if explain and format in PICTURES:
        raise OptionError("--explain is written out in words. Use it with --format text or md.")
    return format


def in_format(
    value: Printable, format: str, *, width: int, color: bool, players: bool, explain: bool
) -> str | bytes:
    check_format(format, of_dungeon=isinstance(value, Dungeon), players=players, explain=explain)
    if isinstance(value, Dungeon) and format in PICTURES:
        return _picture(value, format, players)
    if format == "json":
        return as_json(value)
    if format == "md":
        return as_markdown(_page(value, MARKDOWN_WIDTH, explain))
    from mtg_dungeon.rendering.terminal import as_terminal_text  # rich is slow to import

    return as_terminal_text(_page(value, width, explain), width=width, color=color)


def _page(value: Printable, width: int, explain: bool) -> Iterator[Part]:
    if isinstance(value, Dungeon):
        return dungeon_page(value, width=width, explain=explain)
    return deck_page(value) if isinstance(value, Deck) else stats_page(value)


def _picture(dungeon: Dungeon, format: str, players: bool) -> str | bytes:
    from mtg_dungeon.rendering.maps.png import as_png
    from mtg_dungeon.rendering.maps.svg import as_svg

    if dungeon.options.layout == "none":
        raise OptionError("A dungeon with --layout none has no map. Use another layout.")
    svg = as_svg(dungeon, players=players)
    return as_png(svg) if format == "png" else svg
