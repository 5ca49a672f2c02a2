"""A deck from a search: half creatures, a fifth artifacts, the rest spells and Equipment."""

import re
from collections.abc import Iterable

from mtg_dungeon.cards.drawing.playable import build_full_cache_error, is_playable
from mtg_dungeon.cards.drawing.query import compile_query, mana_value_of
from mtg_dungeon.cards.records.convert import CardRecord, card_name_of, to_card
from mtg_dungeon.cards.source import CardSource
from mtg_dungeon.decklist.decode import strip_unprintable
from mtg_dungeon.english import counted, listed
from mtg_dungeon.errors import DeckError
from mtg_dungeon.model.dice import Stream

SHARES = {"creature": 20, "artifact": 8, "spell": 12, "other card": 0}
DECK_SIZE = sum(SHARES.values())
MOST_PAGES = 3
# When those pages are short of a kind, one narrower search asks for it.
_NARROWING_TERMS = {
    "creature": "t:creature",
    "artifact": "t:artifact -t:creature -t:equipment",
    "spell": "t:sorcery",
}


def draw_themed_cards(query: str, seed: str, source: CardSource) -> list[CardRecord]:
    """Return up to 40 cards that match a query, in the mix of `SHARES`, with a legend if any.

    The matches are sorted before the draw, so that the order in which they came does not matter.
    Raises `DeckError` if there are none.
    """
    found = _search_cache(query, source) if source.offline else _search_scryfall(query, source)
    if not found:
        raise DeckError(f"No nonland card matches the search {query}. Try a wider one.")
    stream = Stream(seed, "search")
    pool = stream.shuffled(found[name] for name in sorted(found))
    if legends := sorted(filter(_is_legend, pool), key=mana_value_of):
        boss = stream.pick(legends[len(legends) // 2 :])  # a boss is above the average
        pool.sort(key=lambda record: record is not boss)
    places, chosen, spare = dict(SHARES), list[CardRecord](), list[CardRecord]()
    for record in pool:
        kind = _kind_of(record)
        places[kind] -= 1
        (chosen if places[kind] >= 0 else spare).append(record)
    if len(chosen) < DECK_SIZE:
        chosen += spare[: DECK_SIZE - len(chosen)]
        kinds = list(map(_kind_of, chosen))
        mix = listed(counted(kinds.count(kind), kind) for kind in SHARES if kind in kinds)
        ratio = listed(counted(share, kind) for kind, share in SHARES.items() if share)
        source.notify(
            f"Warning: the search has too few cards for {ratio}, "
            f"so the deck has {mix}. A wider search gives a better mix."
        )
    return chosen


def _search_cache(query: str, source: CardSource) -> dict[str, CardRecord]:
    """Return the cache's playable matches, by name. Raises `DeckError` unless the cache is full."""
    matches = compile_query(query)
    if not source.stores.is_full():
        raise build_full_cache_error("--search")
    return _index_playable(filter(matches, source.stores.cache.read_deck_records()))


def _search_scryfall(query: str, source: CardSource) -> dict[str, CardRecord]:
    """Search Scryfall, store the cards that come, and return the playable ones by name.

    If there are over `MOST_PAGES` pages, narrower searches ask for the kinds that those lack.
    """
    scryfall = source.fetcher.scryfall
    source.notify("Searching Scryfall")
    found: dict[str, CardRecord] = {}
    for number in range(1, MOST_PAGES + 1):
        page = scryfall.search(query, number)
        if number == 1 and page.remarks:
            remarks = strip_unprintable(" ".join(page.remarks))[:500]
            if not page.records:
                raise DeckError(f"Scryfall refused the search: {remarks}\nCheck its terms.")
            source.notify(f"Warning: Scryfall says: {remarks}")
        source.stores.save_fetched(page.records)
        found |= _index_playable(page.records)
        if not page.has_more:
            return found
    kinds = list(map(_kind_of, found.values()))
    wanted = [terms for kind, terms in _NARROWING_TERMS.items() if kinds.count(kind) < SHARES[kind]]
    if not any(map(_is_legend, found.values())):
        wanted.append("t:legendary t:creature")
    whole = f"({query})" if re.search(r"\bor\b", query, re.IGNORECASE) else query
    for terms in wanted:
        records = scryfall.search(f"{whole} {terms}", 1).records
        source.stores.save_fetched(records)
        found |= _index_playable(records)
    return found


def _index_playable(records: Iterable[CardRecord]) -> dict[str, CardRecord]:
    """Return the playable records, by their names."""
    return {card_name_of(record): record for record in records if is_playable(record)}


def _kind_of(record: CardRecord) -> str:
    """Return the key of `SHARES` that a card counts under. Equipment counts as a spell."""
    front = to_card(record).front
    if "Creature" in front.types:
        return "creature"
    if {"Instant", "Sorcery"} & set(front.types) or "Equipment" in front.subtypes:
        return "spell"
    return "artifact" if "Artifact" in front.types else "other card"


def _is_legend(record: CardRecord) -> bool:
    """Return whether a card's front face is a legendary creature."""
    return {"Legendary", "Creature"} <= set(to_card(record).front.types)
