"""An actor's attacks and abilities, as items that roll the block's own numbers."""

from collections.abc import Iterator
from html import escape

from mtg_dungeon.exports.roster.gather import digest
from mtg_dungeon.exports.roster.model import Attack, Creature, Feature, Save
from mtg_dungeon.exports.roster.text import as_name, defused
from mtg_dungeon.model.dice import Dice
from mtg_dungeon.model.house_rules import RECHARGE_DIE

Json = dict[str, object]

STATS = {"coreVersion": "13.347", "systemId": "dnd5e", "systemVersion": "5.3.3"}


def as_html(*paragraphs: str) -> str:
    return "".join(f"<p>{escape(defused(words), quote=False)}</p>" for words in paragraphs)


def item(creature: Creature, place: int) -> Json:
    feature, key = creature.features[place], digest(creature.name, place)
    when = "" if feature.section == "trait" else feature.section
    activities = {
        digest(key, sort): {
            "_id": digest(key, sort),
            "sort": sort,
            "activation": {"type": when, "value": 1 if when in ("action", "reaction") else None},
            **activity,
        }
        for sort, activity in enumerate(_activities(feature, creature.game.attack_ability[:3]))
    }
    system: Json = {"description": {"value": as_html(feature.text)}, "activities": activities}
    if attack := feature.attack:
        system |= {
            "type": {"value": "natural"},
            "equipped": True,
            "range": {"reach": attack.reach or None, "value": attack.range or None, "units": "ft"},
            "damage": {"base": _parts(attack.damage, [attack.damage_type])[0]},
        }
    else:
        system |= {"type": {"value": "monster"}, "properties": [] if when else ["trait"]}
    return {
        "_id": key,
        "name": as_name(feature.label),
        "type": "weapon" if attack else "feat",
        "sort": place,
        "system": system,
        "effects": [],
        "flags": {},
        "_stats": STATS,
    }


def _activities(feature: Feature, ability: str) -> Iterator[Json]:
    if attack := feature.attack:
        ways = (("melee", attack.reach), ("ranged", attack.range))
        yield from (_attack(attack, way, feet, ability) for way, feet in ways if feet)
    elif feature.saves:
        yield from map(_save, feature.saves)
    elif feature.section != "trait":
        yield {"type": "utility"}  # without an activity, the sheet files it under traits
    if feature.recharge_over:
        # Foundry's own recharge rolls a d6.
        name = f"Recharge on {feature.recharge_over + 1}+"
        yield {
            "type": "utility",
            "name": name,
            "activation": {"type": "", "value": None},
            "roll": {"formula": f"1d{RECHARGE_DIE}", "name": name},
        }


def _attack(attack: Attack, way: str, feet: int, ability: str) -> Json:
    """Flat, and without the base damage: else Foundry would add modifiers to both rolls."""
    return {
        "type": "attack",
        "name": f"{way.title()} attack",
        "range": {"value": str(feet), "units": "ft", "override": True},
        "attack": {
            "ability": ability,
            "bonus": str(attack.bonus),
            "flat": True,
            "type": {"value": way, "classification": "weapon"},
        },
        "damage": {"includeBase": False, "parts": _parts(attack.damage, [attack.damage_type])},
    }


def _save(save: Save) -> Json:
    return {
        "type": "save",
        "name": f"DC {save.dc} {save.ability} save",
        "save": {
            "ability": [save.ability[:3].lower()],
            "dc": {"calculation": "", "formula": str(save.dc)},
        },
        "damage": {
            "onSave": "half" if save.halves else "none",
            "parts": _parts(save.damage, []) if save.damage else [],
        },
    }


def _parts(dice: Dice, types: list[str]) -> list[Json]:
    """One for each kind of die. The first has the flat amount."""
    return [
        {
            "number": number or None,
            "denomination": sides or None,
            "bonus": str(dice.flat) if not index and (dice.flat or not sides) else "",
            "types": types,
        }
        for index, (number, sides) in enumerate(dice.terms or ((0, 0),))
    ]
