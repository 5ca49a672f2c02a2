"""The Old-School Essentials party. Its figures are Open Game Content: see OGL.md.

Hit points are the means of their dice. The classes end at level 14, and only gain those after it.
"""

from mtg_dungeon.games import ose_tables
from mtg_dungeon.games.old_school import find_row, list_saves
from mtg_dungeon.games.party.character import (
    Character,
    Spellbook,
    Weapon,
    build_blast,
    build_cure,
    build_missile,
    list_slots,
)

_TOP_LEVEL, _LAST_HIT_DIE, _PLATE_FROM = 14, 9, 4
_ATTACK_BONUSES = (0, 2, 5, 7, 9)  # a class moves along these every three, four or five levels
# Each row starts with its lowest level. Then death, wands, paralysis, breath and spells.
_CLERIC_SAVES = (
    (0, (11, 12, 14, 16, 15)),
    (5, (9, 10, 12, 14, 12)),
    (9, (6, 7, 9, 11, 9)),
    (13, (3, 5, 7, 8, 7)),
)
_THIEF_SAVES = (
    (0, (13, 14, 13, 16, 15)),
    (5, (12, 13, 11, 14, 13)),
    (9, (10, 11, 9, 12, 10)),
    (13, (8, 9, 7, 10, 8)),
)
_MAGE_SAVES = ((0, (13, 14, 13, 16, 15)), (6, (11, 12, 11, 14, 12)), (11, (8, 9, 8, 11, 8)))
# Spells of each level, from character level 1. Only a cleric's first and fourth can heal.
# fmt: off
_CLERIC_SLOTS = (
    "0", "1", "2", "2", "2", "2001", "2001", "3002", "3002", "4003", "4003", "5004", "5004", "6005",
)
_MAGE_SLOTS = (
    "1", "2", "21", "22", "221", "222", "3221", "3322", "33321", "33332", "433321", "443332",
    "444333", "444433",
)
# fmt: on
_FIREBALL_LEVEL = 3


def build_party(level: int) -> tuple[Character, ...]:
    """Return a fighter, a cleric, a thief and a magic-user of this level."""
    rank = min(level, _TOP_LEVEL)

    def add_up_hit_points(sides: int, after_last_die: int) -> int:
        dice = min(level, _LAST_HIT_DIE)
        return (dice * (sides + 1) + 1) // 2 + after_last_die * (level - dice)

    martial, middling, poor = (_ATTACK_BONUSES[(rank - 1) // every] for every in (3, 4, 5))
    armor = 17 if level >= _PLATE_FROM else 15
    cures = {
        1: build_cure("Cure light wounds", "1d6+1"),
        4: build_cure("Cure serious wounds", "2d6+2"),
    }
    slots = list_slots([int(count) for count in _MAGE_SLOTS[rank - 1]])
    missiles = 1 + 2 * ((rank - 1) // 5)
    fireball = build_blast("Fire ball", f"{rank}d6", 3, 20)
    fighter = Character(
        "Fighter",
        level,
        add_up_hit_points(8, 2),
        armor,
        Weapon("Sword", martial + 1, "1d8+1"),  # with +1 for Strength
        list_saves(find_row(ose_tables.SAVES, rank)),
        missile=Weapon("Short bow", martial, "1d6"),
    )
    cleric = Character(
        "Cleric",
        level,
        add_up_hit_points(6, 1),
        armor,
        Weapon("Mace", middling, "1d6"),
        list_saves(find_row(_CLERIC_SAVES, rank)),
        missile=Weapon("Sling", middling, "1d4"),
        spells=Spellbook(list_slots([int(n) for n in _CLERIC_SLOTS[rank - 1]]), cures=cures),
    )
    thief = Character(
        "Thief",
        level,
        add_up_hit_points(4, 2),
        13,  # leather, and +1 for Dexterity
        Weapon("Short bow", middling + 1, "1d6"),
        list_saves(find_row(_THIEF_SAVES, rank)),
    )
    mage = Character(
        "Magic-user",
        level,
        add_up_hit_points(4, 1),
        10,
        Weapon("Thrown dagger", poor, "1d4"),
        list_saves(find_row(_MAGE_SAVES, rank)),
        spells=Spellbook(
            slots,
            blasts={n: fireball for n in slots if n >= _FIREBALL_LEVEL},
            bolts={
                n: fireball if n >= _FIREBALL_LEVEL else build_missile(f"{missiles}d6+{missiles}")
                for n in slots
            },
        ),
    )
    return fighter, cleric, thief, mage
