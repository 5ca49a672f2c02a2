"""Chooses the name of a monster's attack from its card."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from mtg_dungeon.model.card import Face
from mtg_dungeon.translate import attack_names


def _index_by_word(table: Mapping[str, str]) -> dict[str, str]:
    """Invert a table of attacks and their words, and return the attack for each word."""
    return {word: attack for attack, words in table.items() for word in words.split()}


_WEAPONS, _BODIES = _index_by_word(attack_names.WEAPONS), _index_by_word(attack_names.BODIES)
_TRADES, _PEOPLES = _index_by_word(attack_names.TRADES), _index_by_word(attack_names.PEOPLES)
_UPRIGHT = frozenset(attack_names.UPRIGHT.split())


def choose_attack(face: Face) -> str:
    """Return the name of a monster's attack, such as "Bite", from its types, name and flavour."""
    body, bow, calling = _find_attacks_by_type((*face.subtypes, *face.types))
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
def _find_attacks_by_type(types: tuple[str, ...]) -> tuple[str | None, str | None, str | None]:
    """Return the attacks that types suggest: of the body, of an archer, and of a trade or people.

    Each is None if the types suggest none.
    """
    kinds = _split_words(" ".join(types))
    trade = _look_up_first(_TRADES, kinds)
    body = _look_up_first(_BODIES, (k for k in kinds if not (trade and k in _UPRIGHT)))
    return body, "Bow" if "archer" in kinds else None, trade or _look_up_first(_PEOPLES, kinds)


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


def _look_up_first(table: Mapping[str, str], words: Iterable[str]) -> str | None:
    """Return the table's value for the first of the words that it has, or None."""
    return next(filter(None, map(table.get, words)), None)
