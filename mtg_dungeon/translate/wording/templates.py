"""Filling a phrase's wording from its roles.

A role that the wording never uses makes the ability unreadable, so nothing is dropped unseen.
"""

import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, cast

from mtg_dungeon.cards.mana import read_mana
from mtg_dungeon.data.phrases import Aim, Wording
from mtg_dungeon.data.phrases.keywords import BRIEFS
from mtg_dungeon.data.types import ELEMENTS
from mtg_dungeon.dice import die_at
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
from mtg_dungeon.translate.rules import Use
from mtg_dungeon.translate.wording import amounts
from mtg_dungeon.translate.wording.forms import in_form, is_foe
from mtg_dungeon.translate.wording.grants import new_shape, quoted, token_noun
from mtg_dungeon.translate.wording.sorts import base_sort, head_of, sort_of
from mtg_dungeon.translate.wording.speaker import Speaker

Say = Callable[..., str]

_FIELD = re.compile(r"\{([^{}]+)\}")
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
_AIMS: dict[str, Aim] = {"harm": "harm", "help": "help", "any": "", "harmed": "harm"}


@cache
def _pieces(template: str) -> tuple[str, ...]:
    return tuple(_FIELD.split(template))


def choose(speaker: Speaker, wording: Wording, focus: Thing, aim: Aim, strict: bool) -> str:
    """The variant for what is acted on. A `strict` wording with no variants fits only creatures."""
    sort = sort_of(focus, speaker.setting.sort)
    if isinstance(wording, str):
        if strict and sort != "creature":
            raise Unreadable(f"no wording for: {sort}, “{_FIELD.sub('_', wording)}”")
        return wording
    side = speaker.side(focus, aim)
    keys = [f"self {sort}", "self"] if focus.ref == "self" else []
    if state := speaker.gone.get(focus.key):
        keys = [f"{state} {sort}", *([state] if sort == "creature" else []), *keys]
    keys += [f"borne {sort}"] if focus.ref == "bearer" else []
    keys += [f"theirs {sort}"] if focus.side == "theirs" else []
    keys += [f"{side} {sort} {base_sort(focus)}", f"{sort} {base_sort(focus)}"]
    keys += (
        ["permanent"]
        if head_of(focus) == ("permanent",)
        and side == "foe"
        and sort == "creature"
        and not focus.again
        else []
    )
    for key in (*keys, f"{side} {sort}", sort, side, "any"):
        if key in wording:
            if not wording[key]:
                break
            return wording[key]
    nearest = _FIELD.sub("_", next(iter(wording.values()), ""))
    raise Unreadable(f"no wording for: {side} {sort}, “{nearest}”")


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
        words = pieces[0]
        for index in range(1, len(pieces), 2):
            opening = index == 1 and not pieces[0] and pieces[1] in SUBJECTS
            if opening and subject is not None:
                self._used.add("who")
                self._plural = subject
            else:
                words += self._field(pieces[index]) + (" may" if may and opening else "")
            self._plain_verb = may and opening
            words += pieces[index + 1]
        for role, value in self._roles.items():
            if role not in self._used and not self._is_implied(role, value):
                raise Unreadable(f"no place for: {role}, “{_FIELD.sub('_', template)}”")
        return "" if self._hollow else " ".join(words.split())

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
            return AGREEMENT[field][2 if self._plain_verb else self.plural]
        if field in _SAVES:
            self._save(field)
            return ""
        if field[0] in "~=+@#!":
            self._mark(field[0], field[1:])
            return ""
        role, _, form = field.partition(":")
        if role.endswith("'s"):
            role, form = role[:-2], "'s"
        if role in ("you", "self"):
            return self._thing(role, SELF._replace(key=SELF_KEY) if role == "self" else YOU, form)
        if role not in self._roles:
            return self._constant(role, form)
        self._used.add(role)
        return "" if form == "skip" else self._value(role, self._roles[role], form)

    def _constant(self, name: str, form: str) -> str:
        setting = self._speaker.setting
        rules = setting.table.rules
        if name == "saves":
            return amounts.pending_saves(self._speaker)
        if name == "die":
            return str(die_at(int(form) if form else max(setting.power, 1), rules.chain))
        if name == "summon":
            size, *words = form.split()
            kinds = tuple(word for word in words if word[0].isupper() or word == "artifact")
            grants = tuple(Quote(word) for word in words if word not in kinds)
            body = Boost(*size.split("/"))
            return token_noun(self._speaker, Token(body, (*kinds, "creature"), grants))
        if name == "maimed":
            loses = (
                "dropping to 0 hit points"
                if rules.destroy == "slay"
                else "losing half {its} maximum hit points"
            )
            return f"maimed, {loses}".replace("{its}", AGREEMENT["its"][self.plural])
        constants = {"dc": setting.dc, "type": setting.damage_type, "base_ac": rules.base_ac}
        tried = "tries" in self._speaker.tags
        constants |= {
            "so": "on a success" if tried else "if so",
            "not": "on a failure" if tried else "if not",
        }
        constants["x"] = "X" if self._speaker.x_is_defined else setting.table.x
        return str(constants[name]) if name in constants else ""  # an optional role that is absent

    def _mark(self, sign: str, words: str) -> None:
        speaker = self._speaker
        if sign == "~":
            speaker.looser.append(words)
        elif sign == "=":
            speaker.quantity = words
        elif sign == "!":
            speaker.names[-1:] = [words]
        elif sign == "#":
            speaker.tags.add(words)
        elif sign == "+":
            thing = self._roles.get("what") or self._roles.get("who") or SELF
            speaker.gone[thing.key or SELF_KEY] = words
        elif words in ("action", "reaction", "free", "with its attack"):
            speaker.use = cast(Use, words)
        else:
            speaker.limits.append(words)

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
            return a(
                token_noun(
                    speaker, token._replace(words=(*token.words, "creature"), name="Living Ground")
                )
            )
        if form != "becomes":
            return token_noun(speaker, token)
        becomes = f"become{AGREEMENT['s'][self.plural]} {new_shape(speaker, token, self.plural)}"
        return f"{becomes}, and {self._grants(token.grants, '')}" if token.grants else becomes

    def _mana(self, value: int, form: str) -> str:
        if form == "recharge":
            self._speaker.recharge = value
            return ""
        return amounts.roll_words(value) if form == "roll" else self._amount(Amount(value), form)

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
            form = self._constant("summon", form.removeprefix("summon "))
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
                self._speaker.names.append(grant.keyword.phrase.name)
                inner = Filling(self._speaker, self._say, grant.keyword.roles, "", "")
                verbs.append(inner.fill(f"{{who}} {brief}", subject=self.plural))
            else:
                others.append(grant)
        if others:
            verbs.append(f"{AGREEMENT['has'][self.plural]} {quoted(self._speaker, others)}")
        return listed(verbs, "or" if form == "or" else "and")

    def _is_house_ruled(self, keyword: Reading) -> bool:
        return keyword.phrase.name.lower() in dict(self._speaker.setting.table.rules.keywords)

    def _thing(self, role: str, thing: Thing, form: str) -> str:
        aim = _AIMS.get(form, self._aim if role == self._aimed else "")
        if form == "theirs":
            side = self._speaker.side(self._roles["who"])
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
