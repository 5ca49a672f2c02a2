"""Wording a sentence that was kept: its terms are replaced, and "you" becomes whoever that is."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from mtg_dungeon.data.phrases import Aim
from mtg_dungeon.data.phrases.terms import AFTER_YOU, PASSIVE_AFTER, VERB_NAMES, VERBS
from mtg_dungeon.english import a, plural, possessive
from mtg_dungeon.translate.parsing.kept import verb_in
from mtg_dungeon.translate.parsing.referents import is_player
from mtg_dungeon.translate.parsing.tree import Kept, Reading, Thing, Unreadable
from mtg_dungeon.translate.wording.sorts import sort_of
from mtg_dungeon.translate.wording.speaker import Speaker
from mtg_dungeon.translate.wording.things import Qualify, kind_of, name_thing

_CONTRACTIONS = {"you've": "has", "you're": "is"}
_MODALS = frozenset({"may", "can", "would", "must", "could", "don't", "didn't", "to", "you've"})
_JOINS = ("you", "and", "then", "or")
# A foe neither draws nor discards cards, and only the phrasebook knows what it does instead.
_ONLY_YOURS = frozenset({"draw", "discard"})
_ARTICLE = re.compile(r"\ban? (\w+)")


def reword(speaker: Speaker, kept: Kept, say: Callable[[Any], str], qualify: Qualify) -> str:
    speaker.looser.append("kept")
    words: list[str] = []
    yours = False  # whether the next verb needs to agree with "you"
    theirs = False  # whether some other player has been named
    try:
        for index, piece in enumerate(kept.pieces):
            previous = kept.pieces[index - 1] if index else ","
            if isinstance(piece, str):
                if theirs and verb_in(piece) in _ONLY_YOURS:
                    raise Unreadable(piece)
                piece = "its" if piece == "your" and yours else piece
                words.append(_word(speaker, piece, previous, yours and previous in _JOINS))
                yours = piece == "you" or (yours and piece not in _MODALS and piece != ",")
                theirs = (theirs and piece != "you") or piece == "they"
            elif isinstance(piece, Thing):
                speaker.others_named, speaker.last = True, 0  # the card's own "it" stays "it"
                words.append(_thing(speaker, piece, kept.pieces, index, qualify))
                theirs |= is_player(piece)
                if piece.ref == "self" and previous == "have":
                    raise Unreadable("having itself do something")
            else:
                words.append(say(piece))
                is_term = isinstance(piece, Reading) and piece.sort in ("term", "measure")
                yours = yours and is_term and piece.phrase.tag != "modal"
    except Unreadable as error:
        raise Unreadable(kept.printed) from error
    speaker.names += (VERB_NAMES[v] for v in map(verb_in, kept.pieces[::-1]) if v in VERB_NAMES)
    speaker.last = 0
    text = " ".join(filter(None, words)).replace(" 's", "'s")
    return _ARTICLE.sub(lambda found: a(found[1]), text)


def _word(speaker: Speaker, word: str, previous: object, agrees: bool) -> str:
    you = speaker.setting.you
    if word in ("you", "your"):
        return you if word == "you" else possessive(you)
    if word in _CONTRACTIONS:
        return f"{you} {_CONTRACTIONS[word]}"
    if word == "cast" and previous in PASSIVE_AFTER:
        return "used"
    if agrees and word in AFTER_YOU:
        return AFTER_YOU[word]
    stem = verb_in(word)
    if not stem:
        return word
    verb, _, rest = VERBS[stem][0].partition(" ")
    return f"{plural(verb) if agrees or stem != word else verb} {rest}".strip()


def _aim(pieces: Sequence[Any], index: int) -> tuple[Aim, str]:
    """The aim of the verb or term that stands beside a thing, and the save that it allows."""
    for piece in (*pieces[max(index - 1, 0) : index], *pieces[index + 1 : index + 2]):
        if isinstance(piece, Reading) and piece.sort == "term" and piece.phrase.aim:
            return piece.phrase.aim, "Reflex halves" if piece.phrase.tag == "damage" else "Mind"
        if (stem := verb_in(piece)) and VERBS[stem][1]:
            return VERBS[stem][1], "Body"
    return "", ""


def _thing(
    speaker: Speaker, thing: Thing, pieces: Sequence[Any], index: int, qualify: Qualify
) -> str:
    aim, save = _aim(pieces, index)
    side = speaker.side(thing, aim)
    can_save = sort_of(thing, speaker.setting.sort) == "creature"
    if save == "Body" and aim == "harm" and not can_save:
        raise Unreadable("a verb that the table uses only of creatures")
    if aim == "harm" and side == "foe" and thing.ref != "bearer" and can_save:
        speaker.tags.add("harms")
        speaker.saves.append((thing.key, save))
    if thing.ref or thing.det or thing.number or thing.plural:
        return name_thing(speaker, thing, aim, qualify).words
    other = "other " if thing.other else ""
    return other + kind_of(speaker, thing, side, qualify, several=False)
