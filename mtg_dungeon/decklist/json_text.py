"""JSON text as values, within the limits."""

import json
import re
from typing import Any

from mtg_dungeon.decklist.headings import squeezed
from mtg_dungeon.decklist.limits import MAX_DEPTH, MAX_PARTS, MAX_VALUES, too_deep, too_many_parts
from mtg_dungeon.errors import DeckError

_SPACE = re.compile(r"\s*")
_LAST_COMMA = re.compile(r",(?=\s*[]}])")  # left behind when an entry is deleted by hand


class Fields(dict[str, Any]):
    """An object whose keys are `squeezed`. `pairs` keeps them as written, repeats and all."""

    __slots__ = ("pairs",)

    def __init__(self, pairs: list[tuple[str, Any]]) -> None:
        super().__init__((key if _is_plain(key) else squeezed(key), item) for key, item in pairs)
        self.pairs = pairs


def parse_json(text: str) -> Any:
    """The one value in the text; or, from JSON Lines, a list of them."""
    if text.count("{") + text.count("[") > MAX_PARTS or text.count(",") > MAX_VALUES:
        raise too_many_parts()
    text = _LAST_COMMA.sub(" ", text)
    decoder = json.JSONDecoder(object_pairs_hook=Fields, strict=False)
    values: list[Any] = []
    position = 0
    try:
        while (position := _next_value(text, position)) < len(text):
            if values and text[position] != "{":
                raise json.JSONDecodeError("Extra data", text, position)
            value, position = decoder.raw_decode(text, position)
            values.append(value)
    except RecursionError:
        raise too_deep() from None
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


def _is_plain(key: str) -> bool:
    return key.isalnum() and key.islower()


def _next_value(text: str, position: int) -> int:
    space = _SPACE.match(text, position)
    return space.end() if space else position


def _check_depth(level: list[Any]) -> None:
    for _ in range(MAX_DEPTH + 1):
        level = [value for value in level if isinstance(value, (dict, list))]
        if not level:
            return
        level = [
            item for each in level for item in (each.values() if isinstance(each, dict) else each)
        ]
    raise too_deep()
