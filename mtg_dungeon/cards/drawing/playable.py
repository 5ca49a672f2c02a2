"""What a deck that nobody built may be drawn from."""

from mtg_dungeon.cards.records.convert import CardRecord, extra_kind_of, to_card
from mtg_dungeon.errors import DeckError

_TYPES = {"Creature", "Artifact", "Enchantment", "Instant", "Sorcery", "Planeswalker", "Battle"}


def is_playable(record: CardRecord) -> bool:
    """Return whether a card may be drawn: no land, token, sticker, conspiracy or the like."""
    card = to_card(record)
    return not (extra_kind_of(record) or card.is_land or _TYPES.isdisjoint(card.front.types))


def build_full_cache_error(flag: str) -> DeckError:
    """Return the error that says that, offline, an option needs every card in the cache."""
    return DeckError(
        f"Offline, {flag} needs every card in the cache. "
        "Run `mtg-dungeon cache sync` once, or run without --offline.",
        plain="The app is offline, so it cannot search. Paste a list, or use the starter deck.",
    )
