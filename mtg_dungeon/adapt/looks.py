"""A monster's look and manner."""

from collections.abc import Callable

from mtg_dungeon.model.entry import Entry


def describe_monster(entry: Entry, is_allowed: Callable[[str], bool]) -> Entry:
    """Return a monster's entry with a line on its look and manner."""
    return entry
