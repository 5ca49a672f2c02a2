"""A memoising matcher for the phrasebook's patterns.

A pattern is words, `(one|other)` choices, `[optional]` parts and `<role:symbol>` slots, with spaces
between them; `cards?` matches with or without its last letter. A symbol's patterns make one trie,
so that those which begin alike are tried together.

The trie grows only where a card's words lead. Every choice multiplies its paths, so the whole of it
has over 100,000 forks and takes seconds to build, and a run needs little of it.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from operator import itemgetter
from typing import Any

# For each match, the position after its last word, and its value.
Matches = list[tuple[int, Any]]
# Makes a rule's value from its roles and its first word, or returns None to decline the match.
Build = Callable[[dict[str, Any], str], Any]
# Matches a symbol at a position by code, in place of patterns.
Scan = Callable[["Parser", int], Matches]

# A rule's place, then the options taken, latest first. Of two matches, the lower rank wins.
_Rank = tuple[int, ...]
_Path = tuple[_Rank, str, Build]  # with what is left of its pattern
_Roles = dict[str, Any]  # shared between matches, so never changed

_BY_RANK = itemgetter(0)
_MOST_WORDS_REMEMBERED = 20_000
_FLAT_CHOICE = re.compile(r".[^()\[\]]*[)\]]")
# Slots and optional parts, and all from the first choice that is not between single words.
_VARYING = re.compile(r"<[^>]*>|\[[^\[\]]*\]|\[.*|\((?![^()\[\]< ]*\)).*")
_BRACKET_OR_BAR = re.compile(r"[()\[\]|]")


class _Fork:
    """A node of the trie: the rules that end there, and the words and slots that lead on."""

    __slots__ = ("ends", "paths", "slots", "words")

    ends: list[tuple[_Rank, Build]]
    words: dict[str, "_Fork"]
    slots: list[tuple[str, str, frozenset[str], "_Fork"]]  # role, symbol, and words wanted later

    def __init__(self, paths: list[_Path]) -> None:
        self.paths: list[_Path] | None = paths  # None once it has grown


class Grammar:
    """A set of named symbols, each matched by a trie of patterns or by a function (a scan).

    `roles` gives the symbol of each slot that is written without one. `openers` says whether a word
    can begin a scan, where trying the scan on that word alone would not tell.
    """

    def __init__(self, roles: Mapping[str, str]) -> None:
        self._roles = roles
        # By word, then by symbol: whether the symbol can begin with the word.
        self._opens = defaultdict[str, dict[str, bool]](dict)
        self.trees: dict[str, _Fork] = {}
        self.scans: dict[str, Scan] = {}
        self.openers: dict[str, Callable[[str], bool]] = {}

    def add(self, symbol: str, pattern: str, build: Build) -> None:
        """Add a pattern to a symbol, to be tried after those that it already has.

        `build` makes the value from the roles and the first word, or returns None to decline.
        """
        if symbol not in self.trees:
            self.trees[symbol] = _Fork([])
        paths = self.trees[symbol].paths
        assert paths is not None, "rules are added before any is used"
        paths.append(((len(paths),), pattern, build))

    def has_symbol(self, slot: str) -> bool:
        """Return whether a slot, written `role` or `role:symbol`, names a symbol that exists."""
        symbol = self._parse_slot(slot)[1]
        return symbol in self.trees or symbol in self.scans

    def opener_caches_of(self, words: Sequence[str]) -> list[dict[str, bool]]:
        """Return each word's live cache of `can_open` answers, by symbol."""
        if len(self._opens) > _MOST_WORDS_REMEMBERED:
            self._opens.clear()
        return list(map(self._opens.__getitem__, words))

    def can_open(self, symbol: str, word: str) -> bool:
        """Return whether a match of this symbol can begin with this word. Answers are cached."""
        opens = self._opens[word]
        if symbol not in opens:
            opens[symbol] = bool(word) and self._compute_can_open(symbol, word)
        return opens[symbol]

    def _compute_can_open(self, symbol: str, word: str) -> bool:
        """Work out whether a match of this symbol can begin with this word, with no cache."""
        if tree := self.trees.get(symbol):
            self.grow(tree)
            if word.lower() in tree.words:
                return True
            return any(self.can_open(first, word) for _, first, _, _ in tree.slots)
        opener = self.openers.get(symbol)
        return opener(word) if opener else bool(self.scans[symbol](Parser(self, [word]), 0))

    def grow(self, fork: _Fork) -> None:
        """Give a fork its children, by sorting the paths that reach it by what comes next."""
        if (reaching := fork.paths) is None:
            return
        paths = [*reaching]  # another thread may be growing it too
        ends = []
        onward: dict[str, list[_Path]] = defaultdict(list)
        for rank, pattern, build in paths:  # grows as it is read
            if not pattern:
                ends.append((rank, build))
            elif pattern[0] in "([":
                for taken, option in enumerate(_expand_first_choice(pattern)):
                    paths.append(((rank[0], taken, *rank[1:]), option, build))
            else:
                head, _, rest = pattern.partition(" ")
                for spelling in _spellings_of(head):
                    onward[spelling].append((rank, rest, build))
        words, slots = {}, []
        for head, paths in onward.items():
            if head[0] == "<":
                slots.append(
                    (*self._parse_slot(head[1:-1]), _find_needed_words(paths), _Fork(paths))
                )
            else:
                words[head] = _Fork(paths)
        fork.ends, fork.words, fork.slots, fork.paths = ends, words, slots, None

    def _parse_slot(self, written: str) -> tuple[str, str]:
        """Return the role and the symbol of a slot that is written `role` or `role:symbol`."""
        role, _, symbol = written.partition(":")
        return role, symbol or self._roles.get(role, role)


class Parser:
    """Matches a grammar's symbols against one run of words, and remembers each result."""

    def __init__(self, grammar: Grammar, printed: Sequence[str]) -> None:
        self.printed = [*printed, ""]  # in the card's own case; the empty word marks the end
        self.words = list(map(str.lower, self.printed))
        self._vocabulary = frozenset(self.words)
        self._grammar = grammar
        self._opens = grammar.opener_caches_of(self.printed)
        self._memo: list[dict[str, Matches]] = [{} for _ in self.printed]

    def match_whole(self, symbol: str, start: int = 0, end: int | None = None) -> Any:
        """Return the value of `symbol` matched from `start` exactly to `end`, or None.

        `end` is by default the end of the words.
        """
        end = len(self.words) - 1 if end is None else end
        return next((value for stop, value in self.match(symbol, start) if stop == end), None)

    def match(self, symbol: str, at: int) -> Matches:
        """Return the matches of `symbol` that begin at `at`, longest first, one for each end."""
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
        memo[symbol] = sorted(ends.items(), reverse=True)
        return memo[symbol]

    def replace_word(self, at: int, word: str) -> "Parser":
        """Return a new parser over the same words, with the one at `at` replaced by `word`."""
        return Parser(self._grammar, [*self.printed[:at], word, *self.printed[at + 1 : -1]])

    def _walk(self, tree: _Fork, start: int) -> list[tuple[_Rank, Build, int, _Roles]]:
        """Return every rule of the trie that matches from `start`, best rank first.

        Most of the time of a parse is spent here, so it is one loop that reads the caches directly.
        """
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
        return sorted(matched, key=_BY_RANK)


def _spellings_of(word: str) -> tuple[str, ...]:
    """Return the spellings that a word of a pattern allows: `cards?` is "cards" or "card"."""
    return (word[:-1], word[:-2]) if word[-1] == "?" else (word,)


def _find_needed_words(paths: list[_Path]) -> frozenset[str]:
    """Return words of which any match of these paths must hold one, or none if that is unclear.

    Text with none of them need not be tried against the slot that leads to the paths.
    """
    wanted: list[str] = []
    for _, pattern, _ in paths:
        plain = _VARYING.sub(" ", pattern).split()
        if not plain:
            return frozenset()
        for word in max(plain, key=len).strip("()").split("|"):
            wanted += _spellings_of(word)
    return frozenset(wanted)


def _expand_first_choice(pattern: str) -> list[str]:
    """Return one pattern for each option of the choice or optional part that begins this one."""
    flat = _FLAT_CHOICE.match(pattern)
    options, end = (flat[0][1:-1].split("|"), flat.end()) if flat else _split_nested_choice(pattern)
    if pattern[0] == "[":
        options.append("")
    return [f"{option.strip()}{pattern[end:]}".lstrip() for option in options]


def _split_nested_choice(pattern: str) -> tuple[list[str], int]:
    """Return the options of a pattern's opening bracket, which holds others, and where it ends."""
    options, depth, start = [], 0, 1
    for sign in _BRACKET_OR_BAR.finditer(pattern):
        if sign[0] in "([":
            depth += 1
        elif sign[0] in ")]":
            depth -= 1
        if not depth or (depth == 1 and sign[0] == "|"):
            options.append(pattern[start : sign.start()])
            start = sign.end()
        if not depth:
            break
    return options, start
