"""Printing a page as a PDF, through Typst. The layouts are the .typ files beside this one."""

from collections.abc import Sequence

from mtg_dungeon.book.page import Part
from mtg_dungeon.rendering.pdf.book_data import book_matter, card_matter
from mtg_dungeon.rendering.pdf.typeset import pressed


def as_book(page: Sequence[Part], *, paper: str) -> bytes:
    """Two columns, after a cover if the page has a title and a map for one."""
    return pressed("book.typ", book_matter(page), paper)


def as_cards(page: Sequence[Part], *, paper: str) -> bytes:
    """A card to cut out for each box, and then the rest of the page."""
    return pressed("cards.typ", card_matter(page), paper)
