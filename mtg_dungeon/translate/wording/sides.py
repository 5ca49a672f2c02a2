"""Deciding whether each thing that an ability names is an ally's or a foe's."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from mtg_dungeon.translate.parsing.antecedents import is_player, nouns_of
from mtg_dungeon.translate.parsing.tree import NounPhrase, Side, UnreadableText
from mtg_dungeon.translate.phrasebook import Aim
from mtg_dungeon.translate.wording.tags import Tag

_SIDE_OF_AIM: dict[Aim, Side] = {"harm": "foe", "help": "ally", "": "either"}


class AssumedSide(NamedTuple):
    """The side that something is taken to be on, and whether a later phrase may change that."""

    side: Side
    is_final: bool


class SideConflict(Exception):
    """A later phrase showed which side something is on, so the wording must start again."""

    def __init__(self, key: int, assumed: AssumedSide) -> None:
        self.key = key
        self.assumed = assumed


class SideResolver:
    """Gives each noun phrase of one ability a side, and keeps its mentions in agreement.

    Where the card names no side, the first phrase that acts on something decides. If a later phrase
    disagrees, SideConflict is raised, and the next try starts with its answer in `settled`.
    """

    def __init__(
        self, settled: Mapping[int, AssumedSide], is_curse: bool, is_dead: Callable[[int], bool]
    ) -> None:
        self.bearer_aims: list[Aim] = []  # each harm or help to the bearer, in order
        self._assumed = dict(settled)
        self._is_curse = is_curse
        self._is_dead = is_dead

    def resolve(self, noun_phrase: NounPhrase, aim: Aim = "", *, insist: bool = False) -> Side:
        """Return a noun phrase's side. Unless the card says, harm finds foes and help allies.

        `insist` makes the answer final. Raises SideConflict if an earlier answer has to change.
        """
        if noun_phrase.ref in ("self", "you"):
            return "ally"
        if noun_phrase.ref == "bearer":
            if aim:
                self.bearer_aims.append(aim)
            return "foe" if self._is_curse else "ally"
        if noun_phrase.ref in ("and", "or"):
            sides = [self.resolve(part, aim) for part in noun_phrase.parts]
            return "foe" if "foe" in sides else sides[0]
        if noun_phrase.ref == "controller" or noun_phrase.side == "theirs":
            if not noun_phrase.parts:  # "separates the creatures they control into two piles"
                raise UnreadableText("a side that no one has named")
            return self._resolve_by_link(noun_phrase.parts[0], aim)
        if noun_phrase.side == "ally" or noun_phrase.side == "foe":
            return noun_phrase.side
        nouns = nouns_of(noun_phrase)
        if "opponent" in nouns or (noun_phrase.other and nouns == {"player"}):
            return "foe"
        if is_stricken(noun_phrase):
            return "either"  # whoever they were, a later help does not make them allies
        return self._assume(noun_phrase, _SIDE_OF_AIM[aim], insist)

    def look_up(self, noun_phrase: NounPhrase, aim: Aim = "") -> Side:
        """Return the side that the wording gave a noun phrase, and change nothing.

        `aim` decides only for one that was never given a side, or was left on either.
        """
        trial = SideResolver(self._assumed, self._is_curse, lambda key: False)
        try:
            return trial.resolve(noun_phrase, aim)
        except SideConflict as conflict:
            earlier = self._assumed.get(conflict.key, conflict.assumed).side
            return conflict.assumed.side if earlier == "either" else earlier

    def settle(self, noun_phrase: NounPhrase, side: Side) -> None:
        """Fix the side of something newly named, since what a side casts or gives up is its own."""
        is_open = not (noun_phrase.again or noun_phrase.ref or noun_phrase.side)
        if side in ("ally", "foe") and is_open:
            self._assume(noun_phrase, side, insist=True)

    def revise(self, noun_phrase: NounPhrase, side: Side) -> None:
        """Raise SideConflict to start again with this side, if another is assumed but not final."""
        assumed = self._assumed.get(noun_phrase.key)
        if assumed and not assumed.is_final:
            raise SideConflict(noun_phrase.key, AssumedSide(side, is_final=True))

    def _resolve_by_link(self, linked: NounPhrase, aim: Aim) -> Side:
        """Return the side of `linked`, which its controller, or what it controls, shares."""
        # Destroying a creature and repaying its controller leaves both of them foes.
        known = self.resolve(linked) if linked.key in self._assumed else "either"
        if (known, aim) == ("either", "harm") and self._is_dead(linked.key):
            self.revise(linked, "foe")
        return self.resolve(linked, aim) if known == "either" else known

    def _assume(self, noun_phrase: NounPhrase, wanted: Side, insist: bool) -> Side:
        """Return the side assumed so far, or `wanted` at first; raise SideConflict on a clash."""
        key = noun_phrase.key
        assumed = self._assumed.setdefault(key, AssumedSide(wanted, insist))
        if wanted in (assumed.side, "either") or assumed.is_final or self._is_dead(key):
            return assumed.side
        if assumed.side == "either" or insist:
            raise SideConflict(key, AssumedSide(wanted, insist))
        if is_player(noun_phrase):
            # "Target player draws two cards and loses 2 life" (Sign in Blood) is a priced gift.
            return assumed.side
        raise SideConflict(key, AssumedSide("either", is_final=True))


def is_stricken(noun_phrase: NounPhrase) -> bool:
    """Return whether it is described as destroyed or exiled by this same ability."""
    return any(qualifier.phrase.tag == Tag.STRICKEN for qualifier in noun_phrase.qualifiers)
