"""The output formats, and which page each value gets."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from mtg_dungeon.book.dungeon import dungeon_page, stats_page
from mtg_dungeon.book.page import Part
from mtg_dungeon.english import listed
from mtg_dungeon.errors import OptionError
from mtg_dungeon.model.campaign import level_at, levels_of
from mtg_dungeon.model.deck import Deck
from mtg_dungeon.model.dungeon import Dungeon
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.options import System
from mtg_dungeon.rendering.markdown import as_markdown
from mtg_dungeon.saves.json_text import as_json

if TYPE_CHECKING:  # a build of one dungeon is spared the definitions
    from mtg_dungeon.model.campaign import Campaign

Printable: TypeAlias = "Dungeon | Campaign | Deck | Sequence[Entry]"

PAGES = ("text", "md", "json", "html", "pdf")
PICTURES = ("svg", "png")
BINARY = ("pdf", "png")
PAPERS = ("a4", "letter")
EXTENSIONS = {"": "text", ".txt": "text", ".markdown": "md", ".htm": "html"}
EXTENSIONS |= {f".{format}": format for format in (*PAGES[1:], *PICTURES)}
EXTENSIONS[".dd2vtt"] = "uvtt"


class Export(NamedTuple):
    """A format for another program, written by this `module` of `exports`."""

    module: str
    file: str = ""  # its name in a campaign's folder, if it is always one file
    each: str = ""  # the extension of those of its many files that can be had alone
    has_monsters: bool = True
    has_book: bool = False


EXPORTS = {
    "uvtt": Export("uvtt", each=".dd2vtt", has_monsters=False),
    "foundry": Export("foundry", each=".json"),
    "5etools": Export("fivetools", "5etools.json"),
    "homebrewery": Export("homebrewery", "homebrewery.txt", has_book=True),
    "obsidian": Export("obsidian", has_book=True),
    "improved-initiative": Export("improved_initiative", "improved-initiative.json"),
}


class Printing(NamedTuple):
    """How a value is to be printed. A dungeon has its own game, level and party."""

    format: str = "text"
    width: int = 100
    color: bool = False
    players: bool = False
    explain: bool = False
    system: System = "d20"
    paper: str = "a4"
    art: bool = False
    level: int | None = None
    party: int = 4
    sideboard: bool = False
    depth: int | None = None


def check(how: Printing, *, of_dungeon: bool, of_blocks: bool = False) -> None:
    format, export = how.format, EXPORTS.get(how.format)
    formats = [*PAGES, *PICTURES, *EXPORTS] if of_dungeon else [*PAGES]
    formats += (name for name, each in EXPORTS.items() if of_blocks and each.has_monsters)
    if format not in formats:
        raise OptionError(f"There is no format {format!r} for this. Use {listed(formats, 'or')}.")
    if how.players and format not in PICTURES:
        raise OptionError("--players is for the map alone. Use it with --format svg or png.")
    if how.depth is not None and format not in (*PICTURES, "uvtt"):
        raise OptionError("--depth picks one level's map. Use it with --format svg, png or uvtt.")
    if how.explain and (format in PICTURES or (export and not export.has_book)):
        raise OptionError("--explain is written out in words. Use it with --format text or md.")
    if how.paper.lower() not in PAPERS:
        raise OptionError(f"--paper cannot be {how.paper!r}. Use {listed(PAPERS, 'or')}.")
    if how.art and not (of_dungeon and format == "html"):
        raise OptionError("--art is for a dungeon's web page. Use it with --format html.")


def in_format(
    value: Printable, how: Printing, art: Mapping[str, bytes]
) -> str | bytes | dict[str, str | bytes]:
    """`art` has each picture by its address. Each format's imports wait until it is asked for."""
    if how.format in PICTURES:
        from mtg_dungeon.rendering.maps.png import as_png
        from mtg_dungeon.rendering.maps.svg import as_svg

        svg = as_svg(level_at(levels_of(value), how.depth), players=how.players)
        return as_png(svg) if how.format == "png" else svg
    if isinstance(value, Deck):
        from mtg_dungeon.api.deck_json import deck_data
        from mtg_dungeon.book.advice import deck_page
        from mtg_dungeon.generate.advice import appraise

        appraisal = appraise(value, how.level, how.party, how.sideboard)
        if how.format == "json":
            return as_json(deck_data(appraisal))
        page = list(deck_page(appraisal))
    elif how.format == "json":
        return as_json(value)
    elif how.format in EXPORTS:
        return _exported(value, how)
    else:
        page = _page(value, how)
    if how.format == "html":
        from mtg_dungeon.rendering.html import as_html

        return as_html(page, art=art)
    if how.format == "pdf":
        from mtg_dungeon.rendering.pdf import as_book, as_cards

        is_book = not isinstance(value, Sequence)
        return (as_book if is_book else as_cards)(page, paper=how.paper)
    if how.format == "md":
        return as_markdown(page)
    from mtg_dungeon.rendering.terminal import as_terminal_text

    return as_terminal_text(page, width=how.width, color=how.color)


def _page(value: "Dungeon | Campaign | Sequence[Entry]", how: Printing) -> list[Part]:
    if isinstance(value, Dungeon):
        return list(dungeon_page(value, explain=how.explain))
    if isinstance(value, Sequence):
        return list(stats_page(value, how.system))
    from mtg_dungeon.book.campaign import campaign_page

    return list(campaign_page(value, explain=how.explain))


def _exported(
    value: "Dungeon | Campaign | Sequence[Entry]", how: Printing
) -> str | bytes | dict[str, str | bytes]:
    from mtg_dungeon.exports import files_of
    from mtg_dungeon.exports.subject import subject_of

    if how.depth is not None:
        value = level_at(levels_of(value), how.depth)
    export = EXPORTS[how.format]
    page = _page(value, how) if export.has_monsters else []
    files = files_of(export.module, subject_of(value, how.system, page))
    if not export.file:
        return files
    (content,) = files.values()
    return content.decode() if isinstance(content, bytes) else content
