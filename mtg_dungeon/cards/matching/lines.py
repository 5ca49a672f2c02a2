"""Matching each line of a list to a card, by the likeliest guess at its name that has one."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from mtg_dungeon.cards.records.names import split_face_names
from mtg_dungeon.cards.source import CardSource
from mtg_dungeon.cards.store.card_store import CardMatch, SetAndNumber
from mtg_dungeon.decklist.model import DeckLine, NameGuess, Zone

# Scryfall keeps a set's tokens under its code with a T in front.
_TOKEN_SET = re.compile(r"t[a-z0-9]{3}")
# Arena's codes that are not Scryfall's
_SET_CODES = {"dar": "dom", "conf": "con"}
_MOST_HALVES = 4  # two faces, each with a flavour name


class LineMatch(NamedTuple):
    """A decklist's line, the guess at its name that was taken, and its card if one was found."""

    line: DeckLine
    guess: NameGuess
    doubtful: bool  # it has no count in a list where most lines have one, so may be no card
    ignored: bool  # it is no part of the deck, so no card was sought
    match: CardMatch | None = None
    by_printing: bool = False  # its name matched nothing, but its set and number did
    by_half: bool = False  # one side of its slash is a card, and the other is nothing known


def match_lines(lines: Sequence[DeckLine], source: CardSource) -> list[LineMatch]:
    """Match each line to a card by name or, failing that, by set and number, and return them all.

    Raises `NetworkError` if Scryfall is needed and fails.
    """
    listed = [line for line in lines if not line.may_be_prose]
    mostly_counted = 2 * sum(line.counted for line in listed) >= len(listed)
    results = [
        LineMatch(
            line,
            line.guesses[0],
            line.may_be_prose or (mostly_counted and not line.counted),
            _is_outside_deck(line, source),
        )
        for line in lines
    ]
    # First guesses go first and alone: Erase must not answer for Erase (Not the Urza's...).
    for span in (slice(0, 1), slice(1, None)):
        waiting = _select_unmatched(results)
        names = [each.name for result in waiting.values() for each in result.line.guesses[span]]
        firm = {
            guess.name
            for result in waiting.values()
            if not (result.doubtful or result.line.under_tokens)
            for guess in result.line.guesses[span]
        }
        found = source.find(dict.fromkeys(names), set(names) - firm)
        for index, result in waiting.items():
            for guess in result.line.guesses[span]:
                if found[guess.name]:
                    results[index] = result._replace(guess=guess, match=found[guess.name])
                    break
    _match_halves(results, source)
    _match_printings(results, source)
    return results


def _select_unmatched(results: list[LineMatch]) -> dict[int, LineMatch]:
    """Return the results that still need a card, by their index."""
    return {index: each for index, each in enumerate(results) if not (each.match or each.ignored)}


def _match_halves(results: list[LineMatch], source: CardSource) -> None:
    """Match the names such as `flavour name // real name`, changing `results` in place.

    Every half that is a card must be the same card. An unknown half beside one face of a two-part
    card is more likely a typo of its other face, so that name stays unmatched.
    """
    split = {
        index: split_face_names(result.guess.name)
        for index, result in _select_unmatched(results).items()
        if not result.doubtful
    }
    halves = {index: names for index, names in split.items() if 1 < len(names) <= _MOST_HALVES}
    wanted = dict.fromkeys(name for names in halves.values() for name in names)
    found = source.find(wanted, wanted) if wanted else {}
    for index, names in halves.items():
        matches = [match for name in names if (match := found[name]) and not match.extra_kind]
        cards = {match.record["name"] for match in matches}
        if len(cards) == 1 and len(matches) >= len(split_face_names(*cards)):
            by_half = len(matches) < len(names)
            results[index] = results[index]._replace(match=matches[0], by_half=by_half)


def _match_printings(results: list[LineMatch], source: CardSource) -> None:
    """Match by set and number the results that have no card yet, changing `results` in place.

    This is how a name in another language is known.
    """
    printings = {
        index: printing
        for index, result in _select_unmatched(results).items()
        if not (result.doubtful or result.line.under_tokens)
        if (printing := _printing_of(result.line))
    }
    found = source.find_printings(dict.fromkeys(printings.values())) if printings else {}
    for index, printing in printings.items():
        match = found.get(printing)
        if match and not _is_typo_of_other_card(results[index].guess.name, match, source):
            results[index] = results[index]._replace(match=match, by_printing=True)


def _printing_of(line: DeckLine) -> SetAndNumber | None:
    """Return the line's set code and number as Scryfall writes them, or None if it lacks one."""
    number = line.collector_number.lstrip("0")
    if not (line.set_code and number):
        return None
    return _SET_CODES.get(line.set_code, line.set_code), number


def _is_typo_of_other_card(name: str, match: CardMatch, source: CardSource) -> bool:
    """Return whether the name is a typo of a card other than the match.

    In `Lightnig Bolt (XLN) 65`, the name was changed and the number was not.
    """
    # Imported here, since it loads rapidfuzz.
    from mtg_dungeon.cards.store.suggest import is_typo_of

    meant = source.suggest_name(name)
    return is_typo_of(name, meant) and not is_typo_of(name, match.record["name"])


def _is_outside_deck(line: DeckLine, source: CardSource) -> bool:
    """Return whether a line is in an ignored zone or is a token's printing, so needs no card."""
    if line.zone is Zone.IGNORED:
        return True
    printed_as_token = bool(line.collector_number and _TOKEN_SET.fullmatch(line.set_code))
    return printed_as_token and not source.is_custom(line.name)
