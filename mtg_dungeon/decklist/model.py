"""A decklist as it was written, before any name has been matched to a card."""

from enum import Enum
from typing import NamedTuple


class Zone(Enum):
    MAIN = "main"
    SIDEBOARD = "sideboard"
    COMMANDER = "commander"
    COMPANION = "companion"  # only while reading: a companion ends up in the sideboard
    IGNORED = "ignored"


class NameGuess(NamedTuple):
    """One way to take a line."""

    name: str
    count: int = 1  # type: ignore[assignment]  # hides tuple.count


class DeckLine(NamedTuple):
    """A line, row or entry that may name a card.

    `readings` come likeliest first, since only the cards can tell whether `1996 World Champion`
    has a count. A line that is not `counted` may as well be a title or a remark. `moved_from` is
    where a commander known only by convention goes back to, if the card cannot be one.
    """

    number: int
    text: str
    readings: tuple[NameGuess, ...]
    counted: bool = True
    zone: Zone = Zone.MAIN
    set_code: str = ""
    collector_number: str = ""
    under_tokens: bool = False
    moved_from: Zone | None = None

    @property
    def name(self) -> str:
        return self.readings[0].name

    @property
    def count(self) -> int:  # type: ignore[override]
        return self.readings[0].count


class Note(NamedTuple):
    """A line that could not be taken as written."""

    line: int
    text: str
    message: str


class Decklist(NamedTuple):
    name: str
    lines: tuple[DeckLine, ...] = ()
    notes: tuple[Note, ...] = ()
