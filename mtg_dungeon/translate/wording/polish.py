"""The last pass over an ability's text: arithmetic worked out, and clumsy joins mended."""

import re
from functools import lru_cache

from mtg_dungeon.english import capital, spelled
from mtg_dungeon.translate.parsing.tree import Unreadable
from mtg_dungeon.translate.phrasebook.polish import AMBIGUOUS_OUTPUT, POLISH

_X = re.compile(r"\bX\b")
_WHERE_X = re.compile(r", where X is [^.;(“”]*(?=[.;])")
_FIXED_X = re.compile(r", where X is ([2-9])(?=\.| \()")
_COUNTING_X = re.compile(r"(?<![+-])\bX(?= (?!hit point|plus|minus|\w* ?damage)\w)")
_AGAIN_INSTEAD = re.compile(
    r"(?:^|(?<=\. ))([^.]+)\. If [^,.]+, (?:instead )?([^.]+?)(?: instead)?\."
)
_SPECIFIC = re.compile(r"\b(?:that|an?|fallen) | \((?:dc|the same)[^)]*\)")
_LATE_CONDITION = re.compile(r"^(It|The bearer) ([^“]*“[^“”]*)”, while ((?:(?!that )[^,“])*)\.$")
_TWICE = re.compile(r"((?:gets?|with) [+-]\d[^.“(]*?),? twice over")
_SUM = re.compile(r"(?<![\w+-])(\d+) plus (the round number plus )?(\d+)\b(?! \w)")


@lru_cache(maxsize=8192)  # many cards come to the same text
def polished(text: str, is_curse: bool) -> str:
    if is_curse:  # it is cast in the course of a fight
        text = text.replace("s a fight begins", "s it is cast")
    if ", where X" in text:
        text = _without_x(text)
    if "twice over" in text:
        text = _TWICE.sub(_doubled, text)
    if "0 plus " in text or " plus the round" in text:
        text = _SUM.sub(lambda found: f"{found[2] or ''}{int(found[1]) + int(found[3])}", text)
    if text.startswith("Then "):  # what came before it has no effect at the table
        text = capital(text.removeprefix("Then "))
    if " instead" in text:
        text = _AGAIN_INSTEAD.sub(_once, text)
    if "”, while " in text:
        text = _LATE_CONDITION.sub(_condition_first, text)
    for hint, pattern, better in POLISH:
        if hint in text:
            text = re.sub(pattern, better, text)
    for hint, pattern in AMBIGUOUS_OUTPUT:
        if hint in text and re.search(pattern, text):
            raise Unreadable("a pronoun that could mean two things")
    return text


def _without_x(text: str) -> str:
    if len(_X.findall(text)) == 1:  # the table's wording had no use for it
        return _WHERE_X.sub("", text)
    fixed = _FIXED_X.search(text)
    if not fixed or "“" in text:
        return text
    text = text.replace(fixed[0], "")
    text = _COUNTING_X.sub(spelled(int(fixed[1])), text)
    return re.sub(r"(?:^|(?<=\. ))[a-z]", lambda first: first[0].upper(), _X.sub(fixed[1], text))


def _once(found: re.Match[str]) -> str:
    """Two outcomes that differ on the card may be one at the table."""
    first, second = (_SPECIFIC.sub("", found[part].lower()) for part in (1, 2))
    return f"{found[1]}." if first == second and "instead" in found[0] else found[0]


def _condition_first(found: re.Match[str]) -> str:
    return f"While {found[3]}, {found[1].lower()} {found[2]}.”"


def _doubled(bonus: re.Match[str]) -> str:
    twice = re.sub(r"(?<=[+-])\d+", lambda number: str(2 * int(number[0])), bonus[1])
    return re.sub(r"damage step\b", "damage steps", twice)
