"""Printing a page as one web page."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from functools import cache
from hashlib import sha256
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template
from markupsafe import Markup

from mtg_dungeon.book.page import Part
from mtg_dungeon.printable import printable
from mtg_dungeon.rendering.html import pieces, words
from mtg_dungeon.rendering.html.outline import outline

_HERE = Path(__file__).parent
_STYLES = ("book.css", "blocks.css", "maps.css", "levels.css", "controls.css", "print.css")
_SCRIPTS = ("tray.js", "dice.js", "tracker.js", "maps.js")
# Nothing is fetched, and only our own style and script are obeyed.
_POLICY = (
    "default-src 'none'; img-src data:; style-src '{}'; script-src '{}';"
    " base-uri 'none'; form-action 'none'"
)


def as_html(page: Sequence[Part], *, art: Mapping[str, bytes]) -> str:
    """One file that needs no other. `art` has each picture by its face's `art_url`."""
    style, script = _joined("styles", _STYLES), _joined("scripts", _SCRIPTS)
    book = outline(page)
    maps = {s.suffix: pieces.drawn(s.map, f"map{s.suffix}") for s in book.spreads if s.map}
    return _template().render(
        book=book,
        maps=maps,
        art=art,
        style=Markup(style),
        script=Markup(script),
        policy=_POLICY.format(_digest(style), _digest(script)),
    )


@cache
def _template() -> Template:
    environment = Environment(
        loader=FileSystemLoader(_HERE / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_shown,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        optimized=False,  # compiling is most of the work, and nothing here can be folded
    )
    environment.globals.update(words=words, pieces=pieces)
    return environment.get_template("book.html")


def _shown(value: object) -> object:
    return printable(value) if type(value) is str and not value.isprintable() else value


@cache
def _joined(folder: str, names: tuple[str, ...]) -> str:
    return "\n".join((_HERE / folder / name).read_text("utf-8") for name in names)


def _digest(source: str) -> str:
    return f"sha256-{b64encode(sha256(source.encode()).digest()).decode()}"
