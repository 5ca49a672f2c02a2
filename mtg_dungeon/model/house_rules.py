"""The figures that the method runs on, and a game master's changes to them."""

from dataclasses import dataclass
from typing import Literal

from mtg_dungeon.model.dice import CHAIN
from mtg_dungeon.model.rule import Use

NO_PARTY_LEVEL = 3
RECHARGE_DIE = 10
GOLD_A_LEVEL = 50


@dataclass(frozen=True, slots=True)
class HouseRules:
    """The settings of the method, and overrides for cards. The defaults are as published."""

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
    """A game master's own numbers and abilities for one face or token."""

    card: str
    level: int | None = None
    hit_dice: str | None = None
    hit_points: int | None = None
    armor_class: int | None = None
    attack_bonus: int | None = None
    damage: str | None = None
    save_dc: int | None = None
    attack: str | None = None
    abilities: tuple["Ruling", ...] = ()


@dataclass(frozen=True, slots=True)
class Ruling:
    """A game master's ability, in place of any of its name. With no text, it removes them."""

    name: str
    text: str | None
    replaces: str | None = None  # another name, or some of the card's words
    untranslated: bool = False  # it replaces whatever is untranslated
    use: Use | None = None
    recharge_over: int | None = None
    limit: str | None = None


PUBLISHED = HouseRules()
