"""The last resort: a trigger or a condition kept in its own order, with each Magic term replaced.

Its effect must be read by the phrasebook, which alone knows whom that falls on and the save.
Every other word must be on the list of plain words, so unknown jargon is never let through.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from mtg_dungeon.translate.parsing.engine import Parse
from mtg_dungeon.translate.parsing.tree import Kept, NounPhrase, PhraseMatch, Unreadable
from mtg_dungeon.translate.phrasebook.terms import PLAIN_WORDS, VERBS

_OPENS_CLAUSE = frozenset({",", "then", ";"})
_OPENS_CONDITION = frozenset({"if", "unless", "while"})
_OPENS_FRAME = frozenset({"if", "when", "whenever", "while"})
_CLOSES = frozenset({",", ";", ".", "", "unless", "if"})
_PRONOUNS = frozenset({"you", "it", "itself", "they", "them", "its", "their"})
_BEFORE_NOUNS = frozenset(
    {"a", "an", "another", "the", "second", "third", "different", "last", "new", "only"}
)
_GARBLED = frozenset({("from", "it"), ("you", "were"), ("you", "weren't"), ("you", "cast")})
_UNSURE = frozenset({"and", "or", "controller", "rest", "some"})
# Past this many loose words, too little has been understood to vouch for the whole.
MOST_LOOSE_WORDS = 5


def keep(parse: Parse, start: int, end: int) -> Kept:
    printed = " ".join(parse.printed[start:end])
    if _OPENS_FRAME.isdisjoint(parse.words[start:end]):
        raise Unreadable(printed)
    pieces: list[Any] = []
    openings: list[str] = []
    at = start
    while at < end:
        found = _whole_piece(parse, at, start, end) or _term(parse, at, end)
        if not found:
            raise Unreadable(printed)
        openings.append(parse.words[at])
        at, piece = found
        pieces.append(piece)
    if not (_is_framed_effect(pieces, openings) and _reads_as_english(pieces)):
        raise Unreadable(printed)
    return Kept(tuple(pieces), printed)


def verb_in(piece: object) -> str | None:
    """The table's row for a word that is a verb."""
    if not isinstance(piece, str) or piece in PLAIN_WORDS:
        return None
    stems = (piece, piece.removesuffix("s"), piece.removesuffix("es"))
    return next((stem for stem in stems if stem in VERBS), None)


def _whole_piece(parse: Parse, at: int, start: int, end: int) -> tuple[int, Any] | None:
    """A trigger, condition or clause that the phrasebook reads from one pause to the next."""
    before = parse.words[at - 1] if at > start else ","
    symbols = ("condition",) if before in _OPENS_CONDITION else ()
    for symbol in ("trigger", "effects") if before in _OPENS_CLAUSE else symbols:
        for stop, piece in parse.match(symbol, at):
            # A comma inside a list ends nothing: "an artifact, creature, or land".
            in_list = parse.words[stop] == "," and parse.match("nouns", stop + 1)
            if stop == end or (stop < end and parse.words[stop] in _CLOSES and not in_list):
                return stop, piece
    return None


def _term(parse: Parse, at: int, end: int) -> tuple[int, Any] | None:
    word = parse.words[at]
    symbols = ("term",) if word in _PRONOUNS else ("term", "measure", "thing", "kind")
    matches = [match for symbol in symbols for match in parse.match(symbol, at) if match[0] <= end]
    if matches:
        return max(matches, key=lambda match: match[0])
    return (at + 1, word) if verb_in(word) or word in PLAIN_WORDS or word.isdecimal() else None


def _reads_as_english(pieces: Sequence[Any]) -> bool:
    """Whether it avoids the shapes that come out garbled when their nouns are replaced."""
    loose = [piece for piece in pieces if isinstance(piece, str) and piece != ","]
    for before, piece in pairwise(pieces):
        is_noun = isinstance(before, NounPhrase) or (
            isinstance(before, PhraseMatch) and before.sort == "measure"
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
    """Whether all that is loose lies in clauses that only say when the effect happens."""
    has_effect, in_frame = False, False
    for piece, word in zip(pieces, openings, strict=True):
        sort = piece.sort if isinstance(piece, PhraseMatch) else ""
        if sort == "effects":
            if has_effect or in_frame:
                return False
            has_effect = True
        elif word in _OPENS_FRAME or sort == "trigger":
            in_frame = True
        elif word == ",":
            in_frame = False
        elif not in_frame:
            return False
    return has_effect
