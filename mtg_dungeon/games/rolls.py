"""A save, a check or an armour class in a game's words, or else in the method's."""

from typing import Literal, get_args

from mtg_dungeon.games.lookup import game_of
from mtg_dungeon.model.effects import Save
from mtg_dungeon.model.options import System

# The method's own words for a check, by the purposes of `RollWording.checks`.
_PLAIN_CHECKS = {
    "force": "DC {dc} to force",
    "break": "DC {dc} to break",
    "pick": "DC {dc} to pick",
    "find": "DC {dc} to find",
    "check": "DC {dc} check",
    "trap": "DC {dc}",
    "other": "DC {dc}",
}
Feat = Literal["force", "deft", "wits", "notice", "sway"]
# In the order of `Feat`.
_FEATS: dict[System, tuple[str, ...]] = {
    "d20": ("Strength", "Dexterity", "Intelligence", "Wisdom", "Charisma"),
    "5e": ("Athletics", "Dexterity", "Investigation", "Perception", "Persuasion"),
    "ose": ("STR", "DEX", "INT", "WIS", "CHA"),
    "dcc": ("Strength", "Agility", "Intelligence", "Luck", "Personality"),
    "shadowdark": ("STR", "DEX", "INT", "WIS", "CHA"),
}


def describe_check(purpose: str, dc: int, system: System) -> str:
    """Return a game's words for a check with this purpose: `DC 12 Athletics to force`."""
    wording = game_of(system).rolls
    return wording.describe_check(purpose, dc) if wording else _PLAIN_CHECKS[purpose].format(dc=dc)


def describe_armor(armor_class: int, system: System) -> str:
    """Return an ascending armour class as a game writes it: `AC 13`, or `AC 6 [13]`."""
    wording = game_of(system).rolls
    describe = wording.describe_armor if wording else None
    return f"AC {describe(armor_class) if describe else armor_class}"


def describe_save(save: Save, system: System) -> str:
    """Return a game's words for a save: `DC 12 Dexterity save`."""
    if wording := game_of(system).rolls:
        return wording.describe_save(save.kind, save.dc, halves=save.on_success == "half")
    return f"DC {save.dc} {'Body' if save.kind == 'Might' else save.kind} save"


def describe_feat(feat: Feat, dc: int, system: System) -> str:
    """Return a game's words for a check of strength, deftness, wits, senses or charm."""
    wording = game_of(system).rolls
    ability = _FEATS[system][get_args(Feat).index(feat)]
    target = wording.describe_dc(dc) if wording else str(dc)
    return f"{ability} check{target}" if system == "ose" else f"DC {target} {ability}"
