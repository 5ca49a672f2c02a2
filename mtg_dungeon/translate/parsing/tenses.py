"""Matches events in other tenses (`attacked`, `would be destroyed`) by their present-tense rows."""

from mtg_dungeon.translate.parsing.engine import Grammar, Matches, Parser
from mtg_dungeon.translate.phrasebook.verbs import PRESENT


def add_tenses(grammar: Grammar) -> None:
    """Add the symbols `past` and `plain`, which match an event in the past tense or infinitive."""

    def present_of(word: str) -> str | None:
        """Return the present tense of a past-tense verb, or None if no event is known for it."""
        stems = (word[:-2], word[:-1], word[:-3], f"{word[:-3]}y") if word.endswith("ed") else ()
        return PRESENT.get(word) or next((s for s in stems if grammar.can_open("event", s)), None)

    def scan_past(parser: Parser, at: int) -> Matches:
        """Match an event whose verb is in the past tense."""
        verb = present_of(parser.words[at])
        return parser.replace_word(at, verb).match("event", at) if verb else []

    grammar.scans |= {"past": scan_past, "plain": _scan_infinitive}
    grammar.openers["past"] = lambda word: bool(present_of(word))
    grammar.openers["plain"] = lambda word: word == "be" or grammar.can_open("event", word)


def _scan_infinitive(parser: Parser, at: int) -> Matches:
    """Match an event whose verb is an infinitive, as after "would", by reading "be" as "is"."""
    return (parser.replace_word(at, "is") if parser.words[at] == "be" else parser).match(
        "event", at
    )
