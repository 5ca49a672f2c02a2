"""What the wording of one ability knows, and what it learns on the way."""

import re
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from mtg_dungeon.model.card import Face
from mtg_dungeon.model.entry import Ability, Entry
from mtg_dungeon.model.house_rules import Use
from mtg_dungeon.translate.options import TranslationOptions
from mtg_dungeon.translate.parsing.referents import is_player, nouns_of
from mtg_dungeon.translate.parsing.tree import NounPhrase, Side, Unreadable
from mtg_dungeon.translate.phrasebook import Aim

_SIDE_OF_AIM: dict[Aim, Side] = {"harm": "foe", "help": "ally", "": "either"}
_BEFORE_A_SUBJECT = re.compile(
    r"(?:^|[^ ]|[,;:.] |\b(?:if|when|whenever|while|unless|until|then|and|or|but|instead|as) )$"
)
_SOMEONE = re.compile(r"(?<!, or )\b(an?|each|that|the) (?:\w+ )?(ally|foe)\b('s)?")
_OLD_FOE = re.compile(r"(?:(?!foe).)*that foe\b")
_SOMETHING = re.compile(
    r"\b(?:an?|the|that) (?:\w+ )?(?:gear|spell|item|monster|creature)\b|^either side"
)
_EXILES = re.compile(r"(?:[Ss]earch [^.]*)?\b[Ee]xiles? [^.,]*")
_A_CARD = re.compile(r"\b(?:cards?|spell|hand|one face down)\b")
_EPITHETS = {" join": "the newcomer", " attack": "the attacker"}


class AbilityOwner(NamedTuple):
    """Whose ability it is. `itself`, `you` and `bearer` are what the text calls each."""

    sort: str
    itself: str
    you: str
    bearer: str
    cursed: bool
    one_use: bool
    dc: int
    power: int
    damage_type: str
    table: TranslationOptions
    summon: Callable[[Face], Entry]
    quote: Callable[[str, "AbilityOwner", str], list[tuple[Ability, "WordingState | None"]]]
    banishes_cards: bool = False  # and never anything in the room


def banishes_cards(text: str) -> bool:
    """Whether "the exiled card", anywhere in this card's text, was never in the room."""
    if "he exiled c" not in text:
        return False
    banished = _EXILES.findall(text)
    return all(map(_A_CARD.search, banished)) if banished else "Hideaway" in text


class SideConflict(Exception):
    """A later phrase showed which side a thing is on, so the wording must start again."""

    def __init__(self, key: int, side: Side, final: bool) -> None:
        self.key, self.side, self.final = key, side, final


class Mention(NamedTuple):
    """A thing that the text has named. One in a wording's fixed words has no key."""

    thing: NounPhrase
    side: Side


@cache
def _named_in(words: str) -> tuple[tuple[Mention, ...], bool]:
    """Whom fixed words name, and whether they name anything that "it" could be."""
    is_known = words.startswith("a foe")  # it speaks for the card's own player
    mentions = tuple(
        Mention(NounPhrase(det="the" if owns else det, again=is_known or det == "that"), side)
        for det, side, owns in _SOMEONE.findall(words)
    )
    return mentions, bool(mentions or _SOMETHING.search(words))


@cache
def _opens_clause(words: str) -> bool:
    return bool(_BEFORE_A_SUBJECT.search(words))


class WordingState:
    """`settled` holds the sides that earlier tries found, each with whether it is final."""

    def __init__(self, setting: AbilityOwner, settled: dict[int, tuple[Side, bool]]) -> None:
        self.setting = setting
        self.x_is_defined = False
        self.returns_later = False  # it says when what it exiles comes back
        self.on_own_turn = False  # it works only then
        self.rounds_down = False
        self.cards_matter = False  # it goes on to speak of the cards that were milled
        self._sides = dict(settled)
        # What has been said so far.
        self.last = 0
        self.mentions: list[Mention] = []
        self.epithets: dict[int, str] = {}  # what each may be called for what it did
        self.merged: set[int] = set()  # a player's creatures that were named as that foe itself
        self.has_set_aside = False
        self.has_pried = False  # it has said what a foe holds
        self.self_or_other: NounPhrase | None = None  # "it or another ally"
        self._heard = ""  # the fixed words just before what is being named
        self.others_named = setting.itself.startswith("the ")  # a sticker's wearer is never "it"
        self.self_is_it = False
        self.quantity = ""
        self.made = ""  # the last token
        self.ground_named = False
        self.multiplied = False  # this step happens for each of something
        self.timed = False  # the card says how long this step lasts
        self.willing = False  # what is chosen needs no save
        self.gone: dict[int, str] = {}
        self.saved: set[int] = set()
        self.saves: list[tuple[int, str]] = []
        # What the ability turns out to be.
        self.names: list[str] = []
        self.tags: set[str] = set()
        self.looser: list[str] = []
        self.limits: list[str] = []
        self.use: Use | None = None
        self.recharge: int | None = None
        self.summons: list[Entry] = []
        self.bearer_aims: list[Aim] = []

    def hear(self, words: str) -> None:
        """The fixed words that follow a field of a wording, which may be none."""
        self._heard = words
        if (either := self.self_or_other) and "died" in self.tags and either.key in self.gone:
            # What follows must also work at its own death.
            self.gone |= {part.key: "dead" for part in either.parts}
            self.self_or_other = None
        if len(words) <= 2:
            return
        self.has_set_aside |= " aside" in words
        self.has_pried |= words.endswith((" hold", " holds"))
        if words.startswith((" side", " turn")):  # "this wizard's side" is not the wizard
            self.last = 0
        elif words in _EPITHETS and self.mentions:
            self.epithets[self.mentions[-1].thing.key] = _EPITHETS[words]
        elif "by this" in words and self.mentions:  # "if a foe is hurt by this" is no second foe
            hurt = self.mentions.pop().thing
            if self.mentions and self.mentions[-1].thing == hurt._replace(det="each"):
                self.mentions.pop()  # its kind
        mentions, names_something = _named_in(words)
        if names_something:
            is_unnamed = "that foe" in words and _OLD_FOE.match(words)
            if is_unnamed and all(mention.side == "ally" for mention in self.mentions):
                raise Unreadable("that foe, with none named")
            self.mentions += mentions
            self.others_named, self.last = True, 0

    @property
    def at_subject(self) -> bool:
        """Whether what is named now opens a clause, and so is what a later "it" seems to mean."""
        return _opens_clause(self._heard)

    @property
    def at_comparison(self) -> bool:
        return self._heard.endswith((" as ", " than "))

    @property
    def at_question(self) -> bool:
        return self._heard.endswith("if ")

    def side(self, thing: NounPhrase, aim: Aim = "", *, insist: bool = False) -> Side:
        """Whose side a thing is on. Unless the card says, harm finds foes and help allies."""
        if thing.ref in ("self", "you"):
            return "ally"
        if thing.ref == "bearer":
            self.bearer_aims += [aim] if aim else []
            return "foe" if self.setting.cursed else "ally"
        if thing.ref in ("and", "or"):
            sides = [self.side(part, aim) for part in thing.parts]
            return "foe" if "foe" in sides else sides[0]
        if thing.ref == "controller" or thing.side == "theirs":
            # Destroying a creature and repaying its controller leaves both of them foes.
            known = self.side(thing.parts[0]) if thing.parts[0].key in self._sides else "either"
            if (known, aim) == ("either", "harm") and self.gone.get(thing.parts[0].key) == "dead":
                self._rethink(thing.parts[0], "foe")
            return self.side(thing.parts[0], aim) if known == "either" else known
        if thing.side == "ally" or thing.side == "foe":
            return thing.side
        if "opponent" in nouns_of(thing) or (thing.other and nouns_of(thing) == {"player"}):
            return "foe"
        if any(qualifier.phrase.tag == "stricken" for qualifier in thing.qualifiers):
            return "either"  # whoever they were, a later help does not make them allies
        return self._assume(thing, _SIDE_OF_AIM[aim], insist)

    def settle(self, thing: NounPhrase, side: Side) -> None:
        """What a side casts or gives up is its own, whenever it is named again."""
        if side in ("ally", "foe") and not (thing.again or thing.ref or thing.side):
            self._assume(thing, side, insist=True)

    def unside(self, thing: NounPhrase) -> None:
        """What was taken for a foe's turns out to be anyone's."""
        self._rethink(thing, "either")

    def _rethink(self, thing: NounPhrase, side: Side) -> None:
        if not self._sides.get(thing.key, ("", True))[1]:
            raise SideConflict(thing.key, side, final=True)

    def _assume(self, thing: NounPhrase, wanted: Side, insist: bool) -> Side:
        if thing.key not in self._sides:
            self._sides[thing.key] = wanted, insist
        side, final = self._sides[thing.key]
        if wanted in (side, "either") or final or self.gone.get(thing.key) == "dead":
            return side
        if side == "either" or insist:
            raise SideConflict(thing.key, wanted, final=insist)
        if is_player(thing):
            return side  # "Target player draws two cards and loses 2 life" is a gift with a price
        raise SideConflict(thing.key, "either", final=True)
