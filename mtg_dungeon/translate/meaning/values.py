"""The targets, amounts and tallies of one worded row, as its wording settled them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, get_args, get_type_hints

from mtg_dungeon.english import capital
from mtg_dungeon.model.effects import (
    SELF,
    THAT_FOE,
    Amount,
    Duration,
    Side,
    Tally,
    Target,
    TargetKind,
)
from mtg_dungeon.model.elements import ELEMENTS
from mtg_dungeon.translate.parsing.antecedents import PLAYERS
from mtg_dungeon.translate.parsing.memory import SELF_KEY
from mtg_dungeon.translate.parsing.tree import AmountPhrase, NounPhrase, PhraseMatch
from mtg_dungeon.translate.phrasebook import Aim
from mtg_dungeon.translate.wording.amounts import known_value_of
from mtg_dungeon.translate.wording.object_kinds import object_kind_of
from mtg_dungeon.translate.wording.state import WordingState
from mtg_dungeon.translate.wording.tags import Fate
from mtg_dungeon.translate.wording.trace import WordedRow

ALLY, FOE = Target("ally"), Target("foe")
NOTHING = "nothing"  # the meaning of a row that has no effect at the table
# What may follow a meaning's colon besides a role, for a row whose fixed words name someone.
FIXED_TARGETS = {
    "self": SELF,
    "ally": ALLY,
    "allies": Target("ally", None),
    "foe": FOE,
    "foes": Target("foe", None),
    "anyone": Target("any"),
}
COUNT = "count"  # the meaning of a measure that counts whatever its `what` names
TALLIES: tuple[str, ...] = (*get_args(get_type_hints(Tally)["what"]), COUNT)
UNKNOWN_TALLY = Tally("other")

_SOME = 2  # how many "any number of" and the like are taken to be
_SIDES: dict[str, Side] = {"ally": "ally", "foe": "foe"}
_KINDS: dict[str, TargetKind] = {
    "creature": "creature", "item": "item", "magic": "magic", "land": "land", "spell": "spell",
    "arrival": "spell", "ability": "spell", "held": "card", "card": "card", "fallen": "corpse",
}  # fmt: skip
_TALLY_OF_KIND: dict[TargetKind, Any] = {
    "creature": "creatures", "item": "items", "magic": "magic", "land": "lands", "spell": "spells",
    "card": "cards", "corpse": "corpses",
}  # fmt: skip
_TYPES = frozenset(
    "artifact battle creature enchantment instant land legendary planeswalker sorcery token".split()
)


class Meaning(NamedTuple):
    """One name from a row's `does`, and the role or fixed target after its colon, if any."""

    name: str
    whom: str = ""


def parse_meanings(does: str) -> list[Meaning]:
    """Return the meanings that a row's `does` lists, of which there are none if it is empty."""
    return [Meaning(*part.split(":")) for part in does.split(", ") if part]


def is_ours(target: Target) -> bool:
    """Return whether a target is the card itself, or on its side."""
    return target.side in ("self", "ally")


@dataclass(frozen=True, slots=True)
class Setting:
    """What the rest of an ability says about the rows in one part of it."""

    state: WordingState
    duration: Duration | None = None  # None where each effect lasts as long as is usual for it
    x: Tally = UNKNOWN_TALLY  # what X is, where the card defines it
    that_much: Tally = UNKNOWN_TALLY
    is_delayed: bool = False

    def side_of(self, noun_phrase: NounPhrase, aim: Aim = "") -> Side:
        """Return the side that the wording put something on, with "any" for either."""
        return _SIDES.get(self.state.sides.look_up(noun_phrase, aim), "any")

    def target_of(self, noun_phrase: NounPhrase, aim: Aim = "") -> Target:
        """Return a noun phrase as a target. A list is its first member that is not the card."""
        if noun_phrase.ref in ("self", "you"):
            return SELF
        if noun_phrase.ref in ("and", "or"):
            targets = [self.target_of(part, aim) for part in noun_phrase.parts]
            others = [target for target in targets if target != SELF]
            if not others:
                return SELF
            return replace(others[0], is_other=False) if SELF in targets else others[0]
        kind = _KINDS[object_kind_of(noun_phrase, self.state.owner.object_kind)]
        if noun_phrase.ref == "bearer":
            return replace(THAT_FOE if self.state.owner.is_curse else SELF, kind=kind)
        side = self.side_of(noun_phrase, aim)
        if noun_phrase.ref == "controller":
            owned = self.target_of(noun_phrase.parts[0])
            return SELF if owned.side == "self" else Target(side, owned.count, is_named=True)
        return Target(
            side,
            self._count_of(noun_phrase),
            filter=tuple(dict.fromkeys(_list_traits(noun_phrase, kind))),
            kind=kind,
            is_other=noun_phrase.other,
            is_named=noun_phrase.again or noun_phrase.ref in ("defender", "risen"),
        )

    def _count_of(self, noun_phrase: NounPhrase) -> int | None:
        """Return how many things a noun phrase names, or None for each one."""
        if noun_phrase.number:
            return known_value_of(self.state, noun_phrase.number) or _SOME
        if noun_phrase.det in ("each", "all"):
            return None
        if not noun_phrase.plural or noun_phrase.det == "one or more":
            return 1
        return _SOME if noun_phrase.det in ("any number of", "target", "top") else None

    def amount_of(self, phrase: AmountPhrase) -> Amount:
        """Return an amount as points, or as one for each of a tally if it is settled in play."""
        points = known_value_of(self.state, phrase)
        if points is not None:
            return Amount(points)
        if isinstance(phrase.value, PhraseMatch):
            return Amount(1, self.tally_of_measure(phrase.value))
        words = str(phrase.value)
        times = 2 if words.startswith("twice") else 1
        if words.endswith("X"):
            return Amount(times, self.x)
        return Amount(times, self.that_much) if words.endswith("that many") else Amount(_SOME)

    def tally_of_measure(self, measure: PhraseMatch) -> Tally:
        """Return what a measure counts. Arithmetic, such as "twice", is that of what it holds."""
        if measure.phrase.does:
            return self.tally_of(measure.phrase.does, measure.roles.get("what"))
        inner = measure.roles.get("one") or measure.roles.get("measure")
        return self.tally_of_measure(inner) if inner else UNKNOWN_TALLY

    def tally_of(self, name: Any, noun_phrase: NounPhrase | None) -> Tally:
        """Return the tally of a name in TALLIES, which is of `noun_phrase` if there is one."""
        if noun_phrase is None:
            return UNKNOWN_TALLY if name == COUNT else Tally(name)
        target = self.target_of(noun_phrase)
        what = _TALLY_OF_KIND[target.kind] if name == COUNT else name
        return Tally(what, target.side, target.filter)


def _list_traits(noun_phrase: NounPhrase, kind: TargetKind) -> Iterator[str]:
    """Yield the types, tribes, colours and keywords that a noun phrase asks for."""
    for group in noun_phrase.words:
        # "Creature or planeswalker" and "player or planeswalker" rule out no one in the room.
        if kind == "creature" and ("creature" in group or PLAYERS.intersection(group)):
            continue
        for word in group:
            plain = word.removeprefix("non").removeprefix("-")
            lacks = "non-" if plain != word else ""
            if plain in ELEMENTS:
                yield lacks + plain
            elif (plain in _TYPES or plain[0].isupper()) and word != "nonland":
                yield lacks + capital(plain)
    for qualifier in noun_phrase.qualifiers:
        for meaning in parse_meanings(qualifier.phrase.does):
            grant = qualifier.roles.get("grant")
            keyword = grant.text.lower() if grant else meaning.whom
            yield keyword if meaning.name == "with" else f"non-{keyword}"


@dataclass(frozen=True, slots=True)
class RowValues:
    """The values of one meaning of a worded row."""

    row: WordedRow
    setting: Setting
    whom: str = ""  # what follows the meaning's colon

    @property
    def role(self) -> str:
        """The role that the meaning falls on: the one that it names, or `what`, or `who`."""
        return self.whom or ("what" if "what" in self.row.roles else "who")

    @property
    def noun_phrase(self) -> NounPhrase | None:
        """What the meaning falls on, or None if the card's words for that are all fixed."""
        return self.row.roles.get(self.role)

    @property
    def target(self) -> Target:
        """Whom the meaning falls on, which is the card itself if the row names no one."""
        return self.target_in(self.role)

    @property
    def zone(self) -> str:
        """Where the card says that the target is, such as "graveyard", or "" for the room."""
        return self.noun_phrase.zone if self.noun_phrase else ""

    @property
    def fate(self) -> Fate | None:
        """What the ability does to the target in the end, if it is one of the fates."""
        named = self.noun_phrase
        return self.setting.state.fates.get(named.key or SELF_KEY) if named else None

    @property
    def doer(self) -> Target:
        """The row's subject, which is the card itself if it has none."""
        return self.target_in("who")

    @property
    def amount(self) -> Amount:
        """The row's amount, which is `m` for the `to` role and otherwise `n`."""
        return self.amount_in("m" if self.whom == "to" else "n")

    def target_in(self, role: str) -> Target:
        """Return a role, or one of FIXED_TARGETS, as a target."""
        noun_phrase = self.row.roles.get(role)
        if noun_phrase is None:
            return FIXED_TARGETS.get(role, SELF)
        is_aimed = role in (self.row.aimed_role, self.role)
        return self.setting.target_of(noun_phrase, self.row.aim if is_aimed else "")

    def amount_in(self, role: str) -> Amount:
        """Return a role as an amount, which is one if the row has no such role."""
        value = self.row.roles.get(role)
        if isinstance(value, int):
            return Amount(value)
        return self.setting.amount_of(value) if isinstance(value, AmountPhrase) else Amount()

    def duration_or(self, usual: Duration) -> Duration:
        """Return how long the card says that the effect lasts, or else `usual`."""
        return self.setting.duration or usual
