"""Events in another tense: `attacked`, `would be destroyed`. One row reads them all."""

from mtg_dungeon.translate.parsing.engine import Grammar, Matches, Parse
from mtg_dungeon.translate.phrasebook.verbs import PRESENT


def add_tenses(grammar: Grammar) -> None:
    def present(word: str) -> str | None:
        stems = (word[:-2], word[:-1], word[:-3], f"{word[:-3]}y") if word.endswith("ed") else ()
        return PRESENT.get(word) or next((s for s in stems if grammar.can_open("event", s)), None)

    def past(parse: Parse, at: int) -> Matches:
        verb = present(parse.words[at])
        return parse.reworded(at, verb).match("event", at) if verb else []

    grammar.scans |= {"past": past, "plain": _plain}
    grammar.openers["past"] = lambda word: bool(present(word))
    grammar.openers["plain"] = lambda word: word == "be" or grammar.can_open("event", word)


def _plain(parse: Parse, at: int) -> Matches:
    return (parse.reworded(at, "is") if parse.words[at] == "be" else parse).match("event", at)
