"""A map's title, which is the user's text: any script, any length."""

import re
import unicodedata
from collections.abc import Callable
from html import escape

from mtg_dungeon.printable import CONTROLS
from mtg_dungeon.rendering.maps.lettering import draw_text, fold_to_glyphs, measure_text

# The sizes to try, largest first, and how many lines each may take.
_FITS = ((84, 1), (72, 1), (62, 1), (62, 2), (50, 2), (40, 3))
_MOST_CHARACTERS = 300  # more than the smallest size holds
_NOT_XML = re.compile(f"[{CONTROLS}\t\n\ufffe\uffff]")
_FONTS = "'Libertinus Serif', Georgia, serif"

_Measure = Callable[[str, float], float]


def as_xml(text: str) -> str:
    """Return text escaped for XML, with a space for each control or forbidden character."""
    return escape(_NOT_XML.sub(" ", text))


def draw_title(title: str, middle: int, top: int, max_width: int) -> tuple[str, int]:
    """Return the marks of a title centred on `middle` within `max_width`, and its last baseline.

    A script that we cannot letter is set in the reader's font, stretched to a length of ours.
    """
    title = " ".join(_NOT_XML.sub(" ", title).split())[:_MOST_CHARACTERS]
    letterable = fold_to_glyphs(title)
    size, lines = _fit_lines(
        letterable or title, max_width, measure_text if letterable else _estimate_font_width
    )
    parts, baseline = [], top
    for index, text in enumerate(lines):
        baseline = top + size + index * size * 3 // 2
        if letterable:
            parts.append(draw_text(text, middle, baseline, size, weight=17))
        else:
            length = round(_estimate_font_width(text, size))
            parts.append(
                f'<text x="{middle - length // 2}" y="{baseline}" font-size="{size * 5 // 4}"'
                f' font-family="{_FONTS}" textLength="{length}" lengthAdjust="spacingAndGlyphs"'
                f' fill="#000" stroke="none">{as_xml(text)}</text>'
            )
    return "".join(parts), baseline


def _estimate_font_width(text: str, size: float) -> float:
    """Return about how wide the text is in the reader's font, with capitals `size` high."""
    spacing = (sign for sign in text if not unicodedata.combining(sign))
    return size * sum(10 if unicodedata.east_asian_width(s) in "WF" else 5 for s in spacing) / 8


def _fit_lines(text: str, max_width: int, measure: _Measure) -> tuple[int, list[str]]:
    """Return the largest size at which the text fits, and its lines, cut short if none does."""
    for size, most in _FITS:
        if len(lines := _wrap_lines(text, max_width / size, measure)) <= most:
            return size, lines
    *whole, last = lines[:most]
    while measure(last + "...", size) > max_width:
        last = last[:-1]
    return size, [*whole, last + "..."]


def _wrap_lines(text: str, max_width: float, measure: _Measure) -> list[str]:
    """Break text into lines at spaces, and inside a word only when it is longer than a line.

    `max_width` is measured at a size of 1.
    """
    lines = []
    while text:
        end = len(text)
        while end > 1 and (width := measure(text[:end], 1)) > max_width:
            end = max(1, min(end - 1, int(end * max_width / width) + 1))
        if end < len(text) and (space := text.rfind(" ", 0, end + 1)) > 0:
            end = space
        lines.append(text[:end])
        text = text[end:].lstrip()
    return lines
