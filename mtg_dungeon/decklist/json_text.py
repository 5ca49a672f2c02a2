"""Parsing a decklist's JSON, leniently and within the limits on size."""

import json
import re
from typing import Any

from mtg_dungeon.decklist.headings import normalize_label
from mtg_dungeon.decklist.limits import (
    MAX_DEPTH,
    MAX_PARTS,
    MAX_VALUES,
    build_depth_error,
    build_part_count_error,
)
from mtg_dungeon.errors import DeckError

_SPACE = re.compile(r"\s*")
_LAST_COMMA = re.compile(r",(?=\s*[]}])")  # left behind when an entry is deleted by hand


class JsonFields(dict[str, Any]):
    """A JSON object with normalized keys. `pairs` keeps them as written, repeats and all."""

    __slots__ = ("pairs",)

    def __init__(self, pairs: list[tuple[str, Any]]) -> None:
        super().__init__(
            (key if _is_normalized(key) else normalize_label(key), item) for key, item in pairs
        )
        self.pairs = pairs


def parse_json(text: str) -> Any:
    """Return the one value in the text or, from JSON Lines, a list of them.

    Objects become `JsonFields`. Raises `DeckError` if the text is damaged, too large or too deep.
    """
    if text.count("{") + text.count("[") > MAX_PARTS or text.count(",") > MAX_VALUES:
        raise build_part_count_error()
    text = _LAST_COMMA.sub(" ", text)
    decoder = json.JSONDecoder(object_pairs_hook=JsonFields, strict=False)
    values: list[Any] = []
    position = 0
    try:
        while (position := _skip_spaces(text, position)) < len(text):
            if values and text[position] != "{":
                raise json.JSONDecodeError("Extra data", text, position)
            value, position = decoder.raw_decode(text, position)
            values.append(value)
    except RecursionError:
        raise build_depth_error() from None
    except json.JSONDecodeError as error:
        raise DeckError(
            f"The decklist is JSON, but is damaged at line {error.lineno}, column {error.colno} "
            f"({error.msg}). Mend it there, or export the deck again."
        ) from error
    except ValueError as error:
        raise DeckError(
            "The decklist has a number with thousands of digits. Export the deck again."
        ) from error
    _check_depth(values)
    return values[0] if len(values) == 1 else values


def _is_normalized(key: str) -> bool:
    """Return whether a key is already in lower case, with only letters and digits."""
    return key.isalnum() and key.islower()


def _skip_spaces(text: str, position: int) -> int:
    """Return the first position, from this one on, that is not white space."""
    space = _SPACE.match(text, position)
    return space.end() if space else position


def _check_depth(level: list[Any]) -> None:
    """Raise `DeckError` if any of these values is nested over `MAX_DEPTH` levels deep."""
    for _ in range(MAX_DEPTH + 1):
        level = [value for value in level if isinstance(value, (dict, list))]
        if not level:
            return
        level = [
            item for each in level for item in (each.values() if isinstance(each, dict) else each)
        ]
    raise build_depth_error()
