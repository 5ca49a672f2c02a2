"""Printing a page as one web page."""

from collections.abc import Mapping, Sequence

from mtg_dungeon.rendering.page import Part


def as_html(page: Sequence[Part], *, art: Mapping[str, bytes]) -> str:
    raise NotImplementedError
