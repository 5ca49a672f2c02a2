"""Card art, for a page that asks for it."""

from collections.abc import Iterable

from mtg_dungeon.cards.model import Card
from mtg_dungeon.cards.source import CardSource


def fetch_art(cards: Iterable[Card], source: CardSource) -> dict[str, bytes]:
    raise NotImplementedError
