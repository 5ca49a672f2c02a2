"""Dungeon Crawl Classics: a block's initiative, crits, action dice and saves, and its words."""

from typing import NamedTuple

from mtg_dungeon.games import fifth, ose_tables
from mtg_dungeon.games.dcc_tables import CRITS
from mtg_dungeon.games.nature import Speed, nature_of
from mtg_dungeon.games.notices import OPEN_FIGURES
from mtg_dungeon.games.old_school import LIMITS, count_hit_dice, find_row, typical_monster_for
from mtg_dungeon.games.party.dcc import build_party
from mtg_dungeon.games.profile import (
    FightRules,
    GameProfile,
    MonsterRolls,
    RollWording,
    chance_to_reach,
)
from mtg_dungeon.games.shared_words import ALIGNED, DANGER, TIME
from mtg_dungeon.games.threat import Fighter, count_attacks
from mtg_dungeon.model.effects import SaveKind

_HIGHEST_INITIATIVE = 6
_MORALE_DC = 11


class DccStats(NamedTuple):
    """The figures that a Dungeon Crawl Classics stat line needs beyond the method's own."""

    initiative: int
    crit: str  # its critical table and die: `M/d8`
    speed: Speed
    action_dice: int
    fortitude: int
    reflex: int
    will: int
    alignment: str


def derive_stats(fighter: Fighter) -> DccStats:
    """Work out a monster's Dungeon Crawl Classics figures. Its saves follow from OSE's table."""
    block, nature = fighter.block, nature_of(fighter.block)
    dice = count_hit_dice(fighter.hit_points)
    death, _, _, breath, spells = find_row(ose_tables.SAVES, dice)
    crits = CRITS.get(nature.type, CRITS["other"]).split()
    return DccStats(
        initiative=min(fifth.derive_stats(fighter).initiative, _HIGHEST_INITIATIVE),
        crit=crits[min(dice, len(crits) - 1)],
        speed=nature.speed,
        action_dice=max(count_attacks(block), 1),
        # These give a 1 HD monster +2, +1 and +0.
        fortitude=14 - death,
        reflex=16 - breath,
        will=16 - spells,
        alignment=nature.threefold_alignment,
    )


def derive_rolls(fighter: Fighter) -> MonsterRolls:
    """Work out a monster's initiative, saves and nerve, as its stat line has them."""
    stats = derive_stats(fighter)
    saves: dict[SaveKind, int] = {
        "Might": stats.fortitude,
        "Body": stats.fortitude,
        "Reflex": stats.reflex,
        "Mind": stats.will,
    }
    return MonsterRolls(stats.initiative, saves, chance_to_reach(_MORALE_DC, stats.will))


_BASICS = (
    (
        "Monsters",
        "The level after a name is the one that abilities ask about. Each action die is one"
        " attack, and an ability that is an action takes them all. Spells need no spell check.",
    ),
    (
        "Morale",
        "At a side's first death, and when half of it is down, minions aside, each monster but"
        " the boss makes a DC 11 Will save or flees.",
    ),
    (
        "Experience",
        "Give each survivor 0 XP for a trivial room, 1 for an easy one, 2 for a moderate one, 3"
        " for a hard one and 4 for a deadly one.",
    ),
    DANGER,
    TIME,
)
_TERMS = {
    "Advantage, disadvantage": "+1d or -1d: roll a d24 or a d16 in place of the d20. A spell at"
    " disadvantage also gives its targets +1d on their saves.",
    "Aligned": ALIGNED,
    "Initiative": "The order of turns. Whatever acts before everyone else needs no roll.",
    "Saves": "Roll a d20 and add Fort, Ref or Will. The DC or more halves or negates the"
    " effect, as it says.",
}
_SAVES = {
    "Might": "DC {dc} Fort save",
    "Body": "DC {dc} Fort save",
    "Reflex": "DC {dc} Ref save",
    "Mind": "DC {dc} Will save",
}
_CHECKS = {
    "force": "DC {dc} Strength check to force",
    "break": "DC {dc} Strength check to break",
    "pick": "DC {dc} pick lock check",
    "find": "DC {dc} Intelligence check to find",
    "check": "DC {dc} Intelligence check",
    "trap": "DC {dc} find trap or disable trap check",
    "other": "DC {dc}",
}
_NOTICES = (
    OPEN_FIGURES.format("saves"),
    "Dungeon Crawl Classics is a trademark of Goodman Games, which has not endorsed this book"
    " and is not affiliated with it.",
)

GAME = GameProfile(
    name="Dungeon Crawl Classics",
    build_party=build_party,
    fights=FightRules(
        surprise_costs_a_round=True,
        edge_bonus=2,  # what a d24 or a d16 adds or takes, on average
        has_repeated_saves=False,
        morale=("first death", "half down"),
        dying="bleeding out",
        rest="night",
        night_heals="1",
        bearable_loss=0.4,
        days_loss=0.7,
    ),
    derive_rolls=derive_rolls,
    typical_monster_for=typical_monster_for,
    limits=LIMITS,
    basics=_BASICS,
    terms=_TERMS,
    rolls=RollWording(_SAVES, _CHECKS),
    notices=_NOTICES,
)
