"""Printing a page as a PDF, through Typst. The layouts are the .typ files beside this one."""

from collections.abc import Mapping, Sequence

from mtg_dungeon.book.cutouts import Cutouts
from mtg_dungeon.book.page import Part
from mtg_dungeon.rendering.pdf.art import build_art_data
from mtg_dungeon.rendering.pdf.book_data import build_book_data
from mtg_dungeon.rendering.pdf.cards_data import build_cards_data, build_cutouts_data
from mtg_dungeon.rendering.pdf.typeset import compile_pdf


def as_pdf_book(
    page: Sequence[Part], *, paper: str, art: Mapping[str, bytes] | None = None
) -> bytes:
    """Return a page as a PDF in two columns, after a cover if it has a map or levels for one.

    `art` has each picture by its address. Raises `OutputError` if Typst fails.
    """
    return compile_pdf("book.typ", build_book_data(page), paper, build_art_data(page, art or {}))


def as_pdf_cards(page: Sequence[Part], *, paper: str) -> bytes:
    """Return a PDF with a card to cut out for each box of a page, and then the rest of the page.

    Raises `OutputError` if Typst fails.
    """
    return compile_pdf("cards.typ", build_cards_data(page), paper)


def as_pdf_cutouts(cutouts: Cutouts, *, paper: str, art: Mapping[str, bytes]) -> bytes:
    """Return a PDF of an adventure's monster cards, item cards and tokens.

    `art` has each picture by its address. Raises `OutputError` if Typst fails.
    """
    boxes = (*(card.box for card in cutouts.monsters), *cutouts.items)
    return compile_pdf("cards.typ", build_cutouts_data(cutouts), paper, build_art_data(boxes, art))
