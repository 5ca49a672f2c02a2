"""A decklist's names become cards. A name that matches nothing is reported, never guessed."""

from collections.abc import Sequence
from dataclasses import replace

from mtg_dungeon.cards.matching.lines import Matched, match_lines
from mtg_dungeon.cards.matching.unknown import (
    extra_message,
    printing_message,
    unknown_error,
    unknown_message,
)
from mtg_dungeon.cards.records.names import spelling
from mtg_dungeon.cards.source import CardSource
from mtg_dungeon.decklist.decode import printable
from mtg_dungeon.decklist.model import Decklist, Zone
from mtg_dungeon.model.card import Card
from mtg_dungeon.model.deck import Deck, Problem, Stack

_MOST_UNKNOWN = 0.25


def resolve_names(names: Sequence[str], source: CardSource) -> tuple[Card, ...]:
    """A card for each name, in order. Raises `UnknownCardsError` if any has none."""
    names = [" ".join(printable(name).split()) for name in names]
    found = source.find(name for name in names if name)
    cards, faults = [], []
    for name in names:
        if not (match := found.get(name)):
            faults.append(unknown_message(name, source) if name else "A name is empty.")
        elif match.extra:
            faults.append(f'"{name}" is {match.extra}, not a deck card.')
        else:
            cards.append(source.card(match))
    if faults:
        headline = "Unknown card:" if len(faults) == 1 else "Unknown cards:"
        raise unknown_error(headline, faults, source)
    return tuple(cards)


def resolve_deck(
    decklist: Decklist, source: CardSource, *, strict: bool = False, commanders: Sequence[str] = ()
) -> Deck:
    """Match a list to cards. `commanders`, if given, replace the list's own, which join the deck.

    Raises `UnknownCardsError` if over a quarter of the cards are unknown or, when `strict`, if any
    line gave no card; and `NetworkError` if Scryfall is needed and fails.
    """
    tally = _Tally(source, faults=[Problem(n.line, n.text, n.message) for n in decklist.notes])
    for matched in match_lines(decklist.lines, source):
        tally.take(matched)
    tally.check(strict)
    if commanders:
        tally.appoint(resolve_names(commanders, source))
    stacks = {zone: tuple(held.values()) for zone, held in tally.zones.items()}
    return Deck(
        name=decklist.name,
        main=stacks[Zone.MAIN],
        sideboard=stacks[Zone.SIDEBOARD],
        commanders=stacks[Zone.COMMANDER],
        ignored=stacks[Zone.IGNORED],
        problems=tuple(sorted(tally.faults + tally.remarks, key=lambda problem: problem.line)),
    )


class _Tally:
    """A deck being counted. `faults` fail a strict run, and `remarks` do not."""

    def __init__(self, source: CardSource, faults: list[Problem]) -> None:
        self.source, self.faults = source, faults
        self.remarks: list[Problem] = []
        self.zones: dict[Zone, dict[str, Stack]] = {zone: {} for zone in Zone}
        self.known = self.unknown = 0

    def take(self, matched: Matched) -> None:
        line, match = matched.line, matched.match
        name, count = matched.reading.name, matched.reading.count
        if match and not match.extra:
            card = self.source.card(match)
            may_lead = card.is_legendary or "Creature" in card.front.types
            self.add(line.zone if may_lead else line.moved_from or line.zone, card, count)
            self.known += count
            if matched.by_printing:
                message = printing_message(line, card.name)
                self.remarks.append(Problem(line.number, line.text, message))
        elif matched.ignored or line.under_tokens:
            self.add(Zone.IGNORED, name, count)
        elif match:
            self.remarks.append(Problem(line.number, line.text, extra_message(name, match.extra)))
            if not matched.doubtful:
                self.add(Zone.IGNORED, name, count)
        else:
            message = unknown_message(name, self.source, doubtful=matched.doubtful)
            self.faults.append(Problem(line.number, line.text, message))
            self.unknown += 0 if matched.doubtful else count
            if line.counted:
                self.add(line.zone, name, count)

    def add(self, zone: Zone, what: Card | str, count: int) -> None:
        stack = Stack(what, 0) if isinstance(what, str) else Stack(what.name, 0, what)
        key = spelling(stack.name)
        stack = self.zones[zone].get(key, stack)
        if stack.count + count:
            self.zones[zone][key] = replace(stack, count=stack.count + count)
        else:
            del self.zones[zone][key]

    def check(self, strict: bool) -> None:
        total = self.known + self.unknown
        if self.unknown > _MOST_UNKNOWN * total:
            headline = f"Too many cards are unknown ({self.unknown:,} of {total:,}):"
        elif strict and self.faults:
            headline = "With --strict, every line must give a card:"
        else:
            return
        faults = sorted(self.faults, key=lambda problem: problem.line)
        raise unknown_error(headline, (f"line {p.line}: {p.message}" for p in faults), self.source)

    def appoint(self, commanders: Sequence[Card]) -> None:
        former, self.zones[Zone.COMMANDER] = self.zones[Zone.COMMANDER], {}
        for stack in former.values():
            self.add(Zone.MAIN, stack.card or stack.name, stack.count)
        for card in dict.fromkeys(commanders):
            for zone in (Zone.MAIN, Zone.SIDEBOARD):
                if spelling(card.name) in self.zones[zone]:
                    self.add(zone, card, -1)
                    break
            self.add(Zone.COMMANDER, card, 1)
