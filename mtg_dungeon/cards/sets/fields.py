"""The fields of a card in JSON, under the names that MTGJSON, Draftmancer and people give them."""

import re
from collections.abc import Mapping
from typing import Any

from mtg_dungeon.cards.sets.faces import DOUBTS, RawCard, read_colors, split_joined_face

_COST_KEYS = ("manaCost", "mana_cost")
_TEXT_KEYS = ("text", "oracle_text")
# Fields that are read, or are known to hold no type, cost or rules, in lower case and run together.
_KNOWN_KEY = re.compile(
    r"(?:x_|printed|original|flavor|image|color|frame|promo|border|set|artist|attraction).*"
    r"|.*(?:id|ids|uri|url|urls|name|names|number|date|_at|modifier|rank|rating)"
    r"|object|lang|language|layout|rarity|side|keywords|type_line|power|toughness|loyalty|defense"
    r"|cmc|(?:face)?(?:manavalue|convertedmanacost)|produced_?mana|games|finishes|watermark"
    r"|security_?stamp|availability|printings|variations|boostertypes|dueldeck|signature|subsets"
    r"|(?:super|sub)?types|(?:reverse)?related(?:_cards)?|cardparts|rebalancedprintings|hand|life"
    r"|variation_of|orientation|source|draft_effects|notes?|comments?|tags|designer|count"
)


def text_of(obj: Mapping[str, Any], *keys: str, joiner: str = " ") -> str:
    """Return the first of these fields that is not blank, as text. A list's items are joined."""
    for key in keys:
        value = obj.get(key)
        items = value if isinstance(value, list) else [value]
        if text := joiner.join(str(i) for i in items if isinstance(i, str | int | float)).strip():
            return text
    return ""


def list_unread_fields(obj: Mapping[str, Any], read: tuple[str, ...]) -> list[str]:
    """Return a doubt for each field, not among `read`, that may hold a type, a cost or rules."""
    return [
        f'has a field "{key[:40]}" that is not read'
        for key, value in obj.items()
        if key not in read and not isinstance(value, bool)
        if text_of(obj, key) and not _KNOWN_KEY.fullmatch(key.lower())
    ]


def read_json_faces(obj: Mapping[str, Any], name: str) -> list[RawCard]:
    """Return the face that an object describes, or its faces if `name` is joined with `//`."""
    cost, text = text_of(obj, *_COST_KEYS), text_of(obj, *_TEXT_KEYS, joiner="\n")
    colors = read_colors(text_of(obj, "colors", "colorIndicator"))
    faces = split_joined_face(
        name,
        _read_type_line(obj),
        cost,
        text,
        **{key: obj.get(key) for key in ("power", "toughness", "loyalty", "defense")},
        # MTGJSON gives each half of a split card the colours of both.
        colors=None if cost else colors,
        flavor_text=text_of(obj, "flavorText", "flavor_text", "flavor"),
        flavor_name=text_of(obj, "faceFlavorName", "flavorName"),
        artist=text_of(obj, "artist"),
    )
    doubts = faces[0].setdefault(DOUBTS, [])
    if not (cost and text):
        doubts += list_unread_fields(obj, ("type", *_COST_KEYS, *_TEXT_KEYS))
    doubts += [
        f'has a field "{key}" that is not text'
        for key in (*_COST_KEYS, *_TEXT_KEYS)
        if obj.get(key) and not isinstance(obj[key], str) and not text_of(obj, key)
    ]
    return faces


def _read_type_line(obj: Mapping[str, Any]) -> str:
    """Return an object's type line, with whatever its lists of types add to it."""
    line = text_of(obj, "type", "type_line")
    if not line and (types := text_of(obj, "types")):
        line = f"{text_of(obj, 'supertypes')} {types}".strip()
    subtypes = text_of(obj, "subtypes")
    if line and subtypes and not re.search("[—–]| - |//", line) and subtypes not in line:
        return f"{line} — {subtypes}"
    return line
