"""Parses the bytes of a TOML file, whichever editor saved them."""

import re
import tomllib
from typing import Any

from mtg_dungeon.decklist.decode import strip_unprintable
from mtg_dungeon.errors import RulesError
from mtg_dungeon.inputs import decode_text
from mtg_dungeon.translate.house.faults import LONGEST_QUOTE

_LINE_END = re.compile("\r{0,2}\n|\r")
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u3000]")
# A curly quote where TOML wants a straight one, and not an apostrophe or a quotation in the text.
_CURLY = re.compile(
    r"(^ *|[=\[{,] *|\.)[“„‘](.*?)[”“’](?= *(?:$|[=\]}#]|, *(?:$|[“„‘]|\w+ *=)|\.\S))"
)
_CARD_HEADING = 'Put a card\'s name in quotes, as in [cards."Serra Angel"].'
_PLACE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)")


def parse_toml(data: bytes, name: str, heading_advice: str = _CARD_HEADING) -> dict[str, Any]:
    """Parse bytes as TOML and return the values, forgiving curly quotes and code fences.

    Raises `RulesError`, which calls the file `name`, if they are not text or not TOML. A fault in
    a table's heading gets `heading_advice`.
    """
    not_text = f"{name} is not a text file. Save it as plain text."
    try:
        text = decode_text(data).rstrip("\x00\x1a")
    except UnicodeError as error:
        raise RulesError(not_text) from error
    if "\x00" in text or text.startswith(("{\\rtf", "%PDF")):
        raise RulesError(not_text)
    lines = [strip_unprintable(line) for line in _LINE_END.split(text)]
    try:
        try:
            return tomllib.loads("\n".join(lines))
        except tomllib.TOMLDecodeError:
            return tomllib.loads("\n".join(map(_repair_line, lines)))
    except tomllib.TOMLDecodeError as error:
        fault = _describe_syntax_error(str(error), lines, heading_advice)
        raise RulesError(f"{name}{fault}") from error
    except (RecursionError, ValueError) as error:
        raise RulesError(f"{name} holds a value too large to read. Shorten it.") from error


def _repair_line(line: str) -> str:
    """Return a line without the code fence, curly quotes or odd spaces that spoil it as TOML."""
    if line.startswith("```"):
        return ""
    if line.isascii():
        return line
    try:
        tomllib.loads(line)
    except tomllib.TOMLDecodeError:
        return _CURLY.sub(r'\1"\2"', _ODD_SPACE.sub(" ", line))
    return line


def _describe_syntax_error(message: str, lines: list[str], heading_advice: str) -> str:
    """Return the words that follow the file's name in an error: the line, its fault and a fix."""
    place = _PLACE.search(message)
    number = int(place[1]) if place and place[1] else len("\n".join(lines).rstrip().split("\n"))
    line = lines[number - 1].strip()
    if re.match("Cannot (overwrite|declare|mutate|redefine)|Duplicate", message):
        advice = "It is set twice: keep one."
    elif line.startswith("["):
        advice = heading_advice
    elif "\\" in line:
        advice = "Write a backslash twice."
    else:
        advice = (
            'Write key = value, with words and dice in straight quotes, as in damage = "2d6".'
            " A key of several words needs quotes too, and a note begins with #."
        )
    return f", line {number} ({line[:LONGEST_QUOTE]}): {_PLACE.sub('', message)}. {advice}"
