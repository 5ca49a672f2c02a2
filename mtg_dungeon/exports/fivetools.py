"""A homebrew bestiary for 5etools."""

import re

from mtg_dungeon.book.page import BlockSection
from mtg_dungeon.exports.roster.gather import gather_roster
from mtg_dungeon.exports.roster.model import Creature, Feature, Rolls, Roster
from mtg_dungeon.exports.roster.text import as_json_file, defuse_markup, defuse_name
from mtg_dungeon.exports.subject import Files, Subject
from mtg_dungeon.files import safe_name
from mtg_dungeon.version import __version__

Json = dict[str, object]

# The bestiary's name for the list of each is the same.
_SECTIONS: tuple[BlockSection, ...] = ("trait", "action", "bonus", "reaction", "legendary")


def build_files(subject: Subject) -> Files:
    """Return the bestiary as one JSON file. Raises OptionError if there are no monsters."""
    roster = gather_roster(subject)
    source = f"MtgDungeon{roster.key}"
    creatures = roster.creatures.values()
    declared = {
        "json": source,
        "abbreviation": "MTGD",
        "full": defuse_name(roster.title),
        "version": __version__,
        "convertedBy": ["mtg-dungeon"],
    }
    # The dates are required, and a clock would make each file differ.
    meta = {"sources": [declared], "dateAdded": 0, "dateLastModified": 0, "edition": "classic"}
    brew: Json = {
        "_meta": meta,
        "monster": [_build_monster(each, source, roster) for each in creatures],
    }
    if lairs := [
        _build_legendary_group(each, source) for each in creatures if each.features_in("lair")
    ]:
        brew["legendaryGroup"] = lairs
    return {f"{safe_name(roster.title)}.json": as_json_file(brew)}


def _build_monster(creature: Creature, source: str, roster: Roster) -> Json:
    """Return a creature as an item of the bestiary's `monster` list."""
    game, name = creature.game, _name_of(creature)
    about = [
        *map(defuse_markup, creature.describe_background()),
        *map(defuse_markup, roster.notices),
    ]
    monster: Json = {
        "name": name,
        "source": source,
        "size": [game.size[0]],
        "type": {"type": game.type, "tags": [defuse_name(creature.kind)]}
        if creature.kind
        else game.type,
        "alignment": [word[0].upper() for word in game.alignment.split()],
        "ac": [creature.armor_class],
        "hp": {"average": creature.hit_points, "formula": creature.hit_dice.replace("+", " + ")},
        "speed": {"walk": game.speed.walk, **dict(game.speed.other_ways)},
        **{name[:3]: score for name, score in game.scores._asdict().items()},
        "passive": game.passive_perception,
        "cr": game.challenge,
        "fluff": {"entries": about},
    }
    optional: Json = {
        "save": {name[:3]: f"{bonus:+}" for name, bonus in game.saves},
        "senses": creature.describe_special_senses(),
        "resist": game.defences.resistances,
        "immune": game.defences.immunities,
        "conditionImmune": game.defences.condition_immunities,
        "languages": game.defences.languages,
        "legendaryActions": len(creature.features_in("legendary")),
        **{section: [*map(_build_entry, creature.features_in(section))] for section in _SECTIONS},
        "legendaryGroup": creature.features_in("lair") and {"name": name, "source": source},
    }
    return monster | {key: value for key, value in optional.items() if value}


def _name_of(creature: Creature) -> str:
    """Return a creature's name with no vertical bar, which would end it in a reference."""
    return defuse_name(creature.name).replace("|", "¦")


def _build_legendary_group(creature: Creature, source: str) -> Json:
    """Return the `legendaryGroup` that holds a creature's lair actions."""
    actions = [
        {"type": "entries", **_build_entry(feature)} for feature in creature.features_in("lair")
    ]
    return {"name": _name_of(creature), "source": source, "lairActions": actions}


def _build_entry(feature: Feature) -> Json:
    """Return a feature as a named entry, with its rolls tagged so that they can be clicked.

    A recharge on a d10 stays in words, since the tag for it rolls a d6.
    """
    name, words = defuse_name(feature.label), _tag_rolls(defuse_markup(feature.text), feature.rolls)
    if feature.recharge and feature.recharges_on_d6:
        unlimited = defuse_name(feature._replace(limit="").label)
        name = f"{unlimited} {{@recharge {feature.recharge.least}}}"
    if attack := feature.attack:
        ways = ",".join(tag for tag, feet in (("mw", attack.reach), ("rw", attack.range)) if feet)
        spans = (("reach", attack.reach), ("range", attack.range))
        reach = " or ".join(f"{way} {feet} ft." for way, feet in spans if feet)
        dice = str(attack.damage).replace("+", " + ")
        rolled = f" ({{@damage {dice}}})" if attack.damage.terms else ""
        words = (
            f"{{@atk {ways}}} {{@hit {attack.bonus}}} to hit, {reach}, one target."
            f" {{@h}}{attack.average}{rolled} {attack.damage_type} damage."
        )
    return {"name": name, "entries": [words]}


def _tag_rolls(words: str, rolls: Rolls) -> str:
    """Return the words with each of these saves' DCs and each of these dice in 5etools' tag."""
    tags = {f"DC {save.dc}": f"{{@dc {save.dc}}}" for save in rolls.saves}
    tags |= {dice: f"{{@damage {dice}}}" for dice in rolls.damage_dice}
    tags |= {dice: f"{{@dice {dice}}}" for dice in rolls.other_dice}
    if not tags:
        return words
    # Whole rolls only: 2d6 is also a part of 12d6 and of 2d6+1.
    pattern = rf"\b(?:{'|'.join(map(re.escape, tags))})\b(?!\+\d)"
    return re.sub(pattern, lambda found: tags[found[0]], words)
