"""Noun phrases in the table's words: `up to two other Goblin allies that can fly`."""

import re
from collections.abc import Callable

from mtg_dungeon.english import a, listed, possessive
from mtg_dungeon.translate.parsing.antecedents import is_player, nouns_of
from mtg_dungeon.translate.parsing.memory import BEARER_KEY, SELF_KEY
from mtg_dungeon.translate.parsing.tree import (
    SET_ASIDE,
    USER,
    YOU,
    NounPhrase,
    PhraseMatch,
    Side,
    UnreadableText,
)
from mtg_dungeon.translate.phrasebook import Aim
from mtg_dungeon.translate.phrasebook.vocabulary import LINKED
from mtg_dungeon.translate.wording.amounts import word_as_count
from mtg_dungeon.translate.wording.back_references import (
    BANISHED_CREATURE,
    UNIQUE_ROLES,
    is_any_source,
    word_back_reference,
    word_noncreature_alternative,
    word_unique_role,
)
from mtg_dungeon.translate.wording.mentions import (
    can_refer_back,
    has_peer,
    has_unnamed_ally,
    is_same_as_its_controller,
    record_mention,
)
from mtg_dungeon.translate.wording.nouns import (
    SIDE_NOUNS,
    NounWords,
    word_adjectives,
    word_head_noun,
)
from mtg_dungeon.translate.wording.object_kinds import expand_permanent, head_of, object_kind_of
from mtg_dungeon.translate.wording.sides import is_stricken
from mtg_dungeon.translate.wording.state import Mention, WordingState
from mtg_dungeon.translate.wording.tags import Fate, Tag

_FOES = re.compile(r"(?:each|that|an?) (?:[\w-]+ )?(?:foe|named character)\b")
_LEADING_ADJECTIVES = frozenset({"fallen", "unused", "used", "broken", "allied", "enemy"})
_KINDS_CALLED_IT = frozenset({"creature", "arrival", "fallen", "item", "magic", "spell", "ability"})
_ITS_SIDE_KEY = -2  # stands in `last_key` after "its side"

QualifierWriter = Callable[[PhraseMatch, NounPhrase], str]


def word_noun_phrase(
    state: WordingState, noun_phrase: NounPhrase, aim: Aim, word_qualifier: QualifierWriter
) -> NounWords:
    """Return a noun phrase in full, or as "it" or "that foe" where that is clear; record the
    mention.
    """
    owner = state.owner
    side = state.sides.resolve(noun_phrase, aim)
    if noun_phrase.ref == "controller":
        return _word_controller(state, noun_phrase, side, word_qualifier)
    if noun_phrase.ref in ("and", "or") and not noun_phrase.again:
        keys = {part.key for part in noun_phrase.parts}
        apart = [
            part
            for part in noun_phrase.parts
            if not (is_same_as_its_controller(state, part, side) and part.parts[0].key in keys)
        ]
        parts = dict.fromkeys(word_noun_phrase(state, part, aim, word_qualifier) for part in apart)
        if (
            noun_phrase.ref == "and" and NounWords("each foe") in parts
        ):  # it takes in any other foes
            parts = {p: None for p in parts if p.words == "each foe" or not _FOES.match(p.words)}
        is_plural = any(part.plural for part in parts) or (
            noun_phrase.ref == "and" and len(parts) > 1
        )
        if noun_phrase.ref == "or" and SELF_KEY in keys and owner.object_kind == "creature":
            state.self_or_other = noun_phrase
            if keys == {SELF_KEY, BEARER_KEY}:
                state.mentions.append(Mention(noun_phrase, side))
        return NounWords(listed((part.words for part in parts), noun_phrase.ref), is_plural)
    if noun_phrase.det == USER:
        state.note_other_named()
        return NounWords("whoever uses this")
    if noun_phrase.ref == "self" or (noun_phrase.ref == "you" and owner.object_kind == "creature"):
        return NounWords(_word_card_itself(state, noun_phrase, aim))
    key, was_last = noun_phrase.key, state.last_key == noun_phrase.key and noun_phrase.again
    state.last_key = key
    if noun_phrase.ref == "you":
        if owner.you != owner.bearer or not state.is_dead(BEARER_KEY):
            return NounWords(owner.you)
        is_named = Mention(YOU, side) in state.mentions
        state.mentions.append(Mention(YOU, side))
        return NounWords("that ally" if is_named else "an ally")  # in the dead bearer's place
    object_kind, is_subject = object_kind_of(noun_phrase, owner.object_kind), state.is_at_subject
    state.others_named |= object_kind in _KINDS_CALLED_IT or (is_subject and not noun_phrase.plural)
    if noun_phrase.ref == "bearer":
        return NounWords(
            owner.bearer
            if object_kind in ("creature", "land")
            else f"the {word_head_noun(state, noun_phrase, '')}"
        )
    if can_refer_back(state, noun_phrase, side):
        named = word_back_reference(state, noun_phrase, side)
    else:
        named = _word_first_mention(state, noun_phrase._replace(again=False), side, word_qualifier)
    record_mention(state, noun_phrase, side)
    # After "a foe shows an item", "its level" would be the foe's.
    state.last_key = key if is_subject or was_last or noun_phrase.det == "each" else 0
    return named


def _word_card_itself(state: WordingState, noun_phrase: NounPhrase, aim: Aim) -> str:
    """Return the words for the card, or for a monster's "you": its name, "it", or its side if dead.

    The card is "it" until something else could be, and then only straight after it acts.
    """
    owner, last = state.owner, state.last_key
    if noun_phrase.ref == "you" and state.is_dead(SELF_KEY):
        if aim == "harm":
            state.note_fixed_words("an ally")
            return "an ally"
        state.last_key = _ITS_SIDE_KEY
        is_clear = last in (SELF_KEY, _ITS_SIDE_KEY) or not state.others_named
        is_clear |= {mention.side for mention in state.mentions} == {"ally"}  # all the same side
        return "its side" if is_clear else f"{possessive(owner.itself)} side"
    is_alone = owner.object_kind == "creature" and not state.others_named and last != _ITS_SIDE_KEY
    plain = is_alone or last == SELF_KEY
    state.last_key = SELF_KEY if plain or state.is_at_subject or not state.others_named else 0
    state.self_is_it |= plain
    return "it" if plain else owner.itself


def word_bare_noun(
    state: WordingState,
    noun_phrase: NounPhrase,
    side: Side,
    word_qualifier: QualifierWriter,
    is_plural: bool,
) -> str:
    """Return a noun phrase with its adjectives and qualifiers but no determiner; record the
    mention.
    """
    if is_stricken(noun_phrase):
        noun_phrase = expand_permanent(noun_phrase)
    if noun_phrase.zone == "exile" and noun_phrase.side == "foe":
        state.approximations.append("library")  # any set-aside card will do, since a foe owns none
    # It is recorded as "each", because a bare noun is no one whom "that ally" could mean.
    state.mentions.append(Mention(noun_phrase._replace(det="each"), side))
    before, after = word_adjectives(noun_phrase)
    noun = word_head_noun(state, noun_phrase, side, is_plural)
    first_word, _, rest = noun.partition(" ")
    if before and first_word in _LEADING_ADJECTIVES and " or " not in noun:  # "fallen Dragon ally"
        before, noun = [first_word, *before], rest
    words = [*before, noun, *after]
    words += (
        word_qualifier(qualifier, noun_phrase._replace(plural=is_plural))
        for qualifier in noun_phrase.qualifiers
    )
    return " ".join(filter(None, (*words, _word_zone(state, noun_phrase))))


def _word_zone(state: WordingState, noun_phrase: NounPhrase) -> str:
    """Return the words that say where a card is, such as "in the reserve", or "" if none are
    needed.
    """
    if noun_phrase.zone == "library" and noun_phrase.det != "top":
        return "in the reserve"
    if noun_phrase.zone not in ("among", "banished"):
        return ""
    is_here = (
        state.has_set_aside
        or Fate.PHASED in state.fates.values()
        or state.owner.object_kind == "spell"
    )
    aside = f"set aside by {'this' if is_here else state.owner.itself}"
    if noun_phrase.zone == "banished":
        return aside
    named = [
        m.noun_phrase
        for m in state.mentions
        if m.noun_phrase.zone and m.noun_phrase.zone != "among"
    ]
    if not named and state.has_shown_held_items:
        return "of that foe's"
    if not named:
        is_turned_up = state.uses_milled_cards and "library" in state.approximations
        return "turned up by this" if is_turned_up else "from among them"
    if named[-1].det == "top" and not named[-1].plural and named[-1].key in state.fates:
        return aside
    is_fallen = named[-1].zone == "graveyard" and named[-1].det == "each"
    return (
        "from among those just turned up"
        if is_fallen and state.uses_milled_cards
        else "from among them"
    )


def _word_controller(
    state: WordingState, noun_phrase: NounPhrase, side: Side, word_qualifier: QualifierWriter
) -> NounWords:
    """Return who "its controller" is at the table: that creature, or a thing's owner or user."""
    owned = noun_phrase.parts[0]._replace(again=True) if noun_phrase.again else noun_phrase.parts[0]
    object_kind = object_kind_of(owned, state.owner.object_kind)
    if any(qualifier.phrase.tag == Tag.BORROWED for qualifier in owned.qualifiers):
        raise UnreadableText("an owner who is not the controller")  # they are on opposite sides
    if owned.ref == "self":
        return word_noun_phrase(state, NounPhrase("you"), "", word_qualifier)
    if is_player(owned):
        return word_noun_phrase(state, owned, "", word_qualifier)
    if object_kind == "creature" and Tag.DIED in state.tags and state.is_dead(owned.key):
        state.last_key = 0
        if side == "foe":
            state.mentions.append(Mention(NounPhrase(det="a"), side))
        return NounWords(f"the nearest other {SIDE_NOUNS.get(side, 'creature of the same side')}")
    if (
        object_kind == "fallen" and owned.again and side != "ally"
    ):  # the fallen do nothing themselves
        state.last_key = 0
        if side == "foe":
            state.note_fixed_words("a foe")
            return NounWords("a foe")
        return NounWords(f"{possessive(word_back_reference(state, owned, side).words)} side")
    if owned.again and head_of(owned) == ("permanent",) and is_stricken(owned):
        return NounWords("that creature or that thing's owner")
    if owned.again and {"noncreature", "source"} <= nouns_of(owned):
        return NounWords("that spell's user or that item's owner")
    if (
        owned.again
        and object_kind in ("creature", "arrival")
        and (other := word_noncreature_alternative(state, owned))
    ):
        return NounWords(f"that {SIDE_NOUNS.get(side, 'creature')} or that {other}'s owner")
    if object_kind in ("creature", "arrival", "fallen", "land"):
        return word_noun_phrase(
            state, owned._replace(words=(("creature",),), zone=""), "", word_qualifier
        )
    just_named, state.last_key = state.last_key == owned.key, 0
    state.others_named = True
    if owned.ref == "exiled":
        state.mentions.append(Mention(noun_phrase._replace(det="the"), side))
        return NounWords(BANISHED_CREATURE)
    if object_kind in ("spell", "ability"):
        if owned.again or owned.ref:
            is_either = {"spell", "ability"} <= nouns_of(owned).union(*map(nouns_of, owned.parts))
            user = "that spell or ability's user" if is_either else f"that {object_kind}'s user"
            return NounWords("its user" if just_named else user)
        spell, state.last_key = word_noun_phrase(state, owned, "", word_qualifier).words, 0
        return NounWords(f"the user of {spell}")
    if side == "foe" and object_kind == "card" and owned.det == "top":
        return NounWords("a foe")  # a character owns no cards
    if owned.ref == "bearer":
        return NounWords(f"{word_noun_phrase(state, owned, '', word_qualifier).words}'s owner")
    if owned.again and "creature" in head_of(owned):  # "target artifact or creature"
        return NounWords(f"that {SIDE_NOUNS.get(side, 'creature')} or that thing's owner")
    if just_named or not owned.again:
        return NounWords("its owner")
    return NounWords(f"{possessive(word_back_reference(state, owned, side).words)} owner")


def _word_banished(state: WordingState, noun_phrase: NounPhrase) -> str:
    """Return the words for what another ability exiled, which may be a card or a creature."""
    s = "s" if noun_phrase.plural else ""
    if nouns_of(noun_phrase) == {"creature"}:
        return BANISHED_CREATURE + s
    if (
        noun_phrase.det == SET_ASIDE
        or state.owner.object_kind == "spell"
        or state.owner.banishes_cards
    ):
        return f"the set-aside card{s}"
    return f"the card{s} or creature{s} that {'were' if s else 'was'} banished"


def _needs_other(state: WordingState, noun_phrase: NounPhrase, side: Side) -> bool:
    """Return whether the card's "other" must be kept to tell this from something else.

    A foe is always other than the monster that names it, and an ally other than a foe.
    """
    follows_a_foe = (side, state.owner.object_kind) == ("ally", "spell") and not noun_phrase.side
    follows_a_foe &= any(m.side == "foe" and m.noun_phrase.key for m in state.mentions)
    return not (side == "foe" or follows_a_foe) or has_peer(state, noun_phrase, side)


def _word_first_mention(
    state: WordingState, noun_phrase: NounPhrase, side: Side, word_qualifier: QualifierWriter
) -> NounWords:
    """Return the words for something that is named for the first time, with its determiner."""
    is_plural = noun_phrase.plural
    if noun_phrase.ref == "exiled":
        return NounWords(_word_banished(state, noun_phrase), is_plural)
    if noun_phrase.ref in UNIQUE_ROLES:
        return NounWords(word_unique_role(state, noun_phrase))
    if noun_phrase.ref in LINKED:
        noun_phrase = expand_permanent(noun_phrase)
        kind = word_bare_noun(
            state, noun_phrase, side if is_player(noun_phrase) else "", word_qualifier, is_plural
        )
        return NounWords(f"the {LINKED[noun_phrase.ref]} {kind}", is_plural)
    if noun_phrase.ref == "rest":
        if Fate.PHASED in state.fates.values() and any(
            m.noun_phrase.ref == "rest" for m in state.mentions
        ):
            return NounWords("the other set-aside cards", True)
        return NounWords("the rest" if is_plural else "the other", is_plural)
    count = noun_phrase.number and word_as_count(state, noun_phrase.number)
    if noun_phrase.ref == "some":
        return NounWords(f"{count} of them", is_plural)
    if is_any_source(noun_phrase, side):
        return NounWords("anything")
    if is_same_as_its_controller(state, noun_phrase, side):
        state.merged_keys.add(noun_phrase.key)
        return word_noun_phrase(
            state, noun_phrase.parts[0]._replace(again=True), "harm", word_qualifier
        )
    if noun_phrase.det == "top":
        if side == "foe":
            state.approximations.append("library")
        if count == "that many":
            cards = "many cards from the top of the reserve"
            return NounWords(
                f"as {cards} as {state.quantity}" if state.quantity else f"that {cards}", True
            )
        return NounWords(
            f"the next {f'{count} cards' if count else 'card'} of the reserve", is_plural
        )
    other = noun_phrase.other and _needs_other(state, noun_phrase, side)
    besides = (
        other
        and side == "ally"
        and has_unnamed_ally(state)
        and not has_peer(state, noun_phrase, side)
    )
    kind = word_bare_noun(state, noun_phrase, side, word_qualifier, is_plural)
    if besides and object_kind_of(noun_phrase, "") == state.owner.object_kind == "creature":
        other, kind = False, f"{kind} other than {state.owner.itself}"
    if (noun_phrase.side, side) == ("target", "either") and (
        is_plural or noun_phrase.det == "each"
    ):
        kind += " on one chosen side"
    if noun_phrase.det in ("a", "target") and not is_plural:
        chosen = noun_phrase.det == "target" and side == "either" and kind.startswith("creature")
        return NounWords(f"another {kind}" if other else f"any one {kind}" if chosen else a(kind))
    det = count or ("" if noun_phrase.det == "target" else noun_phrase.det)
    return NounWords(" ".join(filter(None, (det, "other" if other else "", kind))), is_plural)
