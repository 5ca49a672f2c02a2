"""A batch's index, as a web page beside the campaigns' folders."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from mtg_dungeon.english import counted
from mtg_dungeon.games.notices import FAN_CONTENT
from mtg_dungeon.printable import printable

_HERE = Path(__file__).parent
_STYLES = ("book.css", "index.css")


class Listing(NamedTuple):
    """One campaign's entry in the index."""

    folder: str
    title: str
    deck: str
    villain: str
    party: str
    books: Sequence[str]  # files in `folder`, of which the first is the one to open
    map: str  # a file in `folder`, or ""


def as_html_index(listings: Sequence[Listing]) -> str:
    """Return a web page with an entry for each campaign, which links to its books."""
    source = (_HERE / "templates" / "index.html").read_text("utf-8")
    style = "\n".join((_HERE / "styles" / name).read_text("utf-8") for name in _STYLES)
    environment = Environment(
        autoescape=True,
        undefined=StrictUndefined,
        finalize=lambda value: value if isinstance(value, Markup) else printable(str(value)),
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    return environment.from_string(source).render(
        title=counted(len(listings), "campaign"),
        listings=listings,
        notice=FAN_CONTENT,
        style=Markup(style),
    )
