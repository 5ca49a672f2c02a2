"""Splits rules text into words, and scans those that patterns cannot spell, such as numbers.

Each scan returns its matches at position `at`, or an empty list.
"""

import re
from itertools import pairwise

from mtg_dungeon.english import NUMBERS
from mtg_dungeon.translate.parsing.engine import Matches, Parser, Scan
from mtg_dungeon.translate.parsing.tree import Boost, GrantedAbility
from mtg_dungeon.translate.phrasebook.vocabulary import NOT_MARKS

_WORD = re.compile(
    r'"[^"]*"|(?:\{[^}]+\})+|[+-]?[\dX*]+/[+-]?[\dX*]+|and/or|\'s\b|[+-][\dX]+\b'
    r"|\d{1,3}(?:,\d{3})+\b|\w+(?:-\w+|'(?!s\b)\w+)*|\S"
)
_PLURAL_OWNER = re.compile(r"(?<=s)'(?= )")
_NUMBERS = {word: number for number, word in enumerate(NUMBERS)} | {"thirty": 30, "fifty": 50}


def split_words(text: str) -> list[str]:
    """Split rules text into a list of words, symbols and punctuation marks.

    A quoted ability is one word. The full stop inside it also ends the outer sentence.
    """
    cut = _WORD.findall(_PLURAL_OWNER.sub("'s", text))
    words = []
    for word, following in pairwise([*cut, "End"]):  # the last word is as if before a capital
        words.append(word)
        if word.endswith(('."', ".'\"")) and following[0].isupper():
            words.append(".")
    return words


def _scan_number(parser: Parser, at: int) -> Matches:
    """Match a whole number in digits or as a word, and give it as an int."""
    word = parser.words[at].replace(",", "")
    value = int(word) if word.isdecimal() and len(word) < 8 else _NUMBERS.get(word)
    return [] if value is None else [(at + 1, value)]


def _scan_mana(parser: Parser, at: int) -> Matches:
    """Match a run of mana symbols such as `{2}{G}`, and give it as printed."""
    word = parser.printed[at]
    is_mana = word[0] == "{" and not any(s in word for s in ("{T}", "{Q}", "{E}", "{TK}", "{P}"))
    return [(at + 1, word)] if is_mana and len(word) > 2 else []


def _scan_energy(parser: Parser, at: int) -> Matches:
    """Match a run of energy symbols, `{E}`, and give how many there are."""
    word = parser.printed[at]
    return [] if word.replace("{E}", "") else [(at + 1, word.count("{E}"))]


def _scan_tickets(parser: Parser, at: int) -> Matches:
    """Match a run of ticket symbols, `{TK}`, and give how many there are."""
    word = parser.printed[at]
    return [] if word.replace("{TK}", "") else [(at + 1, word.count("{TK}"))]


def _scan_boost(parser: Parser, at: int) -> Matches:
    """Match a signed change of power and toughness such as `+2/-1`, and give it as a `Boost`."""
    word = parser.printed[at]
    power, slash, toughness = word.partition("/")
    signed = slash and power[:1] in "+-" and toughness[:1] in "+-" and power and toughness
    return [(at + 1, Boost(power, toughness))] if signed and "*" not in word else []


def _scan_body(parser: Parser, at: int) -> Matches:
    """Match an unsigned power and toughness such as `2/2` or `X/X`, and give it as a `Boost`."""
    power, _, toughness = parser.printed[at].partition("/")
    plain = all(part.isdecimal() or part in ("X", "*") for part in (power, toughness))
    return [(at + 1, Boost(power, toughness))] if plain else []


def _scan_quote(parser: Parser, at: int) -> Matches:
    """Match a quoted ability, and give its text with any inner single quotes made double."""
    word = parser.printed[at]
    if len(word) < 3 or word[0] != '"':
        return []
    text = re.sub(r"(?<![\w~])'|(?<=[.,])'", '"', word[1:-1].rstrip(","))
    return [(at + 1, GrantedAbility(text))]


def _scan_counter_name(parser: Parser, at: int) -> Matches:
    """Match a word that can name a counter with no rule of its own, and give the word."""
    word = parser.words[at]
    is_name = word.isalpha() and word not in NOT_MARKS and word not in _NUMBERS
    return [(at + 1, word)] if is_name else []


def _scan_proper_name(parser: Parser, at: int) -> Matches:
    """Match a proper name, ending at each of its capitalised words, and give it as printed."""
    found, end = [], at
    while (word := parser.printed[end])[:1].isupper() or (
        end > at and word in ("of", "the", "'s", "to", "in", ",")
    ):
        end += 1
        if word[0].isupper():
            found.append(
                (end, " ".join(parser.printed[at:end]).replace(" '", "'").replace(" ,", ","))
            )
    return found


def _scan_rest_of_sentence(parser: Parser, at: int) -> Matches:
    """Match all words to the end of the sentence, for rules that mean nothing at the table."""
    end = at
    while parser.words[end] not in (".", ""):
        end += 1
    return [(end, " ".join(parser.printed[at:end]))]


SCANS: dict[str, Scan] = {
    "number": _scan_number,
    "mana": _scan_mana,
    "energy": _scan_energy,
    "tickets": _scan_tickets,
    "boost": _scan_boost,
    "body": _scan_body,
    "quote": _scan_quote,
    "mark": _scan_counter_name,
    "title": _scan_proper_name,
    "rest": _scan_rest_of_sentence,
}
