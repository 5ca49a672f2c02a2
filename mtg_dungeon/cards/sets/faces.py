"""Building a card in Scryfall's shape from the faces that a reader has found."""

import re
from typing import Any

from mtg_dungeon.cards.sets.limits import MAX_FACES
from mtg_dungeon.cards.sets.symbols import tidy_rules
from mtg_dungeon.model.mana import COLORS

RawCard = dict[str, Any]  # a card or a face with Scryfall's field names, not yet checked

# The key under which a reader lists what it could not read of a card, each as a predicate.
DOUBTS = "x_doubts"
FACE_DIVIDER = re.compile(r"^[ \t]*(?:-{3,}|/{2,})[ \t]*$", re.MULTILINE)

_LAYOUTS = {
    "split": "split",
    "aftermath": "split",
    "fuse": "split",
    "adventure": "adventure",
    "flip": "flip",
    "transform": "transform",
    "modal_dfc": "modal_dfc",
    "prepare": "prepare",
}
_ONE_FACE_LAYOUTS = frozenset(
    "meld saga class case leveler mutate prototype emblem art_series planar scheme vanguard".split()
)
_EXTRA_LAYOUTS = {"Plane": "planar", "Phenomenon": "planar", "Scheme": "scheme"}
_RARITIES = {"mythic rare": "mythic", "basic land": "common"}


def build_face(name: str, type_line: str, cost: str, text: str, **more: object) -> RawCard:
    """Return a face with its rules text tidied, and with those of `more` that are not blank."""
    face = {"name": name, "type_line": type_line, "mana_cost": cost}
    face["oracle_text"] = tidy_rules(text, name, is_planeswalker="Planeswalker" in type_line)
    if "Land" in type_line and not (cost or more.get("colors")):
        more["colors"] = []  # or a back would take its front's
    return face | {key: value for key, value in more.items() if value not in (None, "")}


def split_joined_face(
    name: str, type_line: str, cost: str, text: str, **more: Any
) -> list[RawCard]:
    """Return the faces of an entry named `A // B` whose fields are joined too; else its one face.

    The fields in `more` go to the front. Text with no line of dashes in it goes there too.
    """
    names = [part.strip() for part in name.split("//", MAX_FACES - 1)]
    if len(names) == 1:
        return [build_face(name, type_line, cost, text, **more)]
    cuts = len(names) - 1
    types, costs = type_line.split("//", cuts), cost.split("//", cuts)
    texts = FACE_DIVIDER.split(text, cuts)
    if len(texts) == 1:
        texts = text.split(" // ", cuts)
    more.pop("colors", None)  # they are those of both halves together
    faces = [
        build_face(
            each,
            types[min(at, len(types) - 1)].strip(),
            costs[at] if at < len(costs) else "",
            texts[at] if at < len(texts) else "",
            **({} if at else more),
        )
        for at, each in enumerate(names)
    ]
    if text.strip() and len(texts) < len(names):
        faces[0][DOUBTS] = ["has text that is not divided among its halves"]
    return faces


def join_faces(
    faces: list[RawCard], layout: str = "", *, is_token: bool = False, **printing: str
) -> RawCard:
    """Return the card that has these faces, inferring its layout if `layout` names none that fits.

    `printing` may give its `set`, `collector_number` and `rarity`.
    """
    doubts = [doubt for face in faces for doubt in face.get(DOUBTS, ())]
    types = faces[0]["type_line"].split()
    layout = layout.lower()
    if is_token or "Token" in types or layout.endswith("token"):
        layout = "token" if len(faces) == 1 else "double_faced_token"
    elif len(faces) > 1 and layout != "art_series":
        layout = _infer_two_face_layout(faces[0], faces[1], layout)
    elif layout not in _ONE_FACE_LAYOUTS:
        layout = _EXTRA_LAYOUTS.get(types[0], "normal") if types else "normal"
    if rarity := printing.get("rarity", "").lower():
        printing["rarity"] = _RARITIES.get(rarity, rarity)
    card = dict(faces[0])
    if len(faces) > 1:
        card = {
            key: " // ".join(face[key] for face in faces if face[key])
            for key in ("name", "type_line")
        }
        card["card_faces"] = faces
    return card | {"layout": layout, DOUBTS: doubts} | {k: v for k, v in printing.items() if v}


def _infer_two_face_layout(front: RawCard, back: RawCard, stated: str) -> str:
    """Return the layout of a card of several faces, by the one that is stated or else the faces."""
    if re.search("Adventure|Omen", back["type_line"]):
        return "adventure"
    # Some programs call every double-faced card "transform", so the faces decide that.
    if stated in _LAYOUTS and stated != "transform":
        return _LAYOUTS[stated]
    is_spell = all(re.search("Instant|Sorcery|Room", face["type_line"]) for face in (front, back))
    if is_spell and not stated:
        return "split"
    turns = re.search("transform|convert|daybound|disturb|craft", front["oracle_text"].lower())
    if not turns and (back["mana_cost"] or "Land" in back["type_line"]):
        return "modal_dfc"
    return "transform"


def read_colors(text: str) -> list[str] | None:
    """Return the colours that text gives as letters or as words, or None if it gives none."""
    words = re.findall("[a-z]+", text.lower())
    letters = "".join(word for word in words if not word.strip("wubrg")).upper()
    return [color for color, word in COLORS.items() if color in letters or word in words] or None
