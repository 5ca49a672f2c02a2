"""The rulings by which ideas become moves: their worth, their strength, their saves and ends."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from mtg_dungeon.model.effects import Duration, SaveKind, State
from mtg_dungeon.model.moves import PropKind

# What an idea is for in a fight.
Role = Literal[
    "slay",  # heavy damage, for Magic's destroy
    "blast",  # damage to every foe
    "strike",  # damage to one
    "hinder",
    "negate",
    "echo",  # a copy of a character's spell
    "summon",
    "raise",  # a corpse
    "return",  # itself, from death
    "grow",  # itself
    "rally",  # its allies
    "command",  # an extra attack
    "guard",
    "change",  # into its second form, or another's
    "heal",
    "draw",
    "alert",
]
HARMS = frozenset({"slay", "blast", "strike", "hinder"})

# How much a card is known for each, which decides what is kept.
WORTH: Mapping[Role, int] = {
    "slay": 9, "blast": 9, "summon": 8, "raise": 8, "change": 8, "strike": 7, "hinder": 7,
    "negate": 7, "echo": 7, "rally": 7, "grow": 6, "return": 6, "command": 6, "guard": 5, "draw": 5,
    "heal": 4, "alert": 2,
}  # fmt: skip


class Hindrance(NamedTuple):
    """How a harmful state is resisted and how it ends."""

    save: SaveKind
    duration: Duration = "round"
    is_grave: bool = False  # it costs a character a turn, so it is never free each round
    in_a_trap: State | None = None  # what lasts of it until the next fight, in an empty room


HINDRANCES: Mapping[State, Hindrance] = {
    "restrained": Hindrance("Reflex", "save ends", True, "slowed"),
    "banished": Hindrance("Mind", "round", True),
    "charmed": Hindrance("Mind", "round", True),
    "goaded": Hindrance("Mind", "round", True),
    "taunted": Hindrance("Mind"),
    "dazed": Hindrance("Mind", in_a_trap="poisoned"),
    "disarmed": Hindrance("Might", "instant", in_a_trap="cracked"),
    "cracked": Hindrance("Reflex", "instant", in_a_trap="cracked"),
    "robbed": Hindrance("Reflex", "instant"),
    "forgetful": Hindrance("Mind", "while it lives", True, "forgetful"),
    "dispelled": Hindrance("Mind", "instant"),
    "frightened": Hindrance("Mind"),
    "pacified": Hindrance("Mind", "round", True, "weakened"),
    "silenced": Hindrance("Mind", "round", True, "forgetful"),
    "transformed": Hindrance("Mind", "save ends", True, "weakened"),
    "poisoned": Hindrance("Body", "save ends", in_a_trap="poisoned"),
    "weakened": Hindrance("Body", in_a_trap="weakened"),
    "slowed": Hindrance("Might", in_a_trap="slowed"),
    "marked": Hindrance("Mind", in_a_trap="marked"),
    "unhealing": Hindrance("Body", "save ends", in_a_trap="unhealing"),
    "prone": Hindrance("Might", "instant"),
    "blinded": Hindrance("Body"),
}
# What is done to a creature in place of what cannot be done to it.
INSTEAD_ON_ITEMS: Mapping[str, State] = {
    "item": "cracked", "magic": "dispelled", "land": "prone", "card": "forgetful",
    "corpse": "unhealing", "spell": "forgetful",
}  # fmt: skip
# These need their owner alive, or at hand.
NEED_THEIR_OWNER = frozenset({"robbed", "taunted", "forgetful"})
# The type of heavy damage where the colour's own would be odd: no one is destroyed by a shower.
SLAYING_TYPES = {"lightning": "radiant", "cold": "psychic", "acid": "poison"}
# Too slight for a move of their own, so they come with damage.
SLIGHT_STATES = frozenset({"slowed", "unhealing", "cracked", "dispelled", "prone"})

# How often a move comes, which sets its strength.
Cadence = Literal["every round", "recharge", "once"]
# Shares of a round of its owner's attacks, for damage; of one blow, for a bonus; of a character's hit
# points, for healing.
SHARES: Mapping[Role, Mapping[Cadence, float]] = {
    "strike": {"every round": 0.3, "recharge": 0.5, "once": 0.7},
    "blast": {"every round": 0.18, "recharge": 0.6, "once": 0.75},
    "grow": {"every round": 0.2, "recharge": 0.45, "once": 0.4},
    "rally": {"every round": 0.2, "recharge": 0.35, "once": 0.3},
    "heal": {"every round": 0.2, "recharge": 0.25, "once": 0.35},
}
SLAYING_SHARES = (0.5, 0.35)  # of a character's hit points: for one foe, and for each
RISING_SHARE = 0.33  # of its own hit points
# A card's printed damage, from 1 up, makes its move this much weaker or stronger.
PRINTED_FACTORS = (0.75, 0.9, 1, 1.1, 1.2, 1.3)
# The number that a d10 must beat, at the least, for a move that is used at will on the card.
LEAST_RECHARGES: Mapping[Role, int] = {
    "slay": 8, "blast": 6, "summon": 6, "raise": 6, "hinder": 5, "command": 6, "negate": 5,
    "guard": 6, "rally": 5, "strike": 5, "grow": 5, "echo": 6,
}  # fmt: skip

# What a card does when nothing of its text can be used, by its first colour.
BY_COLOR: Mapping[str, tuple[State | Literal["strike", "drain", "push"], ...]] = {
    "white": ("blinded", "taunted", "pacified"),
    "blue": ("dazed", "push", "restrained"),
    "black": ("drain", "frightened", "weakened"),
    "red": ("strike", "goaded", "push"),
    "green": ("restrained", "poisoned", "push"),
    "colorless": ("push", "strike", "disarmed"),
}

# Keywords that are near enough to one of the method's own.
KEYWORD_ALIASES = {"fear": "intimidate", "shroud": "hexproof", "ward": "hexproof"}

# What a monster gives up when its card sacrifices, by the first of its traits that is here.
FODDER = {
    "Vampire": "thrall", "Zombie": "severed hand", "Goblin": "goblin runt", "Demon": "cultist",
    "Devil": "imp", "Dragon": "tethered goat", "Fungus": "puffball", "Elf": "sapling",
    "Spirit": "wisp", "Insect": "grub", "Spider": "cocooned goat", "Rat": "rat", "Eldrazi": "spawnling",
    "Artifact": "clockwork mouse", "black": "caged rat", "red": "cinder imp", "green": "grub",
    "white": "penitent", "blue": "homunculus",
}
PLAIN_FODDER = "servant"
# What stands for a trait, a made thing, a tally or an event that a card cares about.
THEMES: Mapping[str, PropKind] = {
    **dict.fromkeys(("Equipment", "equipped", "modified"), "arms"),
    **dict.fromkeys(("Artifact", "item", "items", "Vehicle", "Clue", "Junk", "Powerstone", "historic"), "scrap"),
    **dict.fromkeys(("Enchantment", "Aura", "enchanted", "Saga", "Shrine", "magic"), "sigils"),
    **dict.fromkeys(("Land", "land", "lands"), "stones"),
    **dict.fromkeys(("corpse", "corpses", "rises"), "corpses"),
    **dict.fromkeys(("heals", "life", "Food"), "candles"),
    **dict.fromkeys(("draws", "discards", "cards"), "pages"),
    **dict.fromkeys(("Treasure", "Gold"), "gold"),
    "energy": "coils",
}
PROP_NOUNS: Mapping[PropKind, str] = {
    "arms": "racked weapon", "scrap": "brass gadget", "sigils": "hovering sigil", "stones": "mossy standing stone",
    "corpses": "corpse", "candles": "tall votive candle", "pages": "floating page", "coils": "crackling coil",
    "gold": "gilded casket",
}
# Keywords too slight to be a move by themselves.
SLIGHT_GRANTS = frozenset({"trample", "reach", "menace", "first strike", "haste", "flash"})
# What a corpse rises as.
RISEN = {"black": "Zombie", "white": "Spirit", "blue": "Drowned Zombie", "green": "Mossy Skeleton"}
PLAIN_RISEN = "Skeleton"
# A follower's rank, after its tribe, by its leader's first colour.
KIN_RANKS = {"white": "Acolyte", "blue": "Apprentice", "black": "Thrall", "red": "Runt", "green": "Whelp"}
PLAIN_KIN = "Servant"
