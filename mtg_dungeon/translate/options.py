"""The options that a card is translated under."""

from typing import NamedTuple

from mtg_dungeon.model.house_rules import NO_PARTY_LEVEL, PUBLISHED, HouseRules
from mtg_dungeon.model.mana import VARIABLES, Mana, read_mana


class TranslationOptions(NamedTuple):
    """All that a translation depends on besides the card."""

    # The value of {X}, which is the party's level. With None, whatever needs it raises `NeedsX`.
    x: int | None = NO_PARTY_LEVEL
    sentient: bool = False  # artifacts act as monsters
    rules: HouseRules = PUBLISHED


class NeedsX(Exception):
    """Raised when a card that is being translated for every party turns out to depend on X."""


def require_x(x: int | None) -> int:
    """Return the value of X, or raise `NeedsX` if it has none."""
    if x is None:
        raise NeedsX
    return x


def count_mana(cost: str, x: int | None) -> Mana:
    """Count the mana symbols in a cost. Raises `NeedsX` if it has an {X}, and X has no value."""
    return read_mana(cost, 0 if VARIABLES.isdisjoint(cost.upper()) else require_x(x))
