"""Counting what a noun phrase names: `for each Elf ally`, `the number of fallen cards`."""

from mtg_dungeon.translate.parsing.antecedents import nouns_of
from mtg_dungeon.translate.parsing.tree import NounPhrase, Side, UnreadableText
from mtg_dungeon.translate.phrasebook.vocabulary import LINKED
from mtg_dungeon.translate.wording.lands import LAND_COUNT
from mtg_dungeon.translate.wording.noun_request import NounRequest
from mtg_dungeon.translate.wording.object_kinds import expand_permanent, split_by_kind
from mtg_dungeon.translate.wording.state import WordingState


def word_tally(request: NounRequest, each: bool) -> str:
    """Return "the number of ..." for a noun phrase, or with `each`, "for each ..."."""
    noun_phrase = request.noun_phrase
    if noun_phrase.ref in ("and", "or"):
        tallies = (
            word_tally(request._replace(noun_phrase=part), each) for part in noun_phrase.parts
        )
        return (", and again " if each else " plus ").join(tallies)
    if request.is_land:
        if noun_phrase.zone == "graveyard" and not noun_phrase.qualifiers:
            request.state.approximations.append("land card")
            return "for each round so far" if each else "the round number"
        if (
            noun_phrase.zone
            or noun_phrase.qualifiers
            or noun_phrase.again
            or "untapped" in nouns_of(noun_phrase)
        ):
            raise UnreadableText("a count of some lands")
        if noun_phrase.words != (("land",),):
            request.state.approximations.append("terrain")
        return "for each round so far, and twice more" if each else LAND_COUNT
    if noun_phrase.ref in LINKED:
        raise UnreadableText("a count of linked cards")
    if noun_phrase.again:
        return f"{'for each of' if each else 'the number of'} {request.word_in_full().words}"
    if nouns_of(noun_phrase) & {
        "tapped",
        "untapped",
    }:  # the word would seem to be said of the first only
        parts = split_by_kind(noun_phrase, request.state.owner.object_kind, for_an_act=False)[1]
        if noun_phrase.words == (("tapped",), ("artifact",)) and noun_phrase.det != "each":
            # Most tapped artifacts are creatures that have attacked, so constructs count too.
            parts.append(noun_phrase._replace(words=(*noun_phrase.words, ("creature",))))
        if len(parts) > 1:
            apart = tuple(part._replace(det="each") for part in parts)
            return word_tally(request._replace(noun_phrase=NounPhrase("and", parts=apart)), each)
    other = "other " if noun_phrase.other else ""
    side = request.side
    if side == "either" and ("attacking",) in noun_phrase.words and not noun_phrase.qualifiers:
        side = _guess_attacking_side(request.state)
    kind = request._replace(noun_phrase=expand_permanent(noun_phrase)).word_bare(side, not each)
    if noun_phrase.side == "target" and side == "either":
        kind += " on one chosen side"
    elif noun_phrase.side == "theirs" and side == "either" and noun_phrase.zone != "hand":
        kind += " on that side"
    elif noun_phrase.zone == "hand" and side == "foe":
        holder = "the chosen foe" if noun_phrase.parts else "a foe"
        holder = "that foe" if noun_phrase.side == "theirs" else holder
        is_plain = kind.startswith("held ") and not noun_phrase.qualifiers
        kind = (
            f"{kind.removeprefix('held ')} held by {holder}" if is_plain else f"{kind} of {holder}"
        )
    elif noun_phrase.zone == "hand" and not noun_phrase.side and nouns_of(noun_phrase) == {"card"}:
        kind += " or foe's held item" if each else " and foes' held items"
    return f"{'for each' if each else 'the number of'} {other}{kind}"


def _guess_attacking_side(state: WordingState) -> Side:
    """Return the side that is attacking: the card's own, unless an attack by foes set this off."""
    if (
        state.owner.is_one_use or "Quick start" in state.name_candidates
    ):  # it may come in at any time
        return "either"
    return (
        "foe"
        if any(m.side == "foe" and m.noun_phrase.plural for m in state.mentions[:1])
        else "ally"
    )
