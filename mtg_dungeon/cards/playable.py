"""Which cards are worth drawing for a deck that nobody built."""

from mtg_dungeon.cards.convert import Record, extra_kind, to_card

_TYPES = {"Creature", "Artifact", "Enchantment", "Instant", "Sorcery", "Planeswalker", "Battle"}


def is_playable(record: Record) -> bool:
    """False for lands and tokens, and for stickers, conspiracies and the like."""
    card = to_card(record)
    return not (extra_kind(record) or card.is_land or _TYPES.isdisjoint(card.front.types))
