"""Characters as the engine runs them."""

from collections.abc import Mapping
from functools import cache

from mtg_dungeon.combat.dice import roll_of
from mtg_dungeon.combat.profile import Action, Attack, Profile, build_steps
from mtg_dungeon.games.party.character import Character, Talent, Weapon
from mtg_dungeon.games.scales import list_characters
from mtg_dungeon.model.options import System


@cache
def build_party(system: System, level: int, count: int) -> tuple[Profile, ...]:
    """Return so many of a game's ready-made characters, of one level."""
    return tuple(map(build_character, list_characters(system, level, count)))


def build_character(sheet: Character) -> Profile:
    """Return a character's profile. One with no missile has a ranged weapon, and stays back."""
    book = sheet.spells
    return Profile(
        sheet.name,
        "character",
        sheet.hit_points,
        sheet.armor_class,
        attack=_build_attack(sheet.weapon, is_ranged=sheet.missile is None),
        missile=_build_attack(sheet.missile or sheet.weapon, is_ranged=True),
        saves=sheet.saves,
        initiative=sheet.initiative,
        level=sheet.level,
        actions=tuple(_build_feat(feat) for feat in sheet.feats if not feat.trigger),
        reflexes=tuple(_build_feat(feat) for feat in sheet.feats if feat.trigger),
        sheet=sheet,
        spells={
            "blast": _build_spells(book.blasts),
            "bolt": _build_spells(book.bolts),
            "cure": _build_spells(book.cures),
        },
    )


def _build_attack(weapon: Weapon, *, is_ranged: bool) -> Attack:
    """Return a weapon as an attack."""
    damage = roll_of(weapon.damage)
    return Attack(weapon.name, weapon.bonus, damage, weapon.attacks, is_ranged, weapon.is_spell)


def _build_feat(feat: Talent) -> Action:
    """Return a feat as a reaction, or else as a quick action that works once between rests."""
    steps = build_steps(feat.effects)
    if feat.trigger:
        return Action(feat.name, steps, "reaction", trigger=feat.trigger)
    return Action(feat.name, steps, "quick", times=1)


def _build_spells(spells: Mapping[int, Talent]) -> dict[int, Action]:
    """Return a caster's spells of one purpose as actions, by level."""
    return {
        level: Action(s.name, build_steps(s.effects), "quick" if s.is_quick else "turn", "spell")
        for level, s in spells.items()
    }
