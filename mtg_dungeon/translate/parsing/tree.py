"""What rules text is parsed into."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from mtg_dungeon.translate.phrasebook import Phrase

Side = Literal["ally", "foe", "either", ""]


class Unreadable(Exception):
    """The text cannot be put faithfully. The message names the piece that could not."""


class Landless(Unreadable):
    """The text is about lands, in a way that the table has no word for."""


class PhraseMatch(NamedTuple):
    """A phrase as a card uses it: a trigger, condition, effect, measure or duration."""

    sort: str
    phrase: Phrase
    roles: Mapping[str, Any]
    verb: str = ""


class Amount(NamedTuple):
    """A number, a word such as `X` or `that many`, or something to be measured."""

    value: int | str | PhraseMatch
    bound: str = ""  # "up to", "or more", "or less"
    shift: int = 0  # "X plus 2"


class NounPhrase(NamedTuple):
    """A noun phrase. `words` holds a group of alternatives for each adjective and noun."""

    ref: str = ""  # "self", "you", "bearer", "it", "that", "and"...; empty for a description
    words: tuple[tuple[str, ...], ...] = ()
    det: str = ""
    number: Amount | None = None
    other: bool = False
    plural: bool = False
    side: Side | Literal["theirs", "target"] = ""  # a player's: one already named, or any one
    zone: str = ""
    qualifiers: tuple[PhraseMatch, ...] = ()
    parts: tuple["NounPhrase", ...] = ()
    key: int = 0  # the same for each mention of one thing
    again: bool = False
    vague: bool = False  # "any target", which a card seldom goes on to call a creature


class Boost(NamedTuple):
    """`+2/+1`, or with no signs, a body."""

    power: str
    toughness: str


class Token(NamedTuple):
    body: Boost | None
    words: tuple[str, ...]
    grants: tuple["Quote", ...] = ()
    name: str = ""


class Quote(NamedTuple):
    """An ability that is granted: a keyword, or the text between quotation marks."""

    text: str
    keyword: PhraseMatch | None = None


class VerbPhrase(NamedTuple):
    """A verb phrase, the word that joins it to the one before, and what modifies it."""

    effect: PhraseMatch
    joiner: str = ""
    modifiers: tuple[PhraseMatch, ...] = ()


class Clause(NamedTuple):
    """`chooser` is whoever may decline it."""

    who: NounPhrase
    steps: tuple[VerbPhrase, ...]
    chooser: NounPhrase | None = None


class Kept(NamedTuple):
    """Words that no phrase reads, with the pieces that were understood parsed in place."""

    pieces: tuple[Any, ...]
    printed: str


DESCRIBED = "a sort of"  # the determiner in "if it's a Goblin", which names no new thing
DOUBLE = "a double of"  # the determiner of a token that is a copy
SET_ASIDE = "set aside"  # the determiner of an exiled card that cannot be a creature in the room
USER = "user"  # the determiner of a "you" who need not control the card
YOU = NounPhrase("you")
SELF = NounPhrase("self")
