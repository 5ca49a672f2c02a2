"""The last pass over an ability's text, which works out arithmetic and mends clumsy joins."""

import re
from functools import lru_cache

from mtg_dungeon.english import capital, spelled
from mtg_dungeon.translate.parsing.tree import UnreadableText
from mtg_dungeon.translate.phrasebook.polish import (
    AMBIGUITIES,
    CURSE_RULE_REWRITES,
    RULE_REWRITES,
    WORDING_REWRITES,
)

_X = re.compile(r"\bX\b")
_WHERE_X = re.compile(r", where X is [^.;(“”]*(?=[.;])")
_FIXED_X = re.compile(r", where X is ([2-9])(?=\.| \()")
_COUNTING_X = re.compile(r"(?<![+-])\bX(?= (?!hit point|plus|minus|\w* ?damage)\w)")
_AGAIN_INSTEAD = re.compile(
    r"(?:^|(?<=\. ))([^.]+)\. If [^,.]+, (?:instead )?([^.]+?)(?: instead)?\."
)
# Words in which two tellings of one outcome may differ.
_INCIDENTAL = re.compile(r"\b(?:that|an?|fallen) | \((?:dc|the same)[^)]*\)")
_LATE_CONDITION = re.compile(r"^(It|The bearer) ([^“]*“[^“”]*)”, while ((?:(?!that )[^,“])*)\.$")
_BONUS_TWICE = re.compile(r"((?:gets?|with) [+-]\d[^.“(]*?),? twice over")
_SUM = re.compile(r"(?<![\w+-])(\d+) plus (the round number plus )?(\d+)\b(?! \w)")


@lru_cache(maxsize=8192)  # many cards come to the same text
def polish_text(text: str, is_curse: bool) -> str:
    """Return an ability's text with its constants worked out and the rewrites applied.

    Raises `Unreadable` if the result is ambiguous.
    """
    if is_curse:
        for rewrite in CURSE_RULE_REWRITES:
            text = rewrite.apply(text)
    text = _simplify(text)
    for rewrite in (*RULE_REWRITES, *WORDING_REWRITES):
        if rewrite.hint in text:  # nearly all fail this, so it spares a hundred calls a text
            text = rewrite.apply(text)
    if any(ambiguity.is_in(text) for ambiguity in AMBIGUITIES):
        raise UnreadableText("a pronoun that could mean two things")
    return text


def _simplify(text: str) -> str:
    """Return the text with its arithmetic done, idle words cut and a late condition put first."""
    if ", where X" in text:
        text = _resolve_x(text)
    if "twice over" in text:
        text = _BONUS_TWICE.sub(_double_bonus, text)
    if "0 plus " in text or " plus the round" in text:
        text = _SUM.sub(_add_constants, text)
    if text.startswith("Then "):  # what came before it has no effect at the table
        text = capital(text.removeprefix("Then "))
    if " instead" in text:
        text = _AGAIN_INSTEAD.sub(_drop_repeated_outcome, text)
    if "”, while " in text:
        text = _LATE_CONDITION.sub(_put_condition_first, text)
    return text


def _resolve_x(text: str) -> str:
    """Return the text without "where X is", if X is never used or its number can be written in."""
    if len(_X.findall(text)) == 1:  # the table's wording had no use for it
        return _WHERE_X.sub("", text)
    fixed = _FIXED_X.search(text)
    if not fixed or "“" in text:  # a quoted ability may have an X of its own
        return text
    text = text.replace(fixed[0], "")
    text = _COUNTING_X.sub(spelled(int(fixed[1])), text)
    return re.sub(r"(?:^|(?<=\. ))[a-z]", lambda first: first[0].upper(), _X.sub(fixed[1], text))


def _double_bonus(found: re.Match[str]) -> str:
    """Return a bonus that is given "twice over" as one bonus, with each of its numbers doubled."""
    doubled = re.sub(r"(?<=[+-])\d+", lambda number: str(2 * int(number[0])), found[1])
    return re.sub(r"damage step\b", "damage steps", doubled)


def _add_constants(found: re.Match[str]) -> str:
    """Return a sum with its two numbers added, after the round number if that is a term."""
    first, round_number, second = found.groups("")
    return f"{round_number}{int(first) + int(second)}"


def _drop_repeated_outcome(found: re.Match[str]) -> str:
    """Return "A. If so, B instead." as "A." if A and B say the same, and otherwise unchanged.

    Two outcomes that differ on the card may be one at the table.
    """
    first, second = (_INCIDENTAL.sub("", outcome.lower()) for outcome in found.groups())
    return f"{found[1]}." if first == second and "instead" in found[0] else found[0]


def _put_condition_first(found: re.Match[str]) -> str:
    """Return the grant of a quoted ability with its "while" moved from the end to the front."""
    subject, grant, condition = found.groups()
    return f"While {condition}, {subject.lower()} {grant}.”"
