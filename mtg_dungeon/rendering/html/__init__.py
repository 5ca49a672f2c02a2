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
from mtg_dungeon.rendering.anchor_ids import id_of
from mtg_dungeon.rendering.html import boxes, helpers, markup
from mtg_dungeon.rendering.html.outline import build_outline

_HERE = Path(__file__).parent
_STYLES = (
    "book.css",
    "blocks.css",
    "maps.css",
    "levels.css",
    "controls.css",
    "fight.css",
    "print.css",
)
# They are joined into one script, in which each may use the others' names.
_SCRIPTS = (
    "dom.js", "tray.js", "storage.js", "dice.js", "creatures.js", "wounds.js", "uses.js",
    "counters.js", "arrivals.js", "scheme.js", "initiative.js", "conditions.js", "turns.js",
    "fight.js", "reset.js", "maps.js", "trail.js", "keys.js", "start.js",
)  # fmt: skip
# Nothing is fetched, and only our own style and script are obeyed.
_POLICY = (
    "default-src 'none'; img-src data:; style-src '{}'; script-src '{}';"
    " base-uri 'none'; form-action 'none'"
)


def as_html(page: Sequence[Part], *, art: Mapping[str, bytes], index: str = "") -> str:
    """Return a page as one HTML file that needs no other.

    `art` has the image of each card's face, by the face's `art_url`. `index` is the relative
    address of a page that lists this book among others, if there is one.
    """
    style, script = _read_files("styles", _STYLES), _read_files("scripts", _SCRIPTS)
    book = build_outline(page)
    maps = {
        s.suffix: helpers.draw_inline_map(s.map, f"map{s.suffix}") for s in book.spreads if s.map
    }
    return _load_template().render(
        book=book,
        maps=maps,
        art=art,
        index=index,
        style=Markup(style),
        script=Markup(script),
        policy=_POLICY.format(*hash_inline_sources()),
    )


def hash_inline_sources() -> tuple[str, str]:
    """Return the hashes by which a content policy allows every page's style, and its script."""
    style, script = _read_files("styles", _STYLES), _read_files("scripts", _SCRIPTS)
    return _hash_for_policy(style), _hash_for_policy(script)


@cache
def _load_template() -> Template:
    """Return the book's Jinja template, which escapes every plain string that it prints.

    Compiling takes longer than printing, so what few pages have is in templates that it includes.
    """
    environment = Environment(
        loader=FileSystemLoader(_HERE / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_make_printable,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals.update(markup=markup, helpers=helpers, boxes=boxes, id_of=id_of)
    return environment.get_template("book.html")


def _make_printable(value: object) -> object:
    """Return a plain string without its control characters, and any other value as it is."""
    return printable(value) if type(value) is str else value


@cache
def _read_files(folder: str, names: tuple[str, ...]) -> str:
    """Return the named files of one of this package's folders, joined in order."""
    return "\n".join((_HERE / folder / name).read_text("utf-8") for name in names)


def _hash_for_policy(source: str) -> str:
    """Return the hash by which a content security policy allows an inline style or script."""
    return f"sha256-{b64encode(sha256(source.encode()).digest()).decode()}"
