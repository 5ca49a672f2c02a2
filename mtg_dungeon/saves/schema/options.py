"""The stored shapes of a build's options and its house rules."""

from typing import Literal

from pydantic import Field

from mtg_dungeon.model.options import LARGEST_PARTY, MOST_HOURS, MOST_LEVELS, MOST_ROOMS
from mtg_dungeon.saves.schema.base import Stored
from mtg_dungeon.saves.schema.rule import StoredUse
from mtg_dungeon.saves.schema.values import (
    Count,
    DiceText,
    DieSides,
    Few,
    Name,
    Number,
    Positive,
    RechargeOver,
)


class StoredRuling(Stored):
    """An ability that the game master wrote."""

    name: Name
    text: str | None
    replaces: str | None = None
    untranslated: bool = False
    use: StoredUse | None = None
    recharge_over: RechargeOver | None = None
    limit: str | None = None


class StoredOverride(Stored):
    """The game master's own numbers and abilities for one card."""

    card: str
    level: Count | None = None
    hit_dice: DiceText | None = None
    hit_points: Positive | None = None
    armor_class: Number | None = None
    attack_bonus: Number | None = None
    damage: DiceText | None = None
    save_dc: Number | None = None
    attack: Name | None = None
    abilities: tuple[StoredRuling, ...] = ()


class StoredHouseRules(Stored):
    """The figures that the method ran on."""

    chain: tuple[DieSides, ...] = Field(default=(4, 6, 8, 10, 12, 20), min_length=1)
    base_ac: Few = 10
    base_dc: Few = 10
    destroy: Literal["halve", "slay"] = "halve"
    max_summons: Few = 6
    max_draws: Few = 3
    keywords: tuple[tuple[str, str], ...] = ()
    cards: tuple[StoredOverride, ...] = ()


class StoredOptions(Stored):
    """What a dungeon was built with."""

    rooms: int = Field(ge=1, le=MOST_ROOMS)
    room_die: DieSides
    level: int = Field(ge=1, le=MOST_LEVELS)
    party: int = Field(ge=1, le=LARGEST_PARTY)
    roll_hp: bool = False
    sentient: bool = False
    sideboard: bool = False
    rules: StoredHouseRules = Field(default_factory=StoredHouseRules)
    layout: Literal["cards", "suits", "fate", "gauntlet", "none"] = "cards"
    stock: Literal["deal", "classic", "ose"] = "deal"
    avoid: tuple[Name, ...] = ()
    system: Literal["d20", "5e", "ose", "dcc", "shadowdark"] = "d20"
    balance: bool = False
    literal: bool = False
    hours: float | None = Field(default=None, ge=1, le=MOST_HOURS)
