"""The spellings under which a card is found."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from enum import IntEnum
from typing import Any

_PLAIN_CHARACTERS = str.maketrans(
    {"æ": "ae", "œ": "oe", "’": "'", "‘": "'", "`": "'", "“": "'", "”": "'", '"': "'"}
    | dict.fromkeys("‐‑–—−", "-")
)
_SLASHES = re.compile(r" ?/+ ?")
_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")
_LATIN_ACCENTS = re.compile("[\u0300-\u036f]")


class NameRank(IntEnum):
    """Which of a card's names a name is. The lower wins when two cards share a name."""

    WHOLE = 0
    FRONT = 1
    BACK = 2
    NICKNAME = 3  # a flavour name, or a translation
    PREPARED = 4  # often another card's name: Emeritus of Conflict // Lightning Bolt


def spelling_of(name: str) -> str:
    """Return the name without its case, accents, kind of quote or style of slash."""
    text = name.casefold()
    if not text.isascii():
        text = _LATIN_ACCENTS.sub("", unicodedata.normalize("NFKD", text.replace("´", "'")))
    text = " ".join(text.translate(_PLAIN_CHARACTERS).split())
    return _SLASHES.sub("/", text) if "/" in text else text


def letters_of(spelled: str) -> str:
    """Return a spelling without spaces or punctuation, so that Wasteland equals Waste Land."""
    return _NOT_ALPHANUMERIC.sub("", spelled) or spelled


def split_face_names(name: str) -> list[str]:
    """Split a name at its slashes, however they are spaced, and return the distinct face names."""
    return list(dict.fromkeys(filter(None, map(str.strip, name.split("/"))))) or [name]


def names_of(record: Mapping[str, Any]) -> Iterator[tuple[str, NameRank]]:
    """Yield every name that a record answers to, with its rank."""
    faces = record.get("card_faces", ())
    yield record["name"], NameRank.WHOLE
    if faces:
        yield " // ".join(dict.fromkeys(face["name"] for face in faces)), NameRank.WHOLE
    later = NameRank.PREPARED if record.get("layout") == "prepare" else NameRank.BACK
    for position, face in enumerate(faces):
        yield face["name"], later if position else NameRank.FRONT
    for key in ("flavor_name", "printed_name"):
        nicknames = [holder[key] for holder in (record, *faces) if holder.get(key)]
        if len(nicknames) > 1:
            nicknames.append(" // ".join(nicknames))
        for nickname in nicknames:
            yield nickname, NameRank.NICKNAME
