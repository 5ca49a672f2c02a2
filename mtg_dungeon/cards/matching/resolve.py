"""A decklist's names become cards. A name that matches nothing is reported, never guessed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from mtg_dungeon.cards.matching.lines import LineMatch, match_lines
from mtg_dungeon.cards.matching.unknown import (
    UnknownName,
    build_unknown_error,
    describe_extra,
    describe_half_match,
    describe_printing_match,
    describe_prose,
    describe_unknown_name,
)
from mtg_dungeon.cards.records.names import spelling_of
from mtg_dungeon.cards.source import CardSource
from mtg_dungeon.decklist.decode import strip_unprintable
from mtg_dungeon.decklist.model import DeckLine, Decklist, Zone
from mtg_dungeon.decklist.prose import is_sentence
from mtg_dungeon.model.card import Card
from mtg_dungeon.model.deck import Deck, Problem, Stack

_LARGEST_UNKNOWN_SHARE = 0.25
_FEWEST_CARDS_IN_A_GUIDE = 3
_CHECK = "Check the spelling."


@dataclass(frozen=True)
class DeckReading:
    """A deck, the unknown name behind each problem that has one, and why it is unfit, if it is."""

    deck: Deck
    unknown: Mapping[Problem, UnknownName] = field(default_factory=dict)
    refusal: str | None = None


def resolve_names(names: Sequence[str], source: CardSource) -> tuple[Card, ...]:
    """Return the card of each name, in order.

    Raises `UnknownCardsError` if any names no deck card, and `NetworkError` if Scryfall is needed
    and fails.
    """
    names = [" ".join(strip_unprintable(name).split()) for name in names]
    found = source.find(name for name in names if name)
    cards, faults, plain = [], [], {}
    for name in names:
        if not name:
            faults.append("A name is empty.")
        elif not (match := found.get(name)):
            unknown = UnknownName(name, source.suggest_name(name))
            faults.append(describe_unknown_name(unknown, source))
            advice = f"Did you mean {unknown.suggestion}?" if unknown.suggestion else _CHECK
            plain[faults[-1]] = f"No card called “{name}” was found. {advice}"
        elif match.extra_kind:
            faults.append(f'"{name}" is {match.extra_kind}, not a deck card.')
        else:
            cards.append(source.build_card(match))
    if faults:
        headline = "Unknown card:" if len(faults) == 1 else "Unknown cards:"
        raise build_unknown_error(headline, faults, source, plain.get(faults[0], faults[0]))
    return tuple(cards)


def resolve_deck(
    decklist: Decklist, source: CardSource, *, strict: bool = False, commanders: Sequence[str] = ()
) -> Deck:
    """Match a list's lines to cards, and return the deck with any problems that they had.

    `commanders`, if given, replace the list's own, which join the main deck.

    Raises `UnknownCardsError` if over a quarter of the cards are unknown or, when `strict`, if any
    line gave no card; and `NetworkError` if Scryfall is needed and fails.
    """
    tally = _tally_lines(decklist, source)
    tally.check_faults(strict)
    if commanders:
        tally.set_commanders(resolve_names(commanders, source))
    return tally.build_deck(decklist.name)


def match_deck(decklist: Decklist, source: CardSource) -> DeckReading:
    """Match a list's lines as `resolve_deck` does, however many of its cards are unknown."""
    tally = _tally_lines(decklist, source)
    return DeckReading(tally.build_deck(decklist.name), tally.unknown_names, tally.find_refusal())


def _tally_lines(decklist: Decklist, source: CardSource) -> "_DeckTally":
    """Return the count of all of a list's lines."""
    tally = _DeckTally(source, faults=[Problem(n.line, n.text, n.message) for n in decklist.notes])
    matches = match_lines(decklist.lines, source)
    prose = _select_prose(matches, source)
    for index, line_match in enumerate(matches):
        if index not in prose:
            tally.add_line(line_match)
    if passed := [matches[index].line for index in sorted(prose)]:
        tally.add_prose(passed, decklist.lines)
    return tally


def _select_prose(matches: Sequence[LineMatch], source: CardSource) -> set[int]:
    """Return the indexes of the lines that are a guide's prose, and get one warning between them.

    A lone sentence is no guide. In a guide, a line that may be a misspelt card is not prose.
    """
    unmatched = {index: each for index, each in enumerate(matches) if not each.match}
    prose = {index for index, each in unmatched.items() if each.line.may_be_prose}
    if len(prose) < 2 and not any(unmatched[index].ignored for index in prose):
        return set()
    # Imported here, since it loads rapidfuzz.
    from mtg_dungeon.cards.store.suggest import is_typo_of

    for index, each in unmatched.items():
        if index in prose or each.ignored:
            continue
        name = each.guess.name
        if each.doubtful:
            if not is_typo_of(name, source.suggest_name(name)):
                prose.add(index)
        elif all(is_sentence(guess.name) for guess in each.line.guesses):
            prose.add(index)  # 2 lands are enough to keep a hand.
    return prose


class _DeckTally:
    """A deck being counted, zone by zone. `faults` fail a strict run, and `remarks` do not."""

    def __init__(self, source: CardSource, faults: list[Problem]) -> None:
        self.source, self.faults = source, faults
        self.remarks: list[Problem] = []
        self.zones: dict[Zone, dict[str, Stack]] = {zone: {} for zone in Zone}
        self.known = self.unknown = 0
        self.unknown_names: dict[Problem, UnknownName] = {}

    def add_line(self, line_match: LineMatch) -> None:
        """Count a line's cards into their zone, and record any fault or remark that it earns."""
        line, match = line_match.line, line_match.match
        name, count = line_match.guess.name, line_match.guess.count
        if match and not match.extra_kind:
            card = self.source.build_card(match)
            may_lead = card.is_legendary or "Creature" in card.front.types
            self.add(line.zone if may_lead else line.moved_from or line.zone, card, count)
            self.known += count
            if line_match.by_printing:
                message = describe_printing_match(line, card.name)
                self.remarks.append(Problem(line.number, line.text, message))
            elif line_match.by_half:
                message = describe_half_match(name, card.name)
                self.remarks.append(Problem(line.number, line.text, message))
        elif line_match.ignored or line.under_tokens:
            self.add(Zone.IGNORED, name, count)
        elif match:
            self.remarks.append(
                Problem(line.number, line.text, describe_extra(name, match.extra_kind))
            )
            if not line_match.doubtful:
                self.add(Zone.IGNORED, name, count)
        else:
            unknown = UnknownName(name, self.source.suggest_name(name))
            message = describe_unknown_name(unknown, self.source, doubtful=line_match.doubtful)
            self.faults.append(Problem(line.number, line.text, message))
            self.unknown_names[self.faults[-1]] = unknown
            self.unknown += 0 if line_match.doubtful else count
            if line.counted:
                self.add(line.zone, name, count)

    def add_prose(self, passed: Sequence[DeckLine], lines: Sequence[DeckLine]) -> None:
        """Record one fault for the lines that were `passed` over, among all the list's lines.

        A text with hardly a card in it is no guide to a deck, so there they count as unknown.
        """
        self.faults.append(Problem(passed[0].number, passed[0].text, describe_prose(passed, lines)))
        if self.known < min(len(passed), _FEWEST_CARDS_IN_A_GUIDE):
            self.unknown += len(passed)

    def add(self, zone: Zone, card: Card | str, count: int) -> None:
        """Add copies of a card, or of an unmatched name, to a zone. A negative count removes."""
        stack = Stack(card, 0) if isinstance(card, str) else Stack(card.name, 0, card)
        key = spelling_of(stack.name)
        stack = self.zones[zone].get(key, stack)
        if stack.count + count:
            self.zones[zone][key] = replace(stack, count=stack.count + count)
        else:
            del self.zones[zone][key]

    def find_refusal(self) -> str | None:
        """Return why the deck is unfit to use, in plain words, if too many cards are unknown."""
        if not self.known and not any(self.zones.values()):
            self.unknown = self.unknown or len(self.faults)  # nothing but a stray sentence
        total = self.known + self.unknown
        if self.unknown <= _LARGEST_UNKNOWN_SHARE * total:
            return None
        return f"Too many cards are unknown ({self.unknown:,} of {total:,}). Correct their lines."

    def check_faults(self, strict: bool) -> None:
        """Raise `UnknownCardsError` if too many cards are unknown or, if `strict`, at any fault."""
        if refusal := self.find_refusal():
            total = self.known + self.unknown
            headline = f"Too many cards are unknown ({self.unknown:,} of {total:,}):"
        elif strict and self.faults:
            headline = "With --strict, every line must give a card:"
        else:
            return
        faults = sorted(self.faults, key=lambda problem: problem.line)
        raise build_unknown_error(
            headline, (f"line {p.line}: {p.message}" for p in faults), self.source, refusal or ""
        )

    def set_commanders(self, commanders: Sequence[Card]) -> None:
        """Make these cards the commanders, and move the former ones to the main deck.

        A copy of each new commander leaves the main deck or the sideboard, if there is one.
        """
        former, self.zones[Zone.COMMANDER] = self.zones[Zone.COMMANDER], {}
        for stack in former.values():
            self.add(Zone.MAIN, stack.card or stack.name, stack.count)
        for card in dict.fromkeys(commanders):
            for zone in (Zone.MAIN, Zone.SIDEBOARD):
                if spelling_of(card.name) in self.zones[zone]:
                    self.add(zone, card, -1)
                    break
            self.add(Zone.COMMANDER, card, 1)

    def build_deck(self, name: str) -> Deck:
        """Return the deck as it has been counted."""
        stacks = {zone: tuple(held.values()) for zone, held in self.zones.items()}
        return Deck(
            name=name,
            main=stacks[Zone.MAIN],
            sideboard=stacks[Zone.SIDEBOARD],
            commanders=stacks[Zone.COMMANDER],
            ignored=stacks[Zone.IGNORED],
            problems=tuple(sorted(self.faults + self.remarks, key=lambda problem: problem.line)),
        )
