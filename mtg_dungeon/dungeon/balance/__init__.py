"""Rating each fight, and tuning it to the party."""

from mtg_dungeon.dungeon.model import Dungeon


def weighed(dungeon: Dungeon) -> Dungeon:
    return dungeon


def reweighed(dungeon: Dungeon, number: int) -> Dungeon:
    return dungeon
