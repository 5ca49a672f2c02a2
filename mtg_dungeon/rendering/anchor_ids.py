"""Anchors as the ids that web pages, PDFs and notes link by. No id is ever read back."""

from mtg_dungeon.book.anchors import Anchor


def id_of(anchor: Anchor | None) -> str:
    """Return an anchor's id, such as `bestiary`, `room-3` or `room-3-on-2`, or "" for None."""
    if anchor is None:
        return ""
    number = "" if anchor.number is None else f"-{anchor.number}"
    return f"{anchor.kind}{number}{id_suffix_of(anchor.depth)}"


def id_suffix_of(depth: int | None) -> str:
    """Return what ends each id on a campaign's level, such as `-on-2`, or "" for no level."""
    return "" if depth is None else f"-on-{depth}"
