"""The options that a card is translated under."""

from typing import NamedTuple

from mtg_dungeon.model.house_rules import NO_PARTY_LEVEL, PUBLISHED, HouseRules


class TranslationOptions(NamedTuple):
    """All that a translation depends on besides the card."""

    x: int = NO_PARTY_LEVEL  # the value of {X}, which is the party's level
    sentient: bool = False  # artifacts act as monsters
    rules: HouseRules = PUBLISHED
