"""Senses, defences and languages by type of creature. These are rulings."""

from typing import NamedTuple

from mtg_dungeon.games.nature_tables import TYPES


class DefenceRow(NamedTuple):
    """What one type of creature has. Lists are of 5e's words, separated by spaces."""

    label: str  # what an old-school game calls the type
    note: str = ""  # and what it says of it
    resistances: str = ""
    immunities: str = ""
    conditions: str = ""  # those that it is immune to
    blindsight: int = 0  # in feet
    resists_element: bool = False  # that of its colour


_UNDEAD = "immune to poison, sleep and charm"
DEFENCES = {
    "undead": DefenceRow("Undead", _UNDEAD, immunities="poison", conditions="exhaustion poisoned"),
    "vampire": DefenceRow("Undead", _UNDEAD, resistances="necrotic"),
    "construct": DefenceRow(
        "Construct",
        "immune to poison, sleep and charm",
        immunities="poison",
        conditions="charmed exhaustion poisoned",
    ),
    "fiend": DefenceRow("Demon", "immune to poison", immunities="poison", conditions="poisoned"),
    "celestial": DefenceRow("Divine", "immune to fear", "radiant", conditions="frightened"),
    "elemental": DefenceRow(
        "Elemental",
        "immune to poison",
        immunities="poison",
        conditions="exhaustion poisoned",
        resists_element=True,
    ),
    "ooze": DefenceRow(
        "Ooze",
        "needs no sight; half damage from acid",
        resistances="acid",
        conditions="blinded prone",
        blindsight=60,
    ),
    "plant": DefenceRow(
        "Plant", "needs no sight; immune to sleep", conditions="blinded deafened", blindsight=30
    ),
    "dragon": DefenceRow("Dragon", blindsight=30, resists_element=True),
}

WITHOUT_DARKVISION = ("humanoid", "beast", "giant", "plant")
# Those of these types that see in the dark even so.
NIGHT_EYED = "Elf Dwarf Goblin Orc Kobold Gnome Tiefling Merfolk Cat Rat Bat Spider Wolf Troll Ogre"

SPEAKING_TYPES = ("humanoid", "dragon", "fiend", "celestial", "fey", "giant")
SPEAKERS = (
    f"{TYPES['humanoid']} Vampire Spirit Specter Shade Wraith Sphinx Djinn Efreet Treefolk Minotaur"
    " Centaur Gorgon Harpy Werewolf Beholder Praetor Incarnation Necron Zombie Skeleton"
    " Moonfolk Aetherborn Azra Siren Gith Gnoll Dauthi Soltari Thalakos C'tan"
)
# The first that fits is spoken, besides Common.
LANGUAGES = {
    "Draconic": "Dragon Kobold Lizard",
    "Celestial": "Angel Archon God Demigod Unicorn",
    "Abyssal": "Demon Minotaur",
    "Infernal": "Devil Imp Tiefling",
    "Elvish": "Elf",
    "Dwarvish": "Dwarf",
    "Goblin": "Goblin",
    "Orc": "Orc",
    "Gnomish": "Gnome",
    "Halfling": "Halfling Kithkin",
    "Giant": "Giant Ogre Troll Cyclops",
    "Sylvan": "Faerie Dryad Nymph Satyr Hag Centaur Treefolk",
    "Primordial": "Merfolk Djinn Efreet Elemental",
    "Deep Speech": "Eldrazi Horror Beholder",
}
