"""The forms in which a template can ask for a noun phrase, such as `{what's}` or `{what:each}`.

The first line of a handler's docstring is its line in docs/phrasebook.md.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from mtg_dungeon.english import a, listed, possessive
from mtg_dungeon.translate.parsing.antecedents import nouns_of
from mtg_dungeon.translate.parsing.memory import SELF_KEY
from mtg_dungeon.translate.parsing.tree import NounPhrase, PhraseMatch, UnreadableText
from mtg_dungeon.translate.phrasebook import Aim
from mtg_dungeon.translate.phrasebook.vocabulary import ADJECTIVES, AS_LIVING
from mtg_dungeon.translate.wording.amounts import word_as_count
from mtg_dungeon.translate.wording.lands import (
    word_as_ground,
    word_as_hit_points,
    word_as_terrain,
    word_if_terrain,
    word_owners_turn,
    word_shaken_foes,
)
from mtg_dungeon.translate.wording.markup import build_unknown_error
from mtg_dungeon.translate.wording.noun_phrases import QualifierWriter
from mtg_dungeon.translate.wording.noun_request import NounRequest
from mtg_dungeon.translate.wording.nouns import NounWords
from mtg_dungeon.translate.wording.object_kinds import base_kind_of, expand_permanent, head_of
from mtg_dungeon.translate.wording.state import WordingState
from mtg_dungeon.translate.wording.tags import Tag
from mtg_dungeon.translate.wording.tallies import word_tally

_AFTER_BE = ("attacking ", "in melee ", "of ", "hurt ")  # "that can fly and is attacking it"
_MOST_SPACES_IN_A_POSSESSIVE = 3  # a longer name is worded "the level of ..."


class FormWords(NamedTuple):
    """The words of a form, and their number, which is None if they cannot be a verb's subject."""

    words: str
    plural: bool | None = None


def word_in_form(
    state: WordingState,
    noun_phrase: NounPhrase,
    form: str,
    aim: Aim,
    word_qualifier: QualifierWriter,
) -> FormWords:
    """Return a noun phrase in a form. Raises TemplateError if there is no such form."""
    if form not in NOUN_FORMS and form not in FULL_FORMS:
        raise build_unknown_error("form", form, [*NOUN_FORMS, *FULL_FORMS])
    request = NounRequest(
        state, noun_phrase, aim, partial(_word_qualifier_clearly, state, word_qualifier)
    )
    if noun_phrase.zone == "exile" and noun_phrase.side == "theirs":
        state.approximations.append("library")  # any set-aside card will do, since a foe owns none
    if noun_phrase.ref == "quality":
        words = (" ".join(ADJECTIVES.get(word, (word,))).strip() for word in noun_phrase.words[0])
        return FormWords(
            listed(dict.fromkeys(words), "or")
            .replace("with a", "bearing a")
            .replace("with gear", "bearing gear")
        )
    named = NOUN_FORMS[form](request) if form in NOUN_FORMS else request.word_in_full()
    return FormWords(named) if isinstance(named, str) else FormWords(named.words, named.plural)


def _word_qualifier_clearly(
    state: WordingState,
    word_qualifier: QualifierWriter,
    qualifier: PhraseMatch,
    noun_phrase: NounPhrase,
) -> str:
    """Return a qualifier's words, with "and" if they would seem to be about the words before."""
    if "measure" in qualifier.roles:  # "its attack bonus" would be the thing's own
        state.note_other_named()
    words = word_qualifier(qualifier, noun_phrase)
    before = noun_phrase.qualifiers[: noun_phrase.qualifiers.index(qualifier)]
    if before and "flying" in before[-1].phrase.pattern and words.startswith(_AFTER_BE):
        return f"and {'are' if noun_phrase.plural else 'is'} {words}"
    is_after = any(ADJECTIVES.get(word, ("", ""))[1] for word in nouns_of(noun_phrase))
    is_first = noun_phrase.qualifiers[:1] == (qualifier,)
    return f"and {words}" if is_after and is_first and words.startswith(("of ", "with ")) else words


def _word_statistic(request: NounRequest, form: str) -> str:
    """Return a noun phrase's possessive, or its power, toughness or level in the table's terms."""
    state, noun_phrase = request.state, request.noun_phrase
    is_self = noun_phrase.ref == "self" or (
        noun_phrase.ref == "you" and state.owner.object_kind == "creature"
    )
    just_named = state.last_key == (SELF_KEY if is_self else noun_phrase.key) and (
        noun_phrase.again or is_self
    )
    just_named &= is_self or not state.self_is_it
    named = request.word_in_full()
    whose = ("their" if named.plural else "its") if just_named else possessive(named.words)
    if form == "'s":
        return whose
    if is_self and named.words != "it" and not just_named:
        state.last_key = 0  # after "above Yorvo's level", "it" would be whoever is compared
    # A character has no power or toughness, so its level stands for both.
    is_level = form == "level" or state.sides.resolve(noun_phrase) == "foe"
    number = "level" if is_level else "attack bonus" if form == "power" else "AC"
    is_long = (
        not just_named and not is_self and named.words.count(" ") > _MOST_SPACES_IN_A_POSSESSIVE
    )
    words = f"the {number} of {named.words}" if is_long else f"{whose} {number}"
    return f"{words} minus {state.owner.options.rules.base_ac}" if number == "AC" else words


def _word_first_in_reserve(request: NounRequest) -> str:
    """Give what a search finds: "the first Goblin card in the reserve"."""
    noun_phrase = request.noun_phrase
    if noun_phrase.ref in ("and", "or"):
        firsts = [
            _word_first_in_reserve(request._replace(noun_phrase=part)) for part in noun_phrase.parts
        ]
        return listed(
            [*(f.removesuffix(" in the reserve") for f in firsts[:-1]), firsts[-1]], noun_phrase.ref
        )
    kind = request.word_bare(is_plural=noun_phrase.plural)
    if noun_phrase.plural and not noun_phrase.number:
        return f"{noun_phrase.det} {kind} from the reserve"
    count = (
        word_as_count(request.state, noun_phrase.number)
        if noun_phrase.number and noun_phrase.plural
        else ""
    )
    fewer = " (or fewer)" if count.startswith("up to ") else ""
    first = f"first {count.removeprefix('up to ')}".strip()
    if noun_phrase.qualifiers:  # "in the reserve" would seem to be a part of them
        return f"the reserve's {first}{fewer} {kind}"
    return f"the {first} {kind} in the reserve{fewer}"


def _word_chosen_by_foes(request: NounRequest) -> NounWords:
    """Give it followed by "chosen by the foes", where they have a choice."""
    parts = (
        request.noun_phrase.parts
        if request.noun_phrase.ref in ("and", "or")
        else (request.noun_phrase,)
    )
    if request.noun_phrase.again or any(p.ref not in ("", "some") or p.again for p in parts):
        return request.word_in_full()
    named = request.word_in_full()
    picked = parts[-1].det not in ("all", "each") and named.words not in ("that foe", "each foe")
    return NounWords(f"{named.words}, chosen by the foes," if picked else named.words, named.plural)


def _word_as_its_own(request: NounRequest) -> str:
    """Give it as belonging to the foe who acts: "one item of its own"."""
    words = request.word_in_full().words.replace("an enemy", "one").replace("enemy ", "")
    return words if request.noun_phrase.ref or request.noun_phrase.again else f"{words} of its own"


def _word_you_as_any_ally(request: NounRequest) -> NounWords:
    """Give "an ally" for "you", since a lone monster seldom casts or draws."""
    if request.noun_phrase.ref != "you":
        return request.word_in_full()
    request.state.note_fixed_words("an ally")
    return NounWords("an ally")


def _word_other_permanents(request: NounRequest) -> str:
    """Give the foes' items and magical effects that "permanent" also covers."""
    barred = nouns_of(request.noun_phrase) & {"nonartifact", "nonenchantment"}
    nouns = tuple(noun for noun in ("artifact", "enchantment") if f"non{noun}" not in barred)
    if not nouns:
        raise UnreadableText("things that are neither items nor magical effects")
    words = (*(group for group in request.noun_phrase.words[:-1] if group[0] not in barred), nouns)
    return request.word_in_full(words=words, side="foe").words


def _word_as_held_items(request: NounRequest) -> str:
    """Give cards in a foe's hand as held items, or refuse if a kind of card is named."""
    if request.noun_phrase.again or request.noun_phrase.ref:
        return "those items" if request.noun_phrase.plural else "that item"
    if request.noun_phrase.qualifiers or not nouns_of(request.noun_phrase) <= {"nonland", "card"}:
        raise UnreadableText("a kind of card in a foe's hand")
    return request.word_in_full(words=(("card",),), zone="hand", side="foe").words


def _word_card_alternatives(request: NounRequest) -> str:
    """Give each alternative as a kind of card: "a Goblin card or a spell card"."""
    parts = (
        request.noun_phrase.parts
        if request.noun_phrase.ref in ("and", "or")
        else (request.noun_phrase,)
    )
    cards = (part._replace(words=(*part.words[:-1], ("card",))) for part in parts)
    plain = (
        part
        if len(part.words) > 1 or part.qualifiers
        else part._replace(words=(("spell",), ("card",)))
        for part in cards
    )
    return listed(
        (
            a(request._replace(noun_phrase=part._replace(plural=False)).word_bare())
            for part in plain
        ),
        "or",
    )


def _word_on_either_side(request: NounRequest) -> NounWords:
    """Give it as on either side, for a card that goes on to ask whose it is."""
    for aim in ("harm", "help"):
        request.state.sides.resolve(request.noun_phrase, aim)
    return request.word_in_full()


def _word_is_or_are(request: NounRequest) -> str:
    """Give the "is" or "are" of "there is", or refuse what has already been named."""
    if request.noun_phrase.ref == "self" or request.noun_phrase.again:
        raise UnreadableText("control of one thing")
    if "commander" in nouns_of(request.noun_phrase) and request.side == "foe":
        raise UnreadableText("a boss of the party")
    return "are" if request.noun_phrase.plural else "is"


def _word_one_healed(request: NounRequest) -> NounWords:
    """Give who is healed, which for "you" is an ally once the monster itself has died."""
    is_dead = request.state.owner.object_kind == "creature" and request.state.is_dead(SELF_KEY)
    return _word_you_as_any_ally(request) if is_dead else request.word_in_full()


def _word_damage_source(request: NounRequest) -> NounWords:
    """Give it as the source of damage, with "each" after a plural."""
    is_striker = not request.noun_phrase.again and base_kind_of(request.noun_phrase) == "creature"
    named = request._replace(aim="help" if is_striker else "").word_in_full()
    return NounWords(f"{named.words} each" if named.plural else named.words, named.plural)


def _word_as_creature_kind(request: NounRequest) -> str:
    """Give it as a kind of creature, so that an artifact is "a construct"."""
    head = head_of(request.noun_phrase)
    if AS_LIVING.keys().isdisjoint(head) or "creature" in head:
        return a(request.word_bare())
    words = request.noun_phrase.words
    kinds = (
        request.noun_phrase._replace(words=tuple((n,) if g == head else g for g in words))
        for n in head
    )
    return listed(
        (
            AS_LIVING.get(n) or a(request._replace(noun_phrase=k).word_bare())
            for n, k in zip(head, kinds, strict=True)
        ),
        "or",
    )


def _word_except_spells(request: NounRequest) -> str:
    """Give ", except by spells" if it is a creature, and otherwise nothing."""
    is_body = base_kind_of(request.noun_phrase) == "creature" and "source" not in nouns_of(
        request.noun_phrase
    )
    return ", except by spells" if is_body else ""


def _word_holder(request: NounRequest) -> str:
    """Give who holds it: the card's bearer, or "that foe"."""
    is_borne = any(part.ref == "bearer" for part in request.noun_phrase.parts)
    return request.state.owner.bearer if is_borne else "that foe"


def _has_harmed(state: WordingState) -> bool:
    """Return whether the ability has so far harmed a foe."""
    return Tag.HARMS in state.tags


def _word_empty_handed(request: NounRequest) -> str:
    """Give "with nothing to drop" after an order to drop something, and otherwise refuse.

    Any foe can be maimed, so that is the only order that a foe can fail to obey.
    """
    if "Disarm" not in request.state.name_candidates[:1]:
        raise UnreadableText("who can't")
    return "with nothing to drop"


def _word_as_any_card(request: NounRequest) -> NounWords:
    """Give any unused card in place of a land, with a d6 roll if it spares a larger discard."""
    named = request.word_in_full(words=(("card",),), zone="hand", qualifiers=())
    if request.state.is_willing and "Cast off" in request.state.name_candidates:
        return NounWords(f"{named.words} and a d6 shows 1 or 2", named.plural)
    return named


def _word_bare_with_side(request: NounRequest) -> str:
    """Give it with its side and any "other", but no determiner: "other Elf ally"."""
    # After "a creature uses a spell", "other" would seem to mean other than its user.
    is_unclear = request.noun_phrase.other and request.state.others_named
    kind = request.word_bare(request.side)
    if is_unclear:
        return f"{kind} other than {request.state.owner.itself}"
    return f"other {kind}" if request.noun_phrase.other else kind


def _word_possessive(request: NounRequest) -> str:
    """Give its possessive: "that foe's", or "its"."""
    return _word_statistic(request, "'s")


def _word_power(request: NounRequest) -> str:
    """Give its attack bonus, or a foe's level."""
    return _word_statistic(request, "power")


def _word_toughness(request: NounRequest) -> str:
    """Give its AC less the base AC, or a foe's level."""
    return _word_statistic(request, "toughness")


def _word_level(request: NounRequest) -> str:
    """Give its level."""
    return _word_statistic(request, "level")


def _word_number_of(request: NounRequest) -> str:
    """Give "the number of Elf allies"."""
    return word_tally(request, each=False)


def _word_for_each(request: NounRequest) -> str:
    """Give "for each Elf ally"."""
    return word_tally(request, each=True)


def _word_for_each_allied(request: NounRequest) -> str:
    """Give "for each ...", of the allies unless the card names a side."""
    return word_tally(request._replace(aim="help"), each=True)


def _word_turn_if_terrain(request: NounRequest) -> str:
    """Give `acting` followed by `terrain if`."""
    return word_owners_turn(request) + word_if_terrain(request)


def _word_bare(request: NounRequest) -> str:
    """Give it with no determiner or side: "Elf that can fly"."""
    return request.word_bare()


def _word_bare_plural(request: NounRequest) -> str:
    """Give it in the plural, with no determiner or side."""
    return request.word_bare(is_plural=True)


def _word_bare_foe(request: NounRequest) -> str:
    """Give it as a foe's, with no determiner: "Elf foe"."""
    return request.word_bare("foe")


def _word_indefinite(request: NounRequest) -> str:
    """Give it after "a" or "an", with no side."""
    return a(request.word_bare())


def _word_requirement(request: NounRequest) -> str:
    """Give ", who must be an Elf"."""
    return f", who must be {a(request.word_bare())}"


def _word_tapped(request: NounRequest) -> str:
    """Give "entangled" if the ability has harmed a foe, and otherwise "spent"."""
    return "entangled" if _has_harmed(request.state) else "spent"


def _word_discarded(request: NounRequest) -> str:
    """Give "discarded", with "or dropped" if the ability has harmed a foe."""
    return "discarded or dropped" if _has_harmed(request.state) else "discarded"


def _word_sacrificed(request: NounRequest) -> str:
    """Give "maimed by this" if the ability has harmed a foe, or else "given up for this"."""
    return "maimed by this" if _has_harmed(request.state) else "given up for this"


def _word_advantage_note(request: NounRequest) -> str:
    """Give a note that a foe's advantage counts as a card drawn, if a foe has been named."""
    names_foe = any(mention.side == "foe" for mention in request.state.mentions)
    return " (a foe's advantage counts as one)" if names_foe else ""


def _word_other_ally(request: NounRequest) -> NounWords:
    """Give it as an ally other than the card: "another Elf ally"."""
    return request.word_in_full(other=True, side="ally")


def _word_unused(request: NounRequest) -> NounWords:
    """Give it as one of the room's unused cards."""
    return request.word_in_full(zone="" if request.noun_phrase.again else "hand")


def _word_having(request: NounRequest) -> str:
    """Give "whose side has" if it is a creature, and otherwise "with"."""
    return "whose side has" if base_kind_of(request.noun_phrase) == "creature" else "with"


def _word_with_things(request: NounRequest) -> NounWords:
    """Give it with "permanent" taking in items and magical effects."""
    return request._replace(noun_phrase=expand_permanent(request.noun_phrase)).word_in_full()


def _word_one_chosen(request: NounRequest) -> str | NounWords:
    """Give a new target as "one chosen ally", and anything else in full."""
    if request.noun_phrase.det != "target" or request.noun_phrase.again:
        return request.word_in_full()
    return "one chosen " + request.word_bare("ally")


def _word_picked(request: NounRequest) -> str:
    """Give `first`, or for any card at all, "a card of its choice from the reserve"."""
    if len(nouns_of(request.noun_phrase)) > 1 or request.noun_phrase.qualifiers:
        return _word_first_in_reserve(request)
    return f"{request.word_in_full().words} of its choice from the reserve"


def _word_and_or(request: NounRequest) -> str:
    """Give "and" if it is all of them, and otherwise "or, by choice,"."""
    return "and" if request.noun_phrase.det in ("all", "each") else "or, by choice,"


def _word_as_card(request: NounRequest) -> NounWords:
    """Give "that card" for one that has just joined the fight, and anything else in full."""
    return NounWords("that card") if request.noun_phrase.ref == "risen" else request.word_in_full()


def _refuse_if(is_refused: bool) -> str:
    """Return no words, or raise Unreadable if the template does not suit the noun phrase."""
    if is_refused:
        raise UnreadableText("a thing that the wording leaves out")
    return ""


def _refuse_creatures(request: NounRequest) -> str:
    """Give nothing, but refuse what may be a creature."""
    parts = (request.noun_phrase, *request.noun_phrase.parts)
    return _refuse_if(any("creature" in nouns_of(part) for part in parts))


def _refuse_card_or_named(request: NounRequest) -> str:
    """Give nothing, but refuse the card itself, or anything already named."""
    parts = (request.noun_phrase, *request.noun_phrase.parts)
    return _refuse_if(any(part.again or part.ref == "self" for part in parts))


def _refuse_after_harm(request: NounRequest) -> str:
    """Give nothing, but refuse if the ability has harmed a foe."""
    return _refuse_if(_has_harmed(request.state))


def _refuse_foes(request: NounRequest) -> str:
    """Give nothing, but refuse a foe."""
    return _refuse_if(request.side == "foe")


def _refuse_card_or_bearer(request: NounRequest) -> str:
    """Give nothing, but refuse the card itself and its bearer."""
    return _refuse_if(request.noun_phrase.ref in ("bearer", "self"))


def _refuse_named(request: NounRequest) -> str:
    """Give nothing, but refuse anything already named."""
    return _refuse_if(request.noun_phrase.again)


# These forms give the noun phrase in full. `roles.word_noun_role` acts on what else they say.
FULL_FORMS = {
    "": "Give it in full, or as a pronoun where that is clear.",
    "harm": "Give it in full, as a foe unless the card names a side.",
    "help": "Give it in full, as an ally unless the card names a side.",
    "any": "Give it in full, with no side taken from the row's harm or help.",
    "harmed": "As `harm` and `subject` together, with a Reflex save for half.",
    "subject": "Give it in full, and have the verbs after it agree with it.",
    "theirs": "Give it in full, on the same side as `who`.",
}
# A form that refuses raises Unreadable, which leaves the ability untranslated.
NOUN_FORMS: dict[str, Callable[[NounRequest], str | NounWords]] = {
    "'s": _word_possessive,
    "power": _word_power,
    "toughness": _word_toughness,
    "level": _word_level,
    "number": _word_number_of,
    "each": _word_for_each,
    "allied": _word_for_each_allied,
    "kind": _word_bare,
    "kinds": _word_bare_plural,
    "enemy": _word_bare_foe,
    "sided": _word_bare_with_side,
    "a": _word_indefinite,
    "living": _word_as_creature_kind,
    "only": _word_requirement,
    "one": _word_one_chosen,
    "other": _word_other_ally,
    "either": _word_on_either_side,
    "side": _word_you_as_any_ally,
    "healed": _word_one_healed,
    "source": _word_damage_source,
    "chosen": _word_chosen_by_foes,
    "own": _word_as_its_own,
    "things": _word_other_permanents,
    "given up": _word_with_things,
    "first": _word_first_in_reserve,
    "picked": _word_picked,
    "any of": _word_card_alternatives,
    "card": _word_as_card,
    "cards": _word_as_any_card,
    "unused": _word_unused,
    "dropped": _word_as_held_items,
    "terrain": word_as_terrain,
    "terrain if": word_if_terrain,
    "acting": word_owners_turn,
    "turn": _word_turn_if_terrain,
    "hit points": word_as_hit_points,
    "shaken": word_shaken_foes,
    "ground": word_as_ground,
    "holder": _word_holder,
    "empty-handed": _word_empty_handed,
    "tapped": _word_tapped,
    "discarded": _word_discarded,
    "lost": _word_sacrificed,
    "advantage": _word_advantage_note,
    "having": _word_having,
    "bodily": _word_except_spells,
    "be": _word_is_or_are,
    "or": _word_and_or,
    "lifeless": _refuse_creatures,
    "strangers": _refuse_card_or_named,
    "spared": _refuse_after_harm,
    "ours": _refuse_foes,
    "drawn": _refuse_card_or_bearer,
    "fresh": _refuse_named,
}
