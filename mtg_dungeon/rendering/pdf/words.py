"""Words as a layout takes them."""

import re
from collections.abc import Container

from mtg_dungeon.rendering.page import Text, printable

Data = dict[str, object]

# Typst breaks an address by itself, but lets any other long word run out of its column.
_LONG_WORD = re.compile(r"(?<!\S)(?!\(?https?://)\S{21,}")
_PIECE = re.compile(r".{1,4}")
_LETTERS_A_LINE = 40


def plain(words: str) -> str:
    return _LONG_WORD.sub(lambda word: "\u200b".join(_PIECE.findall(word[0])), printable(words))


def spans(text: Text, anchors: Container[str]) -> list[object]:
    """Each is a string, or its words, style and link. A link to nowhere is dropped."""
    found: list[object] = []
    for words, style, link in text:
        link = link if link in anchors else ""
        if link or style not in ("plain", "attack", "recharge"):
            found.append((plain(words), style, link))
        elif found and isinstance(found[-1], str):
            found[-1] += plain(words)
        else:
            found.append(plain(words))
    return found


def most_lines(*words: str) -> int:
    """More lines than the words would take in a column. Wide scripts have more bytes too."""
    return sum(len(each.encode(errors="replace")) for each in words) // _LETTERS_A_LINE + 1
