"""The nodes of the tree that rules text is parsed into, and the errors for text that is not."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from mtg_dungeon.translate.phrasebook import Phrase

Side = Literal["ally", "foe", "either", ""]


class UnreadableText(Exception):
    """Raised for rules text that cannot be translated faithfully. The message names the piece."""


class UnreadableLandText(UnreadableText):
    """Raised for rules text that uses lands in a way that has no meaning at the table."""


class PhraseMatch(NamedTuple):
    """A phrasebook row that matched a card's words, with what filled each of its slots."""

    symbol: str  # the grammar symbol that matched, such as "act", "trigger" or "condition"
    phrase: Phrase
    roles: Mapping[str, Any]  # what filled each slot of the pattern, in the card's order
    verb: str = ""  # the first word that matched, in lower case, whether or not it is a verb


class AmountPhrase(NamedTuple):
    """A quantity in rules text: a number, words such as `X` or `that many`, or a measure."""

    value: int | str | PhraseMatch
    bound: str = ""  # "up to", "or more", "or less"
    shift: int = 0  # "X plus 2"


class NounPhrase(NamedTuple):
    """A parsed noun phrase: a pronoun, a description of objects or players, or a list of those.

    `words` holds a group of alternatives for each adjective and noun, in the card's order.
    """

    ref: str = ""  # "self", "you", "bearer", "it", "that", "and"...; empty for a description
    words: tuple[tuple[str, ...], ...] = ()
    det: str = ""  # the determiner: "a", "each", "target"...
    number: AmountPhrase | None = None
    other: bool = False  # the card says "other" or "another"
    plural: bool = False
    # Whose it is. "theirs" is a player who was already named, and "target" is any one player.
    side: Side | Literal["theirs", "target"] = ""
    zone: str = ""
    qualifiers: tuple[PhraseMatch, ...] = ()
    parts: tuple["NounPhrase", ...] = ()  # a list's members, what is controlled, or its owner
    key: int = 0  # the same for each mention of one thing
    again: bool = False  # it repeats an earlier mention
    vague: bool = False  # "any target", which a card seldom goes on to call a creature


class Boost(NamedTuple):
    """A power and a toughness as printed: a change such as `+2/+1`, or a body such as `2/2`."""

    power: str
    toughness: str


class Token(NamedTuple):
    """A token or creature as a card describes it: its body, colours, types, abilities and name."""

    body: Boost | None
    words: tuple[str, ...]
    grants: tuple["GrantedAbility", ...] = ()
    name: str = ""
    is_only_named: bool = False  # as in "a Tarmogoyf token", which is taken for a creature


class GrantedAbility(NamedTuple):
    """An ability that a card grants: a keyword, or the text between quotation marks."""

    text: str
    keyword: PhraseMatch | None = None


class VerbPhrase(NamedTuple):
    """One effect of a clause, with the word that joins it to the one before and its modifiers."""

    effect: PhraseMatch
    joiner: str = ""
    modifiers: tuple[PhraseMatch, ...] = ()


class Clause(NamedTuple):
    """A subject and the verb phrases that say what it does."""

    who: NounPhrase
    steps: tuple[VerbPhrase, ...]
    chooser: NounPhrase | None = None  # whoever may decline it


class LiteralFallback(NamedTuple):
    """A sentence that no row matches whole, kept in its own order with its known parts parsed."""

    pieces: tuple[Any, ...]  # each a parsed phrase, or a plain word
    printed: str


DESCRIBED = "a sort of"  # the determiner in "if it's a Goblin", which names no new thing
DOUBLE = "a double of"  # the determiner of a token that is a copy
SET_ASIDE = "set aside"  # the determiner of an exiled card that cannot be a creature in the room
USER = "user"  # the determiner of a "you" who need not control the card
YOU = NounPhrase("you")
SELF = NounPhrase("self")
