"""The `[CustomCards]` section of a Draftmancer card list."""

import json
import re
from collections.abc import Iterator
from typing import Any

from mtg_dungeon.cards.sets.faces import RawCard, join_faces
from mtg_dungeon.cards.sets.fields import read_json_faces, text_of
from mtg_dungeon.errors import CardFileError

_HEADING = re.compile(r"^[ \t]*\[Custom ?Cards\]", re.MULTILINE | re.IGNORECASE)
_COMMENT = re.compile(r"^[ \t]*#.*", re.MULTILINE)
_STRING_OR_LAST_COMMA = re.compile(r'("(?:[^"\\\n]++|\\.)*+"?)|,(?=\s*+[\]}])')


def is_draftmancer(text: str) -> bool:
    """Return whether text has a `[CustomCards]` heading."""
    return bool(_HEADING.search(text))


def read_draftmancer(text: str) -> Iterator[RawCard]:
    """Yield a list's custom cards. Raises `CardFileError` if their JSON is faulty."""
    first_printings: dict[str, dict[str, Any]] = {}
    for entry in _parse_section(text):
        if not isinstance(entry, dict):
            raise CardFileError("each of its [CustomCards] must be a JSON object")
        # A later printing gives only what differs from the first.
        obj = first_printings.setdefault(text_of(entry, "name"), entry) | entry
        name = text_of(obj, "name")
        layout = text_of(obj, "layout").partition("-")[0]  # an aftermath card is "split-left"
        if isinstance(back := obj.get("back"), dict):
            name, layout = name.partition("//")[0].strip(), layout or "transform"
            faces = read_json_faces(obj, name)
            faces += read_json_faces(back, text_of(back, "name") or f"{name} (back)")
        else:
            faces = read_json_faces(obj, name)
        yield join_faces(
            faces,
            layout,
            **{key: text_of(obj, key) for key in ("set", "collector_number", "rarity")},
            is_token=False,
        )


def _parse_section(text: str) -> list[object]:
    """Return the array below the heading, in which Draftmancer allows comments and last commas."""
    above, section = _HEADING.split(text, maxsplit=1)
    section = _STRING_OR_LAST_COMMA.sub(r"\1", _COMMENT.sub("", section))
    start = len(section) - len(section.lstrip())
    try:
        cards, _ = json.JSONDecoder(strict=False).raw_decode(section, start)
    except json.JSONDecodeError as error:
        line = above.count("\n") + error.lineno
        raise CardFileError(f"line {line}: not valid JSON ({error.msg})") from error
    except (RecursionError, ValueError) as error:
        raise CardFileError("its [CustomCards] are too deep or too long to read") from error
    return cards if isinstance(cards, list) else [cards]
