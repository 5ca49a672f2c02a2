"""A map's title, which is the user's text: any script, any length."""

import re
import unicodedata
from collections.abc import Callable
from html import escape

from mtg_dungeon.rendering.maps.lettering import folded, lettered, text_width

# The sizes to try, largest first, and how many lines each may take.
_FITS = ((84, 1), (72, 1), (62, 1), (62, 2), (50, 2), (40, 3))
_MOST_CHARACTERS = 300  # more than the smallest size holds
_NOT_XML = re.compile("[\0-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_FONTS = "'Libertinus Serif', Georgia, serif"

_Measure = Callable[[str, float], float]


def as_xml(text: str) -> str:
    return escape(_NOT_XML.sub(" ", text))


def heading(title: str, middle: int, top: int, room: int) -> tuple[str, int]:
    """The title centred within a width of `room`, and its last baseline.

    A script that we cannot letter is set in the reader's font, stretched to a length of ours.
    """
    title = " ".join(_NOT_XML.sub(" ", title).split())[:_MOST_CHARACTERS]
    ours = folded(title)
    size, lines = _fitted(ours or title, room, text_width if ours else _typeset_width)
    parts, baseline = [], top
    for index, text in enumerate(lines):
        baseline = top + size + index * size * 3 // 2
        if ours:
            parts.append(lettered(text, middle, baseline, size, weight=17))
        else:
            length = round(_typeset_width(text, size))
            parts.append(
                f'<text x="{middle - length // 2}" y="{baseline}" font-size="{size * 5 // 4}"'
                f' font-family="{_FONTS}" textLength="{length}" lengthAdjust="spacingAndGlyphs"'
                f' fill="#000" stroke="none">{as_xml(text)}</text>'
            )
    return "".join(parts), baseline


def _typeset_width(text: str, size: float) -> float:
    spacing = (sign for sign in text if not unicodedata.combining(sign))
    return size * sum(10 if unicodedata.east_asian_width(s) in "WF" else 5 for s in spacing) / 8


def _fitted(text: str, room: int, measure: _Measure) -> tuple[int, list[str]]:
    for size, most in _FITS:
        if len(lines := _wrapped(text, room / size, measure)) <= most:
            return size, lines
    *whole, last = lines[:most]
    while measure(last + "...", size) > room:
        last = last[:-1]
    return size, [*whole, last + "..."]


def _wrapped(text: str, room: float, measure: _Measure) -> list[str]:
    """Break at spaces, and inside a word only when it is longer than a line."""
    lines = []
    while text:
        end = len(text)
        while end > 1 and (width := measure(text[:end], 1)) > room:
            end = max(1, min(end - 1, int(end * room / width) + 1))
        if end < len(text) and (space := text.rfind(" ", 0, end + 1)) > 0:
            end = space
        lines.append(text[:end])
        text = text[end:].lstrip()
    return lines
