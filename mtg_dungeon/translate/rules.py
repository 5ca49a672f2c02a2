"""The figures that the method runs on."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from mtg_dungeon.dice import CHAIN

NO_PARTY_LEVEL = 3
RECHARGE_DIE = 10
GOLD_A_LEVEL = 50


@dataclass(frozen=True, slots=True)
class HouseRules:
    """The defaults are the method as published."""

    chain: tuple[int, ...] = CHAIN
    base_ac: int = 10
    base_dc: int = 10
    destroy: Literal["halve", "slay"] = "halve"
    max_summons: int = 6
    max_draws: int = 3
    keywords: tuple[tuple[str, str], ...] = ()
    cards: tuple["Override", ...] = ()


@dataclass(frozen=True, slots=True)
class Override:
    """What one card should be, where the game master knows better."""

    card: str
    level: int | None = None
    hit_dice: str | None = None
    hit_points: int | None = None
    armor_class: int | None = None
    attack_bonus: int | None = None
    damage: str | None = None
    save_dc: int | None = None
    attack: str | None = None
    abilities: tuple[tuple[str, str], ...] = ()


PUBLISHED = HouseRules()


class Table(NamedTuple):
    """All that a translation depends on besides the card."""

    x: int = NO_PARTY_LEVEL
    sentient: bool = False
    rules: HouseRules = PUBLISHED
