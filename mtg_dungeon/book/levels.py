"""How a printer tells the levels of a campaign's page."""

import re
from typing import TypeGuard

from mtg_dungeon.book.page import Heading, Part

_LEVEL = re.compile(r"level-\d+")


def opens_level(part: Part | None) -> TypeGuard[Heading]:
    """Its map, if it has one, is the next part, and it runs to the next heading of its rank."""
    return isinstance(part, Heading) and part.level == 2 and bool(_LEVEL.fullmatch(part.anchor))


def rank_and_name(heading: Heading) -> tuple[str, str]:
    """`Level 2`, and what that level is called."""
    rank, _, name = heading.words.partition(": ")
    return (rank, name) if name else ("", rank)
