"""Turn a Magic: The Gathering decklist into a tabletop RPG adventure.

The names in `__all__` are the public API. Every submodule is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from mtg_dungeon.errors import (
    CacheError,
    CardFileError,
    DeckError,
    DungeonError,
    NetworkError,
    OptionError,
    RulesError,
    SaveError,
    UnknownCardsError,
)
from mtg_dungeon.version import __version__

if TYPE_CHECKING:
    from mtg_dungeon.api import (
        build_campaign,
        build_dungeon,
        load,
        load_deck,
        render,
        reroll_room,
        stat_blocks,
    )
    from mtg_dungeon.model.campaign import Campaign
    from mtg_dungeon.model.deck import Deck
    from mtg_dungeon.model.dungeon import Dungeon
    from mtg_dungeon.model.entry import Entry

__all__ = [
    "CacheError",
    "Campaign",
    "CardFileError",
    "Deck",
    "DeckError",
    "Dungeon",
    "DungeonError",
    "Entry",
    "NetworkError",
    "OptionError",
    "RulesError",
    "SaveError",
    "UnknownCardsError",
    "__version__",
    "build_campaign",
    "build_dungeon",
    "load",
    "load_deck",
    "render",
    "reroll_room",
    "stat_blocks",
]


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    module = "model.campaign" if name == "Campaign" else "api"
    return getattr(import_module(f"{__name__}.{module}"), name)
