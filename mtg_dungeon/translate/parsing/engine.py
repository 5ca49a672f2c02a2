"""A memoising matcher for the phrasebook's patterns.

A pattern is words, `(one|other)` choices, `[optional]` parts and `<role:symbol>` slots; `cards?`
matches with or without its last letter. Rules are compiled, and indexed by first word, only as
words are met, since a run needs few of them.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

Matches = list[tuple[int, Any]]
Build = Callable[[dict[str, Any], str], Any]
Scan = Callable[["Parse", int], Matches]
_State = tuple[int, tuple[tuple[str, Any], ...]]

_NONE: Matches = []
_MOST_REMEMBERED = 20_000  # words
_PLAIN_CHOICE = re.compile(r"\(([^()\[\]<]*)\)")
_INNERMOST = re.compile(r"[(\[][^()\[\]]*[)\]]|<[^>]*>|[^\s()\[\]|]+\?")
_PIECE = re.compile(r"<[^>]+>|[()\[\]|]|[^\s()\[\]|<]+")


class _Slot(NamedTuple):
    role: str
    symbol: str


class _Choice(NamedTuple):
    options: tuple[tuple["_Element", ...], ...]


_Element = frozenset[str] | _Slot | _Choice


class _Rule:
    __slots__ = ("build", "elements", "needs", "pattern", "wants")

    def __init__(self, pattern: str, build: Build) -> None:
        self.pattern, self.build = pattern, build
        self.elements: tuple[_Element, ...] = ()
        self.needs: frozenset[str] = frozenset()  # set when it is first a candidate
        self.wants: tuple[frozenset[str], ...] = ()  # every match holds a word of each


class _Index(NamedTuple):
    """The places of a symbol's rules, by the word or the symbol that each can begin with."""

    words: dict[str, list[int]]
    symbols: dict[str, list[int]]


class _Known(NamedTuple):
    """What has been found out about one word: what can begin with it, and what cannot."""

    candidates: dict[str, tuple[list[_Rule], Scan | None]]
    hopeless: dict[str, Matches]


class Grammar:
    """`roles` gives the symbol of each slot that is written without one.

    A scan is a symbol that code reads. `openers` says whether a word can begin one, where trying
    the scan on that word alone would not tell.
    """

    def __init__(self, roles: Mapping[str, str]) -> None:
        self._roles = roles
        self._rules: dict[str, list[_Rule]] = {}
        self._known: dict[str, _Known] = {}
        self._opens: dict[tuple[str, str], bool] = {}
        self._indexes: dict[str, _Index] = {}
        self.scans: dict[str, Scan] = {}
        self.openers: dict[str, Callable[[str], bool]] = {}

    def add(self, symbol: str, pattern: str, build: Build) -> None:
        """Add a rule. `build` gets its roles and first word, and may return None to decline."""
        self._rules.setdefault(symbol, []).append(_Rule(pattern, build))

    def known_for(self, word: str) -> _Known:
        if word not in self._known:
            if len(self._known) > _MOST_REMEMBERED:
                self._known.clear()
                self._opens.clear()
            self._known[word] = _Known({}, {})
        return self._known[word]

    def candidates(self, symbol: str, word: str) -> tuple[list[_Rule], Scan | None]:
        """The rules and the scan for `symbol` that can begin with this word."""
        known = self.known_for(word)
        rules, scan = known.candidates[symbol] = self._find(symbol, word) if word else ([], None)
        if not (rules or scan):
            known.hopeless[symbol] = _NONE
        return rules, scan

    def knows(self, slot: str) -> bool:
        symbol = self._slot(slot).symbol
        return symbol in self._rules or symbol in self.scans

    def _slot(self, written: str) -> _Slot:
        role, _, symbol = written.partition(":")
        return _Slot(role, symbol or self._roles.get(role, role))

    def can_open(self, symbol: str, word: str) -> bool:
        """As `candidates`, but it stops at the first, and so spares most tables their index."""
        known = self._opens.get((symbol, word))
        if known is None:
            index = self._indexes.get(symbol) or self._index(symbol)
            known = self._opens[symbol, word] = bool(word) and (
                word.lower() in index.words
                or any(self.can_open(first, word) for first in index.symbols)
                or self._scan_for(symbol, word) is not None
            )
        return known

    def compiled(self, rule: _Rule) -> tuple[_Element, ...]:
        (rule.elements,) = self._options(iter(_PIECE.findall(rule.pattern)))
        rule.wants = tuple(filter(None, map(_wanted, rule.elements[1:])))
        return rule.elements

    def _find(self, symbol: str, word: str) -> tuple[list[_Rule], Scan | None]:
        index = self._indexes.get(symbol) or self._index(symbol)
        places = set(index.words.get(word.lower(), ()))
        for first, more in index.symbols.items():
            if self.can_open(first, word):
                places.update(more)
        rules = [self._rules[symbol][place] for place in sorted(places)]
        for rule in rules:
            rule.needs = _needs(rule.pattern)
        return rules, self._scan_for(symbol, word)

    def _scan_for(self, symbol: str, word: str) -> Scan | None:
        scan, opener = self.scans.get(symbol), self.openers.get(symbol)
        return scan if scan and (opener(word) if opener else scan(Parse(self, [word]), 0)) else None

    def _index(self, symbol: str) -> _Index:
        index = self._indexes[symbol] = _Index({}, {})
        for place, rule in enumerate(self._rules.get(symbol, ())):
            for start in self._starts(rule):
                if isinstance(start, _Slot):
                    index.symbols.setdefault(start.symbol, []).append(place)
                else:
                    for word in start:
                        index.words.setdefault(word, []).append(place)
        return index

    def _starts(self, rule: _Rule) -> Iterable[frozenset[str] | _Slot]:
        """Most patterns show how they begin without being compiled."""
        pattern = rule.pattern
        if pattern[0] == "<":
            return [self._slot(pattern[1 : pattern.index(">")])]
        if pattern[0] not in "([":
            return [_spellings(pattern.partition(" ")[0])]
        if choice := _PLAIN_CHOICE.match(pattern):
            return [_spellings(option.split()[0]) for option in choice[1].split("|")]
        return _first_of(self.compiled(rule))

    def _options(self, pieces: Iterator[str]) -> tuple[tuple[_Element, ...], ...]:
        options: list[list[_Element]] = [[]]
        for piece in pieces:
            if piece in ")]":
                break
            if piece == "|":
                options.append([])
            elif piece in "([":
                options[-1].append(_choice(self._options(pieces), optional=piece == "["))
            elif piece[0] == "<":
                options[-1].append(self._slot(piece[1:-1]))
            else:
                options[-1].append(_spellings(piece))
        return tuple(map(tuple, options))


class Parse:
    """One run over some words. `printed` keeps their case."""

    def __init__(self, grammar: Grammar, printed: Sequence[str]) -> None:
        self.printed = [*printed, ""]
        self.words = [word.lower() for word in self.printed]
        self._vocabulary = frozenset(self.words)
        self._grammar = grammar
        self._known = list(map(grammar.known_for, self.printed))
        self._memo = [known.hopeless.copy() for known in self._known]

    def whole(self, symbol: str, start: int = 0, end: int | None = None) -> Any:
        """The reading of exactly these words, or None."""
        end = len(self.words) - 1 if end is None else end
        return next((value for stop, value in self.match(symbol, start) if stop == end), None)

    def match(self, symbol: str, at: int) -> Matches:
        """Each place where `symbol` can end, farthest first, with its first reading there."""
        memo = self._memo[at]
        if symbol in memo:
            return memo[symbol]
        known = self._known[at].candidates.get(symbol)
        rules, scan = known or self._grammar.candidates(symbol, self.printed[at])
        ends: dict[int, Any] = {}
        vocabulary = self._vocabulary
        for rule in rules:
            if not rule.needs <= vocabulary:
                continue
            elements = rule.elements or self._grammar.compiled(rule)
            if rule.wants and any(map(vocabulary.isdisjoint, rule.wants)):
                continue
            for end, roles in self._run(elements, [(at, ())]):
                if end not in ends:
                    value = rule.build(dict(roles), self.words[at])
                    if value is not None:
                        ends[end] = value
        for end, value in scan(self, at) if scan else ():
            ends.setdefault(end, value)
        found = memo[symbol] = sorted(ends.items(), reverse=True) if ends else _NONE
        return found

    def reworded(self, at: int, word: str) -> "Parse":
        """A run over the same words but one."""
        return Parse(self._grammar, [*self.printed[:at], word, *self.printed[at + 1 : -1]])

    def _run(self, elements: tuple[_Element, ...], states: list[_State]) -> list[_State]:
        # Plain loops: this is the hot path, and most lists here hold one state.
        words, memo = self.words, self._memo
        for element in elements:
            following = []
            if type(element) is frozenset:
                for at, roles in states:
                    if words[at] in element:
                        following.append((at + 1, roles))
            elif type(element) is _Slot:
                role, symbol = element
                for at, roles in states:
                    found = memo[at].get(symbol)
                    for end, value in self.match(symbol, at) if found is None else found:
                        following.append((end, (*roles, (role, value))))
            else:
                word = words[states[0][0]] if len(states) == 1 else None
                for option in element.options:  # type: ignore[union-attr]
                    if not option:
                        following += states
                    elif word is None or type(option[0]) is not frozenset or word in option[0]:
                        following += self._run(option, states)
            if not following:
                return following
            states = following
        return states


@cache
def _needs(pattern: str) -> frozenset[str]:
    """The words that every match holds: without them, a rule need not even be compiled."""
    rest = _INNERMOST.sub(" ", pattern)
    while "(" in rest or "[" in rest:
        rest = _INNERMOST.sub(" ", rest)
    return frozenset(rest.split())


def _first_of(elements: tuple[_Element, ...]) -> Iterator[frozenset[str] | _Slot]:
    if elements and isinstance(elements[0], _Choice):
        for option in elements[0].options:
            yield from _first_of(option + elements[1:])
    elif elements:
        yield elements[0]  # type: ignore[misc]


def _wanted(element: _Element) -> frozenset[str]:
    """Words of which any match of this element holds one, or none if that cannot be said."""
    if isinstance(element, _Choice):
        options = [next(filter(None, map(_wanted, option)), None) for option in element.options]
        return frozenset().union(*filter(None, options)) if all(options) else frozenset()
    return frozenset() if isinstance(element, _Slot) else element


@cache
def _spellings(word: str) -> frozenset[str]:
    return frozenset((word[:-1], word[:-2]) if word.endswith("?") else (word,))


def _choice(options: tuple[tuple[_Element, ...], ...], *, optional: bool) -> _Element:
    singles = [o[0] for o in options if len(o) == 1 and isinstance(o[0], frozenset)]
    if len(singles) == len(options):
        words: frozenset[str] = frozenset().union(*singles)
        return _Choice(((words,), ())) if optional else words
    return _Choice((*options, ()) if optional else options)
