"""A character as a fight needs it, and the kinds of spell that one can have."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from mtg_dungeon.model.effects import (
    SELF,
    Act,
    Amount,
    Condition,
    Damage,
    Effect,
    Heal,
    OnSave,
    Save,
    SaveKind,
    Target,
)
from mtg_dungeon.model.rule import Trigger

_SPELL_RANGE = 60


class Weapon(NamedTuple):
    """One way to attack, with a weapon or with a spell that never runs out."""

    name: str
    bonus: int  # to hit
    damage: str
    attacks: int = 1  # a turn
    is_spell: bool = False


class Talent(NamedTuple):
    """A spell, or a feat that works once between rests."""

    name: str
    effects: tuple[Effect, ...]
    is_quick: bool = False  # it leaves time to attack
    trigger: Trigger | None = None  # for a reaction, which has no other limit


class Spellbook(NamedTuple):
    """What a caster can do with a spell of each level."""

    slots: tuple[int, ...] = ()  # the level of each of the day's spells, highest first
    blasts: Mapping[int, Talent] = {}  # at several foes
    bolts: Mapping[int, Talent] = {}  # at one
    cures: Mapping[int, Talent] = {}


class Character(NamedTuple):
    """One member of the party."""

    name: str
    level: int
    hit_points: int
    armor_class: int
    weapon: Weapon
    # Added to a d20. In a game whose saves have no DC, the total must reach 20.
    saves: Mapping[SaveKind, int]
    missile: Weapon | None = None  # for a foe out of reach. With none, its weapon has the range
    initiative: int = 0
    spells: Spellbook = Spellbook()
    feats: tuple[Talent, ...] = ()
    hit_die: str | None = None  # it may roll one for each level, over the short rests of a day


def list_slots(counts: Sequence[int]) -> tuple[int, ...]:
    """Return the level of each spell, highest first, given how many there are of each level."""
    levels = (level for level, count in enumerate(counts, 1) for _ in range(count))
    return tuple(sorted(levels, reverse=True))


def build_blast(
    name: str, dice: str, foes: int, dc: int | None, damage_type: str = "fire"
) -> Talent:
    """Return a spell that harms so many foes, or half as much on a save if it has a DC."""
    damage = Damage(Target("foe", foes, _SPELL_RANGE), Amount(dice=dice), damage_type)
    return Talent(name, (OnSave(Save("Reflex", dc, "half"), (damage,)) if dc else damage,))


def build_missile(dice: str) -> Talent:
    """Return the spell that harms one foe and never misses."""
    damage = Damage(Target("foe", 1, _SPELL_RANGE), Amount(dice=dice), "force")
    return Talent("Magic missile", (damage,))


def build_cure(name: str, dice: str, *, is_quick: bool = False) -> Talent:
    """Return a spell that heals one ally."""
    return Talent(name, (Heal(Target("ally", is_named=True), Amount(dice=dice)),), is_quick)


def build_recovery(name: str, dice: str) -> Talent:
    """Return a feat by which a character heals itself."""
    return Talent(name, (Heal(SELF, Amount(dice=dice)),), is_quick=True)


def build_dodge(name: str) -> Talent:
    """Return a reaction that halves the damage of a blow."""
    return Talent(name, (Condition(SELF, "shielded", "instant"),), trigger=Trigger("attacked"))


def build_surge(name: str, attacks: int) -> Talent:
    """Return a feat that gives a character so many more attacks."""
    return Talent(name, (Act(SELF, "attack"),) * attacks, is_quick=True)
