"""A decklist as it was written, before any name has been matched to a card."""

from enum import Enum
from typing import NamedTuple


class Zone(Enum):
    """The part of a deck that a line's cards belong to."""

    MAIN = "main"
    SIDEBOARD = "sideboard"
    COMMANDER = "commander"
    COMPANION = "companion"  # only while reading: a companion ends up in the sideboard
    IGNORED = "ignored"


class NameGuess(NamedTuple):
    """One card name and count that a line may mean."""

    name: str
    count: int = 1  # type: ignore[assignment]  # hides tuple.count


class DeckLine(NamedTuple):
    """A line, row or entry of a decklist that may name a card."""

    number: int
    text: str
    # Likeliest first, since only the cards can tell whether `1996 World Champion` has a count.
    guesses: tuple[NameGuess, ...]
    counted: bool = True  # it has a count or names a zone; if not, it may be a title or a remark
    zone: Zone = Zone.MAIN
    set_code: str = ""
    collector_number: str = ""
    under_tokens: bool = False  # it stands under a heading such as Tokens
    # Where a commander known only by convention goes back to, if the card cannot be one.
    moved_from: Zone | None = None
    # It is prose unless it matches a card. In the ignored zone no card is sought, so it is prose.
    may_be_prose: bool = False

    @property
    def name(self) -> str:
        """The name in the likeliest guess."""
        return self.guesses[0].name

    @property
    def count(self) -> int:  # type: ignore[override]
        """The number of copies in the likeliest guess."""
        return self.guesses[0].count


class LineWarning(NamedTuple):
    """A warning about a line that could not be taken as written."""

    line: int
    text: str
    message: str


class Decklist(NamedTuple):
    """A deck's name, its lines and the warnings from reading it, before any card is looked up."""

    name: str
    lines: tuple[DeckLine, ...] = ()
    notes: tuple[LineWarning, ...] = ()
