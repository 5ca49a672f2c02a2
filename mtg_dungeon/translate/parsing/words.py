"""Cutting text into words, and reading the ones that are not in any pattern."""

import re

from mtg_dungeon.english import NUMBERS
from mtg_dungeon.translate.parsing.engine import Matches, Parse, Scan
from mtg_dungeon.translate.parsing.tree import Boost, Quote
from mtg_dungeon.translate.phrasebook.vocabulary import NOT_MARKS

_WORD = re.compile(
    r'"[^"]*"|(?:\{[^}]+\})+|[+-]?[\dX*]+/[+-]?[\dX*]+|and/or|\'s\b|[+-][\dX]+\b'
    r"|\d{1,3}(?:,\d{3})+\b|\w+(?:-\w+|'(?!s\b)\w+)*|\S"
)
_PLURAL_OWNER = re.compile(r"(?<=s)'(?= )")
_NUMBERS = {word: number for number, word in enumerate(NUMBERS)} | {"thirty": 30, "fifty": 50}


def cut_words(text: str) -> list[str]:
    """A quoted ability is one word. The full stop inside it also ends the outer sentence."""
    cut = _WORD.findall(_PLURAL_OWNER.sub("'s", text) if "s' " in text else text)
    if '"' not in text:
        return cut
    words = []
    for word, following in zip(cut, [*cut[1:], "End"], strict=True):
        words.append(word)
        if word.endswith(('."', ".'\"")) and following[0].isupper():
            words.append(".")
    return words


def number(parse: Parse, at: int) -> Matches:
    word = parse.words[at].replace(",", "")
    value = int(word) if word.isdecimal() and len(word) < 8 else _NUMBERS.get(word)
    return [] if value is None else [(at + 1, value)]


def mana(parse: Parse, at: int) -> Matches:
    word = parse.printed[at]
    is_mana = word[0] == "{" and not any(s in word for s in ("{T}", "{Q}", "{E}", "{TK}", "{P}"))
    return [(at + 1, word)] if is_mana and len(word) > 2 else []


def energy(parse: Parse, at: int) -> Matches:
    word = parse.printed[at]
    return [] if word.replace("{E}", "") else [(at + 1, word.count("{E}"))]


def tickets(parse: Parse, at: int) -> Matches:
    word = parse.printed[at]
    return [] if word.replace("{TK}", "") else [(at + 1, word.count("{TK}"))]


def boost(parse: Parse, at: int) -> Matches:
    word = parse.printed[at]
    power, slash, toughness = word.partition("/")
    signed = slash and power[:1] in "+-" and toughness[:1] in "+-" and power and toughness
    return [(at + 1, Boost(power, toughness))] if signed and "*" not in word else []


def body(parse: Parse, at: int) -> Matches:
    power, _, toughness = parse.printed[at].partition("/")
    plain = all(part.isdecimal() or part in ("X", "*") for part in (power, toughness))
    return [(at + 1, Boost(power, toughness))] if plain else []


def quote(parse: Parse, at: int) -> Matches:
    word = parse.printed[at]
    if len(word) < 3 or word[0] != '"':
        return []
    text = re.sub(r"(?<![\w~])'|(?<=[.,])'", '"', word[1:-1].rstrip(","))
    return [(at + 1, Quote(text))]


def mark(parse: Parse, at: int) -> Matches:
    """The name of a counter that has no rule of its own."""
    word = parse.words[at]
    is_name = word.isalpha() and word not in NOT_MARKS and word not in _NUMBERS
    return [(at + 1, word)] if is_name else []


def title(parse: Parse, at: int) -> Matches:
    """A proper name: capitalised words, and the small ones between them."""
    found, end = [], at
    while (word := parse.printed[end])[:1].isupper() or (
        end > at and word in ("of", "the", "'s", "to", "in", ",")
    ):
        end += 1
        if word[0].isupper():
            found.append(
                (end, " ".join(parse.printed[at:end]).replace(" '", "'").replace(" ,", ","))
            )
    return found


def rest(parse: Parse, at: int) -> Matches:
    """Everything to the end of the sentence, for rules that mean nothing at the table."""
    end = at
    while parse.words[end] not in (".", ""):
        end += 1
    return [(end, " ".join(parse.printed[at:end]))]


SCANS: dict[str, Scan] = {
    scan.__name__: scan
    for scan in (number, mana, energy, tickets, boost, body, quote, mark, title, rest)
}
