"""Wording a trigger or a condition that no row reads, by replacing its terms one by one."""

import re

from mtg_dungeon.english import a, plural, possessive
from mtg_dungeon.translate.parsing.literal_fallback import find_verb_stem
from mtg_dungeon.translate.parsing.tree import LiteralFallback, NounPhrase, UnreadableText
from mtg_dungeon.translate.phrasebook.terms import AFTER_YOU, VERBS
from mtg_dungeon.translate.wording.context import NodeWriter
from mtg_dungeon.translate.wording.noun_phrases import (
    QualifierWriter,
    word_bare_noun,
    word_noun_phrase,
)
from mtg_dungeon.translate.wording.state import WordingState

_CONTRACTIONS = {"you've": "has", "you're": "is"}
_ARTICLE = re.compile(r"\ban? (\w+)")


def word_literally(
    state: WordingState,
    kept: LiteralFallback,
    word_node: NodeWriter,
    word_qualifier: QualifierWriter,
) -> str:
    """Return unparsed words in the card's order, with the table's terms; mark it approximated.

    Raises Unreadable if a piece of it cannot be worded.
    """
    if "this way" in kept.printed:  # the table's wording of that step may do no such thing
        raise UnreadableText(kept.printed)
    state.approximations.append("kept")
    words: list[str] = []
    try:
        for previous, piece in zip((",", *kept.pieces), kept.pieces, strict=False):
            if isinstance(piece, str):
                words.append(_translate_word(state, piece, follows_you=previous == "you"))
            elif isinstance(piece, NounPhrase):
                state.note_other_named()  # the card's own "it" stays "it"
                words.append(_word_embedded_noun(state, piece, word_qualifier))
            else:
                words.append(word_node(piece))
    except UnreadableText as error:
        raise UnreadableText(kept.printed) from error
    state.last_key = 0
    text = " ".join(filter(None, words)).replace(" 's", "'s")
    return _ARTICLE.sub(lambda found: a(found[1]), text)


def _translate_word(state: WordingState, word: str, follows_you: bool) -> str:
    """Return the table's word for one of the card's. A verb after "you" takes its -s."""
    you = state.owner.you
    if word in ("you", "your"):
        return you if word == "you" else possessive(you)
    if word in _CONTRACTIONS:
        return f"{you} {_CONTRACTIONS[word]}"
    if follows_you and word in AFTER_YOU:
        return AFTER_YOU[word]
    stem = find_verb_stem(word)
    if not stem:
        return word
    verb, _, rest = VERBS[stem].partition(" ")
    return f"{plural(verb) if follows_you or stem != word else verb} {rest}".strip()


def _word_embedded_noun(
    state: WordingState, noun_phrase: NounPhrase, word_qualifier: QualifierWriter
) -> str:
    """Return a noun phrase found among unparsed words, bare if the card gave it no determiner."""
    if noun_phrase.ref or noun_phrase.det or noun_phrase.number or noun_phrase.plural:
        return word_noun_phrase(state, noun_phrase, "", word_qualifier).words
    other = "other " if noun_phrase.other else ""
    return other + word_bare_noun(
        state, noun_phrase, state.sides.resolve(noun_phrase), word_qualifier, is_plural=False
    )
