"""Reading the XML decks of MTGO (.dek), Cockatrice (.cod), OCTGN (.o8d) and their like."""

import re
from typing import Any, NamedTuple, NoReturn
from xml.parsers.expat import ErrorString

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser, ParseError

from mtg_dungeon.decklist.entries import DecklistBuilder, is_known_board, is_yes, zone_of_board
from mtg_dungeon.decklist.limits import (
    MAX_DEPTH,
    MAX_PARTS,
    MAX_VALUES,
    build_depth_error,
    build_part_count_error,
)
from mtg_dungeon.decklist.model import Decklist, Zone
from mtg_dungeon.errors import DeckError

_COUNTS = ("quantity", "qty", "count", "amount", "copies", "number")
_NAMES = ("name", "cardname", "title", "card")
_BOARDS = ("board", "zone", "section")
_ENTRY_TAGS = ("card", "entry", "item", "mcp")  # mcp is Magic Assistant's
_BOARD_TAGS = (*_BOARDS, "superzone")
_ZONE_FLAGS = {
    "commander": Zone.COMMANDER,
    "iscommander": Zone.COMMANDER,
    "sideboard": Zone.SIDEBOARD,
    "issideboard": Zone.SIDEBOARD,
}
_BARE_AMPERSAND = re.compile(r"&(?=\s)")  # Minsc & Boo, typed in by hand


def read_xml(text: str, lines_above: int, name: str) -> Decklist:
    """Read XML as a decklist. Raises `DeckError` if it is damaged, unsafe or has no cards.

    `lines_above` is the number of lines in the file above the text.
    """
    if text.count("=") > MAX_VALUES:
        raise build_part_count_error()
    deck = _XmlDeckReader(lines_above)
    try:
        deck.parser.feed(_BARE_AMPERSAND.sub("&amp;", text.lstrip()))
        deck.parser.close()
    except DefusedXmlException:
        _refuse_declarations()
    except ParseError as error:
        raise DeckError(
            f"The decklist is XML, but is damaged at line {error.position[0] + lines_above} "
            f"({ErrorString(error.code)}). Mend that line, or export the deck again."
        ) from error
    deck.entries.drop_repeated_commanders()
    decklist = deck.entries.build_decklist(deck.title, name)
    if not (decklist.lines or decklist.notes):
        raise DeckError(
            "The decklist is XML, but has no cards as MTGO or Cockatrice write them. "
            "Check that the deck is not empty, or export it as plain text."
        )
    return decklist


def _refuse_declarations(*_: object) -> NoReturn:
    """Raise the `DeckError` for XML that declares entities or attributes."""
    raise DeckError(
        "The decklist declares XML entities or attributes, which are unsafe to expand. "
        "Remove its <!DOCTYPE …> part, or export the deck again."
    )


class _OpenElement(NamedTuple):
    """An XML element that has not ended yet, and the zone of the cards inside it."""

    tag: str
    zone: Zone
    line: int = 0
    unknown_board: str = ""  # the name of the board that it is in, if that is not understood


class _XmlDeckReader:
    """An XML parser and its target, which collects a deck's entries and title.

    It builds no tree, so that a limit stops the reading at once.
    """

    def __init__(self, lines_above: int) -> None:
        self.parser = DefusedXMLParser(target=self)
        self.entries = DecklistBuilder()
        self.title = ""
        self._expat: Any = self.parser.parser
        self._expat.AttlistDeclHandler = _refuse_declarations  # defaults multiply as entities do
        self._lines_above = lines_above
        self._open_elements = [_OpenElement("", Zone.MAIN)]
        self._elements = 0
        self._text: list[str] = []  # since the last tag
        self._fields: dict[str, str] = {}  # of the card being read
        self._card_depth = 0  # of that card's element, or 0 between cards

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        """Handle an opening tag: check the limits, and note a zone or begin a card."""
        self._elements += 1
        if self._elements > MAX_PARTS:
            raise build_part_count_error()
        if len(self._open_elements) > MAX_DEPTH:
            raise build_depth_error()
        tag, parent = _strip_namespace(tag), self._open_elements[-1]
        fields = {_strip_namespace(key): value for key, value in attributes.items()}
        zone, unknown = parent.zone, parent.unknown_board
        is_card = tag in _ENTRY_TAGS or (tag == "cards" and bool(fields))
        if is_card and (not self._card_depth or parent.tag == "cards"):
            self._card_depth, self._fields = len(self._open_elements), fields
        elif self._card_depth:
            self._fields = (fields if tag == "card" else {}) | self._fields
        elif len(self._open_elements) > 1:
            board = fields.get("name", fields.get("type", "")) if tag in _BOARD_TAGS else ""
            if named := zone_of_board(board or tag):
                zone, unknown = named, ""
            elif board and not is_known_board(board):
                unknown = board
        line = self._expat.CurrentLineNumber + self._lines_above
        self._open_elements.append(_OpenElement(tag, zone, line, unknown))
        self._text.clear()

    def end(self, _tag: str) -> None:
        """Handle a closing tag, which may end a card, one of its fields or the deck's name."""
        element, text = self._open_elements.pop(), "".join(self._text).strip()
        self._text.clear()
        if self._card_depth == len(self._open_elements):
            self._card_depth = 0
            self._add_card(element, text)
        elif self._card_depth and text:
            self._fields.setdefault(element.tag, text)
        elif text and zone_of_board(element.tag) is Zone.COMMANDER:
            self.entries.add(element.line, text, None, Zone.COMMANDER)
        elif element.tag == "deckname" or (element.tag == "name" and len(self._open_elements) == 2):
            self.title = self.title or text

    def data(self, text: str) -> None:
        """Handle text between tags."""
        self._text.append(text)

    def _add_card(self, element: _OpenElement, text: str) -> None:
        """Add the card whose element has ended. Its own text is its name, if it has no other."""
        fields = self._fields
        board = next((fields[key] for key in _BOARDS if fields.get(key)), element.unknown_board)
        flagged = next((zone for key, zone in _ZONE_FLAGS.items() if is_yes(fields.get(key))), None)
        zone = flagged or zone_of_board(board) or element.zone
        if board and zone is Zone.MAIN and not is_known_board(board):
            self.entries.warn_of_board(element.line, board)
        self.entries.add(
            element.line,
            next((fields[key] for key in _NAMES if key in fields), text),
            next((fields[key] for key in _COUNTS if key in fields), None),
            zone,
            (fields.get("setshortname"), fields.get("collectornumber")),
        )


def _strip_namespace(name: str) -> str:
    """Return a tag's or an attribute's name in lower case, without its namespace."""
    return name.rpartition("}")[2].lower()
