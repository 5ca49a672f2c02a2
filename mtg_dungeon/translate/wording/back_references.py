"""The words for something that the text has already named: `that foe`, `those cards`."""

from mtg_dungeon.english import plural, possessive
from mtg_dungeon.translate.parsing.antecedents import nouns_of
from mtg_dungeon.translate.parsing.tree import DOUBLE, NounPhrase, Side, UnreadableText
from mtg_dungeon.translate.phrasebook.vocabulary import CREATURE_TYPES
from mtg_dungeon.translate.wording.mentions import has_later_cards, word_to_tell_apart
from mtg_dungeon.translate.wording.nouns import SIDE_NOUNS, NounWords, word_head_noun
from mtg_dungeon.translate.wording.object_kinds import (
    base_kind_of,
    head_of,
    kind_of_noun,
    object_kind_of,
)
from mtg_dungeon.translate.wording.state import WordingState
from mtg_dungeon.translate.wording.tags import Fate

_KIND_NOUNS = {"item": "item", "magic": "magical effect"}

UNIQUE_ROLES = {
    "defender": "the foe under attack",
    "partner": "its partner",
    "own side": "one of its own side",
    "monarch": "the holder of the crown",
    "champion": "the ally with the most buffs",
}

BANISHED_CREATURE = "the banished creature"


def word_back_reference(state: WordingState, noun_phrase: NounPhrase, side: Side) -> NounWords:
    """Return the words for something that has been named before: `that foe`, `those cards`."""
    parts = noun_phrase.parts if noun_phrase.ref in ("and", "or") else (noun_phrase,)
    first = next((part for part in parts if part.ref != "self"), parts[0])
    object_kind = object_kind_of(first, state.owner.object_kind)
    if noun_phrase.ref == "rest":
        return NounWords("the rest", True)
    if noun_phrase.ref == "monarch":
        return NounWords(word_unique_role(state, noun_phrase))
    if noun_phrase.ref == "exiled" and any(
        (m.noun_phrase.ref, m.noun_phrase.key) == ("controller", noun_phrase.key)
        for m in state.mentions
    ):
        return NounWords(BANISHED_CREATURE)
    if noun_phrase.ref in ("and", "or"):
        object_kinds = {object_kind_of(part, state.owner.object_kind) for part in noun_phrase.parts}
        if "creature" in object_kinds and object_kinds & {"item", "magic"}:
            is_plural = noun_phrase.plural or noun_phrase.ref == "and"
            return NounWords(
                "those creatures and things" if is_plural else "that creature or thing", is_plural
            )
        if (
            object_kinds == {"fallen"}
            and not noun_phrase.plural
            and ("card",) in map(head_of, parts)
        ):
            return NounWords("that card")
        if (
            noun_phrase.ref == "or"
            and not noun_phrase.plural
            and object_kinds == {"creature", "held"}
        ):
            return NounWords(f"that card or {SIDE_NOUNS.get(side, 'creature')}")
    if object_kind in ("creature", "arrival") or (
        object_kind == "fallen" and base_kind_of(first) == "creature"
    ):
        is_mixed = len({state.sides.resolve(part) for part in parts}) > 1
        noun = "creature" if is_mixed else SIDE_NOUNS.get(side, "creature")
        noun = f"summoned {noun}" if "token" in nouns_of(first) else noun
        is_single = len(parts) == 1 and not noun_phrase.plural
        if first.det == DOUBLE:
            noun = "double"
        elif head_of(first) == ("Vehicle",) and not parts[1:]:
            noun = word_head_noun(state, first, "")
        elif head_of(first) == ("commander",) and side == "ally" and is_single:
            return NounWords("the boss")
        elif is_any_source(noun_phrase, side):
            noun = "source"
        elif noun == "creature" and _is_of_one_creature_type(noun_phrase):
            noun = word_head_noun(state, noun_phrase._replace(zone=""), "")
        elif other := word_noncreature_alternative(state, first):
            noun = f"{noun} or {other}"
        elif not noun_phrase.plural and (
            words := word_to_tell_apart(state, noun_phrase, side, noun)
        ):
            return NounWords(words)
    elif (object_kind, side) == ("fallen", "foe") and head_of(first) == ("card",):
        noun = _word_fallen_foe(state, first)
    elif object_kind in ("card", "held", "fallen"):
        noun = "item" if object_kind == "held" and side == "foe" else "card"
        object_kinds = {*map(kind_of_noun, head_of(noun_phrase))}
        noun = (
            object_kinds.pop()
            if object_kind == "fallen" and object_kinds in ({"item"}, {"spell"})
            else noun
        )
        if state.fates.get(noun_phrase.key) == Fate.PHASED and has_later_cards(state, noun_phrase):
            return NounWords(f"the set-aside {plural(noun)}", True)
    else:
        noun = "double" if first.det == DOUBLE else word_head_noun(state, first, "")
    if noun_phrase.plural:
        return NounWords(f"those {' and '.join(map(plural, noun.split(' or ')))}", True)
    return NounWords(f"that {noun}")


def is_any_source(noun_phrase: NounPhrase, side: Side) -> bool:
    """Return whether it is just "a source", of either side."""
    is_plain = noun_phrase.words == (("source",),) and not (
        noun_phrase.plural or noun_phrase.qualifiers
    )
    return is_plain and side == "either"


def _is_of_one_creature_type(noun_phrase: NounPhrase) -> bool:
    """Return whether it is named by a single creature type, and is no card or spell."""
    head = head_of(noun_phrase)
    return (
        len(head) == 1
        and head[0] in CREATURE_TYPES
        and not nouns_of(noun_phrase) & {"card", "spell"}
    )


def word_noncreature_alternative(state: WordingState, noun_phrase: NounPhrase) -> str:
    """Return "item", "magical effect" or "thing" if it may be that and no creature, or else ""."""
    head = head_of(noun_phrase)
    if head == ("permanent",):
        is_risen = noun_phrase.ref == "risen"
        said = (
            m.noun_phrase
            for m in state.mentions
            if m.noun_phrase.key == noun_phrase.key
            or (is_risen and m.noun_phrase.zone == "graveyard")
        )
        head = tuple(noun for earlier in said for noun in head_of(earlier))
    object_kinds = {kind_of_noun(noun) for noun in head if noun != "battle"} & {"item", "magic"}
    return (
        "thing"
        if len(object_kinds) > 1 or "thing" in head
        else _KIND_NOUNS[object_kinds.pop()]
        if object_kinds
        else ""
    )


def _word_fallen_foe(state: WordingState, noun_phrase: NounPhrase) -> str:
    """Return "fallen foe", unless a condition asks what kind of card it is.

    A fallen character is no card, so the wording then starts again with it on either side, or
    raises Unreadable if it can only be a foe's.
    """
    if state.is_at_condition:
        if not noun_phrase.side:
            state.sides.revise(noun_phrase, "either")
        raise UnreadableText("a kind of card among the foes' fallen")
    return "fallen foe"


def word_unique_role(state: WordingState, noun_phrase: NounPhrase) -> str:
    """Return the words for a role that only one can have, such as the monarch or the defender."""
    if noun_phrase.ref == "champion":
        state.approximations.append("tempted")
    if noun_phrase.ref == "monarch" and state.owner.you == "the holder":
        return "the wearer of the crown"
    if noun_phrase.ref == "defender" and state.owner.is_curse:  # the attacker is itself a foe
        return f"{possessive(state.owner.bearer)} target"
    return UNIQUE_ROLES[noun_phrase.ref]
