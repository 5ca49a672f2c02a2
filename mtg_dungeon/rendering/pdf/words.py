"""Words as a layout takes them."""

import re
from collections.abc import Container

from mtg_dungeon.book.page import Text
from mtg_dungeon.printable import printable

Data = dict[str, object]

# Measuring costs as much as setting, so only a block that may outgrow a column is measured.
SURE_TO_FIT = 34  # lines

# Typst breaks an address by itself, but lets any other long word run out of its column.
_LONG_WORD = re.compile(r"(?<!\S)(?!\(?https?://)\S{21,}")
# Only in Latin, Greek and Cyrillic, and not before an accent: other scripts' letters must join.
_PIECE = re.compile("[!-\u02ff\u0370-\u052f]{4}(?=[!-\u02ff\u0370-\u052f])")
# A line must not end between a number and its name, or start with the dot between two figures.
_BOUND = re.compile(
    r"(?<=\bDC) (?=\d)|(?<=\broom) (?=\d)|(?<=\w) (?=[-+]\d)|(?<=\d) (?=(?:[ghs]p|ft|XP)\b)| (?=·)"
)
_FIGURE = re.compile(r"^ (?=[-+−]?\d|$)")
_NO_BREAK = "\xa0"
_LETTERS_A_LINE = 40


def plain(words: str) -> str:
    return _LONG_WORD.sub(lambda word: _PIECE.sub("\\g<0>\u200b", word[0]), printable(words))


def spans(text: Text, anchors: Container[str]) -> list[object]:
    """Each is a string, or its words, style and link. A link to nowhere is dropped."""
    found: list[object] = []
    is_labelled = False
    for words, style, link in text:
        words, link = plain(words), link if link in anchors else ""
        if style == "plain":
            words = _BOUND.sub(_NO_BREAK, _FIGURE.sub(_NO_BREAK, words) if is_labelled else words)
        is_labelled = style == "bold" and words[-1:].isalpha()
        if is_labelled and words.endswith(" DC"):
            words = words.replace(" ", _NO_BREAK)
        if link or style not in ("plain", "attack", "recharge"):
            found.append((words, style, link))
        elif found and isinstance(found[-1], str):
            found[-1] += words
        else:
            found.append(words)
    return found


def most_lines(*words: str) -> int:
    """More lines than the words would take in a column. Wide scripts have more bytes too."""
    return sum(len(each.encode(errors="replace")) for each in words) // _LETTERS_A_LINE + 1
