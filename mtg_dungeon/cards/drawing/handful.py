"""A handful of cards, drawn from all that there are."""

from mtg_dungeon.cards.drawing.playable import is_playable, needs_full_cache
from mtg_dungeon.cards.records.convert import Record, card_name
from mtg_dungeon.cards.source import CardSource
from mtg_dungeon.english import counted
from mtg_dungeon.errors import DeckError, NetworkError
from mtg_dungeon.model.dice import Stream

MOST_REQUESTS = 60  # past half a minute of single cards, the bulk file is quicker and kinder
_SPARE_REQUESTS = 10


def random_cards(count: int, seed: str, source: CardSource) -> list[Record]:
    """Distinct nonland cards. Scryfall takes no seed, so only a draw from the cache repeats."""
    if not source.shelves.is_full():
        if source.offline:
            raise needs_full_cache("--random")
        if count <= MOST_REQUESTS:
            return _from_scryfall(count, source)
        source.fetcher.sync(f"{count:,} random cards are wanted")
    cache, chosen = source.shelves.cache, list[Record]()
    for name in Stream(seed, "random").shuffled(sorted(cache.deck_names())):
        if (match := cache.find(name)) and is_playable(match.record):
            chosen.append(match.record)
            if len(chosen) == count:
                return chosen
    raise DeckError(f"The cache has only {counted(len(chosen), 'nonland card')}. Ask for fewer.")


def _from_scryfall(count: int, source: CardSource) -> list[Record]:
    source.notify(
        f"Drawing {counted(count, 'card')} from Scryfall, two a second. After `mtg-dungeon "
        "cache sync` the draw is instant, and a seed repeats it"
    )
    found: dict[str, Record] = {}
    for _ in range(count + _SPARE_REQUESTS):
        records = source.fetcher.scryfall.random("-t:land")
        source.shelves.keep(records)
        found |= {card_name(record): record for record in records if is_playable(record)}
        if len(found) >= count:
            return list(found.values())
    raise NetworkError("it gave too few different cards")
