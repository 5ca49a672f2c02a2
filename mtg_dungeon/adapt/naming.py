"""A move's name, and a few words of what it looks like."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.moves import Move


def dress_moves(
    entry: Entry, moves: Sequence[Move], is_allowed: Callable[[str], bool]
) -> tuple[Move, ...]:
    """Return a face's moves, each with a name of its own and a look. A name that is set stays."""
    return tuple(replace(move, name=move.name or entry.title) for move in moves)
