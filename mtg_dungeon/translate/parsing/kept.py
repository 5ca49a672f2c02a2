"""The last resort: a sentence kept in its own order, with each Magic term found in place.

Every other word must be on the list of plain words, so unknown jargon is never let through.
"""

from typing import Any

from mtg_dungeon.data.phrases.terms import PLAIN_WORDS, VERBS
from mtg_dungeon.translate.parsing.engine import Parse
from mtg_dungeon.translate.parsing.tree import Kept, Unreadable

_OPENS_CLAUSE = frozenset({",", "then", ";"})
_OPENS_CONDITION = frozenset({"if", "unless", "while"})
_CLOSES = frozenset({",", ";", ".", "", "unless", "if"})
_PRONOUNS = frozenset({"you", "it", "itself", "they", "them", "its", "their"})
# Past this many loose words, too little has been understood to vouch for the whole.
MOST_LOOSE_WORDS = 14


def keep(parse: Parse, start: int, end: int) -> Kept:
    printed = " ".join(parse.printed[start:end])
    pieces: list[Any] = []
    at = start
    while at < end:
        found = _whole_piece(parse, at, start, end) or _term(parse, at, end)
        if not found:
            raise Unreadable(printed)
        at, piece = found
        pieces.append(piece)
    if sum(isinstance(piece, str) and piece != "," for piece in pieces) > MOST_LOOSE_WORDS:
        raise Unreadable(printed)
    return Kept(tuple(pieces), printed)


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
    is_verb = word in VERBS or word.removesuffix("s") in VERBS or word.removesuffix("es") in VERBS
    return (at + 1, word) if is_verb or word in PLAIN_WORDS or word.isdecimal() else None
