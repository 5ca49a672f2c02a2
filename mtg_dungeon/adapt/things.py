"""What a card that is no monster looks like, and what it is worth as loot."""

from collections.abc import Callable

from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.moves import Voice
from mtg_dungeon.model.options import Options


def describe_thing(
    entry: Entry, voice: Voice, options: Options, is_allowed: Callable[[str], bool]
) -> Entry:
    """Return an adapted entry with its `look`, and its `rarity` and `price_gp` if it is loot."""
    return entry
