"""Each line of a list, matched to a card by the likeliest reading that names one."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from mtg_dungeon.cards.source import CardSource
from mtg_dungeon.cards.store.card_store import Match
from mtg_dungeon.decklist.model import DeckLine, NameGuess, Zone

# Scryfall keeps a set's tokens under its code with a T in front.
_TOKEN_SET = re.compile(r"t[a-z0-9]{3}")
# Arena's codes that are not Scryfall's
_SET_CODES = {"dar": "dom", "conf": "con"}


class Matched(NamedTuple):
    """`doubtful` is a line without a count in a list where most lines have one."""

    line: DeckLine
    reading: NameGuess
    doubtful: bool
    ignored: bool
    match: Match | None = None
    by_printing: bool = False


def match_lines(lines: Sequence[DeckLine], source: CardSource) -> list[Matched]:
    mostly_counted = 2 * sum(line.counted for line in lines) >= len(lines)
    results = [
        Matched(line, line.readings[0], mostly_counted and not line.counted, _is_out(line, source))
        for line in lines
    ]
    # First readings go first and alone: Erase must not answer for Erase (Not the Urza's...).
    for span in (slice(0, 1), slice(1, None)):
        waiting = _unmatched(results)
        names = [each.name for result in waiting.values() for each in result.line.readings[span]]
        firm = {
            reading.name
            for result in waiting.values()
            if not (result.doubtful or result.line.under_tokens)
            for reading in result.line.readings[span]
        }
        found = source.find(dict.fromkeys(names), set(names) - firm)
        for index, result in waiting.items():
            for reading in result.line.readings[span]:
                if found[reading.name]:
                    results[index] = result._replace(reading=reading, match=found[reading.name])
                    break
    _match_printings(results, source)
    return results


def _unmatched(results: list[Matched]) -> dict[int, Matched]:
    return {index: each for index, each in enumerate(results) if not (each.match or each.ignored)}


def _match_printings(results: list[Matched], source: CardSource) -> None:
    """A name in another language is known by its set and number."""
    printings = {
        index: (_SET_CODES.get(line.set_code, line.set_code), line.collector_number.lstrip("0"))
        for index, (line, _, doubtful, *_) in _unmatched(results).items()
        if line.set_code and line.collector_number.lstrip("0")
        if not (doubtful or line.under_tokens)
    }
    found = source.find_printings(dict.fromkeys(printings.values())) if printings else {}
    for index, printing in printings.items():
        match = found.get(printing)
        if match and not _misspells_another(results[index].reading.name, match, source):
            results[index] = results[index]._replace(match=match, by_printing=True)


def _misspells_another(name: str, match: Match, source: CardSource) -> bool:
    """True for `Lightnig Bolt (XLN) 65`, where the name was changed and the number was not."""
    # Imported here, since it loads rapidfuzz.
    from mtg_dungeon.cards.store.suggest import is_slip_for

    meant = source.suggestion(name)
    return is_slip_for(name, meant) and not is_slip_for(name, match.record["name"])


def _is_out(line: DeckLine, source: CardSource) -> bool:
    """True for a line that is no part of the deck, and so needs no card."""
    if line.zone is Zone.IGNORED:
        return True
    printed_as_token = bool(line.collector_number and _TOKEN_SET.fullmatch(line.set_code))
    return printed_as_token and not source.is_custom(line.name)
