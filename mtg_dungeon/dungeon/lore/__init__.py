"""The adventure's words."""

from mtg_dungeon.dungeon.model import Dungeon


def written(dungeon: Dungeon) -> Dungeon:
    return dungeon


def rewritten(dungeon: Dungeon, number: int) -> Dungeon:
    return dungeon
