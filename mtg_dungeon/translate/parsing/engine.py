"""A memoising matcher for the phrasebook's patterns.

A pattern is words, `(one|other)` choices, `[optional]` parts and `<role:symbol>` slots, with spaces
between them; `cards?` matches with or without its last letter. A symbol's patterns make one tree,
so that those which begin alike are tried together. It grows only where words lead, since a run
needs little of it.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from operator import itemgetter
from typing import Any

Matches = list[tuple[int, Any]]
Build = Callable[[dict[str, Any], str], Any]
Scan = Callable[["Parse", int], Matches]

# A rule's place, then the options taken, latest first. Of two readings, the lower rank wins.
_Rank = tuple[int, ...]
_Path = tuple[_Rank, str, Build]  # with what is left of its pattern
_Roles = dict[str, Any]  # shared between readings, so never changed

_BY_RANK = itemgetter(0)
_MOST_WORDS_REMEMBERED = 20_000
_FLAT_CHOICE = re.compile(r".[^()\[\]]*[)\]]")
# Slots and optional parts, and all from the first choice that is not between single words.
_VARYING = re.compile(r"<[^>]*>|\[[^\[\]]*\]|\[.*|\((?![^()\[\]< ]*\)).*")
_BRACKET_OR_BAR = re.compile(r"[()\[\]|]")


class _Fork:
    """A point in the tree: the rules that end there, and the words and slots that lead on."""

    __slots__ = ("ends", "paths", "slots", "words")

    ends: list[tuple[_Rank, Build]]
    words: dict[str, "_Fork"]
    slots: list[tuple[str, str, frozenset[str], "_Fork"]]  # role, symbol, and words wanted later

    def __init__(self, paths: list[_Path]) -> None:
        self.paths: list[_Path] | None = paths  # None once it has grown


class Grammar:
    """`roles` gives the symbol of each slot that is written without one.

    A scan is a symbol that code reads. `openers` says whether a word can begin one, where trying
    the scan on that word alone would not tell.
    """

    def __init__(self, roles: Mapping[str, str]) -> None:
        self._roles = roles
        self._opens = defaultdict[str, dict[str, bool]](dict)
        self.trees: dict[str, _Fork] = {}
        self.scans: dict[str, Scan] = {}
        self.openers: dict[str, Callable[[str], bool]] = {}

    def add(self, symbol: str, pattern: str, build: Build) -> None:
        """Add a rule. `build` gets its roles and first word, and may return None to decline."""
        if symbol not in self.trees:
            self.trees[symbol] = _Fork([])
        paths = self.trees[symbol].paths
        assert paths is not None, "rules are added before any is used"
        paths.append(((len(paths),), pattern, build))

    def knows(self, slot: str) -> bool:
        symbol = self._slot(slot)[1]
        return symbol in self.trees or symbol in self.scans

    def opened_by(self, words: Sequence[str]) -> list[dict[str, bool]]:
        """Whether each symbol can begin with each word, as far as that has been asked."""
        if len(self._opens) > _MOST_WORDS_REMEMBERED:
            self._opens.clear()
        return list(map(self._opens.__getitem__, words))

    def can_open(self, symbol: str, word: str) -> bool:
        opens = self._opens[word]
        if symbol not in opens:
            opens[symbol] = bool(word) and self._can_open(symbol, word)
        return opens[symbol]

    def _can_open(self, symbol: str, word: str) -> bool:
        if tree := self.trees.get(symbol):
            self.grow(tree)
            if word.lower() in tree.words:
                return True
            return any(self.can_open(first, word) for _, first, _, _ in tree.slots)
        opener = self.openers.get(symbol)
        return opener(word) if opener else bool(self.scans[symbol](Parse(self, [word]), 0))

    def grow(self, fork: _Fork) -> None:
        """Sort the paths that reach this fork by what comes next in each."""
        if (reaching := fork.paths) is None:
            return
        paths = [*reaching]  # another thread may be growing it too
        ends, onward = [], defaultdict[str, list[_Path]](list)
        for rank, pattern, build in paths:  # grows as it is read
            if not pattern:
                ends.append((rank, build))
            elif pattern[0] in "([":
                for taken, option in enumerate(_options(pattern)):
                    paths.append(((rank[0], taken, *rank[1:]), option, build))
            else:
                head, _, rest = pattern.partition(" ")
                for spelling in _spellings(head):
                    onward[spelling].append((rank, rest, build))
        words, slots = {}, []
        for head, paths in onward.items():
            if head[0] == "<":
                slots.append((*self._slot(head[1:-1]), _wanted(paths), _Fork(paths)))
            else:
                words[head] = _Fork(paths)
        fork.ends, fork.words, fork.slots, fork.paths = ends, words, slots, None

    def _slot(self, written: str) -> tuple[str, str]:
        role, _, symbol = written.partition(":")
        return role, symbol or self._roles.get(role, role)


class Parse:
    """One run over some words. `printed` keeps their case."""

    def __init__(self, grammar: Grammar, printed: Sequence[str]) -> None:
        self.printed = [*printed, ""]
        self.words = list(map(str.lower, self.printed))
        self._vocabulary = frozenset(self.words)
        self._grammar = grammar
        self._opens = grammar.opened_by(self.printed)
        self._memo: list[dict[str, Matches]] = [{} for _ in self.printed]

    def whole(self, symbol: str, start: int = 0, end: int | None = None) -> Any:
        """The reading of exactly these words, or None."""
        end = len(self.words) - 1 if end is None else end
        return next((value for stop, value in self.match(symbol, start) if stop == end), None)

    def match(self, symbol: str, at: int) -> Matches:
        """Each place where `symbol` can end, farthest first, with its first reading there."""
        memo, grammar = self._memo[at], self._grammar
        if symbol in memo:
            return memo[symbol]
        if not (self._opens[at].get(symbol) or grammar.can_open(symbol, self.printed[at])):
            return []
        ends: dict[int, Any] = {}
        if symbol in grammar.trees:
            for _, build, end, roles in self._walk(grammar.trees[symbol], at):
                if end not in ends and (value := build(roles, self.words[at])) is not None:
                    ends[end] = value
        else:
            ends.update(reversed(grammar.scans[symbol](self, at)))
        memo[symbol] = sorted(ends.items(), reverse=True) if len(ends) > 1 else [*ends.items()]
        return memo[symbol]

    def reworded(self, at: int, word: str) -> "Parse":
        """A run over the same words but one."""
        return Parse(self._grammar, [*self.printed[:at], word, *self.printed[at + 1 : -1]])

    def _walk(self, tree: _Fork, start: int) -> list[tuple[_Rank, Build, int, _Roles]]:
        """Every rule of the tree that matches, by rank. This is the hot path, so it is one loop."""
        words, vocabulary, matched = self.words, self._vocabulary, []
        reached: list[tuple[_Fork, int, _Roles]] = [(tree, start, {})]
        for fork, at, roles in reached:  # grows as it is read
            if fork.paths is not None:
                self._grammar.grow(fork)
            for rank, build in fork.ends:
                matched.append((rank, build, at, roles))
            if words[at] in fork.words:
                reached.append((fork.words[words[at]], at + 1, roles))
            if fork.slots and words[at]:
                opens, memo = self._opens[at], self._memo[at]
                for role, symbol, wanted, branch in fork.slots:
                    if opens.get(symbol, True) and not (wanted and wanted.isdisjoint(vocabulary)):
                        for end, value in (
                            memo[symbol] if symbol in memo else self.match(symbol, at)
                        ):
                            reached.append((branch, end, {**roles, role: value}))
        if len(matched) > 1:
            matched.sort(key=_BY_RANK)
        return matched


def _spellings(word: str) -> tuple[str, ...]:
    return (word[:-1], word[:-2]) if word[-1] == "?" else (word,)


def _wanted(paths: list[_Path]) -> frozenset[str]:
    """Words of which any match of these paths holds one, or none if that is not plain to see."""
    wanted: list[str] = []
    for _, pattern, _ in paths:
        plain = _VARYING.sub(" ", pattern).split()
        if not plain:
            return frozenset()
        for word in max(plain, key=len).strip("()").split("|"):
            wanted += _spellings(word)
    return frozenset(wanted)


def _options(pattern: str) -> list[str]:
    """The pattern with each option in place of the choice that it begins with."""
    flat = _FLAT_CHOICE.match(pattern)
    options, end = (flat[0][1:-1].split("|"), flat.end()) if flat else _nested_options(pattern)
    options += [""] * (pattern[0] == "[")
    return [f"{option.strip()}{pattern[end:]}".lstrip() for option in options]


def _nested_options(pattern: str) -> tuple[list[str], int]:
    options, depth, start = [], 0, 1
    for sign in _BRACKET_OR_BAR.finditer(pattern):
        depth += (sign[0] in "([") - (sign[0] in ")]")
        if not depth or (depth == 1 and sign[0] == "|"):
            options.append(pattern[start : sign.start()])
            start = sign.end()
        if not depth:
            break
    return options, start
