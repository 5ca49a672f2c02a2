"""An actor's attacks and abilities, as items that roll the block's own numbers."""

from collections.abc import Iterator
from html import escape

from mtg_dungeon.exports.roster.gather import digest_of
from mtg_dungeon.exports.roster.model import Creature, DamageRoll, Feature, SavingThrow
from mtg_dungeon.exports.roster.text import defuse_markup, defuse_name
from mtg_dungeon.games.fifth import FifthAttack

Json = dict[str, object]

# The versions that a document declares it was made for.
VERSION_STAMP = {"coreVersion": "13.347", "systemId": "dnd5e", "systemVersion": "5.3.3"}
# When uses come back, by the span that they are counted in. One that is missing never does.
_RECOVERY_PERIODS = {"round": "turnStart", "fight": "initiative", "day": "day"}
_SPENDS_A_USE = {"targets": [{"type": "itemUses", "target": "", "value": "1"}]}


def as_html_paragraphs(*paragraphs: str) -> str:
    """Return plain paragraphs as HTML in which Foundry will find no markup of its own."""
    return "".join(f"<p>{escape(defuse_markup(words), quote=False)}</p>" for words in paragraphs)


def build_item(creature: Creature, index: int) -> Json:
    """Return a creature's feature at this index as a weapon, if it is an attack, or a feat."""
    feature, key = creature.features[index], digest_of(creature.name, index)
    when = "" if feature.section == "trait" else feature.section
    activation = {"type": when, "value": 1 if when not in ("", "lair") else None}
    uses = _build_uses(feature)
    activities: Json = {}
    for sort, activity in enumerate(_build_activities(feature, creature.game.attack_ability[:3])):
        activities[digest_of(key, sort)] = {
            "_id": digest_of(key, sort),
            "sort": sort,
            "activation": activation,
            # Any later save is a part of the same use.
            **({"consumption": _SPENDS_A_USE} if uses and not sort else {}),
            **activity,
        }
    system: Json = {
        "description": {"value": as_html_paragraphs(feature.text)},
        "activities": activities,
        **({"uses": uses} if uses else {}),
    }
    if attack := feature.attack:
        system |= {
            "type": {"value": "natural"},
            "equipped": True,
            "range": {"reach": attack.reach or None, "value": attack.range or None, "units": "ft"},
            "damage": {
                "base": _build_damage_parts(DamageRoll(attack.damage, attack.damage_type))[0]
            },
        }
    else:
        system |= {"type": {"value": "monster"}, "properties": [] if when else ["trait"]}
    return {
        "_id": key,
        "name": defuse_name(feature.label),
        "type": "weapon" if attack else "feat",
        "sort": index,
        "system": system,
        "effects": [],
        "flags": {},
        "_stats": VERSION_STAMP,
    }


def _build_uses(feature: Feature) -> Json | None:
    """Return a feature's uses and how they come back, or None if Foundry is not to count them."""
    if feature.recharge and feature.recharges_on_d6:
        roll = {"period": "recharge", "type": "recoverAll", "formula": str(feature.recharge.least)}
        return {"max": "1", "spent": 0, "recovery": [roll]}
    if feature.uses is None:
        return None
    times, span = feature.uses
    period = _RECOVERY_PERIODS.get(span)
    recovery = [{"period": period, "type": "recoverAll"}] if period else []
    return {"max": str(times), "spent": 0, "recovery": recovery}


def _build_activities(feature: Feature, ability: str) -> Iterator[Json]:
    """Yield the things that can be clicked on a feature: attacks, saves and a d10 recharge.

    `ability` is the key of the score that the creature attacks with.
    """
    if attack := feature.attack:
        ways = (("melee", attack.reach), ("ranged", attack.range))
        yield from (
            _build_attack_activity(attack, way, feet, ability) for way, feet in ways if feet
        )
    elif feature.rolls.saves:
        yield from map(_build_save_activity, feature.rolls.saves)
    elif feature.section != "trait" or _build_uses(feature):
        # Without an activity, the sheet files it under traits, and nothing spends its uses.
        yield {"type": "utility"}
    if feature.recharge and not feature.recharges_on_d6:
        name = f"Recharge on {feature.recharge.least}+"
        yield {
            "type": "utility",
            "name": name,
            "activation": {"type": "", "value": None},
            "roll": {"formula": f"1d{feature.recharge.sides}", "name": name},
        }


def _build_attack_activity(attack: FifthAttack, way: str, feet: int, ability: str) -> Json:
    """Return the activity that makes an attack one way: melee or ranged.

    It is flat, and leaves out the base damage, or Foundry would add modifiers to both rolls.
    """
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
        "damage": {
            "includeBase": False,
            "parts": _build_damage_parts(DamageRoll(attack.damage, attack.damage_type)),
        },
    }


def _build_save_activity(save: SavingThrow) -> Json:
    """Return the activity that calls for a save and rolls its damage."""
    return {
        "type": "save",
        "name": f"DC {save.dc} {save.ability} save",
        "save": {
            "ability": [save.ability[:3].lower()],
            "dc": {"calculation": "", "formula": str(save.dc)},
        },
        "damage": {
            "onSave": "half" if save.halves else "none",
            "parts": [part for roll in save.damage for part in _build_damage_parts(roll)],
        },
    }


def _build_damage_parts(roll: DamageRoll) -> list[Json]:
    """Return a roll as damage parts, one for each kind of die. The first has the flat amount."""
    dice = roll.dice
    return [
        {
            "number": number or None,
            "denomination": sides or None,
            "bonus": str(dice.flat) if not index and (dice.flat or not sides) else "",
            "types": [roll.type] if roll.type else [],
        }
        for index, (number, sides) in enumerate(dice.terms or ((0, 0),))
    ]
