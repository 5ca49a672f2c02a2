"""Cockatrice's card databases, versions 3 and 4, in which a back face is a card of its own."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element
from xml.parsers.expat import ErrorString

from defusedxml.ElementTree import ParseError, fromstring

from mtg_dungeon.cards.sets.faces import (
    DOUBTS,
    FACE_DIVIDER,
    RawCard,
    build_face,
    join_faces,
    read_colors,
    split_joined_face,
)
from mtg_dungeon.cards.sets.fields import list_unread_fields
from mtg_dungeon.cards.sets.limits import check_part_count
from mtg_dungeon.errors import CardFileError

_READ_TAGS = tuple("type maintype manacost text pt tablerow token cipt upsidedown".split())
_LINK_TAGS = ("related", "reverse-related")
_BARE_AMPERSAND = re.compile(r"&(?=\s)")
_OTHER_FACE_NOTE = re.compile(r"\n-{3,}\s{1,9}\(?(?:Transforms (?:into|from)|Front|Back)\b.*$")
# A second face within the text: its name and cost, its type line, then its rules.
_INNER_FACE = re.compile(
    r"(.{1,200}?) ((?:\{[^{}]{1,5}\}){1,20}|[\dXWUBRGC/]{1,20})\n"
    r"((?:\w+ )?(?:Instant|Sorcery).*)\n((?s:.*))"
)


class _DatabaseCard(NamedTuple):
    """One `<card>` element, read."""

    faces: list[RawCard]
    tags: dict[str, str]  # the text of each of its tags
    links: list[tuple[str, bool]]  # the name of each related card, and whether it is attached
    printing: dict[str, str]

    @property
    def is_token(self) -> bool:
        """Whether it is marked as a token, or has that type."""
        marked = self.tags.get("token", "").lower() in ("1", "true")
        return marked or "Token" in self.faces[0]["type_line"]


def read_cockatrice(text: str) -> Iterator[RawCard]:
    """Yield a database's cards. Raises `CardFileError` if the XML is damaged, unsafe or a deck."""
    root = _parse_xml(text)
    if _tag_of(root) == "cockatrice_deck":
        raise CardFileError("it is a Cockatrice deck, and not a card database")
    cards = [_read_card(element) for element in root.iter() if _tag_of(element) == "card"]
    backs = _pair_faces(cards)
    joined = set(backs.values())
    for at, card in enumerate(cards):
        if at in joined:
            continue
        faces, layout = card.faces, card.tags.get("layout", "").replace("normal", "")
        if at in backs:
            faces, layout = faces + cards[backs[at]].faces, layout or "transform"
        yield join_faces(faces, layout, is_token=card.is_token, **card.printing)


def _parse_xml(text: str) -> Element:
    """Return the root of an XML document. Raises `CardFileError` if it is damaged or unsafe."""
    check_part_count(max(text.count("<"), text.count("=")))
    if "<!ENTITY" in text or "<!ATTLIST" in text:
        raise CardFileError("it declares XML entities or attributes, which are not read")
    body = text.lstrip()
    try:
        root: Element = fromstring(_BARE_AMPERSAND.sub("&amp;", body))
    except ParseError as error:
        line = error.position[0] + text.count("\n", 0, len(text) - len(body))
        raise CardFileError(f"line {line}: not valid XML ({ErrorString(error.code)})") from error
    return root


def _tag_of(element: Element) -> str:
    """Return an element's tag in lower case, without its namespace."""
    return element.tag.rpartition("}")[2].lower()


def _read_card(element: Element) -> _DatabaseCard:
    """Read a `<card>`, whose fields are its children in version 3 and mostly in `<prop>` in 4."""
    children = [
        field for child in element for field in (child if _tag_of(child) == "prop" else [child])
    ]
    tags: dict[str, str] = {}
    links, colors = [], []
    printing: dict[str, str] = {}
    for child in children:
        tag = _tag_of(child)
        # Markup within a field is one level deep; a deeper walk could visit nested cards again.
        parts = [child.text, *(part for inner in child for part in (inner.text, inner.tail))]
        text = " ".join(filter(None, parts)).strip()
        if tag in _LINK_TAGS:
            links.append((text, "attach" in child.attrib))
        elif tag in ("color", "colors"):
            colors.append(text)
        elif tag == "set":
            number, rarity = child.get("num", ""), child.get("rarity", "")
            printing = printing or {"set": text, "collector_number": number, "rarity": rarity}
        # Spoiler files give a loyalty of "None" to cards that have none.
        elif text not in ("", "None") and not tag.startswith("format-"):
            tags.setdefault(tag, text)
    return _DatabaseCard(_read_faces(tags, " ".join(colors)), tags, links, printing)


def _read_faces(tags: dict[str, str], colors: str) -> list[RawCard]:
    """Return the faces that one card's tags describe: two for a split card or an adventure."""
    text, cost = _OTHER_FACE_NOTE.sub("", tags.get("text", "")), tags.get("manacost", "")
    name, type_line = tags.get("name", ""), tags.get("type") or tags.get("maintype", "")
    inner = []
    above, *below = FACE_DIVIDER.split(text, 1)
    if below and (found := _INNER_FACE.fullmatch(below[0].strip())):
        inner = [build_face(found[1], found[3], found[2], found[4])]
        name, type_line, cost = (s.partition("//")[0].strip() for s in (name, type_line, cost))
        text = above
    power, _, toughness = tags.get("pt", "").split("//")[0].partition("/")
    faces = split_joined_face(
        name,
        type_line,
        cost,
        text,
        power=power.strip(),
        toughness=toughness.strip(),
        loyalty=tags.get("loyalty"),
        defense=tags.get("defense"),
        colors=None if cost else read_colors(colors),
    )
    if not (cost and text):
        faces[0].setdefault(DOUBTS, []).extend(list_unread_fields(tags, _READ_TAGS))
    return faces + inner


def _pair_faces(cards: list[_DatabaseCard]) -> dict[int, int]:
    """Return the position of the back face of each card that has one, by that card's position."""
    positions = {(card.tags.get("name"), card.is_token): at for at, card in enumerate(cards)}
    backs: dict[int, int] = {}
    paired: set[int] = set()
    for at, card in enumerate(cards):
        for name, is_attached in card.links:
            other = positions.get((name, card.is_token), at)
            if other == at or paired & {at, other}:
                continue
            front, back = sorted((at, other), key=lambda each: _rank_as_back(cards[each]))
            if _is_pair(cards[front], cards[back], is_attached):
                backs[front] = back
                paired |= {front, back}
    return backs


def _rank_as_back(card: _DatabaseCard) -> tuple[bool, bool]:
    """Return a key that sorts the likelier front first: by stated side, then by having a cost."""
    return card.tags.get("side") == "back", not card.faces[0]["mana_cost"]


def _is_pair(front: _DatabaseCard, back: _DatabaseCard, is_attached: bool) -> bool:
    """Return whether two related cards are the faces of one."""
    layout = front.tags.get("layout", "")
    if layout == "meld" or front.tags.get("side") == "back":
        return False
    if back.tags.get("side") == "back":
        return is_attached or layout not in ("", "normal")
    # Version 3 states no sides, and older files do not attach a back to its front.
    turns = re.search("transform|flip", front.faces[0]["oracle_text"].lower())
    return is_attached or (bool(turns) and not back.faces[0]["mana_cost"])
