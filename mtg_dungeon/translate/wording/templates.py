"""Filling a template's fields from the roles that its pattern matched.

A role that the template never uses makes the ability unreadable, so nothing is dropped unseen.
"""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from mtg_dungeon.translate.parsing.grammar import TABLES
from mtg_dungeon.translate.parsing.memory import BEARER_KEY, SELF_KEY
from mtg_dungeon.translate.parsing.tree import SELF, YOU, AmountPhrase, NounPhrase, UnreadableText
from mtg_dungeon.translate.phrasebook import Aim
from mtg_dungeon.translate.wording.context import FieldContext, NodeWriter
from mtg_dungeon.translate.wording.fields import (
    AGREEMENTS,
    CONSTANTS,
    MARKERS,
    SaveField,
    word_agreement,
)
from mtg_dungeon.translate.wording.markup import (
    FIELD,
    build_unknown_error,
    require_known,
    split_field,
)
from mtg_dungeon.translate.wording.object_kinds import object_kind_of
from mtg_dungeon.translate.wording.roles import word_noun_role, word_role
from mtg_dungeon.translate.wording.state import WordingState
from mtg_dungeon.translate.wording.tags import Tag

# The noun phrases that any template may name, whatever its pattern holds.
STANDING_ROLES = {"you": YOU, "self": SELF._replace(key=SELF_KEY)}

_SUBJECT_FIELDS = ("who", "who:healed")
_SAVE_FIELDS = frozenset(SaveField)
_SOMEONE = re.compile(r"\b(?:an?|each|the|that) (?:\w+ )?(?:ally|foe|boss)\b(?!')")
_SLOT_ROLE = re.compile(r"<(\w+)")


class _TemplatePiece(NamedTuple):
    """A field of a template, and the fixed words after it."""

    field: str  # empty for the words that open a template
    words: str
    is_subject: bool  # the field starts a new clause, whose verb no longer follows "may"
    names_someone: bool  # the words name someone whom a later "it" would seem to mean


@cache
def _split_template(template: str) -> tuple[_TemplatePiece, ...]:
    """Split a template into its fields, each with the fixed words that follow it."""
    cut = ["", *FIELD.split(template)]
    return tuple(
        _TemplatePiece(
            field, words, field == "it" or field.endswith(":subject"), bool(_SOMEONE.search(words))
        )
        for field, words in zip(cut[::2], cut[1::2], strict=True)
        if field or words
    )


@cache
def list_all_roles() -> frozenset[str]:
    """Return the name of every role that any pattern of the phrasebook has."""
    patterns = " ".join(row.pattern for table in TABLES.values() for row in table)
    return frozenset(_SLOT_ROLE.findall(patterns))


def list_roleless_fields() -> list[str]:
    """Return the name of every field, markers aside, that needs no slot in the row's pattern."""
    return [*AGREEMENTS, *SaveField, *CONSTANTS, *STANDING_ROLES]


class TemplateRenderer:
    """Fills one template from one match's roles. `word_node` words the phrases nested in them."""

    def __init__(
        self,
        state: WordingState,
        word_node: NodeWriter,
        roles: Mapping[str, Any],
        aimed_role: str,
        aim: Aim,
    ) -> None:
        self._context = FieldContext(state, roles, aimed_role, aim, word_node, _fill_brief)

    @property
    def is_plural(self) -> bool:
        """Whether the subject of the filled template is plural."""
        return bool(self._context.is_plural)

    def fill(self, template: str, *, said_plural: bool | None = None, may: bool = False) -> str:
        """Return the template with its fields filled, or "" if it frames an empty effect.

        If the subject has already been said, `said_plural` gives its number and it is left out.
        `may` puts "may" after the subject. Raises Unreadable if a role goes unused, and
        TemplateError for an unknown field or form.
        """
        context = self._context
        words = ""
        for index, piece in enumerate(_split_template(template)):
            if index == 0 and may and piece.field.startswith("what"):
                words = f"{self._word_field(piece.field)} may"
                context.follows_may = True
            elif index == 0 and piece.field in _SUBJECT_FIELDS:
                if said_plural is None:
                    words = self._word_field(piece.field) + (" may" if may else "")
                else:
                    context.used_roles.add("who")
                    context.is_plural = said_plural
                context.follows_may = may
            elif piece.field:
                words += self._word_field(piece.field)
                if piece.is_subject:
                    context.follows_may = False
            words += piece.words
            context.state.note_fixed_words(piece.words)
            if piece.names_someone:
                context.state.note_other_named()
        for role, value in context.roles.items():
            if role not in context.used_roles and not self._is_implied(role, value):
                raise UnreadableText(f"no place for: {role}, “{FIELD.sub('_', template)}”")
        return "" if context.has_empty_effect else " ".join(words.split())

    def _is_implied(self, role: str, value: Any) -> bool:
        """Return whether a role can go unsaid: a `who` that is the card, "you" or an owner."""
        if role != "who" or not isinstance(value, NounPhrase):
            return False
        what = self._context.roles.get("what")
        is_owner = isinstance(what, NounPhrase) and what.side == "theirs"
        return value.ref in ("you", "self") or is_owner

    def _word_field(self, field: str) -> str:
        """Return the words of one field, which are none for a save, a marker or an absent role."""
        context = self._context
        if field in AGREEMENTS:
            return word_agreement(context, field)
        if field in _SAVE_FIELDS:
            self._allow_save(SaveField(field))
            return ""
        if marker := MARKERS.get(field[0]):
            marker.check(field[1:])
            marker.record(context, field[1:])
            return ""
        name, form = split_field(field)
        if name in STANDING_ROLES:
            return word_noun_role(context, name, STANDING_ROLES[name], form)
        if name in context.roles:
            return word_role(context, name, form)
        if constant := CONSTANTS.get(name):
            if constant.forms is not None:
                require_known("form", form, constant.forms)
            return constant.word(context, form)
        if name in list_all_roles():
            return ""  # an optional role that this card's text does not have
        raise build_unknown_error("field", name, [*context.roles, *list_roleless_fields()])

    def _allow_save(self, save: SaveField) -> None:
        """Tag the ability as harmful and queue a save, if the row's harm falls on a foe."""
        context, state = self._context, self._context.state
        victim = context.roles.get(context.aimed_role)
        if not isinstance(victim, NounPhrase):
            return
        is_harm = context.aim == "harm" or save == SaveField.MIND_IF_A_FOE
        if not context.aim and "boost" in context.roles:  # +3/-3 can harm
            is_harm |= not victim.ref and "-" in "".join(context.roles["boost"])
        if not is_harm or state.sides.resolve(victim) == "ally":
            return
        state.tags.add(Tag.HARMS)
        if state.is_willing:
            return
        is_one_point = context.roles.get("n") == AmountPhrase(1) and not state.is_multiplied
        if save == SaveField.BODY_HALVES and is_one_point:
            save = SaveField.BODY
        # A curse's victim has one save, when it is laid.
        if victim.key != BEARER_KEY or self._can_fall_on_another():
            key = victim.parts[0].key if victim.side == "theirs" else victim.key
            state.allow_save(key, save)

    def _can_fall_on_another(self) -> bool:
        """Return whether what a curse does to its victim's side can fall on someone else."""
        context, state = self._context, self._context.state
        what = context.roles.get("what")
        if context.aimed_role == "who" and isinstance(what, NounPhrase) and what.key != BEARER_KEY:
            return object_kind_of(what, state.owner.object_kind) == "creature"
        is_controller = context.roles[context.aimed_role].ref == "controller"
        return is_controller and state.is_dead(BEARER_KEY)


def _fill_brief(context: FieldContext, brief: str, roles: Mapping[str, Any]) -> str:
    """Return a keyword's short template, filled as a verb phrase of the context's subject."""
    inner = TemplateRenderer(context.state, context.word_node, roles, "", "")
    return inner.fill(f"{{who}} {brief}", said_plural=bool(context.is_plural))
