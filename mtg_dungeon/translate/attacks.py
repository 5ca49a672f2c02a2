"""Naming a monster's attack from its card."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from mtg_dungeon.cards.model import Face
from mtg_dungeon.data import attacks as tables


def _by_word(table: Mapping[str, str]) -> dict[str, str]:
    return {word: attack for attack, words in table.items() for word in words.split()}


_WEAPONS, _BODIES = _by_word(tables.WEAPONS), _by_word(tables.BODIES)
_TRADES, _PEOPLES = _by_word(tables.TRADES), _by_word(tables.PEOPLES)
_UPRIGHT = frozenset(tables.UPRIGHT.split())


def attack_of(face: Face) -> str:
    kinds = _words(" ".join((*face.subtypes, *face.types)))
    trade = _first(_TRADES, kinds)
    body = _first(_BODIES, (k for k in kinds if not (trade and k in _UPRIGHT)))
    return (
        body
        or weapon_in(face.name)
        or ("Bow" if "archer" in kinds else None)
        or _carried_in(face.flavor_text)
        or trade
        or _first(_PEOPLES, kinds)
        or _first(_BODIES, _words(face.name))
        or "Strike"
    )


def weapon_in(name: str) -> str | None:
    """The weapon that a name speaks of, even at the end of a word, as in Shadowspear."""
    words = _words(name)[::-1]
    endings = (word[cut:] for word in words for cut in range(3, len(word) - 4))
    return _first(_WEAPONS, words) or _first(_WEAPONS, endings)


@lru_cache(maxsize=256)
def shoots(attack: str | None) -> bool:
    return attack is not None and weapon_in(attack) in tables.RANGED


def _carried_in(flavor: str) -> str | None:
    # Only a weapon that someone owns: "no sword can stop her" arms nobody.
    return _first(_WEAPONS, re.findall(r"\b(?:my|his|her|its) (\w+)", flavor.lower()))


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d]+", text.lower())


def _first(table: Mapping[str, str], words: Iterable[str]) -> str | None:
    return next((table[word] for word in words if word in table), None)
