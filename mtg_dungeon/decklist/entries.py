"""What the CSV, XML and JSON readers share: fields become lines, or notes that say why not."""

import re

from mtg_dungeon.decklist.conventions import LineGroup, drop_repeated_commanders, settle_zones
from mtg_dungeon.decklist.decode import strip_unprintable
from mtg_dungeon.decklist.headings import (
    CATEGORIES,
    HEADINGS,
    SectionHeading,
    heading_of,
    normalize_label,
)
from mtg_dungeon.decklist.limits import MAX_CARDS, MAX_LINE_LENGTH, build_card_count_error
from mtg_dungeon.decklist.line import guess_other_names
from mtg_dungeon.decklist.model import DeckLine, Decklist, LineWarning, NameGuess, Zone

# A field that is there to name a board can be terser than a heading in a text.
_BOARDS = {
    normalize_label(word): zone for word, zone in HEADINGS.items() if isinstance(zone, Zone)
} | {
    "outside": Zone.SIDEBOARD,
    "signaturespells": Zone.COMMANDER,  # no heading, since it is a card's name
    "commandername": Zone.COMMANDER,
    "commandernames": Zone.COMMANDER,
    "commandercard": Zone.COMMANDER,
    "partners": Zone.COMMANDER,
    "maybe": Zone.IGNORED,
    "acquire": Zone.IGNORED,
    "acquireboard": Zone.IGNORED,
    "token": Zone.IGNORED,
    "tokens": Zone.IGNORED,
}
_YES = "true t yes y 1 1.0 x ✓ ✔ ✅ wahr vrai verdadero vero ja oui sí sì si sim".split()
_NO = ("", *"false f no n 0 0.0 - falsch faux falso nein non não".split())
# 4, 4x, and a spreadsheet's 4.0, 4,00, '4 and ="4"
_COUNT = re.compile(r"""[='"x×+ ]*(\d{1,30})(?:[.,]0{1,2}|\.0{4,})?["x× ]*""", re.IGNORECASE)
_LONGEST_SHOWN = 120


def clean_field(value: object) -> str:
    """Return a field as one line of printable text, or "" if it is neither text nor a number."""
    return (
        " ".join(strip_unprintable(str(value)).split())
        if isinstance(value, str | int | float)
        else ""
    )


def is_yes(value: object) -> bool:
    """Return whether a field says yes, as `true`, `1`, `x` and `oui` do."""
    return clean_field(value).lower() in _YES


def is_no(value: object) -> bool:
    """Return whether a field is empty or says no, as `false`, `0` and `non` do."""
    return clean_field(value).lower() in _NO


def is_known_board(board: object) -> bool:
    """Return whether a board's name is a zone's, or a group's in the main deck, such as Lands."""
    return bool(zone_of_board(board) or heading_of(clean_field(board)))


def zone_of_board(board: object) -> Zone | None:
    """Return the zone that a board's name stands for, or None if the name is unknown."""
    return _BOARDS.get(normalize_label(clean_field(board)))


def zone_of_category(category: str) -> Zone | None:
    """Return the zone that a player's own category names, or None.

    It knows fewer words than `zone_of_board`, since players keep real cards under Tokens and Maybe.
    """
    zone = CATEGORIES.get(category.lower())
    return None if isinstance(zone, SectionHeading) else zone


class DecklistBuilder:
    """A collector of a table's, XML's or JSON's entries, which makes a `Decklist` of them.

    Adding to it raises `DeckError` once it holds over `MAX_CARDS` cards.
    """

    def __init__(self) -> None:
        self._lines: list[DeckLine] = []
        self._notes: list[LineWarning] = []
        self._cards = 0
        self._unknown_boards: set[str] = set()

    def add(
        self,
        number: int,
        name: object,
        count: object,
        zone: Zone,
        printing: tuple[object, object] = ("", ""),
        text: str = "",
    ) -> None:
        """Add an entry's fields as a line or, if its name or count is unusable, as a warning.

        A `count` of None is one copy. `text` is the entry as written, where that is short.
        """
        name, written = clean_field(name), "1" if count is None else clean_field(count)
        text = text or f"{written} {name}".strip()
        amount = _COUNT.fullmatch(written)
        if not name:
            self.skip(number, text, "This entry has no card name, so it is skipped.")
        elif len(name) > MAX_LINE_LENGTH:
            self.skip(number, text, "This name is too long to be a card's.")
        elif not amount:
            message = f'The count "{written[:20]}" is not a number of cards; write one such as 4.'
            self.skip(number, text, message)
        elif not int(amount[1]):
            self.skip(number, text, "The count is 0, so this line adds no card.")
        else:
            guesses = tuple(
                NameGuess(each, int(amount[1]))
                for each in (name, *guess_other_names(name, may_have_remark=True))
            )
            set_code, collector_number = (clean_field(field)[:20] for field in printing)
            self.add_line(
                DeckLine(
                    number,
                    _shorten(text),
                    guesses,
                    zone=zone,
                    set_code=set_code.lower(),
                    collector_number=collector_number,
                )
            )

    def add_line(self, line: DeckLine) -> None:
        """Add a line that is already parsed."""
        self._count_cards(line.count)
        self._lines.append(line)

    def skip(self, number: int, text: str, message: str) -> None:
        """Record a warning about an entry that gives no line."""
        self._count_cards(1)
        self._notes.append(LineWarning(number, _shorten(text), message))

    def warn_of_board(self, number: int, board: object) -> None:
        """Record a warning that a board's name is not understood, unless it has had one."""
        if (name := _shorten(clean_field(board))) not in self._unknown_boards:
            self._unknown_boards.add(name)
            message = (
                f'"{name}" is not a known part of a deck, so its cards are in the main deck. '
                "If they should not be, write Sideboard, Commander or Maybeboard."
            )
            self.skip(number, name, message)

    def drop_repeated_commanders(self) -> None:
        """Keep each commander once, where it is named apart and also listed among the cards."""
        self._lines = drop_repeated_commanders(self._lines)

    def build_decklist(self, title: object, fallback: str) -> Decklist:
        """Return the decklist with its zones settled, named `title` or else `fallback`."""
        lines, _ = settle_zones([LineGroup(self._lines, headed=True)], open_ended=False)
        return Decklist(clean_field(title)[:200] or fallback, tuple(lines), tuple(self._notes))

    def _count_cards(self, count: int) -> None:
        """Add to the running count of cards, and raise `DeckError` if it passes the limit."""
        self._cards += count
        if self._cards > MAX_CARDS:
            raise build_card_count_error()


def _shorten(text: str) -> str:
    """Return text as one clean line, cut with an ellipsis if it is too long for a message."""
    return clean_field(text[:_LONGEST_SHOWN]) + ("…" if len(text) > _LONGEST_SHOWN else "")
