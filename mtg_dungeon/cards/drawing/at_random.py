"""Drawing cards at random from all that there are."""

from mtg_dungeon.cards.drawing.playable import build_full_cache_error, is_playable
from mtg_dungeon.cards.records.convert import CardRecord, card_name_of
from mtg_dungeon.cards.source import CardSource
from mtg_dungeon.english import counted
from mtg_dungeon.errors import DeckError, NetworkError
from mtg_dungeon.model.dice import Stream

MOST_REQUESTS = 60  # past half a minute of single cards, the bulk file is quicker and kinder
_SPARE_REQUESTS = 10


def draw_random_cards(count: int, seed: str, source: CardSource) -> list[CardRecord]:
    """Return `count` distinct nonland cards, from the cache if it is full, else from Scryfall.

    Scryfall takes no seed, so only a draw from the cache repeats.
    """
    if not source.stores.is_full():
        if source.offline:
            raise build_full_cache_error("--random")
        if count <= MOST_REQUESTS:
            return _draw_from_scryfall(count, source)
        source.fetcher.sync(f"{count:,} random cards are wanted")
    cache, chosen = source.stores.cache, list[CardRecord]()
    for name in Stream(seed, "random").shuffled(sorted(cache.list_deck_names())):
        if (match := cache.find(name)) and is_playable(match.record):
            chosen.append(match.record)
            if len(chosen) == count:
                return chosen
    raise DeckError(f"The cache has only {counted(len(chosen), 'nonland card')}. Ask for fewer.")


def _draw_from_scryfall(count: int, source: CardSource) -> list[CardRecord]:
    """Fetch random cards, one a request, and return `count` distinct playable ones."""
    source.notify(
        f"Drawing {counted(count, 'card')} from Scryfall, two a second. After `mtg-dungeon "
        "cache sync` the draw is instant, and a seed repeats it"
    )
    found: dict[str, CardRecord] = {}
    for _ in range(count + _SPARE_REQUESTS):
        records = source.fetcher.scryfall.fetch_random("-t:land")
        source.stores.save_fetched(records)
        found |= {card_name_of(record): record for record in records if is_playable(record)}
        if len(found) >= count:
            return list(found.values())
    raise NetworkError("it gave too few different cards")
