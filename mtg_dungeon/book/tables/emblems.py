"""Which emblem a monster has, by its creature types. The lists are model-written."""

from typing import Literal

Emblem = Literal[
    "anchor", "angel", "axe", "bat", "bear", "beetle", "bird", "bow", "bull", "cat", "chalice",
    "claws", "crab", "crown", "demon", "dinosaur", "dragon", "eye", "faerie", "fangs", "fish",
    "flame", "frog", "ghost", "goblin", "golem", "hammer", "hand", "hat", "helm", "hood", "horse",
    "leaf", "lizard", "lute", "mask", "mushroom", "octopus", "ogre", "ooze", "paw", "person", "rat",
    "skull", "snake", "spider", "stag", "star", "swords", "tree", "trident", "turtle", "wall",
    "wave", "wheel", "wolf",
    "chest", "flask", "scroll",  # for the cards of items
]  # fmt: skip

# The first row that has one of the monster's types wins. So a body comes before what has become of
# it (a Zombie Dragon is a dragon), and a trade before a people that looks much like any other.
BY_TYPE: tuple[tuple[Emblem, str], ...] = (
    ("wall", "Wall"),
    ("wheel", "Vehicle Spacecraft Juggernaut"),
    ("dragon", "Dragon Drake Hydra"),
    ("angel", "Angel Archon"),
    ("demon", "Demon Devil Imp Gargoyle"),
    ("star", "God Demigod"),
    ("dinosaur", "Dinosaur Kavu"),
    ("spider", "Spider"),
    ("snake", "Snake Serpent Wurm Worm Naga Gorgon Hellion Leech"),
    ("octopus", "Octopus Squid Kraken Jellyfish Cephalid Nautilus"),
    ("fish", "Fish Shark Whale Leviathan Seal"),
    ("crab", "Crab Scorpion Homarid Lobster Trilobite"),
    ("turtle", "Turtle Armadillo Pangolin"),
    ("frog", "Frog"),
    ("lizard", "Lizard Crocodile Salamander Basilisk Viashino"),
    ("bird", "Bird Phoenix Griffin Hippogriff Harpy Cockatrice Siren"),
    ("bat", "Bat"),
    ("beetle", "Insect Sliver Tyranid Pest Thopter Mite"),
    ("cat", "Cat Sphinx Manticore"),
    ("wolf", "Wolf Werewolf Dog Fox Jackal Hyena Gnoll"),
    ("bear", "Bear Badger Wolverine Raccoon"),
    ("rat", "Rat Mouse Squirrel Weasel Otter Mole Possum Hamster"),
    ("bull", "Minotaur Ox Aurochs Bison Cow Goat Sheep Satyr"),
    ("stag", "Elk Antelope Kirin"),
    ("horse", "Horse Unicorn Pegasus Centaur Donkey Camel"),
    ("ooze", "Ooze Slug"),
    ("mushroom", "Fungus Saproling"),
    ("tree", "Treefolk Dryad"),
    ("leaf", "Plant"),
    ("skull", "Skeleton Necron"),
    ("hand", "Zombie"),
    ("fangs", "Vampire"),
    ("ghost", "Spirit Specter Shade Wraith"),
    ("golem", "Golem Construct Robot Myr Servo Scarecrow Assembly-Worker Toy"),
    ("goblin", "Goblin Kobold Gremlin Ouphe Homunculus"),
    ("ogre", "Giant Ogre Troll Cyclops Orc Yeti Ape"),
    ("faerie", "Faerie"),
    ("trident", "Merfolk"),
    ("mask", "Shapeshifter Illusion"),
    ("flame", "Efreet"),
    ("eye", "Eldrazi Horror Beholder Nightmare Eye"),
    ("anchor", "Pirate"),
    ("hat", "Wizard Warlock Sorcerer Spellshaper Hag"),
    ("chalice", "Cleric Monk"),
    ("leaf", "Druid Shaman Nymph"),
    ("hood", "Rogue Assassin Ninja Spy Detective"),
    ("bow", "Archer Ranger Scout"),
    ("helm", "Knight Samurai Astartes"),
    ("axe", "Barbarian Berserker"),
    ("hammer", "Artificer Scientist Rigger"),
    ("lute", "Bard Performer"),
    ("crown", "Noble Praetor"),
    ("swords", "Warrior Soldier Mercenary Rebel"),
    ("wheel", "Pilot"),
    ("star", "Planeswalker Avatar Incarnation"),
)
# For a monster with none of those types, by its 5e type. Any other has claws.
BY_NATURE: dict[str, Emblem] = {
    "humanoid": "person",
    "beast": "paw",
    "construct": "golem",
    "aberration": "eye",
    "elemental": "flame",
}
# An elemental that is not red, by its first colour.
ELEMENTALS: dict[str, Emblem] = {"white": "star", "blue": "wave", "black": "ghost", "green": "tree"}
