"""Saves, checks and armour classes in the game's words, for the text that our own tables make."""

from mtg_dungeon.games.lookup import game_of
from mtg_dungeon.games.profile import RollWording
from mtg_dungeon.model.effects import Save
from mtg_dungeon.model.options import Options

_PLAIN_CHECKS = {"check": "DC {dc} check", "other": "DC {dc}"}


def describe_save(save: Save, options: Options) -> str:
    """Return the words for a save: `DC 12 Dexterity save`."""
    if wording := _find_wording(options):
        return wording.describe_save(save.kind, save.dc, halves=save.on_success == "half")
    return f"DC {save.dc} {save.kind} save"


def describe_check(purpose: str, dc: int, options: Options) -> str:
    """Return the words for a test of wits, whose purpose is "check", or for an "other" one."""
    if wording := _find_wording(options):
        return wording.describe_check(purpose, dc)
    return _PLAIN_CHECKS[purpose].format(dc=dc)


def describe_armor(armor_class: int, options: Options) -> str:
    """Return an armour class as the game prints it."""
    wording = _find_wording(options)
    if wording and wording.describe_armor:
        return wording.describe_armor(armor_class)
    return str(armor_class)


def _find_wording(options: Options) -> RollWording | None:
    """Return the game's wording, or None if the method's own words are to be stored.

    A literal book stores those, since all of its text is reworded when it is printed.
    """
    return None if options.literal else game_of(options.system).rolls
