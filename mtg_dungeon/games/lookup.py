"""Every game's profile, found by its `System`."""

from mtg_dungeon.games import d20, dcc, fifth, ose, shadowdark
from mtg_dungeon.games.profile import GameProfile
from mtg_dungeon.model.options import System

GAMES: dict[System, GameProfile] = {
    "d20": d20.GAME,
    "5e": fifth.GAME,
    "ose": ose.GAME,
    "dcc": dcc.GAME,
    "shadowdark": shadowdark.GAME,
}


def game_of(system: System) -> GameProfile:
    """Return the profile of the game that `system` names."""
    return GAMES[system]
