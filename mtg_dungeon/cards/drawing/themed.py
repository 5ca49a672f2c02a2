"""A deck from a search: half creatures, a fifth artifacts, the rest spells and Equipment."""

import re
from collections.abc import Iterable

from mtg_dungeon.cards.drawing.playable import is_playable, needs_full_cache
from mtg_dungeon.cards.drawing.query import compile_query, cost
from mtg_dungeon.cards.records.convert import Record, card_name, to_card
from mtg_dungeon.cards.source import CardSource
from mtg_dungeon.decklist.decode import printable
from mtg_dungeon.english import counted, listed
from mtg_dungeon.errors import DeckError
from mtg_dungeon.model.dice import Stream

SHARES = {"creature": 20, "artifact": 8, "spell": 12, "other card": 0}
SIZE = sum(SHARES.values())
MOST_PAGES = 3
# When those pages are short of a kind, one narrower search asks for it.
_NARROWER = {
    "creature": "t:creature",
    "artifact": "t:artifact -t:creature -t:equipment",
    "spell": "t:sorcery",
}


def themed_cards(query: str, seed: str, source: CardSource) -> list[Record]:
    """Only cards that match. They are sorted before the draw, so that their order is no matter."""
    found = _from_cache(query, source) if source.offline else _from_scryfall(query, source)
    if not found:
        raise DeckError(f"No nonland card matches the search {query}. Try a wider one.")
    stream = Stream(seed, "search")
    pool = stream.shuffled(found[name] for name in sorted(found))
    if legends := sorted(filter(_is_legend, pool), key=cost):
        boss = stream.pick(legends[len(legends) // 2 :])  # a boss is above the average
        pool.sort(key=lambda record: record is not boss)
    places, chosen, spare = dict(SHARES), list[Record](), list[Record]()
    for record in pool:
        kind = _kind(record)
        places[kind] -= 1
        (chosen if places[kind] >= 0 else spare).append(record)
    if len(chosen) < SIZE:
        chosen += spare[: SIZE - len(chosen)]
        kinds = list(map(_kind, chosen))
        mix = listed(counted(kinds.count(kind), kind) for kind in SHARES if kind in kinds)
        ratio = listed(counted(share, kind) for kind, share in SHARES.items() if share)
        source.notify(
            f"Warning: the search has too few cards for {ratio}, "
            f"so the deck has {mix}. A wider search gives a better mix."
        )
    return chosen


def _from_cache(query: str, source: CardSource) -> dict[str, Record]:
    matches = compile_query(query)
    if not source.shelves.is_full():
        raise needs_full_cache("--search")
    return _by_name(filter(matches, source.shelves.cache.deck_records()))


def _from_scryfall(query: str, source: CardSource) -> dict[str, Record]:
    scryfall = source.fetcher.scryfall
    source.notify("Searching Scryfall")
    found: dict[str, Record] = {}
    for number in range(1, MOST_PAGES + 1):
        page = scryfall.search(query, number)
        if number == 1 and page.remarks:
            remarks = printable(" ".join(page.remarks))[:500]
            if not page.records:
                raise DeckError(f"Scryfall refused the search: {remarks}\nCheck its terms.")
            source.notify(f"Warning: Scryfall says: {remarks}")
        source.shelves.keep(page.records)
        found |= _by_name(page.records)
        if not page.has_more:
            return found
    kinds = list(map(_kind, found.values()))
    wanted = [terms for kind, terms in _NARROWER.items() if kinds.count(kind) < SHARES[kind]]
    if not any(map(_is_legend, found.values())):
        wanted.append("t:legendary t:creature")
    whole = f"({query})" if re.search(r"\bor\b", query, re.IGNORECASE) else query
    for terms in wanted:
        records = scryfall.search(f"{whole} {terms}", 1).records
        source.shelves.keep(records)
        found |= _by_name(records)
    return found


def _by_name(records: Iterable[Record]) -> dict[str, Record]:
    return {card_name(record): record for record in records if is_playable(record)}


def _kind(record: Record) -> str:
    front = to_card(record).front
    if "Creature" in front.types:
        return "creature"
    if {"Instant", "Sorcery"} & set(front.types) or "Equipment" in front.subtypes:
        return "spell"
    return "artifact" if "Artifact" in front.types else "other card"


def _is_legend(record: Record) -> bool:
    return {"Legendary", "Creature"} <= set(to_card(record).front.types)
