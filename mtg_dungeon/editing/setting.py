"""What an edit of one level needs to know of the rest of its adventure."""

from collections.abc import Callable
from typing import NamedTuple

from mtg_dungeon.model.card import Card
from mtg_dungeon.model.dungeon import Dungeon
from mtg_dungeon.model.entry import Entry

FindCard = Callable[[str], Card]  # by its name as typed; it raises if there is none


class Setting(NamedTuple):
    """A level's campaign, if it is in one, and where to tell of what could not follow an edit."""

    notify: Callable[[str], None]
    others: tuple[Dungeon, ...] = ()  # the other levels
    cast: frozenset[str] = frozenset()  # their cards' names
    lair_actions: tuple[Entry, ...] = ()
