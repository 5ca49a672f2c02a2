"""Text as markup: escaped first, and then its dice, links and styles are marked."""

import re
from functools import lru_cache
from html import escape

from markupsafe import Markup

from mtg_dungeon.book.page import Span, Text
from mtg_dungeon.printable import printable

_DIE = r"(?:[1-9]\d{0,2})?d(?:[1-9]\d{0,2}|%)"
# `2d6`, `d%`, `1d8 + 1d4 - 1` or `3d6 × 10`, but not a game's name. Escaping makes none of these.
_DICE = re.compile(
    rf"(?<!\w){_DIE}(?: ?[-+−] ?(?:{_DIE}|\d{{1,4}})(?!\w))*(?: ?× ?\d{{1,3}}(?:,?\d{{3}})?)?"
    r"(?!\w| game| System)"
)
_HAS_A_DIE = re.compile(r"d[1-9%]")  # far quicker to look for, and most text has none
_BONUS = re.compile(r"[-+−]\d{1,4}")
_BEFORE_A_FIGURE = re.compile(r"</b> (?=[-+−]?\d)")  # no line ends between AC and its number
_OPTION = re.compile(r"(?<= )--[a-z]{2,12}\b")  # nor after an option's dashes
_STYLES = {
    "bold": "<b>{}</b>",
    "italic": "<i>{}</i>",
    "quiet": '<span class="quiet">{}</span>',
    "mark": "<mark>{}</mark>",
}


def line(text: Text, users: int = 1) -> Markup:
    """`users` is how many monsters share the text, since each spends its own abilities."""
    return Markup(marked(text, users))


def marked(text: Text, users: int = 1) -> str:
    """As `line`, for joining into more markup, since each `Markup` takes time to make."""
    return _BEFORE_A_FIGURE.sub("</b>\u00a0", "".join([_span(span, users) for span in text]))


def rollable(words: str) -> Markup:
    return Markup(_with_dice(_escaped(words)))


@lru_cache(maxsize=2048)  # labels and common abilities are most of a book's spans
def _span(span: Span, users: int) -> str:
    words = _escaped(span.words)
    if span.link:
        words = f'<a href="#{_escaped(span.link)}">{words}</a>'
    elif span.style == "attack" and (bonus := _BONUS.search(words)):
        return f'<span class="roll" data-attack="{bonus[0]}">{words}</span>'
    else:
        words = _with_dice(words)
        if " --" in words:
            words = _OPTION.sub(r'<span class="option">\g<0></span>', words)
    if span.style == "recharge":
        numbers = [f" by no. {number}" for number in range(1, users + 1)] if users > 1 else [""]
        ticks = (f'<input type="checkbox" aria-label="Used{n}" title="Used{n}">' for n in numbers)
        return f'<span class="recharge">{"".join(ticks)}<span>{words}</span></span>'
    return _STYLES.get(span.style, "{}").format(words)


def _with_dice(words: str) -> str:
    if not _HAS_A_DIE.search(words):
        return words
    return _DICE.sub(r'<span class="roll">\g<0></span>', words)


def _escaped(words: str) -> str:
    return escape(words if words.isprintable() else printable(words))
