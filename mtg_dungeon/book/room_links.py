"""Links from the story's words to the rooms that they name."""

import re
from collections.abc import Container

from mtg_dungeon.book.anchors import Anchor
from mtg_dungeon.book.page import Editable, Span, Text, mark_editable, text

_ROOM = re.compile(r"\b([Rr]oom \d{1,3})\b(?! of level)")


def link_editable(editable: Editable, rooms: Container[int]) -> Text:
    """Return a text that a user may rewrite, with a link at each mention of one of these rooms."""
    return mark_editable(editable, link_rooms(editable.words, rooms))


def link_rooms(words: str, rooms: Container[int]) -> Text:
    """Return the words as a text in which each mention of one of these rooms is a link to it."""
    spans = []
    for index, piece in enumerate(_ROOM.split(words)):
        number = int(piece.split()[1]) if index % 2 else 0
        spans.append(Span(piece, link=Anchor("room", number) if number in rooms else None))
    return text(*(span for span in spans if span.words))
