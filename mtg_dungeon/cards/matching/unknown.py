"""What to tell someone whose names matched no card."""

from collections.abc import Iterable

from mtg_dungeon.cards.source import CardSource
from mtg_dungeon.decklist.model import DeckLine
from mtg_dungeon.errors import UnknownCardsError

_OFFLINE_ADVICE = "Run without --offline, or add cards with `mtg-dungeon cache import FILE`."
_ADVICE = "Correct the names, or supply custom cards with --cards FILE."


def describe_unknown_name(name: str, source: CardSource, *, doubtful: bool = False) -> str:
    """Return the message for a name that matched no card, with a suggestion if there is one."""
    if doubtful:
        where = "" if source.was_asked else " in the cache"
        message = f"This line has no count and matches no card{where}, so it is skipped"
    elif not source.was_asked:
        message = f'"{name}" is not in the cache'
    elif source.was_checked(name):
        message = f'No card is named "{name}"'
    else:
        message = f'No card was found for "{name}"'
    if suggestion := source.suggest_name(name):
        return f"{message}; did you mean {suggestion}?"
    if not source.was_asked and not doubtful:
        return f"{message}; check the spelling, or run without --offline."
    return f"{message}."


def describe_extra(name: str, kind: str) -> str:
    """Return the message that a name is left out for being a token or another `kind` of extra."""
    return f'"{name}" is {kind}, not a deck card, so it is left out.'


def describe_printing_match(line: DeckLine, card_name: str) -> str:
    """Return the message that a line was matched to a card by its set and number."""
    printing = f"{line.set_code.upper()} {line.collector_number}"
    return f'"{line.name}" is read as {card_name}, by its set and number ({printing}).'


def build_unknown_error(
    headline: str, items: Iterable[str], source: CardSource
) -> UnknownCardsError:
    """Return an error that lists the items under the headline, and ends with advice."""
    advice = _ADVICE if source.was_asked else _OFFLINE_ADVICE
    return UnknownCardsError("\n".join((headline, *(f"  {item}" for item in items), advice)))
