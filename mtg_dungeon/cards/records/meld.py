"""What a meld card becomes, which Scryfall keeps as a separate card."""

import re
from collections.abc import Callable

from mtg_dungeon.cards.records.convert import CardRecord, to_card
from mtg_dungeon.model.card import Face

_RESULT = re.compile(r"meld them into (.+?)\.(?:\s|$)")
_PARTNER = re.compile(r"\(Melds with (.+?)\.\)")


def find_meld_result(record: CardRecord, find: Callable[[str], CardRecord | None]) -> Face | None:
    """Return the face that a card melds into, if it or its partner names one and `find` has it."""
    name = _read_result_name(record)
    if not name and (partner := _PARTNER.search(record.get("oracle_text", ""))):
        name = _read_result_name(find(partner[1]) or {})  # Fang's all_parts marks no result
    if not name or name == record["name"]:
        return None
    result = find(name)
    return to_card(result).front if result else None


def _read_result_name(record: CardRecord) -> str:
    """Return the meld result that a record's parts or rules text name, or ""."""
    for part in record.get("all_parts", ()):
        if part.get("component") == "meld_result" and part.get("name"):
            return str(part["name"])
    found = _RESULT.search(record.get("oracle_text", ""))
    return found[1] if found else ""
