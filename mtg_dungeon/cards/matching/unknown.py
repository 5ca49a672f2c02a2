"""What to tell someone whose names matched no card."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from mtg_dungeon.cards.source import CardSource
from mtg_dungeon.decklist.model import DeckLine
from mtg_dungeon.errors import UnknownCardsError

_OFFLINE_ADVICE = "Run without --offline, or add cards with `mtg-dungeon cache import FILE`."
_ADVICE = "Correct the names, or supply custom cards with --cards FILE."
_MOST_SPANS = 8


class UnknownName(NamedTuple):
    """A name that matched no card, and the card that may have been meant, or ""."""

    name: str
    suggestion: str


def describe_unknown_name(
    unknown: UnknownName, source: CardSource, *, doubtful: bool = False
) -> str:
    """Return the message for a name that matched no card, with a suggestion if there is one."""
    name, suggestion = unknown
    if doubtful:
        where = "" if source.was_asked else " in the cache"
        message = f"This line has no count and matches no card{where}, so it is skipped"
    elif not source.was_asked:
        message = f'"{name}" is not in the cache'
    elif source.was_checked(name):
        message = f'No card is named "{name}"'
    else:
        message = f'No card was found for "{name}"'
    if suggestion:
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


def describe_half_match(name: str, card_name: str) -> str:
    """Return the message that a name with a slash was matched to a card by one side of it."""
    return f'"{name}" is read as {card_name}; the rest of it names no known card.'


def describe_prose(passed: Sequence[DeckLine], lines: Sequence[DeckLine]) -> str:
    """Return the one message about all the lines that were `passed` over, among a list's lines."""
    numbers = {line.number for line in passed}
    spans: list[list[int]] = []
    is_open = False
    for line in lines:
        if line.number in numbers and is_open:
            spans[-1][1:] = [line.number]
        elif line.number in numbers:
            spans.append([line.number])
        is_open = line.number in numbers
    where = ", ".join("-".join(map(str, span)) for span in spans[:_MOST_SPANS])
    if len(spans) > _MOST_SPANS:
        where += " and more"
    if len(passed) == 1:
        return "This line is taken for a note, so it adds no card."
    return f"{len(passed):,} lines are taken for prose or notes, so add no card (lines {where})."


def build_unknown_error(
    headline: str, items: Iterable[str], source: CardSource, plain: str
) -> UnknownCardsError:
    """Return an error that lists the items under the headline, and ends with advice."""
    advice = _ADVICE if source.was_asked else _OFFLINE_ADVICE
    lines = (headline, *(f"  {item}" for item in items), advice)
    return UnknownCardsError("\n".join(lines), plain=plain)
