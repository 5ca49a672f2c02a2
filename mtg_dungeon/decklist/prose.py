"""Telling a deck from the guide or the notes around it."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from mtg_dungeon.decklist.conventions import LineGroup
from mtg_dungeon.decklist.model import DeckLine, Zone

_WORD = re.compile(r"[^\W\d_][\w'’-]*")
_SENTENCE_END = re.compile(r"(?:[.!?]|(?<!\d):)[)\"'”*_]*$")
# The words that a card's name leaves in lower case
_SMALL_WORDS = frozenset("a an and at by for from in into of on or the to upon with".split())
_BASIC_LAND = re.compile(r"(?:snow-covered )?(?:plains|island|swamp|mountain|forest|wastes)")
_FEWEST_SENTENCES = 2  # in a guide
_MOST_COMMANDERS = 2
_FEWEST_IN_A_DECK = 30
_FEWEST_BEFORE_NOTES = 20
_REPEATED_SHARE = 0.8


@dataclass(eq=False)
class Passage:
    """The lines of a text from one heading to the next."""

    is_list: bool = False  # its heading names a zone or a kind of card
    is_notes: bool = False  # its heading says that its cards are not in the deck
    has_markdown_heading: bool = False
    groups: list[LineGroup] = field(default_factory=list)

    @property
    def lines(self) -> list[DeckLine]:
        """The lines of all its groups."""
        return [line for group in self.groups for line in group.lines]


def is_sentence(text: str) -> bool:
    """Return whether text reads more like a sentence or a web address than like a card's name."""
    words = _WORD.findall(text)
    plain = sum(word.islower() and word not in _SMALL_WORDS for word in words)
    if _SENTENCE_END.search(text) and len(words) > 1 and plain:
        return True
    return plain >= 4 or (plain >= 2 and len(words) > 4) or "://" in text or text.endswith("。")


def has_deck(passages: list[Passage]) -> bool:
    """Return whether these passages list enough cards, outside their notes, to be a deck."""
    lines = (line for passage in passages if not passage.is_notes for line in passage.lines)
    return _count_cards(lines) >= _FEWEST_BEFORE_NOTES


def set_notes_aside(passages: list[Passage]) -> bool:
    """Mark the lines that only talk about cards as ignored prose, in the passages' own groups.

    Returns whether the text is a guide: one with Markdown headings, notes or several sentences.
    """
    sentences = sum(line.may_be_prose for passage in passages for line in passage.lines)
    is_guide = sentences >= _FEWEST_SENTENCES or any(
        passage.is_notes or passage.has_markdown_heading for passage in passages
    )
    if not is_guide:
        return False
    _reclaim_deck(passages)
    listed = [passage for passage in passages if not passage.is_notes]
    aside = {id(line) for passage in passages if passage.is_notes for line in passage.lines}
    aside.update(map(id, _find_mentions(listed)), map(id, _find_second_copy(listed)))
    aside.update(map(id, _find_quotations(listed)))
    for group in (group for passage in passages for group in passage.groups):
        group.lines = [
            line._replace(zone=Zone.IGNORED, counted=False, may_be_prose=True)
            if id(line) in aside
            else line
            for line in group.lines
        ]
    return True


def _count_cards(lines: Iterable[DeckLine]) -> int:
    """Return the number of cards in the lines that do not look like prose."""
    return sum(line.count for line in lines if not line.may_be_prose)


def _is_basic_land(line: DeckLine) -> bool:
    """Return whether a line names a basic land, which even a list with no counts has many of."""
    return bool(_BASIC_LAND.fullmatch(line.name.lower()))


def _reclaim_deck(passages: list[Passage]) -> None:
    """Unmark the largest passage of notes if the deck is in it, for want of its own heading."""
    notes = [passage for passage in passages if passage.is_notes]
    if not notes:
        return
    rest = [line for passage in passages if not passage.is_notes for line in passage.lines]
    largest = max(notes, key=lambda passage: _count_cards(passage.lines))
    inside = _count_cards(line for line in largest.lines if line.counted)
    outside = _count_cards(rest)
    has_list_outside = any(line.counted and line.zone is Zone.MAIN for line in rest)
    if (
        outside <= _MOST_COMMANDERS
        or inside > max(outside, _FEWEST_IN_A_DECK)
        or (inside > outside and not has_list_outside)
    ):
        largest.is_notes = False


def _find_mentions(passages: list[Passage]) -> list[DeckLine]:
    """Return the lines with no count that stand apart from the list, and add nothing to it.

    Beside a list with counts, that is all of them. Otherwise it is those that repeat a card.
    """
    lines = [line for passage in passages for line in passage.lines]
    counted = [line for line in lines if line.counted and not _is_basic_land(line)]
    uncounted = _count_cards(line for line in lines if not line.counted)
    has_counts = len(counted) > _MOST_COMMANDERS and _count_cards(counted) >= uncounted
    seen = {line.name.casefold() for line in counted}
    seen.update(line.name.casefold() for p in passages if p.is_list for line in p.lines)
    mentions = []
    for passage in passages:
        for group in passage.groups:
            if any(line.counted for line in group.lines):
                continue
            is_apart = not passage.is_list or group is not passage.groups[0]
            for line in group.lines:
                is_repeat = not (passage.is_list or _is_basic_land(line)) and any(
                    guess.name.casefold() in seen for guess in line.guesses
                )
                if is_repeat or (has_counts and is_apart and not _is_listed(line, passage)):
                    mentions.append(line)
        seen.update(guess.name.casefold() for line in passage.lines for guess in line.guesses)
    return mentions


def _find_quotations(passages: list[Passage]) -> list[DeckLine]:
    """Return the lines under a writer's own heading that begin as one of the list's lines does.

    "4 Opt to dig for lands" under "Strategy" speaks of the list's four.
    """
    listed = {
        (line.count, line.name.casefold())
        for passage in passages
        if passage.is_list
        for line in passage.lines
        if line.counted and not _is_basic_land(line)
    }

    def is_quotation(line: DeckLine) -> bool:
        """Return whether a line is a listed count and name, alone or before a remark."""
        words = line.name.split()
        ends = [len(words), *(at for at, word in enumerate(words) if word.islower() or word == "-")]
        return any((line.count, " ".join(words[:end]).casefold()) in listed for end in ends)

    return [
        line
        for passage in passages
        if passage.has_markdown_heading and not passage.is_list
        for line in passage.lines
        if line.counted and is_quotation(line)
    ]


def _is_listed(line: DeckLine, passage: Passage) -> bool:
    """Return whether a line is under a heading that puts it outside the main deck."""
    return passage.is_list and line.zone is not Zone.MAIN


def _find_second_copy(passages: list[Passage]) -> list[DeckLine]:
    """Return the repeated lines of a guide that gives its deck twice, or none if it does not."""
    first_passages: dict[tuple[Zone, str, int], Passage] = {}
    repeats = []
    for passage in passages:
        for line in passage.lines:
            key = line.zone, line.name.casefold(), line.count
            if not line.may_be_prose and first_passages.setdefault(key, passage) is not passage:
                repeats.append(line)
    sizes = Counter(zone for zone, _, _ in first_passages)
    repeated = len({line.name for line in repeats if line.zone is Zone.MAIN})
    return repeats if repeated >= max(3, _REPEATED_SHARE * sizes[Zone.MAIN]) else []
