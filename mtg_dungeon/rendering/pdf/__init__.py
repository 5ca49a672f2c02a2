"""Printing a page as a PDF."""

from collections.abc import Sequence

from mtg_dungeon.rendering.page import Part


def as_book(page: Sequence[Part], *, paper: str) -> bytes:
    raise NotImplementedError


def as_cards(page: Sequence[Part], *, paper: str) -> bytes:
    raise NotImplementedError
