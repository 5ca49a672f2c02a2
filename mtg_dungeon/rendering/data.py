"""Values as JSON."""

import json
from collections.abc import Iterable
from dataclasses import fields
from typing import Any

from mtg_dungeon.cards.deck import Deck, Stack
from mtg_dungeon.dungeon.map.model import Map


def as_json(value: object) -> str:
    plain = _deck(value) if isinstance(value, Deck) else value
    return json.dumps(plain, default=_fields, ensure_ascii=False, indent=1) + "\n"


def _fields(value: Any) -> dict[str, object]:
    stored = {field.name: getattr(value, field.name) for field in fields(value)}
    return {"rows": value.rows, **stored} if isinstance(value, Map) else stored


def _deck(deck: Deck) -> dict[str, object]:
    def counts(stacks: Iterable[Stack]) -> list[dict[str, object]]:
        return [{"name": stack.name, "count": stack.count} for stack in stacks]

    return {
        "name": deck.name,
        "main": counts(deck.main),
        "sideboard": counts(deck.sideboard),
        "commanders": counts(deck.commanders),
        "ignored": counts(deck.ignored),
        "problems": deck.problems,
    }
