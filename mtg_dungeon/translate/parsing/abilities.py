"""Parses one line of rules text into abilities: keywords, or a cost, sentences and modes."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import Any, NamedTuple

from mtg_dungeon.translate.lines import RulesLine, strip_label
from mtg_dungeon.translate.parsing.engine import Parser
from mtg_dungeon.translate.parsing.grammar import get_grammar
from mtg_dungeon.translate.parsing.lexer import split_words
from mtg_dungeon.translate.parsing.literal_fallback import parse_literally
from mtg_dungeon.translate.parsing.referents import PronounResolver
from mtg_dungeon.translate.parsing.tree import NounPhrase, PhraseMatch, UnreadableText
from mtg_dungeon.translate.phrasebook.reasons import INERT_LINES, REAL_WORLD

# Real abilities stay under 150 words, and matching is slow on very long runs.
LONGEST_ABILITY = 250

_LOYALTY = re.compile(r"[+-][\dX]+|0")
_MODE_HEAD = re.compile(r"(?P<mana>(?:\{[^}]+\})+) — |(?P<roll>\d+(?:[—–-]\d+|\+| or \w+)?) [|—] ")
_BETWEEN_KEYWORDS = re.compile(r"[,;] (?![^(]*\))")


class ParsedCost(NamedTuple):
    """The cost of an activated ability: the part before its colon."""

    mana: str = ""
    loyalty: str = ""
    price: Any = None  # the parsed clauses of any other cost, such as a sacrifice


class Mode(NamedTuple):
    """One parsed option of an ability that offers a choice or rolls on a table."""

    sentences: tuple[Any, ...]
    label: str | None = None
    mana: str = ""  # what choosing it costs
    roll: str = ""  # the results of a die that pick it, such as "1—9"


class ParsedAbility(NamedTuple):
    """One parsed ability. If it is `inert` or `unread`, it holds that and nothing parsed."""

    line: RulesLine
    source: str
    keyword: PhraseMatch | None = None
    cost: ParsedCost | None = None
    sentences: tuple[Any, ...] = ()
    modes: tuple[Mode, ...] = ()
    enchants: NounPhrase | None = None  # what an Aura's "Enchant" line names
    inert: str | None = None  # why it has no effect at the table
    unread: str | None = None  # the words that could not be parsed


@lru_cache(maxsize=8192)  # "Flying" is on one card in ten, and staples are in every deck
def parse_line(line: RulesLine) -> Sequence[ParsedAbility]:
    """Parse a line into one ability, or one for each keyword that it lists.

    Text that cannot be parsed raises nothing: it comes back as an ability with `unread` set.
    """
    if inert := _find_inert_reason(line):
        return [ParsedAbility(line, line.source, inert=inert)]
    try:
        words = _split_ability(line.text)
        if words[:1] in (["Enchant"], ["enchant"]) and (
            bearer := Parser(get_grammar(), words).match_whole("kind", 1)
        ):
            return [ParsedAbility(line, line.source, enchants=bearer)]
        return _parse_keywords(line, words) or [_parse_ability(line, words)]
    except UnreadableText as error:
        if _is_about_real_world(line, str(error)):
            return [ParsedAbility(line, line.source, inert="real world")]
        return [ParsedAbility(line, line.source, unread=str(error))]


def _is_about_real_world(line: RulesLine, unread: str) -> bool:
    """Return whether a line failed to parse where it opens by speaking of the real world."""
    opening = line.text.partition(". ")[0]
    return not line.modes and any(cue in opening and cue in unread for cue in REAL_WORLD)


def _split_ability(text: str) -> list[str]:
    """Split an ability's text into words. Raises `UnreadableText` if there are too many."""
    words = split_words(text.removesuffix("—"))
    if len(words) > LONGEST_ABILITY:
        raise UnreadableText("a very long ability")
    return words


def _find_inert_reason(line: RulesLine) -> str | None:
    """Return why a line plainly has no effect at the table, such as "reminder", or None."""
    if not line.text:
        return "reminder"
    if line.gate and line.gate.value == "Companion":
        return "deck-building"
    for reason, hint, pattern in INERT_LINES:
        if hint in line.text and re.fullmatch(pattern, line.text):
            return reason
    return None


def _parse_keywords(line: RulesLine, words: list[str]) -> list[ParsedAbility]:
    """Parse a line that only lists keywords into an ability for each, or return an empty list."""
    if line.modes or not words or not get_grammar().can_open("keyword", words[0]):
        return []
    parser = Parser(get_grammar(), words)
    spans = _find_keyword_spans(parser, 0)
    if not spans:
        return []
    pieces = _BETWEEN_KEYWORDS.split(line.source)
    found = []
    for index, (start, end, keyword) in enumerate(spans):
        # The pieces are joined again where a keyword has commas of its own.
        count = len(pieces) if index == len(spans) - 1 else parser.words[start:end].count(",") + 1
        source = line.source if len(spans) == 1 else ", ".join(pieces[:count])
        pieces = pieces[count:]
        source = source if source and source in line.source else line.source
        found.append(ParsedAbility(line, source, keyword=PronounResolver().resolve(keyword)))
    return found


def _find_keyword_spans(parser: Parser, at: int) -> list[tuple[int, int, PhraseMatch]] | None:
    """Return the start, end and match of each keyword from `at` on, or None if more is there."""
    for end, keyword in parser.match("keyword", at):
        if parser.words[end] == "" or parser.words[end : end + 2] == [".", ""]:
            return [(at, end, keyword)]
        if parser.words[end] in (",", ";") and (others := _find_keyword_spans(parser, end + 1)):
            return [(at, end, keyword), *others]
    return None


def _parse_ability(line: RulesLine, words: list[str]) -> ParsedAbility:
    """Parse a line that is not a keyword into its cost, sentences and modes."""
    resolver = PronounResolver()
    colon = words.index(":") if ":" in words else -1
    cost = _parse_cost(words[:colon], resolver) if colon > 0 and "." not in words[:colon] else None
    words = words[colon + 1 :] if cost else words
    if cost and words[:1] == ["Level"]:
        words = ["~", "advances", "to", "rank", *words[1:]]
    if line.gate and line.gate.value == "To solve":
        sentences = (resolver.resolve(_parse_as("condition", tuple(words[:-1]))),)
    else:
        sentences = tuple(_parse_sentences(words, resolver))
    modes = tuple(_parse_mode(mode, resolver) for mode in line.modes)
    return ParsedAbility(line, line.source, cost=cost, sentences=sentences, modes=modes)


def _parse_cost(printed: list[str], resolver: PronounResolver) -> ParsedCost:
    """Parse the words before an ability's colon into loyalty, or mana and any other price."""
    if len(printed) == 1 and _LOYALTY.fullmatch(printed[0]):
        return ParsedCost(loyalty=printed[0])
    mana, others = "", list[str]()
    printed = [word for word in printed if word != "Waterbend"]  # its mana is all that it costs
    for index, word in enumerate(printed):
        alone = (not others or others[-1] == ",") and printed[index + 1 : index + 2] in ([], [","])
        if word[0] == "{" and alone and "{E}" not in word and "{TK}" not in word:
            mana += word
        elif word != "," or (others and others[-1] != ","):
            others.append(word)
    others = others[:-1] if others[-1:] == [","] else others
    price = _parse_as("costs", tuple(others)) if others else None
    return ParsedCost(mana, price=resolver.resolve(price))


def _parse_mode(line: RulesLine, resolver: PronounResolver) -> Mode:
    """Parse one mode of an ability, with the mana or the die results that head it."""
    head = _MODE_HEAD.match(line.text)
    words = _split_ability(strip_label(line.text[head.end() :]) if head else line.text)
    sentences = tuple(_parse_sentences(words, resolver.branch()))
    if not head:
        return Mode(sentences, line.label)
    return Mode(sentences, line.label, mana=head["mana"] or "", roll=head["roll"] or "")


def _parse_sentences(words: Sequence[str], resolver: PronounResolver) -> Iterator[Any]:
    """Split words at each full stop, and yield each sentence parsed, with its pronouns resolved."""
    for is_stop, sentence in groupby(words, lambda word: word == "."):
        if not is_stop:
            yield resolver.resolve(_parse_as("sentence", tuple(sentence)))


@lru_cache(maxsize=16384)  # many cards share a sentence, or a cost
def _parse_as(symbol: str, words: tuple[str, ...]) -> Any:
    """Parse all the words as one grammar symbol, or else as a literal fallback.

    Raises `UnreadableText` if they are neither.
    """
    parser = Parser(get_grammar(), words)
    return parser.match_whole(symbol) or parse_literally(parser, 0, len(words))
