"""What may have been lost in reading a file's cards, gathered into a few warnings."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from mtg_dungeon.cards.records.convert import CardRecord, extra_kind_of, to_card
from mtg_dungeon.cards.sets.faces import DOUBTS
from mtg_dungeon.cards.sets.fields import list_unread_fields
from mtg_dungeon.printable import printable

_KNOWN_COST = re.compile(r"(?:\{(?:\d+|H?[WUBRG]|[XYZCSDLP½∞]|[\dWUBRGC](?:/[WUBRGP])+)\})*")
_MOST_NAMES = 10
_MOST_WARNINGS = 20


class DoubtList:
    """The names of a file's doubtful cards, by what is doubtful about them."""

    def __init__(self) -> None:
        self._names: dict[str, dict[str, None]] = {}

    def add(self, name: str, doubt: str) -> None:
        """Record a doubt, which is worded to follow "each", about the card of this name."""
        self._names.setdefault(doubt, {})[name[:80] or "a card with no name"] = None

    def list_warnings(self) -> list[str]:
        """Return a sentence for each kind of doubt, which names its cards."""
        warnings = []
        for doubt, names in list(self._names.items())[:_MOST_WARNINGS]:
            listed = "; ".join(list(names)[:_MOST_NAMES])
            if len(names) > _MOST_NAMES:
                listed += f"; and {len(names) - _MOST_NAMES} more"
            subject = listed if len(names) == 1 else f"each of {len(names)} cards ({listed})"
            warnings.append(printable(f"{subject} {doubt}."))
        if len(self._names) > _MOST_WARNINGS:
            warnings.append(f"there are {len(self._names) - _MOST_WARNINGS} more such warnings.")
        return warnings


def has_type(record: CardRecord) -> bool:
    """Return whether a record or its front has a type line, or it is an extra that needs none."""
    front = (record.get("card_faces") or [record])[0]
    return bool(record.get("type_line") or front.get("type_line") or extra_kind_of(record))


def list_doubts(obj: Mapping[str, Any], record: CardRecord) -> Iterator[str]:
    """Yield each way in which a deck card's record may lack what its object was meant to say."""
    if extra_kind_of(record):
        return
    if isinstance(obj.get(DOUBTS), list):
        yield from map(str, obj[DOUBTS])
    for face in obj.get("card_faces") or [obj]:
        if not (face.get("mana_cost") and face.get("oracle_text")):
            yield from list_unread_fields(face, ("mana_cost", "oracle_text"))
    if obj.get("object") == "card" and "id" in obj:  # Scryfall's own cards are as printed
        return
    for face in to_card(record).faces:
        if not face.type_line:
            yield "has a face with no type line"
        if "Creature" in face.type_line and None in (face.power, face.toughness):
            yield "is a creature with no power or toughness"
        if not _KNOWN_COST.fullmatch(face.mana_cost):
            yield "has a symbol in its cost that is not known, and counts for nothing"
