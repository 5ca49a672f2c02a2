"""Text as the Homebrewery's Markdown, in which it stays text."""

from collections.abc import Iterator

from mtg_dungeon.book.page import Text, words_of
from mtg_dungeon.rendering.markdown import EMPHASIS_MARKS
from mtg_dungeon.rendering.markdown_dialects import HOMEBREWERY

_LONGEST_PARAGRAPH = 700  # characters, so that one of the widest letters still fits a column


def format_text(text: Text, *, is_trait: bool = False) -> str:
    """Return a text as one line of the Homebrewery's Markdown, with its bold and italics.

    With `is_trait`, a name in bold at its start is in italics too.
    """
    source = ""
    for index, span in enumerate(text):
        is_trait_name = is_trait and index == 0 and span.style == "bold"
        mark = "***" if is_trait_name else EMPHASIS_MARKS.get(span.style, "")
        words = HOMEBREWERY.escape(span.words)
        inner = words.strip()  # the marks must touch the words, inside any spaces
        source += words.replace(inner, f"{mark}{inner}{mark}", 1) if inner else words
    return HOMEBREWERY.escape_list_start(source)


def split_long_text(text: Text) -> Iterator[Text]:
    """Yield a text whole, or if a column might not hold it, in pieces that a column will.

    A cut is after a sentence if it can be, else between words or spans, else within a word.
    """
    piece: Text = ()
    for span in text:
        while len(span.words) > (room := _LONGEST_PARAGRAPH - len(words_of(piece))):
            stop = span.words.rfind(". ", 0, room)
            cut = stop + 2 if stop >= 0 else span.words.rfind(" ", 0, room) + 1
            if not cut and not piece:
                cut = room
            yield (*piece, span._replace(words=span.words[:cut]))
            piece, span = (), span._replace(words=span.words[cut:])
        piece += (span,)
    yield piece
