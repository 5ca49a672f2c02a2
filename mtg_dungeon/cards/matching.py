"""Each line of a list, matched to a card by the likeliest reading that names one."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from mtg_dungeon.cards.source import CardSource
from mtg_dungeon.cards.store import Match
from mtg_dungeon.decklist.model import Line, Reading, Zone

# Scryfall keeps a set's tokens under its code with a T in front.
_TOKEN_SET = re.compile(r"t[a-z0-9]{3}")


@dataclass(slots=True)
class Matched:
    """`doubtful` is a line without a count in a list where most lines have one."""

    line: Line
    reading: Reading
    doubtful: bool
    ignored: bool
    match: Match | None = None


def match_lines(lines: Sequence[Line], source: CardSource) -> list[Matched]:
    mostly_counted = 2 * sum(line.counted for line in lines) >= len(lines)
    results = [
        Matched(line, line.readings[0], mostly_counted and not line.counted, _is_out(line, source))
        for line in lines
    ]
    # First readings go first and alone: Erase must not answer for Erase (Not the Urza's...).
    for span in (slice(0, 1), slice(1, None)):
        waiting = [result for result in results if not (result.match or result.ignored)]
        names = [reading.name for result in waiting for reading in result.line.readings[span]]
        firm = {
            reading.name
            for result in waiting
            if not (result.doubtful or result.line.under_tokens)
            for reading in result.line.readings[span]
        }
        found = source.find(dict.fromkeys(names), set(names) - firm)
        for result in waiting:
            for reading in result.line.readings[span]:
                if found[reading.name]:
                    result.reading, result.match = reading, found[reading.name]
                    break
    return results


def _is_out(line: Line, source: CardSource) -> bool:
    """True for a line that is no part of the deck, and so needs no card."""
    if line.zone is Zone.IGNORED:
        return True
    printed_as_token = bool(line.collector_number and _TOKEN_SET.fullmatch(line.set_code))
    return printed_as_token and not source.is_custom(line.name)
