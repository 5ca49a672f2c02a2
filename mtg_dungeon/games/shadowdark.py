"""Shadowdark: a block's level and modifiers, the game's four DCs, and its words."""

from bisect import bisect_left
from typing import NamedTuple

from mtg_dungeon.games import fifth
from mtg_dungeon.games.nature import Speed, nature_of
from mtg_dungeon.games.nature_tables import SIZES
from mtg_dungeon.games.old_school import (
    HIT_POINTS_A_DIE,
    LIMITS,
    count_hit_dice,
    typical_monster_for,
)
from mtg_dungeon.games.party.shadowdark import build_party
from mtg_dungeon.games.profile import (
    FightRules,
    GameProfile,
    MonsterRolls,
    RollWording,
    chance_to_reach,
)
from mtg_dungeon.games.shared_words import ALIGNED, DANGER, LEVEL_NOTE, TIME
from mtg_dungeon.games.threat import Fighter

_HIGHEST_MODIFIER = 6
_MORALE_DC = 15
_DCS = (9, 12, 15, 18)  # the only ones that the game uses
_DC_EDGES = (9, 13, 16)  # the highest of the method's DCs that becomes each of the first three


class ShadowdarkStats(NamedTuple):
    """The figures that a Shadowdark stat line needs beyond the method's own."""

    speed: Speed
    modifiers: dict[str, int]  # by the fields of `fifth.Scores`, in their order
    alignment: str
    level: int


def derive_stats(fighter: Fighter) -> ShadowdarkStats:
    """Work out a monster's Shadowdark figures, so that its level and CON give its hit points."""
    nature = nature_of(fighter.block)
    level = max(count_hit_dice(fighter.hit_points), 1) if fighter.hit_points > 1 else 0
    modifiers = {
        name: min(fifth.modifier_of(score), _HIGHEST_MODIFIER)
        for name, score in fifth.derive_stats(fighter).scores._asdict().items()
    }
    # The game does not tie the attack to STR, so a big monster is strong however badly it aims.
    bulk = SIZES.index(nature.size) - SIZES.index("Medium")
    if fighter.block.adapted and bulk > 0:
        modifiers["strength"] = max(modifiers["strength"], 2 + bulk)
    # The game's hit points are 4.5 a level plus CON, and at least 1.
    modifiers["constitution"] = fighter.hit_points - int(HIT_POINTS_A_DIE * level) if level else 0
    return ShadowdarkStats(nature.speed, modifiers, nature.threefold_alignment, level)


def derive_rolls(fighter: Fighter) -> MonsterRolls:
    """Work out a monster's initiative, checks and nerve, as its stat line has them."""
    modifiers = derive_stats(fighter).modifiers
    saves = {kind: modifiers[ability] for kind, ability in fifth.SAVE_ABILITIES.items()}
    return MonsterRolls(saves["Reflex"], saves, chance_to_reach(_MORALE_DC, saves["Mind"]))


def _settle_dc(dc: int) -> int:
    """Return whichever of the game's four DCs stands for this one."""
    return _DCS[bisect_left(_DC_EDGES, dc)]


_BASICS = (
    (
        "Monsters",
        f"{LEVEL_NOTE.format('LV')} Spells need no spellcasting check. Close is 5 ft, and near is"
        " up to 30 ft.",
    ),
    (
        "Morale",
        "When half a side is down, minions aside, or a lone monster is at half its HP, each but"
        " the boss makes a DC 15 WIS check or flees.",
    ),
    ("Experience", "It comes from treasure: 1 XP for a room's, and 3 for the boss's."),
    DANGER,
    TIME,
)
_TERMS = {
    "Aligned": ALIGNED,
    "Initiative": "The monsters roll once, with their best DEX and their best bonus. Whatever"
    " acts before everyone else needs no roll.",
    "Saves": "There are none: make the check that is named. A success halves or negates the"
    " effect, as it says.",
}
_SAVES = {
    "Might": "DC {dc} STR check",
    "Body": "DC {dc} CON check",
    "Reflex": "DC {dc} DEX check",
    "Mind": "DC {dc} WIS check",
}
_CHECKS = {
    "force": "DC {dc} STR to force",
    "break": "DC {dc} STR to break",
    "pick": "DC {dc} DEX to pick",
    "find": "DC {dc} WIS to find",
    "check": "DC {dc} INT check",
    "trap": "DC {dc} WIS to find, and DEX to disarm",
    "other": "DC {dc}",
}
_PHRASES = (
    (r"\b(same|new|morale|for a|get a) save\b", r"\1 check"),
    ("saving again", "checking again"),
    ("may save", "may resist"),
    ("If it saves", "If it resists"),
    ("on their saves", "on their checks"),
)
# In the licence's own words, which must not be changed.
_NOTICES = (
    "mtg-dungeon is an independent product published under the Shadowdark RPG Third-Party"
    " License and is not affiliated with The Arcane Library, LLC. Shadowdark RPG © 2023 The"
    " Arcane Library, LLC.",
)

GAME = GameProfile(
    name="Shadowdark",
    build_party=build_party,
    fights=FightRules(
        initiative="monsters together",
        surprise_costs_a_round=True,
        has_repeated_saves=False,
        settle_dc=_settle_dc,
        morale=("half down", "alone and hurt"),
        dying="death timer",
        rest="night",
    ),
    derive_rolls=derive_rolls,
    typical_monster_for=typical_monster_for,
    limits=LIMITS,
    basics=_BASICS,
    terms=_TERMS,
    rolls=RollWording(
        _SAVES, _CHECKS, phrases=_PHRASES, describe_dc=lambda dc: str(_settle_dc(dc))
    ),
    notices=_NOTICES,
)
