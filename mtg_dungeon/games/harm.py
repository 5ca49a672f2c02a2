"""What an ability does to the party, read back from the words that translate/wording gives it."""

import re
from functools import lru_cache
from typing import NamedTuple

from mtg_dungeon.english import NUMBERS
from mtg_dungeon.model.dice import mean_roll

COUNTED_DAMAGE = 3  # what "X" and "equal to the number of" are taken to be
COUNTED_SUMMONS = 2

# The amount is its one group, so that tuning can write another in its place.
HURT = re.compile(
    r"\b(?:takes?|deals?|shares?|loses?|for) (?:(\d+(?:[d+]\d+)*) |X |that m\w+ )?"
    r"(?!no |half |their )(?:[a-z]+ )?(?:damage|hit points?)\b(?! step)"
)
_EVENT = re.compile(r" (?:is|are) maimed| summons? ([^.,]+)|their damage die to")
_BREAK = re.compile(r"[.,:;“] ?")
_MODE = re.compile(r"(?<=[.:] )\((?:\d|[A-Z][a-z]+)\) ")
_MANY = re.compile(r"\b(?:each|all|foes)\b")
_EVERYONE = re.compile(r"\b(?:[Aa]ll|[Ee]ach) [^.:;,]*\bfoes?\b[^.:;)]*$")
_STOPS = ("charmed", "phased out", "entangled", "hurled out", "cannot attack", "neither attack")


class Harm(NamedTuple):
    damage: float = 0  # to one foe
    spread: float = 0  # to each foe
    maims: int = 0  # 1 for a foe, and 2 for each foe
    summons: tuple[tuple[int, str], ...] = ()  # how many, and the words that name them
    stops: bool = False  # it can take a character out of the fight for a while


@lru_cache(maxsize=4096)
def harm_in(text: str) -> Harm:
    """Of several choices, the worst counts."""
    if not any(sign in text for sign in ("DC ", "summon", "victim", "Whoever")):
        return Harm()
    choices = map(_harm, _MODE.split(text))
    return max(choices, key=lambda h: (h.damage + 2 * h.spread, h.maims, h.summons, h.stops))


def on_foes(text: str, hurt: re.Match[str]) -> bool:
    """Whether a match of `HURT` falls on the other side. Only that side is given a save."""
    subject = _subject(text, hurt.start())
    if subject.startswith(("when", "if", "while")) or "can fly" in subject:
        return False
    rest = text[hurt.end() :].partition(".")[0]
    is_saved = "halves" in rest or rest.startswith((" (DC", " (the same", " and"))
    return "victim" in subject or "whoever" in subject or (is_saved and "(" in rest)


def _harm(text: str) -> Harm:
    damage = spread = 0.0
    maims, summons = 0, []
    for hurt in HURT.finditer(text):
        if on_foes(text, hurt) and not text[hurt.end() :].partition(".")[0].endswith("instead"):
            points = mean_roll(hurt[1]) if hurt[1] else COUNTED_DAMAGE
            if _MANY.search(_victims(text, hurt)) and not hurt[0].startswith("share"):
                spread += points
            else:
                damage += points
    for event in _EVENT.finditer(text):
        subject = _subject(text, event.start())
        if event[1]:
            if not subject.endswith(("foe", "foes", "owner", "victim")):
                summons.append((_count(event[1]), event[1]))
        elif "maimed" not in event[0]:
            damage += COUNTED_DAMAGE
        elif "DC " in text:
            maims = max(maims, 1 + bool(_EVERYONE.search(text, 0, event.start())))
    stops = "DC " in text and any(word in text for word in _STOPS)
    return Harm(damage, spread, maims, tuple(summons), stops)


def _victims(text: str, hurt: re.Match[str]) -> str:
    """Those who take damage come before the verb, and those who are dealt it after."""
    if not hurt[0].startswith("deal"):
        return _subject(text, hurt.start())
    return _BREAK.split(text[hurt.end() :])[0].rpartition(" to ")[2]


def _subject(text: str, verb: int) -> str:
    return _BREAK.split(text[:verb])[-1].lower()


def _count(words: str) -> int:
    first = words.split()[0]
    if first in ("a", "an"):
        return 1
    if first.isdecimal() or first in NUMBERS:
        return int(first) if first.isdecimal() else NUMBERS.index(first)
    return COUNTED_SUMMONS if first == "X" or " equal to " in words or first == "that" else 1
