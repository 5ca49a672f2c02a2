"""What an ability does, as values: the effects, and whom, how much and how long they affect.

Both readings of a card use these types. `translate` fills them with what the card says, in Magic's
own numbers. `adapt` makes moves of them, and gives each a range, an end and dice for this party.
A field that only one of the two sets says so.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

# Seen from whoever has the ability. "self" is also its user, and the bearer of gear or a charm.
Side = Literal["self", "ally", "foe", "any"]
# A "card" is in a hand or a library, and a "corpse" is any card in a graveyard.
TargetKind = Literal["creature", "item", "magic", "spell", "land", "card", "corpse"]
Duration = Literal[
    "instant",  # nothing lasts, as when something is dropped
    "round",  # until the end of the turn, or of the next one
    "save ends",
    "while it lives",  # until whatever has the ability is gone
    "fight",
    "always",  # a standing ability
]
SaveKind = Literal["Body", "Reflex", "Mind", "Might"]
State = Literal[
    # Harms, each with the Magic that it stands for.
    "restrained",  # tap, doesn't untap, stun counter
    "banished",  # exile
    "charmed",  # gain control
    "goaded",  # goad, attacks if able
    "taunted",  # must block it
    "dazed",  # a foe mills
    "disarmed",  # a foe discards; an item is bounced, tapped or exiled
    "cracked",  # an item is destroyed
    "robbed",  # an item is stolen
    "forgetful",  # a foe's card or spell is exiled or taken
    "dispelled",  # an enchantment is destroyed or exiled
    "frightened",  # can't block
    "pacified",  # can't attack
    "silenced",  # can't cast, spells cost more, loses abilities
    "transformed",  # becomes something small
    "poisoned",  # poison and rad counters
    "weakened",  # -N/-0
    "slowed",  # enters tapped, lands destroyed, skips a step
    "marked",  # bounty counters, extra damage taken
    "unhealing",  # can't gain life, a graveyard is exiled
    "prone",
    "blinded",
    # Helps.
    "shielded",  # prevent damage, regenerate, can't be attacked
    "hidden",  # phases out, is exiled and returned, is face down
    "elusive",  # can't be blocked
    "inspired",  # advantage on its next attack
    "alert",  # cannot be surprised
]
HELPFUL_STATES = frozenset({"shielded", "hidden", "elusive", "inspired", "alert"})


@dataclass(frozen=True)
class Target:
    """Whom or what an effect falls on."""

    side: Side
    count: int | None = 1  # None for each one
    range: int = 0  # in feet, which only a move has
    filter: tuple[str, ...] = ()  # traits that it must have: Vampire, flying, token, non-Human
    kind: TargetKind = "creature"
    is_other: bool = False  # whoever has the ability is left out
    is_named: bool = False  # it is the one that the trigger or an earlier effect has named


SELF = Target("self")
THAT_FOE = Target("foe", is_named=True)


@dataclass(frozen=True)
class Tally:
    """Something that is counted or measured in play: `the number of Zombies you control`."""

    what: Literal[
        "creatures", "items", "magic", "corpses", "cards", "spells", "lands", "counters",
        "power", "toughness", "level", "damage", "life", "other",
    ]  # fmt: skip
    side: Side = "ally"
    filter: tuple[str, ...] = ()


@dataclass(frozen=True)
class Amount:
    """How much damage or healing there is, or how many of something."""

    points: int = 1  # as the card prints it, with X worked out; for each of `tally`, if it has one
    tally: Tally | None = None
    dice: str | None = None  # what is rolled at the table, if that is known in advance
    # A move's dice are this share of its basis, so that they follow a block when it is tuned: of a
    # round of its owner's attacks, of one blow, of its owner's hit points or of a character's.
    share: float = 0
    basis: Literal["round", "blow", "health", "character"] = "round"


@dataclass(frozen=True)
class Save:
    """A roll to resist."""

    kind: SaveKind
    dc: int
    on_success: Literal["half", "none"] = "none"  # half the damage, and none of the rest


@dataclass(frozen=True)
class Damage:
    """Hit points lost. To destroy a creature, or make a foe sacrifice one, is heavy damage."""

    target: Target
    amount: Amount
    type: str = ""  # fire, necrotic...; empty for a plain loss, or for the attack's own type
    cause: Literal["damage", "drain", "destroy", "sacrifice", "fight", "wither"] = "damage"
    feeds: bool = False  # whoever has the move heals as much


@dataclass(frozen=True)
class Heal:
    """Hit points regained, which is also what mana and lands stand for."""

    target: Target
    amount: Amount
    cause: Literal["life", "mana", "land"] = "life"


@dataclass(frozen=True)
class Condition:
    """A state that a creature is put in."""

    target: Target
    state: State
    duration: Duration = "round"
    shape: str = ""  # what a transformed creature becomes: Frog


@dataclass(frozen=True)
class Modify:
    """A change to a creature's numbers or keywords. A card's +2/+1 is `attack` 2 and `armor` 1."""

    target: Target
    attack: int = 0
    armor: int = 0
    damage: Amount | None = None  # a bonus to each hit, which only a move has
    grants: tuple[str, ...] = ()  # keywords, in lower case
    duration: Duration = "round"
    stacks: int = 1  # how many times a move's bonus can be gained
    # "base" sets power and toughness; "double" doubles power, damage or counters, or proliferates;
    # "cheaper" lowers costs; "attach" moves gear or a charm.
    cause: Literal["pump", "counters", "base", "double", "cheaper", "attach"] = "pump"


@dataclass(frozen=True)
class Push:
    """A creature flung back and knocked down, which is what a return to hand stands for."""

    target: Target
    feet: int = 15


@dataclass(frozen=True)
class Summon:
    """Monsters that join the fight."""

    name: str = ""  # of a token or a minion, whose block the entry has; for an arrival, of a card
    count: Amount = Amount()
    # "copy" is a double of `of`; "animate" is a land or an item that comes alive; "arrival" is a
    # creature card put in from a hand or a library, which a move names in advance.
    cause: Literal["token", "copy", "animate", "arrival"] = "token"
    of: Target | None = None  # what is copied, animated or put in
    is_brief: bool = False  # they strike once, and are gone
    most: int = 0  # how many a move can bring in one fight, if its uses do not limit that


# The small powers that an item may have in place of making mana, and of drawing a card.
HandyKnack = Literal[
    "light", "key", "mend", "climb", "breath", "hand", "noise", "hush", "anchor", "strength",
    "snuff", "purge", "shrink", "seal", "fog", "swap", "float", "fall",
]  # fmt: skip
KnowingKnack = Literal[
    "tongues", "lies", "traps", "gold", "past", "count", "whisper", "beasts", "worth", "unseen",
    "weakness", "script",
]  # fmt: skip
Knack = Literal[HandyKnack, KnowingKnack]


@dataclass(frozen=True)
class Draw:
    """Cards drawn, found or seen. In a move it is an insight, or else its `knack`."""

    target: Target
    count: Amount = Amount()
    # "impulse" exiles cards to play, or cascades; "mill" and "discard" are of its own cards;
    # "spy" looks at a foe's hand or library.
    cause: Literal["draw", "search", "scry", "impulse", "mill", "discard", "spy"] = "draw"
    filter: tuple[str, ...] = ()  # the traits of what is looked for
    knack: Knack | None = None


@dataclass(frozen=True)
class Raise:
    """Something brought back from a graveyard: to the fight, or to the hand if `to_hand`."""

    target: Target  # a "corpse", or "self"; its filter says if it is no creature: Instant, Artifact
    to_hand: bool = False
    name: str = ""  # the minion that a move's corpse rises as
    amount: Amount | None = None  # the hit points that a move's monster rises with


@dataclass(frozen=True)
class Act:
    """Something that a creature gets to do, or that is done to a spell."""

    target: Target
    deed: Literal[
        "attack",  # untap, an extra combat or turn, a fight
        "recast",  # copy a spell or a trigger, or cast one for free
        "negate",  # counter a spell
        "redirect",  # change a target, or deal damage elsewhere
        "escape",  # its own side's return to hand
        "mimic",  # become a copy of something
        "transform",  # turn to its other face, or face up
        "crown",  # become the monarch, or take the initiative
    ]


@dataclass(frozen=True)
class Gift:
    """Things that are made, and can be looted."""

    noun: str  # as Magic has it: Treasure, Food, Clue, Blood, Map, energy, experience...
    count: Amount = Amount()
    side: Side = "self"  # who gets them


@dataclass(frozen=True)
class OnSave:
    """Effects that their target may resist with one roll."""

    save: Save
    effects: tuple["Effect", ...]


@dataclass(frozen=True)
class If:
    """Effects that depend on something."""

    test: Literal[
        "done",  # "if you do", of the effect before
        "unpaid",  # "unless that player pays"
        "kicked",  # or paid for in any other better way
        "has",  # its side has enough of `tally`
        "died",  # something has died lately
        "attacking",
        "own turn",
        "is",  # what was named has the traits of `tally`
    ]
    then: tuple["Effect", ...]
    otherwise: tuple["Effect", ...] = ()
    tally: Tally | None = None


@dataclass(frozen=True)
class Choose:
    """Modes, of which some are picked or rolled for."""

    options: tuple[tuple["Effect", ...], ...]
    labels: tuple[str, ...] = ()  # each mode's own name, where the card has them


@dataclass(frozen=True)
class ForEach:
    """Effects that are repeated or multiplied by a count."""

    tally: Tally
    effects: tuple["Effect", ...]


@dataclass(frozen=True)
class Manual:
    """What has no type, and so is not rated. `parts` is whatever could be made out within it."""

    parts: tuple["Effect", ...] = ()
    # "untyped" has a row, trigger, condition or price with no type, or is the readable part of an
    # ability. "unread" has only guesses from its verbs. "ruling" is a game master's own text.
    cause: Literal["untyped", "unread", "ruling"] = "untyped"


Deed = Damage | Heal | Condition | Modify | Push | Summon | Draw | Raise | Act | Gift
Effect = Deed | OnSave | If | Choose | ForEach | Manual


def walk_effects(effects: Iterable[Effect], *, into_manual: bool = False) -> Iterator[Effect]:
    """Yield each effect and, after it, those within it, of every branch and mode."""
    for effect in effects:
        yield effect
        inner = _inner_effects(effect)
        if inner and (into_manual or not isinstance(effect, Manual)):
            yield from walk_effects(inner, into_manual=into_manual)


def _inner_effects(effect: Effect) -> tuple[Effect, ...]:
    """Return the effects that another holds directly."""
    match effect:
        case OnSave() | ForEach():
            return effect.effects
        case If():
            return (*effect.then, *effect.otherwise)
        case Choose():
            return tuple(inner for option in effect.options for inner in option)
        case Manual():
            return effect.parts
    return ()
