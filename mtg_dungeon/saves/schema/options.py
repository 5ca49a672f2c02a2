"""The stored shapes of a build's options and its house rules."""

from typing import Literal

from pydantic import Field

from mtg_dungeon.saves.schema.base import Stored
from mtg_dungeon.saves.schema.rule import StoredUse


class StoredRuling(Stored):
    """An ability that the game master wrote."""

    name: str
    text: str | None
    replaces: str | None = None
    untranslated: bool = False
    use: StoredUse | None = None
    recharge_over: int | None = None
    limit: str | None = None


class StoredOverride(Stored):
    """The game master's own numbers and abilities for one card."""

    card: str
    level: int | None = None
    hit_dice: str | None = None
    hit_points: int | None = None
    armor_class: int | None = None
    attack_bonus: int | None = None
    damage: str | None = None
    save_dc: int | None = None
    attack: str | None = None
    abilities: tuple[StoredRuling, ...] = ()


class StoredHouseRules(Stored):
    """The figures that the method ran on."""

    chain: tuple[int, ...] = (4, 6, 8, 10, 12, 20)
    base_ac: int = 10
    base_dc: int = 10
    destroy: Literal["halve", "slay"] = "halve"
    max_summons: int = 6
    max_draws: int = 3
    keywords: tuple[tuple[str, str], ...] = ()
    cards: tuple[StoredOverride, ...] = ()


class StoredOptions(Stored):
    """What a dungeon was built with."""

    rooms: int
    room_die: int
    level: int
    party: int
    roll_hp: bool = False
    sentient: bool = False
    sideboard: bool = False
    rules: StoredHouseRules = Field(default_factory=StoredHouseRules)
    layout: Literal["cards", "suits", "fate", "gauntlet", "none"] = "cards"
    stock: Literal["deal", "classic", "ose"] = "deal"
    avoid: tuple[str, ...] = ()
    system: Literal["d20", "5e", "ose", "dcc", "shadowdark"] = "d20"
    balance: bool = False
    literal: bool = False
