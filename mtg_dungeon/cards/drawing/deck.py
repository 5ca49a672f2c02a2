"""A deck that no list names: the cards of a search, or a random handful."""

from collections.abc import Sequence

from mtg_dungeon.cards.drawing.handful import random_cards
from mtg_dungeon.cards.drawing.themed import themed_cards
from mtg_dungeon.cards.matching.resolve import resolve_names
from mtg_dungeon.cards.records.convert import Record, card_name
from mtg_dungeon.cards.source import CardSource
from mtg_dungeon.decklist.decode import printable
from mtg_dungeon.errors import NetworkError, OptionError
from mtg_dungeon.model.deck import Deck, Stack

MOST_RANDOM = 1000
LONGEST_QUERY = 900  # Scryfall takes 1,000 characters, and a narrower search adds some


def draw_deck(
    search: str | None, random: int | None, seed: str, source: CardSource, commanders: Sequence[str]
) -> Deck:
    if search is not None:
        search = " ".join(printable(search).split())
        if not 0 < len(search) <= LONGEST_QUERY:
            raise OptionError(f"--search takes 1 to {LONGEST_QUERY} characters. Try: t:goblin")
    elif type(random) is not int or not 1 <= random <= MOST_RANDOM:
        raise OptionError(f"--random takes a number from 1 to {MOST_RANDOM:,}. Try 40.")
    leaders = {card.name: card for card in resolve_names(commanders, source)}
    names = sorted(set(map(card_name, _draw(search, random or 0, seed, source))) - set(leaders))
    # By name, as any list is, so that --cards wins and old cards are refreshed.
    main = resolve_names(names, source)
    return Deck(
        name=_title(search) if search else "Chaos",
        main=tuple(Stack(card.name, 1, card) for card in main),
        commanders=tuple(Stack(card.name, 1, card) for card in leaders.values()),
    )


def _draw(search: str | None, count: int, seed: str, source: CardSource) -> list[Record]:
    try:
        return themed_cards(search, seed, source) if search else random_cards(count, seed, source)
    except NetworkError as error:
        if not (search and source.shelves.is_full()):
            raise NetworkError(
                f"Scryfall did not supply the cards: {error}.\nCheck your connection and try "
                "again. After `mtg-dungeon cache sync` this works with no network."
            ) from error
        source.notify(f"Warning: searching the cache, without Scryfall: {error}.")
        source.offline = True
        return themed_cards(search, seed, source)


def _title(search: str) -> str:
    """`Goblin` for `t:goblin c:r`, since a query reads badly as an adventure's name."""
    terms = [term.strip('()"').rpartition(":") for term in search.split()]
    words = [word.strip('"') for key, _, word in terms if key in ("", "t", "type", "o", "kw")]
    kept = [word for word in words if word.isalpha() and word.lower() not in ("or", "and")]
    return " ".join(list(dict.fromkeys(map(str.capitalize, kept)))[:3]) or "Themed deck"
