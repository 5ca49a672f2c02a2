"""What Old-School Essentials, Dungeon Crawl Classics and Shadowdark add to a block."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from mtg_dungeon.games.fifth import fifth, modifier
from mtg_dungeon.games.nature import Speed, nature_of, special_abilities
from mtg_dungeon.games.scales import HIT_POINTS_A_DIE
from mtg_dungeon.games.tables import dcc as dcc_tables
from mtg_dungeon.games.tables import ose as ose_tables
from mtg_dungeon.games.threat import Fighter, attacks_of

T = TypeVar("T")

UNARMOURED = 19  # less an ascending AC, it is the descending one; less a bonus, the THAC0
FEARLESS = 12
MOST_ASTERISKS = 3


class Ose(NamedTuple):
    """`hit_dice` counts d8s, with 0 for less than one. `saves` are D, W, P, B and S."""

    descending_armor: int
    hit_dice: int
    asterisks: int
    thac0: int
    speed: Speed
    saves: tuple[int, ...]
    morale: int
    alignment: str
    xp: int


class Dcc(NamedTuple):
    initiative: int
    crit: str
    speed: Speed
    action_dice: int
    fortitude: int
    reflex: int
    will: int
    alignment: str


class Shadowdark(NamedTuple):
    """`modifiers` are S, D, C, I, W and Ch."""

    speed: Speed
    modifiers: tuple[int, ...]
    alignment: str
    level: int


def dice_in(hit_points: int) -> int:
    """The d8s that would give these hit points."""
    return round(hit_points / HIT_POINTS_A_DIE)


def ose(fighter: Fighter, boss: bool = False) -> Ose:
    block, nature, dice = fighter.block, nature_of(fighter.block), dice_in(fighter.hit_points)
    asterisks = min(special_abilities(block, fighter.carried), MOST_ASTERISKS)
    further = ose_tables.XP_A_FURTHER_DIE * max(dice - ose_tables.XP[-1][0], 0)
    base, bonus = (xp + further for xp in _row(ose_tables.XP, dice))
    is_fearless = boss or (nature.mindless and nature.type != "beast")
    return Ose(
        descending_armor=UNARMOURED - (block.armor_class or 0),
        hit_dice=dice,
        asterisks=asterisks,
        thac0=UNARMOURED - (block.attack_bonus or 0),
        speed=nature.speed,
        saves=_row(ose_tables.SAVES, dice),
        morale=FEARLESS if is_fearless else _row(ose_tables.MORALE, dice) + block.is_legendary,
        alignment=nature.side,
        xp=base + asterisks * bonus,
    )


def dcc(fighter: Fighter) -> Dcc:
    nature, dice = nature_of(fighter.block), dice_in(fighter.hit_points)
    death, _, _, breath, spells = _row(ose_tables.SAVES, dice)
    crits = dcc_tables.CRITS.get(nature.type, dcc_tables.CRITS["other"]).split()
    return Dcc(
        initiative=min(fifth(fighter).initiative, 6),
        crit=crits[min(dice, len(crits) - 1)],
        speed=nature.speed,
        action_dice=max(attacks_of(fighter.block), 1),
        # These give a 1 HD monster +2, +1 and +0.
        fortitude=14 - death,
        reflex=16 - breath,
        will=16 - spells,
        alignment=nature.side,
    )


def shadowdark(fighter: Fighter) -> Shadowdark:
    nature, level = nature_of(fighter.block), dice_in(fighter.hit_points)
    level = level or int(fighter.hit_points > 1)
    modifiers = [min(modifier(score), 6) for score in fifth(fighter).scores]
    # The game's hit points are 4.5 a level plus CON, and at least 1.
    modifiers[2] = fighter.hit_points - int(HIT_POINTS_A_DIE * level) if level else 0
    return Shadowdark(nature.speed, tuple(modifiers), nature.side, level)


def _row(table: Sequence[tuple[int, T]], dice: int) -> T:
    return next(row for least, row in reversed(table) if dice >= least or not least)
