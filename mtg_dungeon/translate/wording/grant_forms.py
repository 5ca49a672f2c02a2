"""The forms of a role that holds granted abilities, such as `{grants:names}`.

The first line of a handler's docstring is its line in docs/phrasebook.md.
"""

import re
from collections.abc import Callable, Sequence

from mtg_dungeon.english import listed
from mtg_dungeon.translate.parsing.tree import GrantedAbility, NounPhrase, UnreadableText
from mtg_dungeon.translate.phrasebook.ability_names import GIFTS
from mtg_dungeon.translate.phrasebook.keywords import BRIEFS, OWN_TURN_BRIEFS
from mtg_dungeon.translate.wording.context import FieldContext
from mtg_dungeon.translate.wording.grants import quote_abilities, reword_for_a_foe
from mtg_dungeon.translate.wording.object_kinds import base_kind_of, object_kind_of

_SPENDS_ITSELF = re.compile("Sacrifice (~|this)")
_WARDS = frozenset({"Hexproof", "Indestructible", "Shroud"})  # their briefs suit an item too
_ATTACK_KEYWORDS = frozenset({"lifelink", "deathtouch", "wither", "infect"})


def _word_all(context: FieldContext, grants: Sequence[GrantedAbility]) -> str:
    """Give what a creature with them does: "can fly and acts before everyone else"."""
    return listed(_list_verb_phrases(context, grants, fit_holder=False))


def _word_choice(context: FieldContext, grants: Sequence[GrantedAbility]) -> str:
    """Give what a creature with them does, as a choice of one."""
    # Without the comma, "poisons whoever it hits or heals" would be one choice.
    return ", or ".join(_list_verb_phrases(context, grants, fit_holder=False))


def _word_for_holder(context: FieldContext, grants: Sequence[GrantedAbility]) -> str:
    """Give them in full and in quotes, worded for the kind of object that `who` is."""
    return listed(_list_verb_phrases(context, grants, fit_holder=True))


def _word_quoted_alone(context: FieldContext, grants: Sequence[GrantedAbility]) -> str:
    """Give them in quotes with no verb before them: "this ability: “...”"."""
    return quote_abilities(context.state, grants)


def _word_names(context: FieldContext, grants: Sequence[GrantedAbility]) -> str:
    """Give only the names of the keywords: "Flying and Haste"."""
    keywords = [grant.keyword for grant in grants if grant.keyword and not grant.keyword.roles]
    if len(keywords) < len(grants):
        raise UnreadableText("the name of a quoted ability")
    joiner = "or" if "choices" in context.roles else "and"
    return listed((keyword.phrase.name for keyword in keywords), joiner)


GRANT_FORMS: dict[str, Callable[[FieldContext, Sequence[GrantedAbility]], str]] = {
    "": _word_all,
    "or": _word_choice,
    "quoted": _word_for_holder,
    "alone": _word_quoted_alone,
    "names": _word_names,
}


def _list_verb_phrases(
    context: FieldContext, grants: Sequence[GrantedAbility], fit_holder: bool
) -> list[str]:
    """Return a verb phrase for each keyword that has a brief, then one that quotes all the rest.

    With `fit_holder`, the holder may be no creature, so only a ward's brief is used.
    """
    state = context.state
    briefs = BRIEFS | OWN_TURN_BRIEFS if state.only_on_own_turn else BRIEFS
    house_keywords = dict(state.owner.options.rules.keywords)
    verb_phrases, to_quote = [], []
    for grant in grants:
        name = grant.keyword.phrase.name if grant.keyword else ""
        is_brief = briefs.get(name) and (name in _WARDS or not fit_holder)
        if grant.keyword and is_brief and name.lower() not in house_keywords:
            state.name_candidates.append(_name_gift(context, name))
            verb_phrases.append(context.fill_brief(context, briefs[name], grant.keyword.roles))
        else:
            to_quote.append(grant)
    if to_quote:
        verb_phrases.append(_word_having(context, to_quote, fit_holder))
    return list(dict.fromkeys(verb_phrases))


def _word_having(context: FieldContext, grants: Sequence[GrantedAbility], fit_holder: bool) -> str:
    """Return `has this ability: “...”`, or raise Unreadable if the holder could not use it."""
    state, holder = context.state, context.roles.get("who")
    object_kind = object_kind_of(holder, state.owner.object_kind) if holder else "creature"
    if object_kind == "land" and any(_SPENDS_ITSELF.search(grant.text) for grant in grants):
        raise UnreadableText("a land that gives itself up")
    if object_kind == "spell" and any(grant.text.lower() in _ATTACK_KEYWORDS for grant in grants):
        raise UnreadableText("a spell that attacks")
    is_card = object_kind in ("fallen", "held", "card")
    kind_in_play = base_kind_of(holder) if holder and is_card else object_kind
    words = quote_abilities(state, grants, kind_in_play if fit_holder else "creature")
    if holder and object_kind == "creature" and state.sides.resolve(holder) == "foe":
        words = reword_for_a_foe(state, words)
    return f"{'have' if context.is_plural else 'has'} {words}"


def _name_gift(context: FieldContext, keyword: str) -> str:
    """Return the name for an ability that grants a keyword, to the card itself or to another."""
    holder = context.roles.get("what") or context.roles.get("who")
    to_itself, to_another = GIFTS[keyword]
    return to_itself if isinstance(holder, NounPhrase) and holder.ref == "self" else to_another
