"""The ways in which a monster attacks, all with the one bonus and damage that its block has."""

import re
from typing import NamedTuple

from mtg_dungeon.games import attack_tables as tables
from mtg_dungeon.games.nature import element_of, has_any_trait
from mtg_dungeon.model.elements import COLORLESS_DAMAGE
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.translate.attacks import find_weapon, is_ranged_attack

REACH_FEET, LONG_REACH_FEET, RANGE_FEET = 5, 10, 60
_STORED_DISTANCE = re.compile(r"(reach|range) (\d{1,9})")


class AttackOption(NamedTuple):
    """One way to make a monster's attack."""

    name: str
    damage_type: str  # one of 5e's
    reach: int  # in feet, or 0 if it cannot strike in melee
    range: int  # in feet, or 0 if it cannot strike from afar
    swoops: bool = False  # it can fly in, strike and be out of reach again within its turn


def list_attack_options(block: Entry) -> tuple[AttackOption, ...]:
    """Return a monster's own attack and, for an adapted flyer, what it does from afar.

    The method has every flyer attack at range. An adapted one has a missile that suits it, or else
    it swoops. A literal one has a single attack with both a reach and a range.
    """
    name = block.attack or "Strike"
    damage_type = tables.DAMAGE_TYPES.get(find_weapon(name) or name, "bludgeoning")
    if block.attack_range != "ranged":
        # A block stores any other distance in words, such as `reach 10 ft`.
        feet = {way: int(n) for way, n in _STORED_DISTANCE.findall(block.attack_range or "")}
        reach = feet.get("reach", 0 if feet else REACH_FEET)
        return (AttackOption(name, damage_type, reach, feet.get("range", 0)),)
    if is_ranged_attack(name):
        return (AttackOption(name, damage_type, 0, RANGE_FEET),)
    if not block.adapted:
        return (AttackOption(name, damage_type, REACH_FEET, RANGE_FEET),)
    reach = LONG_REACH_FEET if "reach" in block.keywords else REACH_FEET
    missile = _choose_missile(block, name)
    melee = AttackOption(name, damage_type, reach, 0, swoops=missile is None)
    return (melee, missile) if missile else (melee,)


def is_common_attack(name: str) -> bool:
    """Return whether an attack's name is a common noun, and not that of an item or a ruling."""
    return name in tables.COMMON_ATTACKS


def _choose_missile(block: Entry, melee: str) -> AttackOption | None:
    """Return the ranged attack that suits a flyer with this melee attack, or None if none does."""
    element = element_of(block) or COLORLESS_DAMAGE
    if has_any_trait(block, tables.SPITTERS):
        name, damage_type = tables.SPITS[element], element
    elif has_any_trait(block, tables.CASTERS):
        name, damage_type = tables.BOLTS[element], element
    else:
        weapon = find_weapon(melee)
        rows = (row for traits, row in tables.MISSILES.items() if has_any_trait(block, traits))
        thrown = tables.THROWN.get(weapon, tables.JAVELIN) if weapon else None
        name, damage_type = next(rows, thrown) or ("", "")
    return AttackOption(name, damage_type, 0, RANGE_FEET) if name else None
