"""Filling a phrase's wording from its roles.

A role that the wording never uses makes the ability unreadable, so nothing is dropped unseen.
"""

import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from mtg_dungeon.cards.mana import read_mana
from mtg_dungeon.data.phrases import Aim
from mtg_dungeon.data.phrases.keywords import BRIEFS
from mtg_dungeon.data.types import ELEMENTS
from mtg_dungeon.english import a, listed, plural
from mtg_dungeon.translate.parsing.referents import BEARER_KEY, SELF_KEY
from mtg_dungeon.translate.parsing.tree import (
    SELF,
    YOU,
    Amount,
    Boost,
    Quote,
    Reading,
    Thing,
    Token,
    Unreadable,
)
from mtg_dungeon.translate.wording import amounts
from mtg_dungeon.translate.wording.fields import MARKERS, constant, mark
from mtg_dungeon.translate.wording.forms import in_form, is_foe
from mtg_dungeon.translate.wording.grants import new_shape, quoted, token_noun
from mtg_dungeon.translate.wording.sorts import sort_of
from mtg_dungeon.translate.wording.speaker import Speaker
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
_SAVES = frozenset({"Body", "Reflex", "Mind", "Body halves", "Reflex halves"})
_SPENDS_ITSELF = re.compile("Sacrifice (~|this)")
_BY_ATTACKS = frozenset({"lifelink", "deathtouch", "wither", "infect"})
_AIMS: dict[str, Aim] = {"harm": "harm", "help": "help", "any": "", "harmed": "harm"}


@cache
def _pieces(template: str) -> tuple[str, ...]:
    return tuple(FIELD.split(template))


def _is_narrowed(thing: Thing) -> bool:
    if thing.again:
        return False
    parts = thing.parts if thing.ref in ("and", "or") else ()
    return thing.det == "no" or bool(thing.qualifiers) or any(map(_is_narrowed, parts))


class Filling:
    """One wording being filled. `say` words the nested readings and clauses."""

    def __init__(
        self, speaker: Speaker, say: Say, roles: Mapping[str, Any], aimed: str, aim: Aim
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
        pieces = _pieces(template)
        words = self._literal(pieces[0])
        for index in range(1, len(pieces), 2):
            opening = index == 1 and not pieces[0] and pieces[1] in SUBJECTS
            if opening and subject is not None:
                self._used.add("who")
                self._plural = subject
            else:
                words += self._field(pieces[index]) + (" may" if may and opening else "")
            is_subject = pieces[index] == "it" or pieces[index].endswith(":subject")
            self._plain_verb = (may and opening) or (self._plain_verb and not is_subject)
            words += self._literal(pieces[index + 1])
        for role, value in self._roles.items():
            if role not in self._used and not self._is_implied(role, value):
                raise Unreadable(f"no place for: {role}, “{FIELD.sub('_', template)}”")
        return "" if self._hollow else " ".join(words.split())

    def _literal(self, words: str) -> str:
        if "an ally heals" in words:  # a later "it" would seem to mean that ally
            self._speaker.others_named, self._speaker.last = True, 0
        return words

    @property
    def plural(self) -> bool:
        return bool(self._plural)

    def _is_implied(self, role: str, value: Any) -> bool:
        """A source of damage, or a user, goes without saying when it is the card or its side."""
        if role != "who" or not isinstance(value, Thing):
            return False
        what = self._roles.get("what")
        return value.ref in ("you", "self") or (isinstance(what, Thing) and what.side == "theirs")

    def _field(self, field: str) -> str:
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
        if isinstance(value, Thing) and _is_narrowed(value):
            raise Unreadable(f"no place for: what narrows the {role}")
        return ""

    def _save(self, kind: str) -> None:
        speaker, thing = self._speaker, self._roles.get(self._aimed)
        if not isinstance(thing, Thing) or self._aim != "harm" or speaker.side(thing) == "ally":
            return
        speaker.tags.add("harms")
        if speaker.willing:
            return
        if thing.key != BEARER_KEY:  # a curse has one save, when it is laid
            speaker.saves.append(
                (thing.parts[0].key if thing.side == "theirs" else thing.key, kind)
            )

    def _value(self, role: str, value: Any, form: str) -> str:
        speaker = self._speaker
        match value:
            case Thing():
                return self._thing(role, value, form)
            case int():
                return self._amount(Amount(value), form)
            case Amount():
                return self._amount(value, form)
            case Boost():
                sized = value.power[0] not in "+-"
                return (amounts.body_words if sized else amounts.boost_words)(speaker, value)
            case Token():
                return self._token(value, form)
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
            case Reading(sort="fact" | "event"):
                self._used.add("who")
                elided, self._elide = self._elide, True
                return self._say(value, who=self._roles["who"], elided=elided)
            case Reading(sort="act"):
                speaker.willing = True
                return self._say(value, who=Thing(words=(("opponent",),), key=-1, again=True))
        if form == "willing":
            speaker.willing = True
        words = self._say(value)
        speaker.willing = False
        self._hollow |= role == "then" and not words
        if isinstance(value, Reading) and value.sort in ("often", "means"):
            return f" {words}"
        return {"also": f". As the price, {words}", "and": f", and from {words}"}.get(form, words)

    def _token(self, token: Token, form: str) -> str:
        speaker = self._speaker
        if form == "verb":
            return ("summon" if token.body else "make") + AGREEMENT["s"][
                2 if self._plain_verb else self.plural
            ]
        if form == "plural":
            return plural(token_noun(speaker, token))
        if form == "animated":
            if not token.body and "creature" not in token.words:
                raise Unreadable("a change of land type")
            return a(
                token_noun(
                    speaker, token._replace(words=(*token.words, "creature"), name="Living Ground")
                )
            )
        if form not in ("becomes", "besides"):
            return token_noun(speaker, token)
        verb = "also count{} as" if form == "besides" and not token.body else "become{}"
        shape = new_shape(speaker, token, self.plural)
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
            brief = grant.keyword and BRIEFS.get(grant.keyword.phrase.name)
            if (
                grant.keyword
                and brief
                and form != "quoted"
                and not self._is_house_ruled(grant.keyword)
            ):
                self._speaker.names.append(self._gift(grant.keyword.phrase.name))
                inner = Filling(self._speaker, self._say, grant.keyword.roles, "", "")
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
            is_thing = form == "quoted" and sort in ("item", "magic")
            words = quoted(self._speaker, others, to_a_thing=is_thing)
            verbs.append(f"{AGREEMENT['has'][self.plural]} {words}")
        return listed(dict.fromkeys(verbs), "or" if form == "or" else "and")

    def _gift(self, keyword: str) -> str:
        owner = self._roles.get("what") or self._roles.get("who")
        is_own = isinstance(owner, Thing) and owner.ref == "self"
        return f"{keyword} at need" if is_own else f"Gift of {keyword.lower()}"

    def _is_house_ruled(self, keyword: Reading) -> bool:
        return keyword.phrase.name.lower() in dict(self._speaker.setting.table.rules.keywords)

    def _thing(self, role: str, thing: Thing, form: str) -> str:
        aim = _AIMS.get(form, self._aim if role == self._aimed else "")
        if form == "theirs":
            side = self._speaker.side(self._roles["who"])
            self._speaker.settle(thing, side)
            thing = thing._replace(side="" if side == "either" else side)
            self._used.add("who")
        named = in_form(self._speaker, thing, form, aim, self._qualify)
        if form == "harmed":
            self._speaker.saves += [(thing.key, "Reflex halves")] * is_foe(self._speaker, thing)
        if named.plural is not None and (self._plural is None or form == "subject"):
            self._plural = named.plural
        return named.words

    def _qualify(self, qualifier: Reading, thing: Thing) -> str:
        return self._say(qualifier, about=thing)
