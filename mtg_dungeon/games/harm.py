"""What an ability does to the party, read back from the words that translate/wording gives it."""

import re
from functools import lru_cache
from typing import NamedTuple

from mtg_dungeon.english import NUMBERS
from mtg_dungeon.model.dice import DICE_PATTERN, mean_roll

COUNTED_DAMAGE = 3  # what "X" and "equal to the number of" are taken to be
COUNTED_SUMMONS = 2

_AMOUNT = rf"(?:\d+\+)*(?:{DICE_PATTERN}|\d+)"
# A phrase such as `takes 2d6 fire damage`. The amount is its one group, so that tuning can write
# another in its place.
DAMAGE_PHRASE = re.compile(
    rf"\b(?:takes?|deals?|shares?|loses?|for) (?:({_AMOUNT}) |X |that m\w+ )?"
    r"(?!no |half |their )(?:[a-z]+ )?(?:damage|hit points?)\b(?! step)"
)
# Maiming, a summons (whose group is what comes), or a foe's own damage die turned on someone.
_EVENT = re.compile(r" (?:is|are) maimed| summons? ([^.,]+)|their damage die to")
_CLAUSE_BREAK = re.compile(r"[.,:;“] ?")
_CHOICE_LABEL = re.compile(r"(?<=[.:] )\((?:\d|[A-Z][a-z]+)\) ")
_SEVERAL_VICTIMS = re.compile(r"\b(?:each|all|foes)\b")
_EVERY_FOE = re.compile(r"\b(?:[Aa]ll|[Ee]ach) [^.:;,]*\bfoes?\b[^.:;)]*$")
_STOPPING_WORDS = (
    "charmed",
    "phased out",
    "entangled",
    "hurled out",
    "cannot attack",
    "neither attack",
)


class Harm(NamedTuple):
    """What one use of an ability does to the party, if every save fails."""

    damage: float = 0  # to one foe
    spread: float = 0  # to each foe
    maims: int = 0  # 1 for a foe, and 2 for each foe
    summons: tuple[tuple[int, str], ...] = ()  # how many, and the words that name them
    stops: bool = False  # it can take a character out of the fight for a while

    @property
    def is_harmful(self) -> bool:
        """Whether it does anything at all to the party."""
        return self != Harm()


@lru_cache(maxsize=4096)  # balancing weighs the same abilities many times over
def read_harm(text: str) -> Harm:
    """Read from an ability's text what it does to the party, taking the worst of any choices."""
    if not any(sign in text for sign in ("DC ", "summon", "victim", "Whoever")):
        return Harm()
    choices = map(_read_choice, _CHOICE_LABEL.split(text))
    return max(choices, key=lambda h: (h.damage + 2 * h.spread, h.maims, h.summons, h.stops))


def is_on_foes(text: str, phrase: re.Match[str]) -> bool:
    """Return whether a damage phrase found in the text falls on the monster's foes.

    The sign of that is a save, which only they are given.
    """
    subject = _find_subject(text, phrase.start())
    if subject.startswith(("when", "if", "while")) or "can fly" in subject:
        return False
    rest = text[phrase.end() :].partition(".")[0]
    is_saved = "halves" in rest or rest.startswith((" (DC", " (the same", " and"))
    return "victim" in subject or "whoever" in subject or (is_saved and "(" in rest)


def _read_choice(text: str) -> Harm:
    """Read the harm in a text that offers no choices."""
    damage = spread = 0.0
    maims, summons = 0, []
    for phrase in DAMAGE_PHRASE.finditer(text):
        if is_on_foes(text, phrase) and not text[phrase.end() :].partition(".")[0].endswith(
            "instead"
        ):
            points = mean_roll(phrase[1]) if phrase[1] else COUNTED_DAMAGE
            if _SEVERAL_VICTIMS.search(_find_victims(text, phrase)) and not phrase[0].startswith(
                "share"
            ):
                spread += points
            else:
                damage += points
    for event in _EVENT.finditer(text):
        subject = _find_subject(text, event.start())
        if event[1]:
            if not subject.endswith(("foe", "foes", "owner", "victim")):
                summons.append((_count_summoned(event[1]), event[1]))
        elif "maimed" not in event[0]:
            damage += COUNTED_DAMAGE
        elif "DC " in text:
            maims = max(maims, 2 if _EVERY_FOE.search(text, 0, event.start()) else 1)
    stops = "DC " in text and any(word in text for word in _STOPPING_WORDS)
    return Harm(damage, spread, maims, tuple(summons), stops)


def _find_victims(text: str, phrase: re.Match[str]) -> str:
    """Return the words that say who suffers a damage phrase.

    Those who take damage come before the verb, and those who are dealt it after.
    """
    if not phrase[0].startswith("deal"):
        return _find_subject(text, phrase.start())
    return _CLAUSE_BREAK.split(text[phrase.end() :])[0].rpartition(" to ")[2]


def _find_subject(text: str, verb_start: int) -> str:
    """Return the words from the start of a verb's clause up to the verb, in lower case."""
    return _CLAUSE_BREAK.split(text[:verb_start])[-1].lower()


def _count_summoned(words: str) -> int:
    """Return how many creatures a phrase such as `two Goblins` stands for."""
    first = words.split()[0]
    if first in ("a", "an"):
        return 1
    if first.isdecimal() or first in NUMBERS:
        return int(first) if first.isdecimal() else NUMBERS.index(first)
    return COUNTED_SUMMONS if first == "X" or " equal to " in words or first == "that" else 1
