"""Naming a monster's attack from its card."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from mtg_dungeon.model.card import Face
from mtg_dungeon.translate import attack_names as tables


def _by_word(table: Mapping[str, str]) -> dict[str, str]:
    return {word: attack for attack, words in table.items() for word in words.split()}


_WEAPONS, _BODIES = _by_word(tables.WEAPONS), _by_word(tables.BODIES)
_TRADES, _PEOPLES = _by_word(tables.TRADES), _by_word(tables.PEOPLES)
_UPRIGHT = frozenset(tables.UPRIGHT.split())


def attack_of(face: Face) -> str:
    body, bow, calling = _by_kind((*face.subtypes, *face.types))
    return (
        body
        or weapon_in(face.name)
        or bow
        or _carried_in(face.flavor_text)
        or calling
        or _first(_BODIES, _words(face.name))
        or "Strike"
    )


@lru_cache(maxsize=4096)
def _by_kind(types: tuple[str, ...]) -> tuple[str | None, str | None, str | None]:
    """The attack of its body, a bow if it is an archer, and the attack of its trade or people."""
    kinds = _words(" ".join(types))
    trade = _first(_TRADES, kinds)
    body = _first(_BODIES, (k for k in kinds if not (trade and k in _UPRIGHT)))
    return body, "Bow" if "archer" in kinds else None, trade or _first(_PEOPLES, kinds)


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
    return next(filter(None, map(table.get, words)), None)
