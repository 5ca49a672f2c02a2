"""What the CSV, XML and JSON readers share: fields become lines, or notes that say why not."""

import re

from mtg_dungeon.decklist.conventions import LineGroup, settle_zones
from mtg_dungeon.decklist.decode import printable
from mtg_dungeon.decklist.headings import HEADINGS, SectionHeading, squeezed
from mtg_dungeon.decklist.limits import MAX_CARDS, MAX_LINE_LENGTH, too_many_cards
from mtg_dungeon.decklist.line import other_names
from mtg_dungeon.decklist.model import DeckLine, Decklist, NameGuess, Note, Zone

# A field that is there to name a board can be terser than a heading in a text.
_BOARDS = {squeezed(word): zone for word, zone in HEADINGS.items() if isinstance(zone, Zone)} | {
    "outside": Zone.SIDEBOARD,
    "signaturespells": Zone.COMMANDER,
    "maybe": Zone.IGNORED,
    "acquire": Zone.IGNORED,
    "acquireboard": Zone.IGNORED,
    "token": Zone.IGNORED,
    "tokens": Zone.IGNORED,
}
_YES = ("true", "yes", "y", "1", "1.0", "x", "wahr", "vrai", "verdadero", "vero", "ja", "oui")
# 4, 4x, and a spreadsheet's 4.0, 4,00, '4 and ="4"
_COUNT = re.compile(r"""[='"x×+ ]*(\d{1,30})(?:[.,]0{1,2}|\.0{4,})?["x× ]*""", re.IGNORECASE)
_SHOWN = 120


def cleaned(value: object) -> str:
    """A field as one line of safe text. It is empty unless the field is text or a number."""
    return " ".join(printable(str(value)).split()) if isinstance(value, str | int | float) else ""


def is_yes(value: object) -> bool:
    return cleaned(value).lower() in _YES


def board_zone(board: object) -> Zone | None:
    return _BOARDS.get(squeezed(cleaned(board)))


def category_zone(category: str) -> Zone | None:
    """Players name categories, and keep real cards under Tokens and Maybe."""
    zone = HEADINGS.get(category.lower())
    return None if isinstance(zone, SectionHeading) else zone


class Entries:
    def __init__(self) -> None:
        self._lines: list[DeckLine] = []
        self._notes: list[Note] = []
        self._cards = 0

    def add(
        self,
        number: int,
        name: object,
        count: object,
        zone: Zone,
        printing: tuple[object, object] = ("", ""),
        text: str = "",
    ) -> None:
        """A `count` of None is one copy. `text` is the entry as written, where that is short."""
        name, written = cleaned(name), "1" if count is None else cleaned(count)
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
            readings = tuple(NameGuess(each, int(amount[1])) for each in (name, *other_names(name)))
            set_code, printed = (cleaned(field)[:20] for field in printing)
            self.keep(
                DeckLine(number, _short(text), readings, True, zone, set_code.lower(), printed)
            )

    def keep(self, line: DeckLine) -> None:
        self._tally(line.count)
        self._lines.append(line)

    def skip(self, number: int, text: str, message: str) -> None:
        self._tally(1)
        self._notes.append(Note(number, _short(text), message))

    def decklist(self, title: object, fallback: str) -> Decklist:
        lines, _ = settle_zones([LineGroup(self._lines, headed=True)], open_ended=False)
        return Decklist(cleaned(title)[:200] or fallback, tuple(lines), tuple(self._notes))

    def _tally(self, count: int) -> None:
        self._cards += count
        if self._cards > MAX_CARDS:
            raise too_many_cards()


def _short(text: str) -> str:
    return cleaned(text[:_SHOWN]) + ("…" if len(text) > _SHOWN else "")
