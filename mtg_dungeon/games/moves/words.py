"""Each game's words for what moves do. A row is a predicate, whose subject is singular.

`{edge}` and `{hindrance}` are the game's advantage and disadvantage, before the rolls that they
apply to. `{owner}` is whoever makes the move, and `{near}` and `{far}` are a short and a long way.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from mtg_dungeon.model.effects import Duration, State
from mtg_dungeon.model.moves import PropKind
from mtg_dungeon.model.options import System
from mtg_dungeon.model.rule import Use

STATES: Mapping[State, str] = {
    "restrained": "is held fast, unable to move,",
    "banished": "vanishes, unable to act or be harmed,",
    "charmed": "is charmed into attacking its own side",
    "goaded": "must attack whoever is nearest, friend or foe,",
    "taunted": "{hindrance} attacks against anyone but {owner}",
    "dazed": "{hindrance} attacks",
    "disarmed": "drops its weapon, which skids {step}",
    "cracked": "has -1 AC until it spends ten minutes on repairs",
    "robbed": "loses a purse or potion to {owner}",
    "forgetful": "forgets the last spell or special ability that it used",
    "dispelled": "loses every spell that is helping it",
    "frightened": "is frightened, and must back away,",
    "pacified": "cannot attack",
    "silenced": "cannot speak or cast spells",
    "transformed": "becomes {shape}, able only to move,",
    "poisoned": "is sickened (-2 to hit)",
    "weakened": "deals half damage",
    "slowed": "moves at half speed",
    "marked": "is exposed (whoever attacks it {edge} the roll)",
    "unhealing": "cannot be healed",
    "prone": "is knocked down (it must spend its movement to stand)",
    "blinded": "is blinded (-4 to hit)",
    "shielded": "takes half damage",
    "hidden": "is invisible",
    "elusive": "can move through foes without being struck",
    "inspired": "{edge} its next attack",
    "alert": "cannot be surprised, knows the party's names and errand, and {edge} attacks in the first round",
}
# These say themselves how they end.
UNTIMED_STATES = frozenset({"disarmed", "cracked", "dispelled", "robbed", "prone", "inspired", "alert"})

# What a creature that is given a keyword then does.
GRANTS = {
    "flying": "can fly",
    "haste": "acts first",
    "first strike": "acts first",
    "double strike": "makes one extra attack on its own turn",
    "deathtouch": "deals +1d6 poison damage",
    "lifelink": "heals half the damage that it deals",
    "trample": "carries spare damage from a kill to another foe in reach",
    "menace": "makes one extra attack on its own turn, at a second foe",
    "reach": "has 10 ft reach",
    "vigilance": "gets +2 AC",
    "hexproof": "{edge} saves against spells",
    "indestructible": "takes half damage from weapons",
    "protection": "takes half damage from spells",
    "flash": "cannot be surprised",
}

# The method's own keywords. `{damage}`, `{save}` and `{kinds}` come from the keyword's rule.
KEYWORDS = {
    "deathtouch": "A foe that it has hit takes {damage} at the start of its own turns, until it regains any {hit_points}.",
    "defender": "It makes no attacks, but whoever hits it in melee takes {damage}.",
    "double strike": "It strikes twice, which its attacks include.",
    "first strike": "It acts first in every round.",
    "haste": "It acts first in every round.",
    "flash": "It lies in ambush, unseen until it strikes.",
    "flying": "It flies.",
    "hexproof": "It {edge} saves against spells, and a foe {hindrance} spell attacks against it.",
    "indestructible": "A foe {hindrance} weapon attacks against it.",
    "intimidate": "A foe that first comes within {close} of it {resists} or {hindrance} attacks for 1 round.",
    "lifelink": "It heals the damage that its attacks deal.",
    "menace": "It splits its attacks between two foes, if two are in reach.",
    "protection": "It takes half damage from {kinds}.",
    "prowess": "When its side casts a spell, it gets +1 to hit and AC for 1 round.",
    "reach": "It has 10 ft reach.",
    "trample": "When its hit drops a foe, the spare damage hits another in reach.",
    "vigilance": "Its guard never drops, which its AC includes.",
}

DEEDS = {
    "attack": "makes one extra attack",
    "recast": "regains one spell cast today",
    "negate": "{hindrance} that attack, or else each target of the spell {edge} its save",
    "redirect": "turns the blow on another creature within {close}",
    "escape": "teleports up to {near}",
    "mimic": "takes on the shape of one foe in sight, and uses that foe's AC and weapon attacks if it wishes, for one fight",
    "transform": "changes into its second form, keeping its wounds",
    "crown": "{edge} attacks until someone hits it",
}

# Before what is lost when a leader falls.
LEADERSHIP = "The other monsters' numbers already have {owners} help."
ECHO = "casts the same spell as its own, with the same numbers"  # a monster's "recast"
OUT_OF_TURN = "moves up to {near} and makes one attack"

# What a character learns, by the kind of draw.
INSIGHTS = {
    "draw": "asks one yes-or-no question about this dungeon, and is told the truth",
    "search": "names a person or thing in this dungeon, and learns the way to it",
    "scry": "sees for a minute what lies behind one door or wall",
    "impulse": "rerolls one roll just failed, and keeps the new result",
    "mill": "asks one corpse one question, which it answers truly",
    "discard": "rerolls one roll just failed, and keeps the new result",
    "spy": "learns what one creature in sight wants and fears",
}

# How each kind of prop is put in the room, and what a move does to one of them.
PROPS: Mapping[PropKind, tuple[str, str]] = {
    "kin": ("{things} are with {owner} from the start.", ""),
    "fodder": ("{things} wait nearby (an attack kills one).", "kills one"),
    "corpses": ("The room has {things} (an action destroys one).", "consumes one"),
    "scrap": ("{things} whirr nearby (an attack ruins one).", "overloads one"),
    "arms": ("{things} stand nearby, for anyone to take.", "seizes one"),
    "sigils": ("{things} glow nearby (an attack ruins one).", "absorbs one"),
    "stones": ("{things}, which an action can topple, are here.", "drains one"),
    "candles": ("{things} burn nearby (an action snuffs one).", "inhales one's flame"),
    "pages": ("{things} circle {owner} (an attack ruins one).", "burns one"),
    "coils": ("{things} stand nearby (an attack ruins one).", "drains one"),
    "gold": ("{things} (25 gp each) lie nearby.", "melts one"),
}
ONE_OF_KIN = "{things} is with {owner} from the start."  # no other prop comes singly

_DURATIONS: Mapping[Duration, str] = {
    "instant": "",
    "always": "",
    "round": " for 1 round",
    "save ends": " for 1d4 rounds",
    "while it lives": " until {owner} is slain or a day passes",
    "fight": " for the rest of the fight",
}
_USES: Mapping[Use, str] = {
    "action": "instead of attacking",
    "free": "as well as attacking",
    "with its attack": "as well as attacking",
    "reaction": "out of turn",
}
_SHADOWDARK_RANGES = ((5, "close"), (30, "near"))


@dataclass(frozen=True)
class MoveWording:
    """How one game says what a move does."""

    describe_distance: Callable[[int], str]
    edge: str = "has advantage on"
    hindrance: str = "has disadvantage on"
    resists: str = "makes a {save}"
    hit_points: str = "hp"
    shows_average: bool = False  # "7 (2d6)"
    damage_types: frozenset[str] | None = frozenset({"fire", "cold", "lightning", "acid", "poison"})
    recharge_die: int | None = None  # None if powers have so many uses a day instead
    uses: Mapping[Use, str] = field(default_factory=lambda: _USES)
    durations: Mapping[Duration, str] = field(default_factory=lambda: _DURATIONS)
    states: Mapping[State, str] = field(default_factory=dict)  # those that differ from `STATES`
    keywords: Mapping[str, str] = field(default_factory=dict)  # and from `KEYWORDS`
    deeds: Mapping[str, str] = field(default_factory=dict)  # and from `DEEDS`
    grants: Mapping[str, str] = field(default_factory=dict)  # and from `GRANTS`


def _name_shadowdark_range(feet: int) -> str:
    """Return the range band that a distance falls in."""
    return next((band for most, band in _SHADOWDARK_RANGES if feet <= most), "far")


WORDINGS: Mapping[System, MoveWording] = {
    "d20": MoveWording(
        describe_distance="{} ft".format,
        damage_types=None,
        recharge_die=10,
        uses={**_USES, "action": "action", "reaction": "reaction"},
        durations={**_DURATIONS, "save ends": ", saving again each round"},
    ),
    "5e": MoveWording(
        describe_distance="{} ft".format,
        hit_points="hit points",
        shows_average=True,
        damage_types=None,
        recharge_die=6,
        uses={"action": "action", "free": "bonus action", "with its attack": "bonus action", "reaction": "reaction"},
        durations={**_DURATIONS, "round": " until the end of its next turn", "save ends": ", repeating the save at the end of each turn"},
        states={
            "restrained": "is restrained",
            "frightened": "is frightened",
            "poisoned": "is poisoned",
            "blinded": "is blinded",
            "prone": "falls prone",
            "marked": "is exposed (attacks against it have advantage)",
            "forgetful": "forgets the last spell or feature that it used",
            "elusive": "provokes no opportunity attacks",
        },
    ),
    "ose": MoveWording(
        describe_distance="{}′".format,
        edge="gets +2 to",
        hindrance="gets -2 to",
        keywords={"hexproof": "It gets +2 to saves against spells."},
        states={"blinded": "is blinded, and cannot attack,", "forgetful": "forgets its best spell, or with none gets -2 to attacks,", "marked": "is exposed (+2 to attacks against it)", "cracked": "has its AC worsened by 1 until it spends ten minutes on repairs", "prone": "is knocked down (-2 to hit until it spends its move to stand)"},
    ),
    "dcc": MoveWording(
        describe_distance="{}’".format,
        edge="gets +1d on",
        hindrance="gets -1d on",
        deeds={"negate": "{hindrance} that attack or spell check", "recast": "regains one spell that is lost for the day"},
        states={"marked": "is exposed (+1d to attacks against it)", "prone": "falls prone", "poisoned": "is sickened (-1d to attacks)", "blinded": "is blinded"},
    ),
    "shadowdark": MoveWording(
        describe_distance=_name_shadowdark_range,
        edge="has ADV on",
        hindrance="has DISADV on",
        hit_points="HP",
        deeds={"negate": "{hindrance} that attack or spellcasting check", "recast": "regains one spell that is lost for the day"},
        grants={"hexproof": "gives DISADV to spells cast at it"},
        keywords={"hexproof": "Spells cast at it have DISADV."},
        states={"marked": "is exposed (attacks against it have ADV)", "poisoned": "is sickened (DISADV on attacks)", "blinded": "is blinded (DISADV on anything that needs sight)"},
    ),
}
