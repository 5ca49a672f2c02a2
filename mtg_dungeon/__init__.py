"""Turn a Magic: The Gathering decklist into a tabletop RPG adventure.

The names in `__all__` are the public API. Every submodule but `edits` is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from mtg_dungeon.errors import (
    CacheError,
    CardFileError,
    DeckError,
    DungeonError,
    EditError,
    NetworkError,
    OptionError,
    RulesError,
    SaveError,
    UnknownCardsError,
)
from mtg_dungeon.version import __version__

if TYPE_CHECKING:
    from mtg_dungeon import edits
    from mtg_dungeon.api.adventures import build_campaign, build_dungeon, load, reroll_room
    from mtg_dungeon.api.blocks import stat_blocks
    from mtg_dungeon.api.decks import load_deck
    from mtg_dungeon.api.editing import edit
    from mtg_dungeon.api.pages import render
    from mtg_dungeon.api.simulation import simulate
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
    "EditError",
    "Entry",
    "NetworkError",
    "OptionError",
    "RulesError",
    "SaveError",
    "UnknownCardsError",
    "__version__",
    "build_campaign",
    "build_dungeon",
    "edit",
    "edits",
    "load",
    "load_deck",
    "render",
    "reroll_room",
    "simulate",
    "stat_blocks",
]


_HOMES = {
    "build_campaign": "api.adventures",
    "build_dungeon": "api.adventures",
    "edit": "api.editing",
    "load": "api.adventures",
    "reroll_room": "api.adventures",
    "simulate": "api.simulation",
    "stat_blocks": "api.blocks",
    "load_deck": "api.decks",
    "render": "api.pages",
    "Campaign": "model.campaign",
    "Deck": "model.deck",
    "Dungeon": "model.dungeon",
    "Entry": "model.entry",
}


def __getattr__(name: str) -> object:
    """Import a public name when it is first used.

    Python runs this file before the command can catch Ctrl-C, so nothing slow may load here.
    """
    if name == "edits":
        return import_module(f"{__name__}.edits")
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
