"""Wording the value of a role in the form that a field asks for, such as `{n:damage}`.

Each type of value has a table of its forms, in which "" is the field with no form. The first line
of a handler's docstring is its line in docs/phrasebook.md. Noun phrases have `noun_forms`.
"""

from collections.abc import Callable
from typing import Any

from mtg_dungeon.english import a, plural
from mtg_dungeon.model.elements import ELEMENTS
from mtg_dungeon.translate.options import count_mana
from mtg_dungeon.translate.parsing.memory import SELF_KEY
from mtg_dungeon.translate.parsing.tree import (
    AmountPhrase,
    Boost,
    GrantedAbility,
    NounPhrase,
    PhraseMatch,
    Token,
    UnreadableText,
)
from mtg_dungeon.translate.phrasebook import Aim
from mtg_dungeon.translate.wording import amounts
from mtg_dungeon.translate.wording.context import FieldContext
from mtg_dungeon.translate.wording.fields import SaveField, word_agreement, word_summoned_monster
from mtg_dungeon.translate.wording.grant_forms import GRANT_FORMS
from mtg_dungeon.translate.wording.grants import word_hit_points, word_new_shape, word_token
from mtg_dungeon.translate.wording.markup import (
    DescribedName,
    build_unknown_error,
    look_up,
    require_known,
)
from mtg_dungeon.translate.wording.noun_forms import word_in_form
from mtg_dungeon.translate.wording.object_kinds import object_kind_of
from mtg_dungeon.translate.wording.tags import Fate, Tag
from mtg_dungeon.translate.wording.tenses import recast_row

SKIP = "skip"  # the form, open to every role, that drops it on purpose
SUMMON_PREFIX = "summon "  # `{n:summon 1/1 Warrior}` counts what `{summon:1/1 Warrior}` names
# What an amount may count, as in `{n:card}`. It may also count another role: `{n:token}`.
COUNTED_NOUNS = (
    *("alcove", "buff", "card", "coin", "different spell", "double", "energy mark", "extra time"),
    *("extra turn", "fallen card", "foe", "held item", "hit point", "intensity mark", "item"),
    *("item card", "level", "mark", "resolve", "round", "ticket mark", "time mark", "true hint"),
    *("turn", "unused card", "venom mark", "wound"),
)
EVENT_SUBJECT_ROLES = ("by", "also")  # `{event:by}` takes its subject from `by`, and not `who`
COLOR_FORMS = {
    "": 'Give the element of the colour: "fire".',
    "damage": "Give the damage type of the colour.",
    "halves": "Give the damage that a ward against the colour halves.",
}  # in the order of the columns of ELEMENTS

_AIM_OF_FORM: dict[str, Aim] = {"harm": "harm", "help": "help", "any": "", "harmed": "harm"}
_SET_OFF_BY_A_SPACE = frozenset({"often", "means", "lately", "tail"})  # unless by their own comma
_A_FOE = NounPhrase(words=(("opponent",),), key=-1, again=True)


def word_role(context: FieldContext, role: str, form: str) -> str:
    """Return the words for a role's value in a form, and mark the role as used.

    Raises TemplateError if that type of value has no such form.
    """
    context.used_roles.add(role)
    value = context.roles[role]
    if form == SKIP:
        if isinstance(value, NounPhrase) and _is_narrowed(value):
            raise UnreadableText(f"no place for: what narrows the {role}")
        return ""
    match value:
        case NounPhrase():
            return word_noun_role(context, role, value, form)
        case int():
            return _word_amount(context, AmountPhrase(value), form)
        case AmountPhrase():
            return _word_amount(context, value, form)
        case Boost():
            return look_up("form", form, BOOST_FORMS)(context, value)
        case Token():
            return look_up("form", form, TOKEN_FORMS)(context, value)
        case str() if role.startswith("mana"):
            if form in MANA_FORMS:
                return MANA_FORMS[form](context, value)
            return _word_amount(context, _mana_as_amount(context, value), form)
        case str() if role.startswith("color"):
            require_known("form", form, COLOR_FORMS)
            return ELEMENTS[value][list(COLOR_FORMS).index(form)]
        case str():
            require_known("form", form, [""])
            return value
        case GrantedAbility():
            return look_up("form", form, GRANT_FORMS)(context, (value,))
        case (GrantedAbility(), *_) if type(value) is tuple:
            return look_up("form", form, GRANT_FORMS)(context, value)
        case PhraseMatch(symbol="event") if form in EVENT_SUBJECT_ROLES:
            context.used_roles.add(form)
            return context.word_node(value, who=context.roles[form])
        case PhraseMatch(symbol="fact" | "event"):
            return _word_predicate(context, value, form)
        case PhraseMatch(symbol="act"):  # what a foe may choose to do
            require_known("form", form, [""])
            context.state.is_willing = True
            return context.word_node(value, who=_A_FOE)
    require_known("form", form, _PHRASE_FORMS)
    return _word_nested(context, role, value, PhraseForm(form))


def _is_narrowed(noun_phrase: NounPhrase) -> bool:
    """Return whether a newly named noun phrase has a qualifier or a "no", which must be said."""
    if noun_phrase.again:
        return False
    parts = noun_phrase.parts if noun_phrase.ref in ("and", "or") else ()
    return noun_phrase.det == "no" or bool(noun_phrase.qualifiers) or any(map(_is_narrowed, parts))


def word_noun_role(context: FieldContext, role: str, noun_phrase: NounPhrase, form: str) -> str:
    """Return the words for a noun phrase in a form. The first one sets the number of the verbs."""
    state = context.state
    aim = _AIM_OF_FORM.get(form, context.aim if role == context.aimed_role else "")
    if form == "theirs":
        noun_phrase = _put_on_subjects_side(context, noun_phrase)
    named = word_in_form(
        state, noun_phrase, form, aim, lambda match, about: context.word_node(match, about=about)
    )
    if named.words == "it" and role != "who" and not form and _is_card_the_subject(context):
        return "itself"
    who = context.roles.get("who")
    is_agent = (
        isinstance(who, NounPhrase) and who.ref == "controller" and who.key == noun_phrase.key
    )
    if is_agent and (role, form) == ("what", "") and Tag.COPIES in state.tags:
        return "itself" if named.words in ("that ally", "that foe") else named.words
    if named.words == "a creature" and form == "a" and context.roles.get("who", noun_phrase).vague:
        raise UnreadableText("a target that may not be a creature")
    if (
        form == "harmed"
        and state.sides.resolve(noun_phrase) == "foe"
        and noun_phrase.ref != "bearer"
    ):
        state.allow_save(noun_phrase.key, SaveField.REFLEX_HALVES)
    if named.plural is not None and (context.is_plural is None or form in ("subject", "harmed")):
        context.is_plural = named.plural
    return named.words


def _put_on_subjects_side(context: FieldContext, noun_phrase: NounPhrase) -> NounPhrase:
    """Return the noun phrase as belonging to the side of `who`, which then counts as used."""
    state = context.state
    side = state.sides.resolve(context.roles["who"])
    state.sides.settle(noun_phrase, side)
    noun_phrase = noun_phrase._replace(side="" if side == "either" else side)
    is_one_ally = (side, noun_phrase.det, object_kind_of(noun_phrase, "")) == (
        "ally",
        "a",
        "arrival",
    )
    if is_one_ally and state.owner.object_kind == "creature":
        noun_phrase = noun_phrase._replace(other=True)  # its own arrival does not set it off
    context.used_roles.add("who")
    return noun_phrase


def _is_card_the_subject(context: FieldContext) -> bool:
    """Return whether the template has already named the card, a creature, as its subject."""
    who = context.roles.get("who")
    is_card = isinstance(who, NounPhrase) and who.ref in ("self", "you")
    is_named = "who" in context.used_roles and context.is_plural is not None
    return is_card and is_named and context.state.owner.object_kind == "creature"


def _word_predicate(context: FieldContext, match: PhraseMatch, tenses: str) -> str:
    """Return an event or a fact about `who`, recast in each of the space-separated tenses."""
    context.used_roles.add("who")
    omit_subject = context.has_said_subject or "relative" in tenses
    context.has_said_subject = True
    match = match._replace(phrase=recast_row(match.phrase, tenses))
    return context.word_node(match, who=context.roles["who"], omit_subject=omit_subject)


class PhraseForm(DescribedName):
    """A form of a role that holds clauses, or another row's match."""

    PLAIN = "", "Give its own wording."
    WILLING = "willing", "Give it with no save, since its victim chooses it."
    AND_IF = "and if", 'Put "and" before it, if it begins with "if".'
    ALSO = "also", 'Put ". As the price, " before it.'
    AND = "and", 'Put ", and from " before it.'


_PHRASE_FORMS = frozenset(PhraseForm)
_LEADS = {PhraseForm.ALSO: ". As the price, ", PhraseForm.AND: ", and from "}


def _word_nested(context: FieldContext, role: str, node: Any, form: PhraseForm) -> str:
    """Return the words for nested clauses or a nested match, with any lead that the form adds."""
    state = context.state
    was_willing = state.is_willing
    state.is_willing |= form == PhraseForm.WILLING
    verb = node.verb if isinstance(node, PhraseMatch) else ""
    if verb == "otherwise":  # this is the case in which the card was not a land
        state.fates = {key: fate for key, fate in state.fates.items() if fate != Fate.GROUND}
    if verb == "unless":  # in "sacrifice it unless you...", the card is still there to pay
        state.fates.pop(SELF_KEY, None)
    words = context.word_node(node)
    state.is_willing = was_willing
    context.has_empty_effect |= role in ("then", "clauses") and not words
    if form == PhraseForm.AND_IF and words.startswith("if "):
        return f"and {words}"
    if isinstance(node, PhraseMatch) and node.symbol in _SET_OFF_BY_A_SPACE and words[:1].isalpha():
        return f" {words}"
    return _LEADS.get(form, "") + words


def _word_amount(context: FieldContext, amount: AmountPhrase, form: str) -> str:
    """Return an amount in one of AMOUNT_FORMS, or as a count of the noun or role in `form`."""
    if form in AMOUNT_FORMS:
        return AMOUNT_FORMS[form](context, amount)
    size = ""
    if form.startswith(SUMMON_PREFIX):
        noun = word_summoned_monster(context, form.removeprefix(SUMMON_PREFIX))
    elif form in context.roles:
        noun = word_role(context, form, "")
        if isinstance(context.roles[form], Token):
            size = _word_size_x(context, context.roles[form])
    elif form in COUNTED_NOUNS:
        noun = form
    else:
        raise build_unknown_error("form", form, [*AMOUNT_FORMS, *COUNTED_NOUNS, *context.roles])
    return amounts.word_counted_noun(context.state, amount, noun, context.word_node) + size


def _word_figure(context: FieldContext, amount: AmountPhrase) -> str:
    """Give it in figures, or as what it measures: "3", "its level"."""
    return amounts.word_as_number(context.state, amount, context.word_node)


def _word_spelled(context: FieldContext, amount: AmountPhrase) -> str:
    """Give it spelled out: "two", "up to three"."""
    return amounts.word_as_count(context.state, amount)


def _word_times(context: FieldContext, amount: AmountPhrase) -> str:
    """Give " three times", with the space."""
    return f" {_word_spelled(context, amount)} times"


def _word_typed_damage(context: FieldContext, amount: AmountPhrase) -> str:
    """Give it as damage of the card's type: "1d6 fire damage"."""
    state = context.state
    return amounts.word_damage(state, amount, state.owner.damage_type, context.word_node)


def _word_untyped_damage(context: FieldContext, amount: AmountPhrase) -> str:
    """Give it as damage of no type: "1d6 damage"."""
    return amounts.word_damage(context.state, amount, "", context.word_node)


def _word_as_ac(context: FieldContext, amount: AmountPhrase) -> str:
    """Give a toughness as the AC that it stands for."""
    value = amounts.known_value_of(context.state, amount)
    if value is None:
        raise UnreadableText("a toughness that is not a number")
    base_ac = context.state.owner.options.rules.base_ac
    return _word_figure(context, amount._replace(value=value + base_ac))


def _word_cards_drawn(context: FieldContext, amount: AmountPhrase) -> str:
    """Give "two cards from the reserve", or "as many cards from the reserve as" a measure."""
    words = _word_amount(context, amount, "card")
    measure = words.removeprefix("cards equal to ")
    if measure == words:
        return f"{words} from the reserve"
    return f"as many cards from the reserve as {measure}"


def _word_cards_turned_up(context: FieldContext, amount: AmountPhrase) -> str:
    """Have the reserve turn up the cards that a foe would mill, if the card goes on to use them."""
    if not context.state.uses_milled_cards:
        return ""
    context.state.approximations.append("library")
    saves = amounts.take_pending_saves(context.state)
    cards = _word_amount(context, amount, "card")
    return f" {saves}, and the reserve turns up {cards} for the fallen"


def _word_last_token_again(context: FieldContext, amount: AmountPhrase) -> str:
    """Give that many of the token that was last named: "two Goblins", or "two of them"."""
    state = context.state
    if not state.last_token:  # a double, or what another ability summons
        return f"{_word_spelled(context, amount)} of them"
    return amounts.word_counted_noun(state, amount, state.last_token, context.word_node)


def _word_extra_counters(context: FieldContext, amount: AmountPhrase) -> str:
    """Give that many more of the `counter` role: "two buffs more"."""
    words = _word_amount(context, amount, "counter")
    return f"extra {words}" if " equal to " in words else f"{words} more"


AMOUNT_FORMS: dict[str, Callable[[FieldContext, AmountPhrase], str]] = {
    "": _word_figure,
    "count": _word_spelled,
    "times": _word_times,
    "damage": _word_typed_damage,
    "untyped": _word_untyped_damage,
    "ac": _word_as_ac,
    "drawn": _word_cards_drawn,
    "turned up": _word_cards_turned_up,
    "made again": _word_last_token_again,
    "more counter": _word_extra_counters,
}


def _mana_value_of(context: FieldContext, cost: str) -> int:
    """Return the mana value of a cost, with X as the options set it."""
    return count_mana(cost, context.state.owner.options.x).value


def _mana_as_amount(context: FieldContext, cost: str) -> AmountPhrase:
    """Return a cost's mana value, or X where the card defines X and that is the whole cost."""
    if "{X}" not in cost or not context.state.x_is_defined:
        return AmountPhrase(_mana_value_of(context, cost))
    if cost != "{X}":
        raise UnreadableText("a cost that is X and more")
    return AmountPhrase("X")


def _word_mana_roll(context: FieldContext, cost: str) -> str:
    """Give the roll that stands for paying it: "3+ on a d10"."""
    value = _mana_as_amount(context, cost).value
    return amounts.word_payment_roll(value) if isinstance(value, int) else "over X on a d10"


def _set_recharge(context: FieldContext, cost: str) -> str:
    """Make it the ability's recharge, and give no words."""
    context.state.recharge = _mana_value_of(context, cost)
    return ""


def _word_dearest_cost(context: FieldContext, cost: str) -> str:
    """Give the greatest of all the row's mana costs, as hit points."""
    costs = (value for role, value in context.roles.items() if role.startswith("mana"))
    most = max(_mana_value_of(context, other) for other in costs)
    return _word_amount(context, AmountPhrase(most), "hit point")


# A mana cost also takes every form of an amount.
MANA_FORMS: dict[str, Callable[[FieldContext, str], str]] = {
    "roll": _word_mana_roll,
    "recharge": _set_recharge,
    "most": _word_dearest_cost,
}


def _word_boost_or_body(context: FieldContext, boost: Boost) -> str:
    """Give +1/+0 as bonuses, or 2/2 as an AC, an attack bonus and damage."""
    if boost.power[0] in "+-":
        return amounts.word_boost(context.state, boost)
    return amounts.word_body(context.state, boost)


def _word_living_body(context: FieldContext, boost: Boost) -> str:
    """Give the body with hit points first, for a thing that comes alive."""
    words = _word_boost_or_body(context, boost)
    return f"{word_hit_points(boost)}{words}"


def _word_other_body(context: FieldContext, boost: Boost) -> str:
    """Give the body as the second of a choice, after ", or else of"."""
    return f", or else of {_word_boost_or_body(context, boost)}"


BOOST_FORMS: dict[str, Callable[[FieldContext, Boost], str]] = {
    "": _word_boost_or_body,
    "alive": _word_living_body,
    "else": _word_other_body,
}


def _word_size_x(context: FieldContext, token: Token) -> str:
    """Return " of size X" for a token whose body is an X that the card defines, or else ""."""
    return " of size X" if context.state.x_is_defined and "X" in (token.body or ()) else ""


def _word_new_token(context: FieldContext, token: Token) -> str:
    """Summon or make the token, and give its name."""
    state = context.state
    state.last_token = word_token(state, token)
    if token.body:  # a later "it" would seem to be what is summoned
        state.note_other_named()
    return state.last_token


def _word_token_plural(context: FieldContext, token: Token) -> str:
    """Summon or make the token, and give its name in the plural."""
    return plural(word_token(context.state, token))


def _word_token_verb(context: FieldContext, token: Token) -> str:
    """Give "summons" for a creature and "makes" for an item, in agreement with the subject."""
    verb = "summon" if token.body or "creature" in token.words else "make"
    return verb + word_agreement(context, "s")


def _word_animated_ground(context: FieldContext, token: Token) -> str:
    """Summon what a land becomes, and give "a Living Ground"."""
    if not token.body and "creature" not in token.words:
        raise UnreadableText("a change of land type")
    ground = token._replace(words=(*token.words, "creature"), name="Living Ground")
    name = word_token(context.state, ground)
    return (plural(name) if context.is_plural else a(name)) + _word_size_x(context, token)


def _word_becoming(context: FieldContext, token: Token) -> str:
    """Give "becomes a Frog", with any new numbers and abilities."""
    verb = "become" if context.is_plural else "becomes"
    return f"{verb} {_word_shape_and_grants(context, token)}"


def _word_counting_as(context: FieldContext, token: Token) -> str:
    """Give "also counts as a Frog", or "becomes" where there is a new body."""
    if token.body:
        return _word_becoming(context, token)
    verb = "count" if context.is_plural else "counts"
    return f"also {verb} as {_word_shape_and_grants(context, token)}"


def _word_shape_and_grants(context: FieldContext, token: Token) -> str:
    """Return the shape that `who` takes, followed by any abilities that come with it."""
    state = context.state
    is_alive = object_kind_of(context.roles["who"], state.owner.object_kind) == "creature"
    shape = word_new_shape(state, token, bool(context.is_plural), is_alive)
    return f"{shape}, and {GRANT_FORMS[''](context, token.grants)}" if token.grants else shape


TOKEN_FORMS: dict[str, Callable[[FieldContext, Token], str]] = {
    "": _word_new_token,
    "plural": _word_token_plural,
    "verb": _word_token_verb,
    "animated": _word_animated_ground,
    "becomes": _word_becoming,
    "besides": _word_counting_as,
}
