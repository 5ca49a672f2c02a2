"""The figures that the method runs on."""

from dataclasses import dataclass
from typing import Literal

from mtg_dungeon.model.dice import CHAIN

NO_PARTY_LEVEL = 3
RECHARGE_DIE = 10
GOLD_A_LEVEL = 50

Use = Literal["action", "reaction", "with its attack", "free"]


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
    """What one face or token should be, where the game master knows better."""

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
