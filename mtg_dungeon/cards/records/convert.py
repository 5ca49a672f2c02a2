"""A checked record in Scryfall's shape becomes a `Card`, whatever its layout."""

from collections.abc import Mapping
from typing import Any

from mtg_dungeon.model.card import Card, Face
from mtg_dungeon.model.mana import COLORS

CardRecord = Mapping[str, Any]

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


def extra_kind_of(record: CardRecord) -> str:
    """Return what a record is if no deck can hold it (`a token`, `a plane`), else ""."""
    first_type = record.get("type_line", "").partition(" ")[0]
    return _EXTRAS.get(record.get("layout", "")) or _EXTRA_TYPES.get(first_type, "")


def card_name_of(record: CardRecord) -> str:
    """Return a record's name, without the repeat that a reversible card has in it."""
    if record.get("layout") == "reversible_card":
        return " // ".join(face["name"] for face in _list_faces(record))
    return str(record["name"])


def to_card(record: CardRecord) -> Card:
    """Convert a cleaned record to a `Card`, leaving `melds_into` unset."""
    faces = _list_faces(record)
    built = tuple(_build_face(record, faces, position) for position in range(len(faces)))
    return Card(card_name_of(record), _infer_layout(record, built), built)


def _list_faces(record: CardRecord) -> list[CardRecord]:
    """Return a record's faces, or the record alone; a reversible card's without repeats."""
    faces: list[CardRecord] = record.get("card_faces") or [record]
    if record.get("layout") != "reversible_card":
        return faces
    distinct: dict[str, CardRecord] = {}
    for face in faces:
        distinct.setdefault(face["name"], face)
    return list(distinct.values())


def _infer_layout(record: CardRecord, faces: tuple[Face, ...]) -> str:
    """Return the record's layout or, if it has none or is reversible, the one its faces imply."""
    layout: str = record.get("layout", "")
    if layout and layout != "reversible_card":
        return layout
    if len(faces) == 1:
        return "normal"
    if {"Adventure", "Omen"} & set(faces[1].subtypes):  # Bloomvine Regent
        return "adventure"
    return "modal_dfc" if faces[1].mana_cost else "transform"


def _build_face(record: CardRecord, faces: list[CardRecord], position: int) -> Face:
    """Build the `Face` at a position, taking from the whole record what the face leaves out."""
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
        colors=_infer_colors(face, record, faces[0]),
        flavor_text=face.get("flavor_text", ""),
        artist=face.get("artist") or record.get("artist", ""),
        art_url=images.get("art_crop") or images.get("art", ""),
    )


def _infer_colors(face: CardRecord, record: CardRecord, front: CardRecord) -> tuple[str, ...]:
    """Return a face's colours: as stated, else by its indicator or cost, else the card's."""
    if "colors" in face:
        given = face["colors"]
    elif face.get("color_indicator"):
        given = face["color_indicator"]
    elif face.get("mana_cost"):
        given = "" if face.get("oracle_text", "").startswith("Devoid") else face["mana_cost"]
    else:
        given = record.get("colors", front.get("colors", front.get("mana_cost", "")))
    return tuple(color for color in COLORS if color in given)
