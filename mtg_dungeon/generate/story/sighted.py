"""A thing in a room, with the sentence that shows it to the players."""

import re
from typing import NamedTuple

from mtg_dungeon.english import capital
from mtg_dungeon.model.dungeon import Feature

_MARKED = re.compile(r"\*([^*]+)\*")


class Sighted(NamedTuple):
    """A feature, and how it is first seen. The sight is empty for one that is hidden."""

    feature: Feature
    sight: str = ""
    is_needed: bool = False  # it would be unfair to leave it out of the text to read aloud


def split_sight(row: str) -> tuple[str, str, str]:
    """Return a row of a table with no marks, the words that were marked, and those as a name."""
    cue = next(iter(_MARKED.findall(row)), "")
    return row.replace("*", ""), cue, capital(cue)
