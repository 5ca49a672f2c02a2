"""Chooses the name of a monster's attack from its card."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TypeVar
from zlib import crc32

from mtg_dungeon.model.card import Face
from mtg_dungeon.translate import attack_names

T = TypeVar("T")


def _index_by_word(table: Mapping[T, str]) -> dict[str, T]:
    """Invert a table of attacks and their words, and return the attack for each word."""
    return {word: attack for attack, words in table.items() for word in words.split()}


_WEAPONS, _BODIES = _index_by_word(attack_names.WEAPONS), _index_by_word(attack_names.BODIES)
_TRADES, _PEOPLES = _index_by_word(attack_names.TRADES), _index_by_word(attack_names.PEOPLES)
_UPRIGHT = frozenset(attack_names.UPRIGHT.split())
_DEAD = frozenset(attack_names.DEAD.split())
_UNARMED_TRADES = frozenset(attack_names.UNARMED_TRADES.split())


def choose_attack(face: Face) -> str:
    """Return the name of a monster's attack, such as "Bite", from its types, name and flavour."""
    body, bow, arms = _find_attacks_by_type((*face.subtypes, *face.types))
    calling = arms[crc32(face.name.encode(errors="replace")) % len(arms)] if arms else None
    return (
        body
        or find_weapon(face.name)
        or bow
        or _find_carried_weapon(face.flavor_text)
        or calling
        or _look_up_first(_BODIES, _split_words(face.name))
        or "Strike"
    )


@lru_cache(maxsize=4096)
def _find_attacks_by_type(types: tuple[str, ...]) -> tuple[str | None, str | None, tuple[str, ...]]:
    """Return the attacks that types suggest: of the body, of an archer, and of a trade or people.

    Each is None or empty if the types suggest none.
    """
    kinds = _split_words(" ".join(types))
    trades = [kind for kind in kinds if kind in _TRADES]
    if _DEAD.intersection(kinds):
        trades = [trade for trade in trades if trade not in _UNARMED_TRADES]
    bodies = (kind for kind in kinds if not (trades and kind in _UPRIGHT))
    # A Zombie Dragon bites as a dragon does.
    body = _look_up_first(_BODIES, sorted(bodies, key=lambda kind: kind == "zombie"))
    arms = _look_up_first(_TRADES, trades) or _look_up_first(_PEOPLES, kinds)
    return body, "Bow" if "archer" in kinds else None, arms or ()


def find_weapon(name: str) -> str | None:
    """Return the weapon that a name speaks of, even as the end of "Shadowspear", or None."""
    words = _split_words(name)[::-1]
    endings = (word[cut:] for word in words for cut in range(3, len(word) - 4))
    return _look_up_first(_WEAPONS, words) or _look_up_first(_WEAPONS, endings)


@lru_cache(maxsize=256)
def is_ranged_attack(attack: str | None) -> bool:
    """Return whether an attack's name is that of a ranged weapon."""
    return attack is not None and find_weapon(attack) in attack_names.RANGED


def _find_carried_weapon(flavor: str) -> str | None:
    """Return the weapon that flavour text says someone owns, as in "her sword", or None."""
    # Only a weapon that someone owns: "no sword can stop her" arms nobody.
    return _look_up_first(_WEAPONS, re.findall(r"\b(?:my|his|her|its) (\w+)", flavor.lower()))


def _split_words(text: str) -> list[str]:
    """Return the words of a text in lower case, without digits or punctuation."""
    return re.findall(r"[^\W\d]+", text.lower())


def _look_up_first(table: Mapping[str, T], words: Iterable[str]) -> T | None:
    """Return the table's value for the first of the words that it has, or None."""
    return next(filter(None, map(table.get, words)), None)
