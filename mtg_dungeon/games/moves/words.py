"""Each game's words for what moves do. A row is a predicate, whose subject is singular.

The subject may be a person of any sex, so no row has a pronoun for it.

`{edge}` and `{hindrance}` are the game's advantage and disadvantage, before the rolls that they
apply to. `{owner}` is whoever makes the move, and `{near}` and `{far}` are a short and a long way.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from mtg_dungeon.model.effects import Duration, Knack, State
from mtg_dungeon.model.moves import PropKind
from mtg_dungeon.model.options import System
from mtg_dungeon.model.rule import Use

STATES: Mapping[State, str] = {
    "restrained": "is held fast, unable to move,",
    "banished": "vanishes, unable to act or be harmed,",
    "charmed": "is charmed into attacking allies",
    "goaded": "must attack whoever is nearest, friend or foe,",
    "taunted": "{hindrance} attacks against anyone but {owner}",
    "dazed": "{hindrance} attacks",
    "disarmed": "drops a weapon, which skids {step}",
    "cracked": "has -1 AC until repaired (ten minutes)",
    "robbed": "loses a purse or potion to {owner}",
    "forgetful": "cannot repeat the last spell or limited-use power used",
    "dispelled": "loses every helpful spell",
    "frightened": "is frightened, and must back away,",
    "pacified": "cannot attack",
    "silenced": "cannot speak or cast spells",
    "transformed": "becomes {shape} (same AC and hp), able only to move,",
    "poisoned": "is sickened (-2 to hit)",
    "weakened": "deals half damage",
    "slowed": "moves at half speed",
    "marked": "is exposed (any attacker {edge} the roll)",
    "unhealing": "cannot be healed",
    "prone": "is knocked down (standing takes a move)",
    "blinded": "is blinded (-4 to hit)",
    "shielded": "takes half damage",
    "hidden": "is invisible",
    "elusive": "can move through foes without being struck",
    "inspired": "{edge} the next attack",
    "alert": "cannot be surprised, knows the party's names and errand, and {edge} attacks in the first round",
}
# A foe is changed only into something small and harmless, which needs no numbers of its own.
SMALL_SHAPES = frozenset("frog toad sheep goat rabbit mouse rat squirrel insect worm snail turtle crab cat".split())
# These say themselves how they end.
UNTIMED_STATES = frozenset({"disarmed", "cracked", "dispelled", "robbed", "prone", "inspired", "alert"})

# What a creature that is given a keyword then does.
GRANTS = {
    "flying": "can fly",
    "haste": "acts first",
    "first strike": "acts first",
    "double strike": "makes one extra attack a round",
    "deathtouch": "deals +1d6 poison damage",
    "lifelink": "heals half the damage dealt",
    "trample": "carries spare damage from a kill to another foe in reach",
    "menace": "makes one extra attack a round, at a second foe",
    "reach": "has 10 ft reach",
    "vigilance": "gets +2 AC",
    "hexproof": "{edge} saves against spells",
    "indestructible": "takes half damage from weapons",
    "protection": "takes half damage from spells",
    "flash": "cannot be surprised",
}

# The method's own keywords. `{damage}`, `{save}` and `{kinds}` come from the keyword's rule.
KEYWORDS = {
    "deathtouch": "A foe who is hit takes {damage} each round, until any healing or the fight's end. Doses do not stack.",
    "defender": "Never attacks, but a foe who hits in melee takes {damage}.",
    "double strike": "Strikes twice, as the attacks show.",
    "first strike": "Acts first each round.",
    "haste": "Acts first each round.",
    "flash": "Hides in the shadows, and strikes first unless someone searches on entering.",
    "flying": "Flies.",
    "hexproof": "{edge} saves against spells, and a foe {hindrance} spell attacks.",
    "indestructible": "A foe {hindrance} weapon attacks against {owner}.",
    "intimidate": "A foe who first comes within {close} {resists} or {hindrance} attacks for 1 round.",
    "lifelink": "Heals the damage dealt by attacks.",
    "menace": "Splits attacks between two foes in reach.",
    "protection": "Takes half damage from {kinds}.",
    "prowess": "Any allied spell gives +1 to hit and AC for 1 round.",
    "reach": "Has 10 ft reach.",
    "trample": "Spare damage from dropping a foe hits another in reach.",
    "vigilance": "Always on guard, as the AC shows.",
}

DEEDS = {
    "attack": "makes one extra attack",
    "recast": "regains one spell cast today",
    "negate": "{hindrance} that attack, or else each target of the spell {edge} the save",
    "redirect": "turns the blow on another creature within {close}",
    "escape": "teleports up to {near}",
    "mimic": "takes on the shape of one foe in sight, and uses that foe's AC and weapon attacks at will, for one fight",
    "transform": "changes into the second form, keeping any wounds",
    "crown": "{edge} attacks until hit",
}

# Before what is lost when a leader falls.
LEADERSHIP = "Allies' numbers already have this bonus."
ECHO = "casts the same spell, with the same numbers"  # a monster's "recast"
OUT_OF_TURN = "moves up to {near} and makes one attack"

# What a character learns, by the kind of draw.
INSIGHTS = {
    "draw": "asks one yes-or-no question about this dungeon, and is told the truth",
    "search": "names a person or thing in this dungeon, and learns the way to it",
    "scry": "sees for a minute what lies behind one door or wall",
    "impulse": "rerolls one roll just failed, and keeps the new result",
    "mill": "asks one corpse one question about this dungeon, and is answered truly",
    "discard": "rerolls one roll just failed, and keeps the new result",
    "spy": "learns what one creature in sight wants and fears",
}

# The small powers of items whose cards only make mana or draw.
KNACKS: Mapping[Knack, str] = {
    "light": "sheds torchlight for an hour, which only friends can see",
    "key": "locks or unlocks one ordinary lock by touch",
    "mend": "mends one broken thing no bigger than a door",
    "climb": "walks on walls and ceilings for a minute",
    "breath": "needs no air for ten minutes",
    "hand": "moves one thing of up to 10 lb from {near} away",
    "noise": "makes any sound come from a spot within {near}",
    "hush": "makes no sound at all for ten minutes",
    "anchor": "fixes one object in mid-air for a minute, bearing up to a ton",
    "strength": "lifts, bends or drags as ten people could, for 1 round",
    "snuff": "lights or snuffs every small flame within {near}",
    "purge": "ends one poison or sickness by touch",
    "shrink": "shrinks to the size of a mouse for a minute",
    "seal": "holds one door shut against anything for ten minutes",
    "fog": "fills one room with thick fog for a minute",
    "swap": "swaps places with a willing ally within {near}",
    "float": "walks on water, mud or webs for ten minutes",
    "fall": "falls as gently as a leaf for a minute, with anyone who holds on",
    "tongues": "speaks and reads any language for ten minutes",
    "lies": "hears every lie as a cracked bell for a minute",
    "traps": "learns whether a room in sight holds a trap, but not where",
    "gold": "smells the nearest hoard, and knows the way there",
    "past": "sees any hidden treasure in this room glow",
    "count": "learns how many creatures are behind one door",
    "whisper": "trades ten words with anyone already met, at any distance",
    "beasts": "talks with animals and vermin for ten minutes",
    "worth": "learns the powers and the price of one object",
    "unseen": "sees invisible things and secret doors for 1 round",
    "weakness": "learns one foe's {hit_points} and most dangerous power",
    "script": "copies any handwriting, seal or voice for ten minutes",
}

# How each kind of prop is put in the room, and what a move does to one of them.
PROPS: Mapping[PropKind, tuple[str, str]] = {
    "kin": ("{things} are with {owner} from the start.", ""),
    "fodder": ("{things} wait nearby (an attack kills one).", "kills one"),
    "corpses": ("The room has {things} (an action destroys one).", "consumes one"),
    "scrap": ("{things} whirr nearby (any attack ruins one).", "overloads one"),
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
        durations={**_DURATIONS, "save ends": ", saving again after each turn"},
        states={
            "restrained": "is restrained",
            "frightened": "is frightened",
            "poisoned": "is poisoned",
            "blinded": "is blinded",
            "prone": "falls prone",
            "marked": "is exposed (attackers have advantage)",
            "elusive": "provokes no opportunity attacks",
        },
    ),
    "ose": MoveWording(
        describe_distance="{}′".format,
        edge="gets +2 to",
        hindrance="gets -2 to",
        keywords={"hexproof": "+2 to saves against spells."},
        states={"blinded": "is blinded, and cannot attack,", "forgetful": "forgets the best spell memorised, or with none gets -2 to attacks,", "marked": "is exposed (attackers get +2)", "cracked": "has AC worsened by 1 until repaired (ten minutes)", "prone": "is knocked down (-2 to hit, and standing takes a move)"},
    ),
    "dcc": MoveWording(
        describe_distance="{}’".format,
        edge="gets +1d on",
        hindrance="gets -1d on",
        deeds={"negate": "{hindrance} that attack or spell check", "recast": "regains one spell that is lost for the day"},
        states={"marked": "is exposed (attackers get +1d)", "prone": "falls prone", "poisoned": "is sickened (-1d to attacks)", "blinded": "is blinded"},
    ),
    "shadowdark": MoveWording(
        describe_distance=_name_shadowdark_range,
        edge="has ADV on",
        hindrance="has DISADV on",
        hit_points="HP",
        deeds={"negate": "{hindrance} that attack or spellcasting check", "recast": "regains one spell that is lost for the day"},
        grants={"hexproof": "gives DISADV to hostile spells"},
        keywords={"hexproof": "Hostile spells have DISADV."},
        states={"marked": "is exposed (attackers have ADV)", "poisoned": "is sickened (DISADV on attacks)", "blinded": "is blinded (DISADV on anything that needs sight)"},
    ),
}
