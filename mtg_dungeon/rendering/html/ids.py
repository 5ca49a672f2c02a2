"""The ids of a web page's book and sections, which are hashes of what each says."""

import json
from collections.abc import Sequence
from hashlib import sha256
from zlib import crc32

from mtg_dungeon.book.page import (
    Aloud,
    Box,
    Bullets,
    Chart,
    Cover,
    Grid,
    Heading,
    Paragraph,
    Part,
    Picture,
    words_of,
)
from mtg_dungeon.rendering.anchor_ids import id_of

_DIGEST_DIGITS = 24


def id_of_book(page: Sequence[Part]) -> str:
    """Return the digest of a page's words and hit points, under which a browser keeps its state.

    Styles, art and the drawing of the map play no part, so a book printed again keeps its state.
    """
    content = json.dumps([_list_content(part) for part in page])
    return sha256(content.encode()).hexdigest()[:_DIGEST_DIGITS]


def id_of_heading(heading: Heading) -> str:
    """Return the id of a heading's anchor, or without one, an id made from its words."""
    return id_of(heading.anchor) or f"at-{crc32(ascii(heading.words).encode()):08x}"


def _list_content(part: Part) -> list[object]:
    """Return what a part says, as values that JSON can hold."""
    match part:
        case Cover():
            return [part.title, part.subtitle, *map(words_of, part.lines)]
        case Heading():
            return [part.words_with_tags]
        case Paragraph():
            return [words_of(part.text)]
        case Aloud():
            return [part.words]
        case Bullets():
            return [*map(words_of, part.items)]
        case Grid():
            return [part.head, part.rows]
        case Chart():
            return [part.bars]
        case Box():
            return [words_of(part.title), part.hit_points, *map(_list_content, part.parts)]
        case Picture():
            return []
