"""Links from a campaign's words to the rooms that they name, on any level."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar, cast

from mtg_dungeon.book.anchors import Anchor
from mtg_dungeon.book.page import Box, Bullets, Paragraph, Part, Span, Text

P = TypeVar("P", bound=Part)

_ROOM = re.compile(r"\b([Rr]oom (\d{1,3})(?: of level (\d{1,2}))?)\b")


def link_campaign_rooms(parts: Iterable[P], sizes: Sequence[int], depth: int = 1) -> Iterator[P]:
    """Yield the parts with a link on each plain mention of a room that exists.

    `sizes` counts each level's rooms, and `depth` is the level of a room that is given none.
    """

    def link(words: Text) -> Text:
        return tuple(each for span in words for each in _link_span(span, sizes, depth))

    for part in parts:
        if isinstance(part, Paragraph):
            yield cast(P, part._replace(text=link(part.text)))
        elif isinstance(part, Bullets):
            yield cast(P, part._replace(items=tuple(map(link, part.items))))
        elif isinstance(part, Box) and part.tone == "thing":
            inner = link_campaign_rooms(part.parts, sizes, depth)
            yield cast(P, part._replace(parts=tuple(inner)))
        else:
            yield part


def _link_span(span: Span, sizes: Sequence[int], depth: int) -> Iterator[Span]:
    """Yield a span in pieces, of which each that names a room is a link."""
    start = 0
    for found in _ROOM.finditer(span.words) if span.style == "plain" and not span.link else ():
        room, level = int(found[2]), int(found[3] or depth)
        if 1 <= level <= len(sizes) and 1 <= room <= sizes[level - 1]:
            if found.start() > start:
                yield span._replace(words=span.words[start : found.start()])
            yield span._replace(words=found[1], link=Anchor("room", room, level))
            start = found.end()
    if not start:
        yield span
    elif span.words[start:]:
        yield span._replace(words=span.words[start:])
