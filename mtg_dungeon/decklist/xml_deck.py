"""MTGO's .dek and Cockatrice's .cod."""

import re
from typing import Any, NoReturn
from xml.parsers.expat import ErrorString

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser, ParseError

from mtg_dungeon.decklist.entries import Entries, board_zone, is_yes
from mtg_dungeon.decklist.limits import MAX_DEPTH, MAX_PARTS, MAX_VALUES, too_deep, too_many_parts
from mtg_dungeon.decklist.model import Decklist, Zone
from mtg_dungeon.errors import DeckError

_COUNTS = ("quantity", "number", "qty", "count")
_BARE_AMPERSAND = re.compile(r"&(?=\s)")  # Minsc & Boo, typed in by hand


def read_xml(text: str, first: int, name: str) -> Decklist:
    """`first` is the number of lines in the file above the text."""
    if text.count("=") > MAX_VALUES:
        raise too_many_parts()
    deck = _Deck(first)
    try:
        deck.parser.feed(_BARE_AMPERSAND.sub("&amp;", text.lstrip()))
        deck.parser.close()
    except DefusedXmlException:
        _refuse_declarations()
    except ParseError as error:
        raise DeckError(
            f"The decklist is XML, but is damaged at line {error.position[0] + first} "
            f"({ErrorString(error.code)}). Mend that line, or export the deck again."
        ) from error
    decklist = deck.entries.decklist("".join(deck.title), name)
    if not (decklist.lines or decklist.notes):
        raise DeckError(
            "The decklist is XML, but has no cards as MTGO or Cockatrice write them. "
            "Check that the deck is not empty, or export it as plain text."
        )
    return decklist


def _refuse_declarations(*_: object) -> NoReturn:
    raise DeckError(
        "The decklist declares XML entities or attributes, which are unsafe to expand. "
        "Remove its <!DOCTYPE …> part, or export the deck again."
    )


class _Deck:
    """The parser's target. It builds no tree, so that a limit stops the reading at once."""

    def __init__(self, lines_above: int) -> None:
        self.parser = DefusedXMLParser(target=self)
        self.entries = Entries()
        self.title: list[str] = []
        self._expat: Any = self.parser.parser
        self._expat.AttlistDeclHandler = _refuse_declarations  # defaults multiply as entities do
        self._lines_above = lines_above
        self._open = [("", Zone.MAIN)]
        self._elements = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self._elements += 1
        if self._elements > MAX_PARTS:
            raise too_many_parts()
        if len(self._open) > MAX_DEPTH:
            raise too_deep()
        tag, zone = _local(tag), self._open[-1][1]
        fields = {_local(key): value for key, value in attributes.items()}
        if tag == "zone":
            zone = board_zone(fields.get("name")) or zone
        elif tag == "card" or (tag == "cards" and fields):
            self.entries.add(
                self._expat.CurrentLineNumber + self._lines_above,
                fields.get("name"),
                next((fields[key] for key in _COUNTS if key in fields), None),
                Zone.SIDEBOARD if is_yes(fields.get("sideboard")) else zone,
                (fields.get("setshortname"), fields.get("collectornumber")),
            )
        self._open.append((tag, zone))

    def end(self, _tag: str) -> None:
        self._open.pop()

    def data(self, text: str) -> None:
        if self._open[-1][0] == "deckname":
            self.title.append(text)


def _local(name: str) -> str:
    return name.rpartition("}")[2].lower()
