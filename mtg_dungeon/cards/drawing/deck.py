"""A deck that no list names: the cards of a search, or a random handful."""

from collections.abc import Sequence

from mtg_dungeon.cards.drawing.at_random import draw_random_cards
from mtg_dungeon.cards.drawing.themed import draw_themed_cards
from mtg_dungeon.cards.matching.resolve import resolve_names
from mtg_dungeon.cards.records.convert import CardRecord, card_name_of
from mtg_dungeon.cards.source import CardSource
from mtg_dungeon.decklist.decode import strip_unprintable
from mtg_dungeon.errors import NetworkError, OptionError
from mtg_dungeon.model.deck import Deck, Stack

MOST_RANDOM = 1000
LONGEST_QUERY = 900  # Scryfall takes 1,000 characters, and a narrower search adds some


def draw_deck(
    search: str | None, random: int | None, seed: str, source: CardSource, commanders: Sequence[str]
) -> Deck:
    """Return a deck drawn from the cards that match `search` or, without one, `random` cards.

    Raises `OptionError` for a bad query or number, `DeckError` if the cards cannot be drawn,
    `UnknownCardsError` for an unknown commander, and `NetworkError` if Scryfall is needed and
    fails.
    """
    if search is not None:
        search = " ".join(strip_unprintable(search).split())
        if not 0 < len(search) <= LONGEST_QUERY:
            raise OptionError(
                f"--search takes 1 to {LONGEST_QUERY} characters. Try: t:goblin",
                plain="Give a theme to search for, such as goblin.",
            )
    elif type(random) is not int or not 1 <= random <= MOST_RANDOM:
        raise OptionError(f"--random takes a number from 1 to {MOST_RANDOM:,}. Try 40.")
    leaders = {card.name: card for card in resolve_names(commanders, source)}
    names = sorted(
        set(map(card_name_of, _draw_records(search, random or 0, seed, source))) - set(leaders)
    )
    # By name, as any list is, so that --cards wins and old cards are refreshed.
    main = resolve_names(names, source)
    return Deck(
        name=_name_search_deck(search) if search else "Chaos",
        main=tuple(Stack(card.name, 1, card) for card in main),
        commanders=tuple(Stack(card.name, 1, card) for card in leaders.values()),
    )


def _draw_records(
    search: str | None, count: int, seed: str, source: CardSource
) -> list[CardRecord]:
    """Return records drawn from a search or, without one, `count` random ones.

    If Scryfall fails a search and the cache is full, the source goes offline and searches that.
    """
    try:
        return (
            draw_themed_cards(search, seed, source)
            if search
            else draw_random_cards(count, seed, source)
        )
    except NetworkError as error:
        if not (search and source.stores.is_full()):
            raise NetworkError(
                f"Scryfall did not supply the cards: {error}.\nCheck your connection and try "
                "again. After `mtg-dungeon cache sync` this works with no network.",
                plain=f"Scryfall did not supply the cards: {error}. Check your connection, and"
                " try again.",
            ) from error
        source.notify(f"Warning: searching the cache, without Scryfall: {error}.")
        source.offline = True
        return draw_themed_cards(search, seed, source)


def _name_search_deck(search: str) -> str:
    """Return a deck name from a query's plain words: `Goblin` for `t:goblin c:r`.

    A query itself reads badly as an adventure's name.
    """
    terms = [term.strip('()"').rpartition(":") for term in search.split()]
    words = [word.strip('"') for key, _, word in terms if key in ("", "t", "type", "o", "kw")]
    kept = [word for word in words if word.isalpha() and word.lower() not in ("or", "and")]
    return " ".join(list(dict.fromkeys(map(str.capitalize, kept)))[:3]) or "Themed deck"
