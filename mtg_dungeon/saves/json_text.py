"""Values as JSON."""

import json
from dataclasses import fields
from functools import cache
from typing import Any

from mtg_dungeon.model.map import Map


def as_json(value: object) -> str:
    """The standard encoder is five times slower when it indents, so pydantic's does that."""
    from pydantic_core import from_json, to_json

    flat = json.dumps(value, default=_fields, ensure_ascii=False, check_circular=False)
    return to_json(from_json(flat.encode("utf-8", "replace")), indent=1).decode() + "\n"


def _fields(value: Any) -> dict[str, object]:
    stored = {name: getattr(value, name) for name in _names(value.__class__)}
    return {"rows": value.rows, **stored} if isinstance(value, Map) else stored


@cache
def _names(kind: Any) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind))
