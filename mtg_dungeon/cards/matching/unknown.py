"""What to tell someone whose names matched no card."""

from collections.abc import Iterable

from mtg_dungeon.cards.source import CardSource
from mtg_dungeon.decklist.model import DeckLine
from mtg_dungeon.errors import UnknownCardsError

_OFFLINE_ADVICE = "Run without --offline, or add cards with `mtg-dungeon cache import FILE`."
_ADVICE = "Correct the names, or supply custom cards with --cards FILE."


def unknown_message(name: str, source: CardSource, *, doubtful: bool = False) -> str:
    if doubtful:
        where = "" if source.was_asked else " in the cache"
        message = f"This line has no count and matches no card{where}, so it is skipped"
    elif not source.was_asked:
        message = f'"{name}" is not in the cache'
    elif source.was_checked(name):
        message = f'No card is named "{name}"'
    else:
        message = f'No card was found for "{name}"'
    if suggestion := source.suggestion(name):
        return f"{message}; did you mean {suggestion}?"
    if not source.was_asked and not doubtful:
        return f"{message}; check the spelling, or run without --offline."
    return f"{message}."


def extra_message(name: str, kind: str) -> str:
    return f'"{name}" is {kind}, not a deck card, so it is left out.'


def printing_message(line: DeckLine, card_name: str) -> str:
    printing = f"{line.set_code.upper()} {line.collector_number}"
    return f'"{line.name}" is read as {card_name}, by its set and number ({printing}).'


def unknown_error(headline: str, items: Iterable[str], source: CardSource) -> UnknownCardsError:
    advice = _ADVICE if source.was_asked else _OFFLINE_ADVICE
    return UnknownCardsError("\n".join((headline, *(f"  {item}" for item in items), advice)))
