"""One line of rules text as abilities: keywords, or a cost, sentences and modes."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from mtg_dungeon.data.reasons import INERT_LINES
from mtg_dungeon.translate.lines import Line
from mtg_dungeon.translate.parsing.engine import Parse
from mtg_dungeon.translate.parsing.grammar import grammar
from mtg_dungeon.translate.parsing.kept import keep
from mtg_dungeon.translate.parsing.referents import Referents
from mtg_dungeon.translate.parsing.tree import Reading, Thing, Unreadable
from mtg_dungeon.translate.parsing.words import cut_words

# Real abilities stay under 150 words, and matching is slow on very long runs.
LONGEST_ABILITY = 250

_LOYALTY = re.compile(r"[+-][\dX]+|0")
_MODE_HEAD = re.compile(r"((?:\{[^}]+\})+) — |(\d+(?:[—–-]\d+|\+| or \w+)?) \| ")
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

    line: Line
    source: str
    keyword: Reading | None = None
    cost: Cost | None = None
    sentences: tuple[Any, ...] = ()
    modes: tuple[Mode, ...] = ()
    enchants: Thing | None = None
    inert: str | None = None
    unread: str | None = None


@lru_cache(maxsize=4096)  # "Flying" is on one card in ten, and staples are in every deck
def parse_line(line: Line) -> Sequence[Parsed]:
    if inert := _inert_reason(line):
        return [Parsed(line, line.source, inert=inert)]
    try:
        parse = _parse_of(line.text)
        if parse.words[0] == "enchant" and (bearer := parse.whole("kind", 1)):
            return [Parsed(line, line.source, enchants=bearer)]
        return _keywords(line, parse) or [_ability(line, parse)]
    except Unreadable as error:
        return [Parsed(line, line.source, unread=str(error))]


def _parse_of(text: str) -> Parse:
    words = cut_words(text.removesuffix("—"))
    if len(words) > LONGEST_ABILITY:
        raise Unreadable("a very long ability")
    return Parse(grammar(), words)


def _inert_reason(line: Line) -> str | None:
    if not line.text:
        return "reminder"
    if line.gate and line.gate.value == "Companion":
        return "deck-building"
    for reason, hint, pattern in INERT_LINES:
        if hint in line.text and re.fullmatch(pattern, line.text):
            return reason
    return None


def _keywords(line: Line, parse: Parse) -> list[Parsed]:
    spans = None if line.modes else _keyword_spans(parse, 0)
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


def _keyword_spans(parse: Parse, at: int) -> list[tuple[int, int, Reading]] | None:
    for end, keyword in parse.match("keyword", at):
        if parse.words[end] == "" or parse.words[end : end + 2] == [".", ""]:
            return [(at, end, keyword)]
        if parse.words[end] in (",", ";") and (others := _keyword_spans(parse, end + 1)):
            return [(at, end, keyword), *others]
    return None


def _ability(line: Line, parse: Parse) -> Parsed:
    referents = Referents()
    words = parse.words
    colon = words.index(":") if ":" in words else -1
    cost = (
        _cost(parse.printed[:colon], referents) if colon > 0 and "." not in words[:colon] else None
    )
    start = colon + 1 if cost else 0
    if line.gate and line.gate.value == "To solve":
        sentences = (referents.bind(_read(parse, "condition", 0, len(words) - 2)),)
    elif cost and words[start] == "level":
        sentences = tuple(
            _sentences(_parse_of(f"~ advances to rank {words[start + 1]}"), 0, referents)
        )
    else:
        sentences = tuple(_sentences(parse, start, referents))
    modes = tuple(_mode(mode, referents) for mode in line.modes)
    return Parsed(line, line.source, cost=cost, sentences=sentences, modes=modes)


def _cost(printed: list[str], referents: Referents) -> Cost:
    if len(printed) == 1 and _LOYALTY.fullmatch(printed[0]):
        return Cost(loyalty=printed[0])
    mana, others = "", list[str]()
    for index, word in enumerate(printed):
        alone = (not others or others[-1] == ",") and printed[index + 1 : index + 2] in ([], [","])
        if word[0] == "{" and alone and "{E}" not in word and "{TK}" not in word:
            mana += word
        elif word != "," or (others and others[-1] != ","):
            others.append(word)
    others = others[:-1] if others[-1:] == [","] else others
    price = _read(Parse(grammar(), others), "costs", 0, len(others)) if others else None
    return Cost(mana, price=referents.bind(price))


def _mode(line: Line, referents: Referents) -> Mode:
    head = _MODE_HEAD.match(line.text)
    parse = _parse_of(line.text[head.end() :] if head else line.text)
    sentences = tuple(_sentences(parse, 0, referents.branch()))
    return Mode(sentences, line.label, *(head.groups("") if head else ()))


def _sentences(parse: Parse, start: int, referents: Referents) -> Iterator[Any]:
    for end in range(start, len(parse.words)):
        if parse.words[end] in (".", ""):
            if end > start:
                yield referents.bind(_read(parse, "sentence", start, end))
            start = end + 1


def _read(parse: Parse, symbol: str, start: int, end: int) -> Any:
    reading = parse.whole(symbol, start, end)
    return keep(parse, start, end) if reading is None else reading
