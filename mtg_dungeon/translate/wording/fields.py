"""The fields of a template that name no role: agreement, saves, constants and markers.

The first line of each handler's docstring is its line in docs/phrasebook.md.
"""

from collections.abc import Callable
from typing import NamedTuple, cast, get_args

from mtg_dungeon.model.dice import die_at
from mtg_dungeon.model.rule import Use
from mtg_dungeon.translate.options import require_x
from mtg_dungeon.translate.parsing.memory import SELF_KEY
from mtg_dungeon.translate.parsing.tree import (
    DESCRIBED,
    SELF,
    Boost,
    GrantedAbility,
    Token,
    UnreadableText,
)
from mtg_dungeon.translate.phrasebook.reasons import APPROXIMATIONS
from mtg_dungeon.translate.wording.amounts import take_pending_saves
from mtg_dungeon.translate.wording.context import FieldContext
from mtg_dungeon.translate.wording.grants import word_token
from mtg_dungeon.translate.wording.markup import DescribedName, require_known
from mtg_dungeon.translate.wording.tags import Fate, Tag


class Agreement(NamedTuple):
    """A word or an ending that agrees with the subject."""

    singular: str
    plural: str
    after_may: str | None = None  # None for a word that "may" does not change


AGREEMENTS = {
    "s": Agreement("s", "", ""),
    "es": Agreement("es", "", ""),
    "ies": Agreement("ies", "y", "y"),
    "is": Agreement("is", "are", "be"),
    "has": Agreement("has", "have", "have"),
    "does": Agreement("does", "do"),
    "was": Agreement("was", "were"),
    "it": Agreement("it", "they"),
    "its": Agreement("its", "their"),
    "them": Agreement("it", "them"),
}


def word_agreement(context: FieldContext, field: str) -> str:
    """Return a field of AGREEMENTS in the form that suits the subject and any "may" before it."""
    agreement = AGREEMENTS[field]
    if context.follows_may and agreement.after_may is not None:
        return agreement.after_may
    return agreement.plural if context.is_plural else agreement.singular


class SaveField(DescribedName):
    """A field that allows a save, if the row's harm falls on a foe who did not choose it."""

    BODY = "Body", "A Body save negates the harm."
    REFLEX = "Reflex", "A Reflex save negates the harm."
    MIND = "Mind", "A Mind save negates the harm."
    BODY_HALVES = "Body halves", "A Body save halves the damage, or negates a single point."
    REFLEX_HALVES = "Reflex halves", "A Reflex save halves the damage."
    MIND_IF_A_FOE = "Mind if a foe", "As `{Mind}`, for a row that is not marked as a harm."


def _word_dc(context: FieldContext, form: str) -> str:
    """Give the card's save DC."""
    return str(context.state.owner.dc)


def _word_damage_type(context: FieldContext, form: str) -> str:
    """Give the card's damage type, such as "fire"."""
    return context.state.owner.damage_type


def _word_base_ac(context: FieldContext, form: str) -> str:
    """Give the AC that a toughness of 0 stands for."""
    return str(context.state.owner.options.rules.base_ac)


def _word_x(context: FieldContext, form: str) -> str:
    """Give "X" if the card defines it, and otherwise the number that X is taken as."""
    return "X" if context.state.x_is_defined else str(require_x(context.state.owner.options.x))


def _word_meaning_of_x(context: FieldContext, form: str) -> str:
    """Give "X" if the card defines it, and otherwise "the party's level (taken as 3 here)"."""
    state = context.state
    if state.x_is_defined:
        return "X"
    return f"the party's level (taken as {require_x(state.owner.options.x)} here)"


def _word_saves(context: FieldContext, form: str) -> str:
    """Give the saves allowed so far at this point, and not at the end of the clause."""
    return take_pending_saves(context.state)


def _word_default_duration(context: FieldContext, duration: str) -> str:
    """Give " for a round", or for the time after the colon, unless the card has a duration."""
    return "" if context.state.has_duration else f" for {duration or 'a round'}"


def _word_rounding(context: FieldContext, direction: str) -> str:
    """Give ", rounded up" for `up`, and likewise `down`, unless the half is already a number."""
    return "" if context.state.x_was_halved else f", rounded {direction}"


def _word_die(context: FieldContext, step: str) -> str:
    """Give the damage die at the step after the colon, or else at the card's power."""
    owner = context.state.owner
    return str(die_at(int(step) if step else max(owner.power, 1), owner.options.rules.chain))


def word_summoned_monster(context: FieldContext, description: str) -> str:
    """Summon the monster after the colon, such as `1/1 Spirit flying`, and give its name."""
    size, *words = description.split()
    types = tuple(word for word in words if word[0].isupper() or word == "artifact")
    grants = tuple(GrantedAbility(word) for word in words if word not in types)
    return word_token(context.state, Token(Boost(*size.split("/")), (*types, "creature"), grants))


def _word_maimed(context: FieldContext, form: str) -> str:
    """Give "maimed", and what that costs a character under the house rules."""
    if context.state.owner.options.rules.destroy == "slay":
        return "maimed, dropping to 0 hit points"
    return f"maimed, losing half {word_agreement(context, 'its')} maximum hit points"


def _word_if_so(context: FieldContext, form: str) -> str:
    """Give "if so" or "on a success". With `or then`, give "then" after what cannot fail."""
    _refuse_after_lands(context)
    tags = context.state.tags
    words = "on a success" if Tag.TRIES in tags else "if so"
    if form == "or then":
        return f"{words}," if tags & {Tag.MAY, Tag.TRIES, Tag.CONDITIONAL} else "then"
    return words


def _word_if_not(context: FieldContext, form: str) -> str:
    """Give "if not", or "on a failure" after a roll."""
    _refuse_after_lands(context)
    tags = context.state.tags
    if Tag.TRIES in tags:
        # Whoever may roll can also decline to, which is no failure.
        return "without a success" if Tag.MAY in tags else "on a failure"
    # After both a condition and a choice, "if not" would seem to answer the condition.
    return "if that is not done" if {Tag.MAY, Tag.CONDITIONAL} <= tags else "if not"


def _refuse_after_lands(context: FieldContext) -> None:
    """Raise Unreadable if a step about lands was left out, since nothing can depend on it."""
    if "landless" in context.state.approximations:
        raise UnreadableText("what follows from something done to lands")


class ConstantField(NamedTuple):
    """A field whose words come from the card and the options, and not from a role."""

    word: Callable[[FieldContext, str], str]
    forms: tuple[str, ...] | None = ("",)  # None if what follows the colon is free text


CONSTANTS = {
    "dc": ConstantField(_word_dc),
    "type": ConstantField(_word_damage_type),
    "base_ac": ConstantField(_word_base_ac),
    "x": ConstantField(_word_x),
    "what x is": ConstantField(_word_meaning_of_x),
    "saves": ConstantField(_word_saves),
    "briefly": ConstantField(_word_default_duration, None),
    "rounded": ConstantField(_word_rounding, ("up", "down")),
    "die": ConstantField(_word_die, None),
    "summon": ConstantField(word_summoned_monster, None),
    "maimed": ConstantField(_word_maimed),
    "so": ConstantField(_word_if_so, ("", "or then")),
    "not": ConstantField(_word_if_not),
}

USES: tuple[str, ...] = get_args(Use)
# Each is printed as it stands. `abilities._decide_usage` acts on some, and on any with "a foe's".
LIMITS = (
    "once a fight",
    "once a round",
    "once a turn",
    "twice a turn",
    "three times a turn",
    "once on each of its own turns",
    "on its own turn",
    "on the user's own turn",
    "on a foe's turn",
    "on a foe's turn before it attacks",
    "at the start of its turn",
    "at the start of a turn",
    "at the start of a foe's turn",
    "at the end of its turn",
    "before it attacks",
    "before an attack is rolled",
    "before damage is rolled",
    "during an attack",
    "during its side's attack",
    "during a foe's attack",
    "not during an attack",
    "after an attack",
)


def _mark_approximation(context: FieldContext, reason: str) -> None:
    """Mark the ability as approximated, for a reason in `APPROXIMATIONS`."""
    context.state.approximations.append(reason)


def _mark_quantity(context: FieldContext, words: str) -> None:
    """Record what a later "that much" means."""
    context.state.quantity = words


def _mark_name(context: FieldContext, name: str) -> None:
    """Offer this name for the ability, in place of the last one offered."""
    context.state.name_candidates[-1:] = [name]


def _mark_tag(context: FieldContext, tag: str) -> None:
    """Give the ability a tag."""
    context.state.tags.add(Tag(tag))


def _mark_fate(context: FieldContext, fate: str) -> None:
    """Record the fate of the row's `what`, or else of its `who`, or else of the card."""
    roles = context.roles
    noun_phrase = roles.get("what") or roles.get("who") or SELF
    if noun_phrase.det == DESCRIBED:
        noun_phrase = roles["who"]
    context.state.fates[noun_phrase.key or SELF_KEY] = Fate(fate)


def _mark_usage(context: FieldContext, words: str) -> None:
    """Set how the ability is used, or add a limit on when."""
    if words in USES:
        context.state.use = cast(Use, words)
    else:
        context.state.limits.append(words)


class MarkerField(NamedTuple):
    """A field that opens with a sign, prints nothing, and records the words after the sign."""

    category: str  # what those words are called in an error
    record: Callable[[FieldContext, str], None]
    known: tuple[str, ...] | None = None  # None if they are free text

    def check(self, words: str) -> None:
        """Raise TemplateError if this marker does not take these words."""
        if self.known is not None:
            require_known(self.category, words, self.known)


MARKERS = {
    "~": MarkerField("approximation", _mark_approximation, tuple(APPROXIMATIONS)),
    "=": MarkerField("quantity", _mark_quantity),
    "!": MarkerField("name", _mark_name),
    "#": MarkerField("tag", _mark_tag, tuple(Tag)),
    "+": MarkerField("fate", _mark_fate, tuple(Fate)),
    "@": MarkerField("limit", _mark_usage, (*USES, *LIMITS)),
}
