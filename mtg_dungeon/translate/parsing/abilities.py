"""One line of rules text as abilities: keywords, or a cost, sentences and modes."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import Any, NamedTuple

from mtg_dungeon.translate.lines import RulesLine, without_label
from mtg_dungeon.translate.parsing.engine import Parse
from mtg_dungeon.translate.parsing.grammar import grammar
from mtg_dungeon.translate.parsing.literal_fallback import keep
from mtg_dungeon.translate.parsing.referents import Referents
from mtg_dungeon.translate.parsing.tree import NounPhrase, PhraseMatch, Unreadable
from mtg_dungeon.translate.parsing.words import cut_words
from mtg_dungeon.translate.phrasebook.reasons import INERT_LINES, REAL_WORLD

# Real abilities stay under 150 words, and matching is slow on very long runs.
LONGEST_ABILITY = 250

_LOYALTY = re.compile(r"[+-][\dX]+|0")
_MODE_HEAD = re.compile(r"((?:\{[^}]+\})+) — |(\d+(?:[—–-]\d+|\+| or \w+)?) [|—] ")
_BETWEEN_KEYWORDS = re.compile(r"[,;] (?![^(]*\))")


class Cost(NamedTuple):
    mana: str = ""
    loyalty: str = ""
    price: Any = None


class Mode(NamedTuple):
    sentences: tuple[Any, ...]
    label: str | None = None
    mana: str = ""
    roll: str = ""


class Parsed(NamedTuple):
    """An ability. One that is `inert` or `unread` has that reason and nothing else."""

    line: RulesLine
    source: str
    keyword: PhraseMatch | None = None
    cost: Cost | None = None
    sentences: tuple[Any, ...] = ()
    modes: tuple[Mode, ...] = ()
    enchants: NounPhrase | None = None
    inert: str | None = None
    unread: str | None = None


@lru_cache(maxsize=8192)  # "Flying" is on one card in ten, and staples are in every deck
def parse_line(line: RulesLine) -> Sequence[Parsed]:
    if inert := _inert_reason(line):
        return [Parsed(line, line.source, inert=inert)]
    try:
        words = _words_of(line.text)
        if words[:1] in (["Enchant"], ["enchant"]) and (
            bearer := Parse(grammar(), words).whole("kind", 1)
        ):
            return [Parsed(line, line.source, enchants=bearer)]
        return _keywords(line, words) or [_ability(line, words)]
    except Unreadable as error:
        if _is_beyond_the_game(line, str(error)):
            return [Parsed(line, line.source, inert="real world")]
        return [Parsed(line, line.source, unread=str(error))]


def _is_beyond_the_game(line: RulesLine, unread: str) -> bool:
    opening = line.text.partition(". ")[0]
    return not line.modes and any(cue in opening and cue in unread for cue in REAL_WORLD)


def _words_of(text: str) -> list[str]:
    words = cut_words(text.removesuffix("—"))
    if len(words) > LONGEST_ABILITY:
        raise Unreadable("a very long ability")
    return words


def _inert_reason(line: RulesLine) -> str | None:
    if not line.text:
        return "reminder"
    if line.gate and line.gate.value == "Companion":
        return "deck-building"
    for reason, hint, pattern in INERT_LINES:
        if hint in line.text and re.fullmatch(pattern, line.text):
            return reason
    return None


def _keywords(line: RulesLine, words: list[str]) -> list[Parsed]:
    if line.modes or not words or not grammar().can_open("keyword", words[0]):
        return []
    parse = Parse(grammar(), words)
    spans = _keyword_spans(parse, 0)
    if not spans:
        return []
    pieces = _BETWEEN_KEYWORDS.split(line.source)
    found = []
    for index, (start, end, keyword) in enumerate(spans):
        # The pieces are joined again where a keyword has commas of its own.
        count = len(pieces) if index == len(spans) - 1 else parse.words[start:end].count(",") + 1
        source = line.source if len(spans) == 1 else ", ".join(pieces[:count])
        pieces = pieces[count:]
        source = source if source and source in line.source else line.source
        found.append(Parsed(line, source, keyword=Referents().bind(keyword)))
    return found


def _keyword_spans(parse: Parse, at: int) -> list[tuple[int, int, PhraseMatch]] | None:
    for end, keyword in parse.match("keyword", at):
        if parse.words[end] == "" or parse.words[end : end + 2] == [".", ""]:
            return [(at, end, keyword)]
        if parse.words[end] in (",", ";") and (others := _keyword_spans(parse, end + 1)):
            return [(at, end, keyword), *others]
    return None


def _ability(line: RulesLine, words: list[str]) -> Parsed:
    referents = Referents()
    colon = words.index(":") if ":" in words else -1
    cost = _cost(words[:colon], referents) if colon > 0 and "." not in words[:colon] else None
    words = words[colon + 1 :] if cost else words
    if cost and words[:1] == ["Level"]:
        words = ["~", "advances", "to", "rank", *words[1:]]
    if line.gate and line.gate.value == "To solve":
        sentences = (referents.bind(_read("condition", tuple(words[:-1]))),)
    else:
        sentences = tuple(_sentences(words, referents))
    modes = tuple(_mode(mode, referents) for mode in line.modes)
    return Parsed(line, line.source, cost=cost, sentences=sentences, modes=modes)


def _cost(printed: list[str], referents: Referents) -> Cost:
    if len(printed) == 1 and _LOYALTY.fullmatch(printed[0]):
        return Cost(loyalty=printed[0])
    mana, others = "", list[str]()
    printed = [word for word in printed if word != "Waterbend"]  # its mana is all that it costs
    for index, word in enumerate(printed):
        alone = (not others or others[-1] == ",") and printed[index + 1 : index + 2] in ([], [","])
        if word[0] == "{" and alone and "{E}" not in word and "{TK}" not in word:
            mana += word
        elif word != "," or (others and others[-1] != ","):
            others.append(word)
    others = others[:-1] if others[-1:] == [","] else others
    price = _read("costs", tuple(others)) if others else None
    return Cost(mana, price=referents.bind(price))


def _mode(line: RulesLine, referents: Referents) -> Mode:
    head = _MODE_HEAD.match(line.text)
    words = _words_of(without_label(line.text[head.end() :]) if head else line.text)
    sentences = tuple(_sentences(words, referents.branch()))
    return Mode(sentences, line.label, *(head.groups("") if head else ()))


def _sentences(words: Sequence[str], referents: Referents) -> Iterator[Any]:
    for is_stop, sentence in groupby(words, ".".__eq__):
        if not is_stop:
            yield referents.bind(_read("sentence", tuple(sentence)))


@lru_cache(maxsize=16384)  # many cards share a sentence, or a cost
def _read(symbol: str, words: tuple[str, ...]) -> Any:
    parse = Parse(grammar(), words)
    return parse.whole(symbol) or keep(parse, 0, len(words))
