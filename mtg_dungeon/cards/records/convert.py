"""A checked record in Scryfall's shape becomes a `Card`, whatever its layout."""

from collections.abc import Mapping
from typing import Any

from mtg_dungeon.model.card import Card, Face
from mtg_dungeon.model.mana import COLORS

Record = Mapping[str, Any]

# The layouts that are no part of a deck, and what a message calls each.
_EXTRAS = {
    "token": "a token",
    "double_faced_token": "a token",
    "emblem": "an emblem",
    "art_series": "an art card",
    "front_card": "a pack's front card",
    "planar": "a plane",
    "scheme": "a scheme",
    "vanguard": "a vanguard",
}
_EXTRA_TYPES = {"Token": "a token", "Emblem": "an emblem", "Card": "a helper card"}
# Scryfall gives these for the whole card on some layouts, where they mean the front.
_FRONT_KEYS = ("power", "toughness", "loyalty", "defense", "flavor_text")


def extra_kind(record: Record) -> str:
    """`a token`, `a plane` and so on; empty for a card that can be in a deck."""
    first_type = record.get("type_line", "").partition(" ")[0]
    return _EXTRAS.get(record.get("layout", "")) or _EXTRA_TYPES.get(first_type, "")


def card_name(record: Record) -> str:
    """The name, which a reversible card gives twice over."""
    if record.get("layout") == "reversible_card":
        return " // ".join(face["name"] for face in _faces(record))
    return str(record["name"])


def to_card(record: Record) -> Card:
    faces = _faces(record)
    built = tuple(_face(record, faces, position) for position in range(len(faces)))
    return Card(card_name(record), _layout(record, built), built)


def _faces(record: Record) -> list[Record]:
    faces: list[Record] = record.get("card_faces") or [record]
    if record.get("layout") != "reversible_card":
        return faces
    distinct: dict[str, Record] = {}
    for face in faces:
        distinct.setdefault(face["name"], face)
    return list(distinct.values())


def _layout(record: Record, faces: tuple[Face, ...]) -> str:
    layout: str = record.get("layout", "")
    if layout and layout != "reversible_card":
        return layout
    if len(faces) == 1:
        return "normal"
    if {"Adventure", "Omen"} & set(faces[1].subtypes):  # Bloomvine Regent
        return "adventure"
    return "modal_dfc" if faces[1].mana_cost else "transform"


def _face(record: Record, faces: list[Record], position: int) -> Face:
    face = dict(faces[position])
    for key in ("type_line", "mana_cost"):
        joined = record.get(key, "").split(" // ")
        if key not in face and position < len(joined):
            face[key] = joined[position]
    if position == 0:
        face = {key: record[key] for key in _FRONT_KEYS if key in record} | face
    images = face.get("image_uris") or record.get("image_uris") or {}
    return Face(
        name=face["name"],
        mana_cost=face.get("mana_cost", ""),
        type_line=face.get("type_line", ""),
        oracle_text=face.get("oracle_text", ""),
        power=face.get("power"),
        toughness=face.get("toughness"),
        loyalty=face.get("loyalty"),
        defense=face.get("defense"),
        colors=_colors(face, record, faces[0]),
        flavor_text=face.get("flavor_text", ""),
        artist=face.get("artist") or record.get("artist", ""),
        art_url=images.get("art_crop") or images.get("art", ""),
    )


def _colors(face: Record, record: Record, front: Record) -> tuple[str, ...]:
    if "colors" in face:
        given = face["colors"]
    elif face.get("color_indicator"):
        given = face["color_indicator"]
    elif face.get("mana_cost"):
        given = "" if face.get("oracle_text", "").startswith("Devoid") else face["mana_cost"]
    else:
        given = record.get("colors", front.get("colors", front.get("mana_cost", "")))
    return tuple(color for color in COLORS if color in given)
