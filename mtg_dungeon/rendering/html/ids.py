"""The ids of a web page's book, sections and boxes, which are hashes of what each says.

A browser keeps a reader's ticks under these ids. So the text that is hashed is spelled out here,
and must not follow a change to the page's types, which would wipe every game in progress.
"""

from collections.abc import Sequence
from zlib import crc32

from mtg_dungeon.book.page import Box, Cover, Heading, Text
from mtg_dungeon.rendering.anchor_ids import id_of


def id_of_book(cover: Cover) -> str:
    """Return the id of the book with this cover."""
    lines = _spell_tuple([_spell_text(line) for line in cover.lines])
    return _hash(f"Cover(title={cover.title!a}, subtitle={cover.subtitle!a}, lines={lines})")


def id_of_heading(heading: Heading) -> str:
    """Return the id of a heading's anchor, or without one, an id made from its words."""
    return id_of(heading.anchor) or f"at-{_hash(ascii(heading.words))}"


def id_of_box(box: Box, section_id: str) -> str:
    """Return the id of a box's anchor, or else one made from its section, title and hit points.

    Its place in the book plays no part, so that its ticks outlast another room's reroll.
    """
    facts = _spell_tuple([ascii(section_id), _spell_text(box.title), ascii(box.hit_points)])
    return id_of(box.anchor) or f"box-{_hash(facts)}"


def _spell_text(text: Text) -> str:
    """Return a text's words, styles and links in ASCII, to be hashed."""
    spans = [f"Span(words={s.words!a}, style={s.style!a}, link={id_of(s.link)!a})" for s in text]
    return _spell_tuple(spans)


def _spell_tuple(items: Sequence[str]) -> str:
    """Return the items in brackets and between commas, as Python writes a tuple."""
    return f"({items[0]},)" if len(items) == 1 else f"({', '.join(items)})"


def _hash(words: str) -> str:
    """Return eight hexadecimal digits that stand for the words, on any machine."""
    return f"{crc32(words.encode()):08x}"
