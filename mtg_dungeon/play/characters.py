"""A character's sheet: what the player gave, filled in from the game's ready-made characters."""

from itertools import cycle, islice
from typing import get_args

from mtg_dungeon.errors import OptionError
from mtg_dungeon.games.lookup import game_of
from mtg_dungeon.games.old_school import SAVE_DC
from mtg_dungeon.games.party.character import Character, Spellbook, Weapon, list_slots
from mtg_dungeon.model.options import System
from mtg_dungeon.play.state import Sheet
from mtg_dungeon.saves.characters import read_characters
from mtg_dungeon.saves.schema.characters import Calling

READY = "ready"
CALLINGS: tuple[Calling, ...] = get_args(Calling)  # in the order of each game's party
_UNARMOURED = 10  # an OSE character's ascending AC. Less than that is a descending one
_ARMOR_CLASSES_SUM = 19  # of the ascending and the descending one


def list_ready_sheets(system: System, count: int) -> list[Sheet]:
    """Return sheets for the game's mixed party. Those of one name are told apart by a number."""
    names = [character.name for character in game_of(system).build_party(1)]
    kinds = islice(cycle(zip(names, CALLINGS, strict=True)), count)
    return [
        Sheet(name if place < len(names) else f"{name} {place // len(names) + 1}", calling)
        for place, (name, calling) in enumerate(kinds)
    ]


def read_sheets(path: str, system: System, level: int) -> list[Sheet]:
    """Return the sheets in a character file, or raise `OptionError` if they cannot be used."""
    sheets = [Sheet(**each.as_arguments()) for each in read_characters(path)]
    for sheet in sheets:
        armor = sheet.armor_class
        if system == "ose" and armor is not None and armor < _UNARMOURED:
            raise OptionError(
                f"{path}: {sheet.name}'s armor_class of {armor} looks like a descending one. Give"
                f" the ascending one, which is {_ARMOR_CLASSES_SUM - armor}."
            )
        if any(sheet.spells or ()) and not complete_sheet(sheet, system, level).spells.slots:
            raise OptionError(
                f"{path}: {sheet.name} has spells, but a {sheet.calling} casts none here. Leave"
                ' them out, or write class = "wizard" or "cleric".'
            )
    return sheets


def complete_sheet(sheet: Sheet, system: System, level: int) -> Character:
    """Return a sheet as a character, of `level` unless it has its own."""
    model = game_of(system).build_party(sheet.level or level)[CALLINGS.index(sheet.calling)]
    weapon = Weapon(
        sheet.weapon or model.weapon.name,
        model.weapon.bonus if sheet.attack_bonus is None else sheet.attack_bonus,
        sheet.damage or model.weapon.damage,
        sheet.attacks or model.weapon.attacks,
        is_spell=model.weapon.is_spell and sheet.weapon is None,
    )
    is_ranged = model.missile is None if sheet.is_ranged is None else sheet.is_ranged
    # An OSE sheet has the number that a save must reach, and the engine wants a bonus.
    saves = {kind: SAVE_DC - n if system == "ose" else n for kind, n in sheet.saves.items()}
    return model._replace(
        name=sheet.name,
        hit_points=sheet.hit_points or model.hit_points,
        armor_class=model.armor_class if sheet.armor_class is None else sheet.armor_class,
        weapon=weapon,
        missile=None if is_ranged else model.missile or model.weapon,
        saves={**model.saves, **saves},
        initiative=model.initiative if sheet.initiative is None else sheet.initiative,
        spells=model.spells if sheet.spells is None else _refill(model.spells, sheet.spells),
    )


def _refill(book: Spellbook, counts: list[int]) -> Spellbook:
    """Return a spellbook with so many spells of each level. One it lacks counts as a lesser one."""
    known = {*book.bolts, *book.cures}
    levels = (max((n for n in known if n <= level), default=0) for level in list_slots(counts))
    return book._replace(slots=tuple(filter(None, levels)))
