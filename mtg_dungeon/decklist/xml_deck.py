"""Reading the XML decks of MTGO (.dek) and Cockatrice (.cod)."""

import re
from typing import Any, NamedTuple, NoReturn
from xml.parsers.expat import ErrorString

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser, ParseError

from mtg_dungeon.decklist.entries import DecklistBuilder, is_yes, zone_of_board
from mtg_dungeon.decklist.limits import (
    MAX_DEPTH,
    MAX_PARTS,
    MAX_VALUES,
    build_depth_error,
    build_part_count_error,
)
from mtg_dungeon.decklist.model import Decklist, Zone
from mtg_dungeon.errors import DeckError

_COUNTS = ("quantity", "number", "qty", "count")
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
    decklist = deck.entries.build_decklist("".join(deck.title), name)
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


class _XmlDeckReader:
    """An XML parser and its target, which collects a deck's entries and title.

    It builds no tree, so that a limit stops the reading at once.
    """

    def __init__(self, lines_above: int) -> None:
        self.parser = DefusedXMLParser(target=self)
        self.entries = DecklistBuilder()
        self.title: list[str] = []
        self._expat: Any = self.parser.parser
        self._expat.AttlistDeclHandler = _refuse_declarations  # defaults multiply as entities do
        self._lines_above = lines_above
        self._open_elements = [_OpenElement("", Zone.MAIN)]
        self._elements = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        """Handle an opening tag: check the limits, and note a zone or add a card."""
        self._elements += 1
        if self._elements > MAX_PARTS:
            raise build_part_count_error()
        if len(self._open_elements) > MAX_DEPTH:
            raise build_depth_error()
        tag, zone = _strip_namespace(tag), self._open_elements[-1].zone
        fields = {_strip_namespace(key): value for key, value in attributes.items()}
        if tag == "zone":
            zone = zone_of_board(fields.get("name")) or zone
        elif tag == "card" or (tag == "cards" and fields):
            self.entries.add(
                self._expat.CurrentLineNumber + self._lines_above,
                fields.get("name"),
                next((fields[key] for key in _COUNTS if key in fields), None),
                Zone.SIDEBOARD if is_yes(fields.get("sideboard")) else zone,
                (fields.get("setshortname"), fields.get("collectornumber")),
            )
        self._open_elements.append(_OpenElement(tag, zone))

    def end(self, _tag: str) -> None:
        """Handle a closing tag, by leaving the innermost element."""
        self._open_elements.pop()

    def data(self, text: str) -> None:
        """Handle text between tags, which is kept only if it is the deck's name."""
        if self._open_elements[-1].tag == "deckname":
            self.title.append(text)


def _strip_namespace(name: str) -> str:
    """Return a tag's or an attribute's name in lower case, without its namespace."""
    return name.rpartition("}")[2].lower()
