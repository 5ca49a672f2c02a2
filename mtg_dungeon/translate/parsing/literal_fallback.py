"""Parses a sentence whose trigger or condition no row matches, word by word, as a last resort.

Its effect must be matched by the phrasebook, which alone knows whom that falls on and the save.
Every other word must be a known term or a plain word, so unknown jargon is never let through.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from mtg_dungeon.translate.parsing.engine import Parser
from mtg_dungeon.translate.parsing.tree import (
    LiteralFallback,
    NounPhrase,
    PhraseMatch,
    UnreadableText,
)
from mtg_dungeon.translate.phrasebook.terms import PLAIN_WORDS, VERBS

_OPENS_CLAUSE = frozenset({",", "then", ";"})
_OPENS_CONDITION = frozenset({"if", "unless", "while"})
_OPENS_FRAME = frozenset({"if", "when", "whenever", "while"})
_CLOSES = frozenset({",", ";", ".", "", "unless", "if"})
_PRONOUNS = frozenset({"you", "it", "itself", "they", "them", "its", "their"})
_BEFORE_NOUNS = frozenset(
    {"a", "an", "another", "the", "second", "third", "different", "last", "new", "only"}
)
# Pairs of loose words that no longer read as English once the terms around them are replaced.
_GARBLED = frozenset({("from", "it"), ("you", "were"), ("you", "weren't"), ("you", "cast")})
# Kinds of noun phrase that cannot be worded safely outside a phrase of the phrasebook.
_UNSURE = frozenset({"and", "or", "controller", "rest", "some"})
# Past this many loose words, too little has been understood to vouch for the whole.
MOST_LOOSE_WORDS = 5


def parse_literally(parser: Parser, start: int, end: int) -> LiteralFallback:
    """Parse the words from `start` to `end` piece by piece, in their own order.

    Raises `UnreadableText` unless they are one known effect under triggers or conditions whose
    words are all known.
    """
    printed = " ".join(parser.printed[start:end])
    if _OPENS_FRAME.isdisjoint(parser.words[start:end]):
        raise UnreadableText(printed)
    pieces: list[Any] = []
    openings: list[str] = []
    at = start
    while at < end:
        found = _match_whole_piece(parser, at, start, end) or _match_term(parser, at, end)
        if not found:
            raise UnreadableText(printed)
        openings.append(parser.words[at])
        at, piece = found
        pieces.append(piece)
    if not (_is_framed_effect(pieces, openings) and _is_readable(pieces)):
        raise UnreadableText(printed)
    return LiteralFallback(tuple(pieces), printed)


def find_verb_stem(piece: object) -> str | None:
    """Return the key in `VERBS` of a piece that is one of those verbs, or else None."""
    if not isinstance(piece, str) or piece in PLAIN_WORDS:
        return None
    stems = (piece, piece.removesuffix("s"), piece.removesuffix("es"))
    return next((stem for stem in stems if stem in VERBS), None)


def _match_whole_piece(parser: Parser, at: int, start: int, end: int) -> tuple[int, Any] | None:
    """Return the end and value of a trigger, condition or effect that runs to a pause, or None."""
    before = parser.words[at - 1] if at > start else ","
    symbols = ("condition",) if before in _OPENS_CONDITION else ()
    for symbol in ("trigger", "effects") if before in _OPENS_CLAUSE else symbols:
        for stop, piece in parser.match(symbol, at):
            # A comma inside a list ends nothing: "an artifact, creature, or land".
            in_list = parser.words[stop] == "," and parser.match("nouns", stop + 1)
            if stop == end or (stop < end and parser.words[stop] in _CLOSES and not in_list):
                return stop, piece
    return None


def _match_term(parser: Parser, at: int, end: int) -> tuple[int, Any] | None:
    """Return the end and value of the longest term at `at`, or of a plain word, or else None."""
    word = parser.words[at]
    symbols = ("term",) if word in _PRONOUNS else ("term", "measure", "thing", "kind")
    matches = [match for symbol in symbols for match in parser.match(symbol, at) if match[0] <= end]
    if matches:
        return max(matches, key=lambda match: match[0])
    return (
        (at + 1, word) if find_verb_stem(word) or word in PLAIN_WORDS or word.isdecimal() else None
    )


def _is_readable(pieces: Sequence[Any]) -> bool:
    """Return whether few words are loose, and no neighbours would be garbled once reworded."""
    loose = [piece for piece in pieces if isinstance(piece, str) and piece != ","]
    for before, piece in pairwise(pieces):
        is_noun = isinstance(before, NounPhrase) or (
            isinstance(before, PhraseMatch) and before.symbol == "measure"
        )
        if isinstance(before, str) and isinstance(piece, str) and (before, piece) in _GARBLED:
            return False
        if not isinstance(piece, NounPhrase):
            continue
        doubled = (piece.det or piece.ref) and isinstance(before, str) and before in _BEFORE_NOUNS
        if is_noun or doubled or piece.words == (("token",),) or piece.ref in _UNSURE:
            return False
    return len(loose) <= MOST_LOOSE_WORDS


def _is_framed_effect(pieces: Sequence[Any], openings: Sequence[str]) -> bool:
    """Return whether the pieces are one parsed effect, and otherwise only say when it happens.

    `openings` holds the first word of each piece.
    """
    has_effect, in_frame = False, False
    for piece, word in zip(pieces, openings, strict=True):
        symbol = piece.symbol if isinstance(piece, PhraseMatch) else ""
        if symbol == "effects":
            if has_effect or in_frame:
                return False
            has_effect = True
        elif word in _OPENS_FRAME or symbol == "trigger":
            in_frame = True
        elif word == ",":
            in_frame = False
        elif not in_frame:
            return False
    return has_effect
