"""The forms that stand in for lands, which a dungeon has none of.

The first line of a form's docstring is its line in docs/phrasebook.md.
"""

from mtg_dungeon.english import counted, listed, possessive
from mtg_dungeon.translate.parsing.antecedents import nouns_of
from mtg_dungeon.translate.parsing.tree import AmountPhrase, NounPhrase, UnreadableText
from mtg_dungeon.translate.phrasebook.vocabulary import NOUNS
from mtg_dungeon.translate.wording.amounts import known_value_of, word_as_count
from mtg_dungeon.translate.wording.noun_request import NounRequest
from mtg_dungeon.translate.wording.nouns import NounWords
from mtg_dungeon.translate.wording.object_kinds import head_of, kind_of_noun

LAND_COUNT = "the round number plus 2"


def word_as_terrain(request: NounRequest) -> str:
    """Give having lands as the look of the room or the round number: "the room is boggy"."""
    state, noun_phrase = request.state, request.noun_phrase
    head = head_of(noun_phrase)
    count = noun_phrase.number and known_value_of(state, noun_phrase.number)
    if noun_phrase.zone == "graveyard" and not noun_phrase.qualifiers:
        state.approximations.append("land card")
        return f"it is round {(count or 1) + 1} or later"
    if any("same name" in qualifier.phrase.pattern for qualifier in noun_phrase.qualifiers):
        state.approximations.append("terrain")  # most decks have many of one basic land
        noun_phrase = noun_phrase._replace(qualifiers=noun_phrase.qualifiers[1:])
    if (
        noun_phrase.qualifiers
        or noun_phrase.zone
        or any(kind_of_noun(noun) != "land" for noun in head)
    ):
        raise UnreadableText("some lands")
    if (
        noun_phrase.number
        and count is not None
        and noun_phrase.number.bound.startswith("or")
        and "land" in head
    ):
        if noun_phrase.words != (("land",),):
            state.approximations.append("terrain")
        state.quantity = LAND_COUNT
        when = "later" if noun_phrase.number.bound == "or more" else "earlier"
        return f"it is round {max(count - 2, 2)} or {when}"
    if noun_phrase.words == (("snow",), ("land",)):
        state.approximations.append("terrain")
        return f"the room is {'not ' if noun_phrase.det == 'no' else ''}icy"
    if "land" in head:
        return _word_land_condition(request)
    if len(noun_phrase.words) > 1 and noun_phrase.words[:-1] != (("basic",),):
        raise UnreadableText("a land")
    state.approximations.append("terrain")
    state.quantity = LAND_COUNT if noun_phrase.number else state.quantity
    looks = listed((NOUNS[noun][1] for noun in head), "or")
    is_many = noun_phrase.number and noun_phrase.number.bound == "or more" and (count or 0) > 3
    late = f", and it is round {(count or 0) - 2} or later" if is_many else ""
    return f"the room is {'not ' if noun_phrase.det == 'no' else ''}{looks}{late}"


def _word_land_condition(request: NounRequest) -> str:
    """Return having a basic land as a natural room, or an untapped one as not yet having acted."""
    noun_phrase, nouns = request.noun_phrase, nouns_of(request.noun_phrase)
    request.state.approximations.append("ready lands")
    if nouns & {"basic", "nonbasic"}:
        is_built = ("basic" in nouns) == (noun_phrase.det == "no")
        return f"the room is {'built' if is_built else 'natural'}"
    if not nouns & {"tapped", "untapped"}:
        raise UnreadableText("a land")
    who = "a foe" if noun_phrase.side == "foe" else request.state.owner.you
    has_acted = ("untapped" in nouns) == (noun_phrase.det == "no")
    return f"{who} has {'' if has_acted else 'not yet '}acted this round"


def word_owners_turn(request: NounRequest) -> str:
    """Give the turn of whoever has the land, since a side uses its lands once a turn."""
    if request.noun_phrase.ref in ("bearer", "you"):
        whose = request.word_in_full().words
    elif request.noun_phrase.side == "ally":
        whose = request.state.owner.you
    else:
        each = NounPhrase(
            words=(("creature",),), det="each", side=request.side, key=request.noun_phrase.key
        )
        whose = request._replace(noun_phrase=each).word_in_full().words
    request.state.last_key = 0
    return f"{possessive(whose)} turn"


def word_if_terrain(request: NounRequest) -> str:
    """Give ", if the room is boggy" for a type of land, and nothing for any land."""
    if "nonbasic" in nouns_of(request.noun_phrase):
        return f", if {_word_land_condition(request)}"
    if request.noun_phrase.ref == "bearer" or "land" in head_of(request.noun_phrase):
        return ""
    land_type = NounPhrase(words=request.noun_phrase.words[-1:])
    return f", if {word_as_terrain(request._replace(noun_phrase=land_type))}"


def word_as_hit_points(request: NounRequest) -> str:
    """Give lands as hit points, one for each, since a land is as good as one mana."""
    noun_phrase = (
        request.noun_phrase.parts[0] if request.noun_phrase.ref == "or" else request.noun_phrase
    )
    if noun_phrase.ref == "and" and not any(part.plural for part in noun_phrase.parts):
        return counted(len(noun_phrase.parts), "hit point")
    if any("counter" in qualifier.roles for qualifier in noun_phrase.qualifiers):
        raise UnreadableText("a land with a mark")
    if noun_phrase.det == "any number of":
        return f"any number of hit points, up to {LAND_COUNT}"
    if noun_phrase.det in ("all", "each") or (noun_phrase.plural and not noun_phrase.number):
        return f"hit points equal to {LAND_COUNT}"
    count = noun_phrase.number or AmountPhrase(1)
    value = known_value_of(request.state, count)
    points = f"{count.value} hit points" if value is None else counted(value, "hit point")
    return f"up to {points}" if count.bound == "up to" and request.aim == "harm" else points


def word_shaken_foes(request: NounRequest) -> NounWords:
    """Give the foes whose ground gives way, one for each land that is harmed."""
    if request.side == "ally" or request.noun_phrase.again or request.noun_phrase.zone:
        raise UnreadableText("harm to a land of its own")
    noun_phrase = request.noun_phrase
    if (
        noun_phrase.side == "theirs"
        and noun_phrase.parts[0].det != "each"
        and not noun_phrase.plural
    ):
        return request._replace(
            noun_phrase=noun_phrase.parts[0]._replace(again=True)
        ).word_in_full()
    return request.word_in_full(words=(("creature",),), qualifiers=())


def word_as_ground(request: NounRequest) -> NounWords:
    """Give lands as patches of ground."""
    noun_phrase, state = request.noun_phrase, request.state
    is_known, state.ground_named = state.ground_named and noun_phrase.again, True
    is_plural = noun_phrase.plural or noun_phrase.det == "each"
    if not is_plural:
        return NounWords(f"{'that' if is_known else 'a'} patch of ground")
    if is_known or noun_phrase.number:
        count = (
            word_as_count(state, noun_phrase.number)
            if noun_phrase.number and not is_known
            else "those"
        )
        return NounWords(f"{count} patches of ground", True)
    return NounWords(f"as many patches of ground as {LAND_COUNT}", True)
