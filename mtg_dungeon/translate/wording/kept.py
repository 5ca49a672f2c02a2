"""Wording a sentence that was kept: its terms are replaced, and "you" becomes whoever that is."""

from collections.abc import Callable, Sequence
from typing import Any

from mtg_dungeon.data.phrases import Aim
from mtg_dungeon.data.phrases.terms import AFTER_YOU, PLAIN_WORDS, VERBS
from mtg_dungeon.english import plural, possessive
from mtg_dungeon.translate.parsing.tree import Kept, Reading, Thing, Unreadable
from mtg_dungeon.translate.wording.speaker import Speaker
from mtg_dungeon.translate.wording.things import Qualify, kind_of, name_thing

_CONTRACTIONS = {"you've": "has", "you're": "is"}
_MODALS = frozenset({"may", "can", "can't", "would", "must", "could", "don't", "didn't", "to"})


def reword(speaker: Speaker, kept: Kept, say: Callable[[Any], str], qualify: Qualify) -> str:
    speaker.looser.append("kept")
    words: list[str] = []
    yours = False  # whether the next verb's subject is "you"
    try:
        for index, piece in enumerate(kept.pieces):
            previous = kept.pieces[index - 1] if index else ","
            if isinstance(piece, str):
                words.append(
                    _word(speaker, piece, yours and previous in ("you", "and", "then", "or"))
                )
                yours = piece == "you" or (yours and piece not in _MODALS and piece != ",")
            elif isinstance(piece, Thing):
                speaker.others_named, speaker.last = True, 0  # the card's own "it" stays "it"
                words.append(_thing(speaker, piece, _aim(kept.pieces, index), qualify))
            else:
                words.append(say(piece))
                yours &= isinstance(piece, Reading) and piece.sort in ("term", "measure")
                yours = yours and piece.phrase.tag != "modal"
    except Unreadable as error:
        raise Unreadable(kept.printed) from error
    speaker.last = 0
    return " ".join(filter(None, words)).replace(" 's", "'s")


def _word(speaker: Speaker, word: str, follows_you: bool) -> str:
    you = speaker.setting.you
    if word in ("you", "your"):
        return you if word == "you" else possessive(you)
    if word in _CONTRACTIONS:
        return f"{you} {_CONTRACTIONS[word]}"
    if word == "x":
        return "X" if speaker.x_is_defined else str(speaker.setting.table.x)
    if follows_you and word in AFTER_YOU:
        return AFTER_YOU[word]
    stem = _stem(word)
    if not stem:
        return word
    verb, _, rest = VERBS[stem][0].partition(" ")
    if VERBS[stem][1] == "harm":
        speaker.tags.add("harms")
    return f"{plural(verb) if follows_you or stem != word else verb} {rest}".strip()


def _stem(word: Any) -> str | None:
    if not isinstance(word, str) or word in PLAIN_WORDS:
        return None
    return next(
        (s for s in (word, word.removesuffix("s"), word.removesuffix("es")) if s in VERBS), None
    )


def _aim(pieces: Sequence[Any], index: int) -> Aim:
    """The aim of the verb, or the term, that stands just before or after a thing."""
    for piece in (*pieces[max(index - 1, 0) : index], *pieces[index + 1 : index + 2]):
        if isinstance(piece, Reading) and piece.sort == "term" and piece.phrase.aim:
            return piece.phrase.aim
        if (stem := _stem(piece)) and VERBS[stem][1]:
            return VERBS[stem][1]
    return ""


def _thing(speaker: Speaker, thing: Thing, aim: Aim, qualify: Qualify) -> str:
    side = speaker.side(thing, aim)
    if aim == "harm" and side != "ally" and thing.ref != "bearer":
        speaker.tags.add("harms")
        speaker.saves.append((thing.key, "Body"))
    if thing.ref or thing.det or thing.number or thing.plural:
        return name_thing(speaker, thing, aim, qualify).words
    return kind_of(speaker, thing, side, qualify, several=False)
