"""Values as JSON."""

import json
from dataclasses import fields
from typing import Any

from mtg_dungeon.dungeon.map.model import Map


def as_json(value: object) -> str:
    return json.dumps(value, default=_fields, ensure_ascii=False, indent=1) + "\n"


def _fields(value: Any) -> dict[str, object]:
    stored = {field.name: getattr(value, field.name) for field in fields(value)}
    return {"rows": value.rows, **stored} if isinstance(value, Map) else stored
