"""The keys under which a row lists its variants, and the order in which they are tried."""

from collections.abc import Callable, Iterator
from itertools import product
from typing import NamedTuple

from mtg_dungeon.translate.parsing.antecedents import nouns_of
from mtg_dungeon.translate.parsing.tree import NounPhrase, Side
from mtg_dungeon.translate.wording.markup import FIELD, DescribedName
from mtg_dungeon.translate.wording.object_kinds import OBJECT_KINDS, head_of, kind_of_noun
from mtg_dungeon.translate.wording.tags import Fate

SIDES = ("ally", "foe", "either")


class CaseKey(DescribedName):
    """A key that turns on more than the thing acted on. These are looked for before the others."""

    OWN = "own", "Replaces `creature` when a creature's controller acts on that creature."
    BY_ANOTHER = "by another", "The source of the damage is neither the card nor “you”."
    USED_LAND = "used land", "Replaces `land` when the land is granted an ability with a cost."
    MILLED = "milled", "The card goes on to use the cards that were milled."


class KeySubject(NamedTuple):
    """The thing acted on, with the facts about it that can be part of a key."""

    noun_phrase: NounPhrase
    side: Side
    kind: str
    base: str  # the object kind that it would have in the room
    fate: Fate | None


class KeyRule(NamedTuple):
    """A shape of key, such as `{side} {kind}`, and when it is tried."""

    shape: str
    description: str
    applies: Callable[[KeySubject], object] = lambda subject: True


def _is_living_with_fate(subject: KeySubject) -> bool:
    """Return whether it is a creature to which an earlier phrase gave a fate."""
    return subject.fate is not None and subject.kind == "creature"


def _is_raised_as_creature(subject: KeySubject) -> bool:
    """Return whether it is a mix of fallen cards that would be raised, with no spell among them."""
    if (subject.kind, subject.base) != ("fallen", "card") or subject.noun_phrase.parts:
        return False
    return {"card", "spell"}.isdisjoint(map(kind_of_noun, head_of(subject.noun_phrase)))


def _is_foes_permanent(subject: KeySubject, narrowed: bool) -> bool:
    """Return whether it is a foe's newly named "permanent", narrowed or not as asked."""
    noun_phrase = subject.noun_phrase
    if (subject.side, subject.kind) != ("foe", "creature") or noun_phrase.again:
        return False
    is_plain = not noun_phrase.qualifiers and nouns_of(noun_phrase) <= {"permanent", "nonland"}
    return head_of(noun_phrase) == ("permanent",) and is_plain != narrowed


KEY_RULES = (
    KeyRule("{fate} {kind}", "It has met that fate.", lambda s: s.fate),
    KeyRule("{fate} {side}", "A creature of that side has met that fate.", _is_living_with_fate),
    KeyRule("{fate}", "A creature has met that fate.", _is_living_with_fate),
    KeyRule("self {kind}", "The card, if of that kind.", lambda s: s.noun_phrase.ref == "self"),
    KeyRule("self", "The card.", lambda s: s.noun_phrase.ref == "self"),
    KeyRule(
        "summoned",
        "An allied token.",
        lambda s: s.side == "ally" and "token" in nouns_of(s.noun_phrase),
    ),
    KeyRule(
        "risen", "A card that has just joined the fight.", lambda s: s.noun_phrase.ref == "risen"
    ),
    KeyRule(
        "borne {kind}", "What the card is attached to.", lambda s: s.noun_phrase.ref == "bearer"
    ),
    KeyRule(
        "theirs {kind}",
        "It belongs to a player already named.",
        lambda s: s.noun_phrase.side == "theirs",
    ),
    KeyRule("{side} {kind} {base}", "As the next, on that side."),
    KeyRule("{kind} {base}", "A card, by its kind once in the room: `fallen item`."),
    KeyRule("fallen creature", "Also a mix of fallen cards with no spell.", _is_raised_as_creature),
    KeyRule(
        "spell {base}",
        "Also a card that the text calls a spell.",
        lambda s: s.kind in ("held", "card") and "spell" in nouns_of(s.noun_phrase),
    ),
    KeyRule(
        "permanent", "Any permanent of a foe's.", lambda s: _is_foes_permanent(s, narrowed=False)
    ),
    KeyRule(
        "narrowed permanent",
        "A foe's permanent that the card describes.",
        lambda s: _is_foes_permanent(s, narrowed=True),
    ),
    KeyRule("{side} {kind}", "That kind, on that side: `foe item`."),
    KeyRule("{kind}", "That kind."),
    KeyRule("{side}", "That side."),
    KeyRule("any", "Anything."),
)


def generate_keys(subject: KeySubject) -> Iterator[str]:
    """Yield each variant key that fits the thing acted on, the most specific first."""
    parts = subject._asdict()
    return (rule.shape.format_map(parts) for rule in KEY_RULES if rule.applies(subject))


def list_known_keys() -> set[str]:
    """Return every key that a row may use: each CaseKey, and each way to fill a rule's shape."""
    values = {"side": SIDES, "kind": [*OBJECT_KINDS], "base": [*OBJECT_KINDS], "fate": [*Fate]}
    keys: set[str] = set(CaseKey)
    for rule in KEY_RULES:
        parts = FIELD.findall(rule.shape)
        for choice in product(*(values[part] for part in parts)):
            keys.add(rule.shape.format_map(dict(zip(parts, choice, strict=True))))
    return keys
