"""Text as the Typst layouts take it, with the places where a line may and may not break."""

import re
from collections.abc import Container

from mtg_dungeon.book.anchors import Anchor
from mtg_dungeon.book.page import Span, Text
from mtg_dungeon.printable import printable
from mtg_dungeon.rendering.anchor_ids import id_of

Data = dict[str, object]  # what a layout is given, as JSON

# Measuring costs as much as setting, so only a block that may outgrow a column is measured.
LINES_SURE_TO_FIT = 34

# Typst breaks an address by itself, but lets any other long word run out of its column.
_LONG_WORD = re.compile(r"(?<!\S)(?!\(?https?://)\S{21,}")
# Only in Latin, Greek and Cyrillic, and not before an accent: other scripts' letters must join.
_FOUR_LETTERS = re.compile("[!-\u02ff\u0370-\u052f]{4}(?=[!-\u02ff\u0370-\u052f])")
# A line must not end between a number and its name, or start with the dot between two figures.
_UNBREAKABLE_SPACE = re.compile(
    r"(?<=\bDC) (?=\d)|(?<=\broom) (?=\d)|(?<=\w) (?=[-+]\d)|(?<=\d) (?=(?:[ghs]p|ft|XP)\b)| (?=·)"
)
_SPACE_BEFORE_A_FIGURE = re.compile(r"^ (?=[-+−]?\d|$)")
_NO_BREAK = "\xa0"
_LETTERS_A_LINE = 40
_STYLES_SET_PLAIN = ("plain", "move", "dice", "attack", "recharge")


def prepare_words(words: str) -> str:
    """Return words without control characters, and with places to break any very long word."""
    return _LONG_WORD.sub(lambda word: _FOUR_LETTERS.sub("\\g<0>\u200b", word[0]), printable(words))


def build_text_data(text: Text, anchors: Container[Anchor]) -> list[object]:
    """Return a text as a list: a string for plain words, or else words, style and anchor id.

    A link whose anchor is not among `anchors` is dropped, since Typst would refuse it.
    """
    items: list[object] = []
    follows_label = False  # the span before is a name in bold, such as AC
    for span in _keep_possessives(text):
        words = prepare_words(span.words)
        link = id_of(span.link) if span.link in anchors else ""
        if span.style in ("plain", "move"):
            if follows_label:
                words = _SPACE_BEFORE_A_FIGURE.sub(_NO_BREAK, words)
            words = _UNBREAKABLE_SPACE.sub(_NO_BREAK, words)
        follows_label = span.style == "bold" and words[-1:].isalpha()
        if follows_label and words.endswith(" DC"):
            words = words.replace(" ", _NO_BREAK)
        if link or span.style not in _STYLES_SET_PLAIN:
            items.append((words, span.style, link))
        elif items and isinstance(items[-1], str):
            items[-1] += words
        else:
            items.append(words)
    return items


def _keep_possessives(text: Text) -> list[Span]:
    """Return the spans with each `'s` moved into the link before it, ahead of its page number."""
    spans: list[Span] = []
    for span in text:
        if spans and spans[-1].link and span.words.startswith(("'s ", "’s ")):
            spans[-1] = spans[-1]._replace(words=spans[-1].words + span.words[:2])
            span = span._replace(words=span.words[2:])
        spans.append(span)
    return spans


def estimate_lines(*words: str) -> int:
    """Return a generous estimate of the lines that the words take in a column, run together."""
    # Bytes are counted, since the letters of wide scripts have more of them.
    return sum(len(each.encode(errors="replace")) for each in words) // _LETTERS_A_LINE + 1
