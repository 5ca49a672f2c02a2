"""Text as the Homebrewery's Markdown, in which it stays text."""

import re
from collections.abc import Iterator

from mtg_dungeon.book.page import Text
from mtg_dungeon.printable import printable
from mtg_dungeon.rendering.markdown import WRAPS

LONGEST = 700  # characters in a paragraph, so that one of the widest letters fits a column

# Beyond Markdown's own: braces are styles, `$` starts a variable, `^` raises, and a colon may
# start a definition, a space or an icon. Entities survive all of these, and backslashes do not.
_MARKUP = re.compile(r"[\\`*_\[\]<>|#~$^{}&@]|(?<![\w)]):|:(?=\S)|-(?=-)|(?<=\bwww)\.")
_LIST_START = re.compile(r"^(?:[-+=](?!\d)|\d+[.)](?= |$))")


def escaped(words: str) -> str:
    return _MARKUP.sub(lambda found: _entity(found[0]), printable(words))


def line(text: Text, *, named: bool = False) -> str:
    """With `named`, a name in bold at its start is in italics too, as a trait's is."""
    source = ""
    for index, (words, style, _) in enumerate(text):
        wrap = "***" if named and (index, style) == (0, "bold") else WRAPS.get(style, "")
        safe = escaped(words)
        inner = safe.strip()
        source += safe.replace(inner, f"{wrap}{inner}{wrap}", 1) if inner else safe
    return _LIST_START.sub(lambda found: found[0][:-1] + _entity(found[0][-1]), source.strip())


def plain(text: Text) -> str:
    return "".join(span.words for span in text)


def in_lengths(text: Text) -> Iterator[Text]:
    """The text whole, or if a column might not hold it, in several paragraphs."""
    part: Text = ()
    for span in text:
        while len(span.words) > (room := LONGEST - len(plain(part))):
            stop = span.words.rfind(". ", 0, room)
            cut = stop + 2 if stop >= 0 else span.words.rfind(" ", 0, room) + 1
            cut = cut or (0 if part else room)
            yield (*part, span._replace(words=span.words[:cut]))
            part, span = (), span._replace(words=span.words[cut:])
        part += (span,)
    yield part


def _entity(character: str) -> str:
    return f"&#{ord(character)};"
