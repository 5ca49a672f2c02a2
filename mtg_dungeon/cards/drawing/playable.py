"""What a deck that nobody built may be drawn from."""

from mtg_dungeon.cards.records.convert import Record, extra_kind, to_card
from mtg_dungeon.errors import DeckError

_TYPES = {"Creature", "Artifact", "Enchantment", "Instant", "Sorcery", "Planeswalker", "Battle"}


def is_playable(record: Record) -> bool:
    """False for lands and tokens, and for stickers, conspiracies and the like."""
    card = to_card(record)
    return not (extra_kind(record) or card.is_land or _TYPES.isdisjoint(card.front.types))


def needs_full_cache(flag: str) -> DeckError:
    return DeckError(
        f"Offline, {flag} needs every card in the cache. "
        "Run `mtg-dungeon cache sync` once, or run without --offline."
    )
