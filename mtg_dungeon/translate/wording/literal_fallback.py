"""Wording a sentence that was kept: its terms are replaced, and "you" becomes whoever that is."""

import re
from collections.abc import Callable
from typing import Any

from mtg_dungeon.english import a, plural, possessive
from mtg_dungeon.translate.parsing.literal_fallback import verb_in
from mtg_dungeon.translate.parsing.tree import Kept, NounPhrase, Unreadable
from mtg_dungeon.translate.phrasebook.terms import AFTER_YOU, VERBS
from mtg_dungeon.translate.wording.state import WordingState
from mtg_dungeon.translate.wording.things import Qualify, kind_of, name_thing

_CONTRACTIONS = {"you've": "has", "you're": "is"}
_ARTICLE = re.compile(r"\ban? (\w+)")


def reword(speaker: WordingState, kept: Kept, say: Callable[[Any], str], qualify: Qualify) -> str:
    if "this way" in kept.printed:  # the table's wording of that step may do no such thing
        raise Unreadable(kept.printed)
    speaker.looser.append("kept")
    words: list[str] = []
    try:
        for previous, piece in zip((",", *kept.pieces), kept.pieces, strict=False):
            if isinstance(piece, str):
                words.append(_word(speaker, piece, agrees=previous == "you"))
            elif isinstance(piece, NounPhrase):
                speaker.others_named, speaker.last = True, 0  # the card's own "it" stays "it"
                words.append(_thing(speaker, piece, qualify))
            else:
                words.append(say(piece))
    except Unreadable as error:
        raise Unreadable(kept.printed) from error
    speaker.last = 0
    text = " ".join(filter(None, words)).replace(" 's", "'s")
    return _ARTICLE.sub(lambda found: a(found[1]), text)


def _word(speaker: WordingState, word: str, agrees: bool) -> str:
    you = speaker.setting.you
    if word in ("you", "your"):
        return you if word == "you" else possessive(you)
    if word in _CONTRACTIONS:
        return f"{you} {_CONTRACTIONS[word]}"
    if agrees and word in AFTER_YOU:
        return AFTER_YOU[word]
    stem = verb_in(word)
    if not stem:
        return word
    verb, _, rest = VERBS[stem].partition(" ")
    return f"{plural(verb) if agrees or stem != word else verb} {rest}".strip()


def _thing(speaker: WordingState, thing: NounPhrase, qualify: Qualify) -> str:
    if thing.ref or thing.det or thing.number or thing.plural:
        return name_thing(speaker, thing, "", qualify).words
    other = "other " if thing.other else ""
    return other + kind_of(speaker, thing, speaker.side(thing), qualify, several=False)
