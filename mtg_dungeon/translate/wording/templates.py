"""Filling a phrase's wording from its roles.

A role that the wording never uses makes the ability unreadable, so nothing is dropped unseen.
"""

import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, NamedTuple

from mtg_dungeon.english import a, listed, plural
from mtg_dungeon.model.elements import ELEMENTS
from mtg_dungeon.model.mana import read_mana
from mtg_dungeon.translate.parsing.referents import BEARER_KEY, SELF_KEY
from mtg_dungeon.translate.parsing.tree import (
    SELF,
    YOU,
    Amount,
    Boost,
    NounPhrase,
    PhraseMatch,
    Quote,
    Token,
    Unreadable,
)
from mtg_dungeon.translate.phrasebook import Aim
from mtg_dungeon.translate.phrasebook.ability_names import GIFTS
from mtg_dungeon.translate.phrasebook.keywords import BRIEFS, OWN_TURN_BRIEFS
from mtg_dungeon.translate.wording import amounts
from mtg_dungeon.translate.wording.fields import MARKERS, constant, mark
from mtg_dungeon.translate.wording.forms import in_form, is_foe
from mtg_dungeon.translate.wording.grants import (
    for_a_foe,
    hit_points_of,
    new_shape,
    quoted,
    token_noun,
)
from mtg_dungeon.translate.wording.sorts import base_sort, sort_of
from mtg_dungeon.translate.wording.state import WordingState
from mtg_dungeon.translate.wording.tenses import recast
from mtg_dungeon.translate.wording.variants import FIELD

Say = Callable[..., str]

# Each word's singular, plural and plain form.
AGREEMENT = {
    "s": ("s", "", ""),
    "es": ("es", "", ""),
    "ies": ("ies", "y", "y"),
    "is": ("is", "are", "be"),
    "has": ("has", "have", "have"),
    "does": ("does", "do", "do"),
    "was": ("was", "were", "was"),
    "it": ("it", "they", "it"),
    "its": ("its", "their", "its"),
    "them": ("it", "them", "it"),
}
SUBJECTS = ("who", "who:healed")
_SAVES = frozenset({"Body", "Reflex", "Mind", "Body halves", "Reflex halves", "Mind if a foe"})
_SOMEONE = re.compile(r"\b(?:an?|each|the|that) (?:\w+ )?(?:ally|foe|boss)\b(?!')")
_FRAMES = frozenset({"effects", "trigger", "condition"})
_LEADS = {"also": ". As the price, ", "and": ", and from "}
_SET_OFF = frozenset({"often", "means", "lately", "tail"})  # by a space, unless by a comma
_SPENDS_ITSELF = re.compile("Sacrifice (~|this)")
_WARDS = frozenset({"Hexproof", "Indestructible", "Shroud"})  # which read as well of an item
_BY_ATTACKS = frozenset({"lifelink", "deathtouch", "wither", "infect"})
_AIMS: dict[str, Aim] = {"harm": "harm", "help": "help", "any": "", "harmed": "harm"}


class _Piece(NamedTuple):
    """A field of a wording, and the plain words after it."""

    field: str
    words: str
    is_subject: bool
    names_someone: bool  # whom a later "it" would seem to mean


@cache
def _pieces(template: str) -> tuple[_Piece, ...]:
    cut = ["", *FIELD.split(template)]
    return tuple(
        _Piece(
            field, words, field == "it" or field.endswith(":subject"), bool(_SOMEONE.search(words))
        )
        for field, words in zip(cut[::2], cut[1::2], strict=True)
        if field or words
    )


def _is_narrowed(thing: NounPhrase) -> bool:
    if thing.again:
        return False
    parts = thing.parts if thing.ref in ("and", "or") else ()
    return thing.det == "no" or bool(thing.qualifiers) or any(map(_is_narrowed, parts))


class TemplateRenderer:
    """One wording being filled. `say` words the nested readings and clauses."""

    def __init__(
        self, speaker: WordingState, say: Say, roles: Mapping[str, Any], aimed: str, aim: Aim
    ) -> None:
        self._speaker, self._say, self._roles = speaker, say, roles
        self._aimed, self._aim = aimed, aim
        self._used: set[str] = set()
        self._plural: bool | None = None
        self._plain_verb = False
        self._elide = False
        self._hollow = False  # a frame whose effect turns out to be nothing

    def fill(self, template: str, *, subject: bool | None = None, may: bool = False) -> str:
        """`subject` is the number of a subject already said. `may` follows it with "may"."""
        words = ""
        for index, (field, after, is_subject, names_someone) in enumerate(_pieces(template)):
            if not index and may and field.startswith("what"):
                words, self._plain_verb = f"{self._field(field)} may", True
            elif not index and field in SUBJECTS:
                if subject is None:
                    words = self._field(field) + " may" * may
                else:
                    self._used.add("who")
                    self._plural = subject
                self._plain_verb = may
            elif field:
                words += self._field(field)
                self._plain_verb &= not is_subject
            words += after
            self._speaker.hear(after)
            if names_someone:
                self._speaker.others_named, self._speaker.last = True, 0
        for role, value in self._roles.items():
            if role not in self._used and not self._is_implied(role, value):
                raise Unreadable(f"no place for: {role}, “{FIELD.sub('_', template)}”")
        return "" if self._hollow else " ".join(words.split())

    @property
    def plural(self) -> bool:
        return bool(self._plural)

    def _is_implied(self, role: str, value: Any) -> bool:
        """A source of damage, or a user, goes without saying when it is the card or its side."""
        if role != "who" or not isinstance(value, NounPhrase):
            return False
        what = self._roles.get("what")
        return value.ref in ("you", "self") or (
            isinstance(what, NounPhrase) and what.side == "theirs"
        )

    def _field(self, field: str) -> str:
        value = self._roles.get(field)
        is_frame = type(value) is PhraseMatch and value.sort in _FRAMES
        if is_frame or field == "clauses":  # most fields are, so they go first
            self._used.add(field)
            return self._nested(field, value, "")
        if field in AGREEMENT:
            is_plain = self._plain_verb and field in ("s", "es", "ies", "is", "has")
            return AGREEMENT[field][2 if is_plain else self.plural]
        if field in _SAVES:
            self._save(field)
            return ""
        if field[0] in MARKERS:
            mark(self._speaker, field[0], field[1:], self._roles)
            return ""
        role, _, form = field.partition(":")
        if role.endswith("'s"):
            role, form = role[:-2], "'s"
        if role in ("you", "self"):
            return self._thing(role, SELF._replace(key=SELF_KEY) if role == "self" else YOU, form)
        if role not in self._roles:
            return constant(self._speaker, role, form, AGREEMENT["its"][self.plural])
        self._used.add(role)
        value = self._roles[role]
        if form != "skip":
            return self._value(role, value, form)
        if isinstance(value, NounPhrase) and _is_narrowed(value):
            raise Unreadable(f"no place for: what narrows the {role}")
        return ""

    def _save(self, kind: str) -> None:
        speaker, thing = self._speaker, self._roles.get(self._aimed)
        is_harm = self._aim == "harm" or kind.endswith("if a foe")
        if not self._aim and "boost" in self._roles and isinstance(thing, NounPhrase):
            is_harm |= not thing.ref and "-" in "".join(self._roles["boost"])  # +3/-3 can harm
        if not isinstance(thing, NounPhrase) or not is_harm or speaker.side(thing) == "ally":
            return
        speaker.tags.add("harms")
        if speaker.willing:
            return
        if kind == "Body halves" and self._roles.get("n") == Amount(1) and not speaker.multiplied:
            kind = "Body"
        if thing.key != BEARER_KEY or self._strays():  # a curse has one save, when it is laid
            speaker.saves.append(
                (thing.parts[0].key if thing.side == "theirs" else thing.key, kind)
            )

    def _strays(self) -> bool:
        """Whether what a curse does to its victim's side can fall on someone else."""
        what, speaker = self._roles.get("what"), self._speaker
        if self._aimed == "who" and isinstance(what, NounPhrase) and what.key != BEARER_KEY:
            return sort_of(what, speaker.setting.sort) == "creature"
        is_heir = self._roles[self._aimed].ref == "controller"
        return is_heir and speaker.gone.get(BEARER_KEY) == "dead"

    def _value(self, role: str, value: Any, form: str) -> str:
        speaker = self._speaker
        match value:
            case NounPhrase():
                return self._thing(role, value, form)
            case int():
                return self._amount(Amount(value), form)
            case Amount():
                return self._amount(value, form)
            case Boost():
                sized = value.power[0] not in "+-"
                words = (amounts.body_words if sized else amounts.boost_words)(speaker, value)
                if form == "alive":
                    return f"{hit_points_of(value)}{words}"
                return f", or else of {words}" if form == "else" else words
            case Token():
                return self._token(value, form)
            case str() if role == "mana" and form == "most":
                costs = (cost for name, cost in self._roles.items() if name.startswith("mana"))
                most = max(read_mana(cost, speaker.setting.table.x).value for cost in costs)
                return self._mana(most, "hit point")
            case str() if role.startswith("mana"):
                if "{X}" in value and speaker.x_is_defined and form != "recharge":
                    return self._counted_mana(value, form)
                return self._mana(read_mana(value, speaker.setting.table.x).value, form)
            case str() if role.startswith("color"):
                return ELEMENTS[value][("", "damage", "halves").index(form)]
            case str():
                return value
            case Quote():
                return self._grants((value,), form)
            case (Quote(), *_) if type(value) is tuple:
                return self._grants(value, form)
            case PhraseMatch(sort="event") if form in ("by", "also"):
                self._used.add(form)
                return self._say(value, who=self._roles[form])
            case PhraseMatch(sort="fact" | "event"):
                self._used.add("who")
                elided, self._elide = self._elide or "relative" in form, True
                value = value._replace(phrase=recast(value.phrase, form))
                return self._say(value, who=self._roles["who"], elided=elided)
            case PhraseMatch(sort="act"):
                speaker.willing = True
                return self._say(value, who=NounPhrase(words=(("opponent",),), key=-1, again=True))
        return self._nested(role, value, form)

    def _nested(self, role: str, value: Any, form: str) -> str:
        speaker = self._speaker
        willing = speaker.willing
        speaker.willing |= form == "willing"
        if isinstance(value, PhraseMatch) and value.verb == "otherwise":
            speaker.gone = {key: state for key, state in speaker.gone.items() if state != "ground"}
        if isinstance(value, PhraseMatch) and value.verb == "unless":  # it may not come to that
            speaker.gone.pop(SELF_KEY, None)
        words = self._say(value)
        speaker.willing = willing
        self._hollow |= role in ("then", "clauses") and not words
        if form == "and if" and words.startswith("if "):
            return f"and {words}"
        if isinstance(value, PhraseMatch) and value.sort in _SET_OFF and words[:1].isalpha():
            return f" {words}"
        return _LEADS.get(form, "") + words

    def _token(self, token: Token, form: str) -> str:
        speaker = self._speaker
        if form == "verb":
            return ("summon" if token.body or "creature" in token.words else "make") + AGREEMENT[
                "s"
            ][2 if self._plain_verb else self.plural]
        if form == "plural":
            return plural(token_noun(speaker, token))
        if form == "animated":
            if not token.body and "creature" not in token.words:
                raise Unreadable("a change of land type")
            ground = token._replace(words=(*token.words, "creature"), name="Living Ground")
            size = " of size X" * (speaker.x_is_defined and "X" in (token.body or ()))
            return (plural if self.plural else a)(token_noun(speaker, ground)) + size
        if form not in ("becomes", "besides"):
            speaker.made = token_noun(speaker, token)
            if token.body:  # a later "it" would seem to be what is summoned
                speaker.others_named, speaker.last = True, 0
            return speaker.made
        verb = "also count{} as" if form == "besides" and not token.body else "become{}"
        is_alive = sort_of(self._roles["who"], speaker.setting.sort) == "creature"
        shape = new_shape(speaker, token, self.plural, is_alive)
        becomes = f"{verb.format(AGREEMENT['s'][self.plural])} {shape}"
        return f"{becomes}, and {self._grants(token.grants, '')}" if token.grants else becomes

    def _mana(self, value: int, form: str) -> str:
        if form == "recharge":
            self._speaker.recharge = value
            return ""
        return amounts.roll_words(value) if form == "roll" else self._amount(Amount(value), form)

    def _counted_mana(self, cost: str, form: str) -> str:
        if cost != "{X}":
            raise Unreadable("a cost that is X and more")
        return "over X on a d10" if form == "roll" else self._amount(Amount("X"), form)

    def _amount(self, amount: Amount, form: str) -> str:
        speaker = self._speaker
        if not form:
            return amounts.number_words(speaker, amount, self._say)
        if form == "made again":
            if not speaker.made:  # a double, or what another ability summons
                return f"{amounts.count_words(speaker, amount)} of them"
            return amounts.counted_noun(speaker, amount, speaker.made, self._say)
        if form == "more counter":
            words = self._amount(amount, "counter")
            return f"extra {words}" if " equal to " in words else f"{words} more"
        if form == "drawn":
            return amounts.drawn_words(speaker, amount, self._say)
        if form == "turned up":
            return self._turned_up(amount)
        if form == "times":
            return f" {amounts.count_words(speaker, amount)} times"
        if form == "count":
            return amounts.count_words(speaker, amount)
        if form in ("damage", "untyped"):
            kind = speaker.setting.damage_type if form == "damage" else ""
            return amounts.damage_words(speaker, amount, kind, self._say)
        if form == "ac":
            value = amounts.known(speaker, amount)
            if value is None:
                raise Unreadable("a toughness that is not a number")
            return self._amount(
                amount._replace(value=value + speaker.setting.table.rules.base_ac), ""
            )
        if form.startswith("summon"):
            form = constant(speaker, "summon", form.removeprefix("summon "), "")
        elif form in self._roles:
            token, form = self._roles[form], self._field(form)
            if isinstance(token, Token) and speaker.x_is_defined and "X" in (token.body or ()):
                return f"{amounts.counted_noun(speaker, amount, form, self._say)} of size X"
        return amounts.counted_noun(speaker, amount, form, self._say)

    def _turned_up(self, amount: Amount) -> str:
        """A foe has no cards to mill, so the reserve gives any that the card goes on to use."""
        if not self._speaker.cards_matter:
            return ""
        self._speaker.looser.append("library")
        saves = amounts.pending_saves(self._speaker)
        return f" {saves}, and the reserve turns up {self._amount(amount, 'card')} for the fallen"

    def _grants(self, grants: tuple[Quote, ...], form: str) -> str:
        """As names, or as what their owner does: `can fly and acts first`."""
        keywords = [grant.keyword for grant in grants if grant.keyword and not grant.keyword.roles]
        if form == "alone":
            return quoted(self._speaker, grants)
        if form == "names":
            if len(keywords) < len(grants):
                raise Unreadable("the name of a quoted ability")
            return listed(
                (keyword.phrase.name for keyword in keywords),
                "or" if "choices" in self._roles else "and",
            )
        verbs, others = [], []
        for grant in grants:
            briefs = BRIEFS | OWN_TURN_BRIEFS if self._speaker.on_own_turn else BRIEFS
            brief = grant.keyword and briefs.get(grant.keyword.phrase.name)
            if (
                grant.keyword
                and brief
                and (form != "quoted" or grant.keyword.phrase.name in _WARDS)
                and not self._is_house_ruled(grant.keyword)
            ):
                self._speaker.names.append(self._gift(grant.keyword.phrase.name))
                inner = TemplateRenderer(self._speaker, self._say, grant.keyword.roles, "", "")
                verbs.append(inner.fill(f"{{who}} {brief}", subject=self.plural))
            else:
                others.append(grant)
        if others:
            owner = self._roles.get("who")
            sort = sort_of(owner, self._speaker.setting.sort) if owner else "creature"
            if sort == "land" and any(_SPENDS_ITSELF.search(grant.text) for grant in others):
                raise Unreadable("a land that gives itself up")
            if sort == "spell" and any(grant.text.lower() in _BY_ATTACKS for grant in others):
                raise Unreadable("a spell that attacks")
            voice = base_sort(owner) if owner and sort in ("fallen", "held", "card") else sort
            words = quoted(self._speaker, others, voice if form == "quoted" else "creature")
            if owner and sort == "creature" and self._speaker.side(owner) == "foe":
                words = for_a_foe(self._speaker, words)
            verbs.append(f"{AGREEMENT['has'][self.plural]} {words}")
        if form == "or":  # "whoever it hits or heals" would be one choice
            return ", or ".join(dict.fromkeys(verbs))
        return listed(dict.fromkeys(verbs))

    def _gift(self, keyword: str) -> str:
        owner = self._roles.get("what") or self._roles.get("who")
        is_own = isinstance(owner, NounPhrase) and owner.ref == "self"
        return GIFTS[keyword][0 if is_own else 1]

    def _is_house_ruled(self, keyword: PhraseMatch) -> bool:
        return keyword.phrase.name.lower() in dict(self._speaker.setting.table.rules.keywords)

    def _thing(self, role: str, thing: NounPhrase, form: str) -> str:
        aim = _AIMS.get(form, self._aim if role == self._aimed else "")
        if form == "theirs":
            side = self._speaker.side(self._roles["who"])
            self._speaker.settle(thing, side)
            thing = thing._replace(side="" if side == "either" else side)
            is_one_ally = (side, thing.det, sort_of(thing, "")) == ("ally", "a", "arrival")
            if is_one_ally and self._speaker.setting.sort == "creature":
                thing = thing._replace(other=True)  # its own arrival does not set it off
            self._used.add("who")
        named = in_form(self._speaker, thing, form, aim, self._qualify)
        if named.words == "it" and role != "who" and not form and self._is_own_doing():
            return "itself"
        who = self._roles.get("who")
        is_agent = isinstance(who, NounPhrase) and who.ref == "controller" and who.key == thing.key
        if is_agent and (role, form) == ("what", "") and "copies" in self._speaker.tags:
            return "itself" if named.words in ("that ally", "that foe") else named.words
        if named.words == "a creature" and form == "a" and self._roles.get("who", thing).vague:
            raise Unreadable("a target that may not be a creature")
        if form == "harmed":
            self._speaker.saves += [(thing.key, "Reflex halves")] * is_foe(self._speaker, thing)
        if named.plural is not None and (self._plural is None or form in ("subject", "harmed")):
            self._plural = named.plural
        return named.words

    def _is_own_doing(self) -> bool:
        who = self._roles.get("who")
        is_subject = (
            "who" in self._used and isinstance(who, NounPhrase) and who.ref in ("self", "you")
        )
        return is_subject and self._plural is not None and self._speaker.setting.sort == "creature"

    def _qualify(self, qualifier: PhraseMatch, thing: NounPhrase) -> str:
        return self._say(qualifier, about=thing)
