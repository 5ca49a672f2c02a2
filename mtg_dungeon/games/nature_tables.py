"""What a card's creature types say about a monster. The lists are model-written."""

# 5e's creature types. The first row that has one of the card's types wins.
TYPES = {
    "undead": "Zombie Skeleton Vampire Spirit Specter Shade Wraith Necron",
    "construct": "Construct Golem Myr Thopter Servo Robot Juggernaut Scarecrow Vehicle Spacecraft"
    " Wall Gargoyle Homunculus Assembly-Worker Dalek Cyberman Toy",
    "dragon": "Dragon Drake",
    "fiend": "Demon Devil Imp Nightmare",
    "celestial": "Angel Archon God Demigod Pegasus Unicorn Kirin Avatar",
    "aberration": "Eldrazi Horror Beholder Sliver Illusion Alien Tyranid Nephilim",
    "elemental": "Elemental Djinn Efreet Phoenix Weird Incarnation",
    "fey": "Faerie Dryad Nymph Satyr Hag Ouphe Gremlin",
    "giant": "Giant Ogre Troll Cyclops",
    "ooze": "Ooze",
    "plant": "Plant Treefolk Fungus Saproling",
    "monstrosity": "Hydra Wurm Kraken Leviathan Serpent Sphinx Griffin Hippogriff Manticore"
    " Chimera Basilisk Gorgon Harpy Hellion Lhurgoyf Werewolf Yeti Shapeshifter Minotaur Centaur",
    "humanoid": "Human Elf Dwarf Goblin Orc Kobold Halfling Gnome Merfolk Kithkin Kor Vedalken"
    " Tiefling Astartes Planeswalker Advisor Ally Archer Artificer Assassin Barbarian Bard"
    " Berserker Citizen Cleric Detective Doctor Druid Hero Knight Mercenary Monk Ninja Noble"
    " Peasant Pilot Pirate Ranger Rebel Rogue Samurai Scientist Scout Shaman Soldier Sorcerer"
    " Villain Warlock Warrior Wizard",
    "beast": "Antelope Ape Aurochs Badger Bat Bear Beast Bird Boar Camel Cat Crab Crocodile"
    " Dinosaur Dog Elephant Elk Fish Fox Frog Goat Horse Hyena Insect Jellyfish Leech Lizard Monkey"
    " Mouse Octopus Otter Ox Rabbit Raccoon Rat Rhino Scorpion Shark Sheep Slug Snake Spider Squid"
    " Squirrel Turtle Weasel Whale Wolf Wolverine Worm",
}

SIZES = ("Tiny", "Small", "Medium", "Large", "Huge", "Gargantuan")
# The power and toughness, added, at which each size after the first begins.
SIZE_STEPS = (2, 3, 7, 12, 18)
# How big a monster is that is smaller than its kind: if it goes on all fours, and if upright.
STUNTED = {
    "Tiny": ("cat-sized", "doll-sized"),
    "Small": ("cat-sized", "child-sized"),
    "Medium": ("dog-sized", "human-sized"),
    "Large": ("horse-sized", "nine-foot"),
}
UPRIGHT = "Giant Ogre Troll Cyclops Centaur Treefolk Angel Archon Demon Devil God Avatar Djinn"
UPRIGHT += " Efreet Golem Robot Elemental Incarnation Praetor Wall"
# Anyone would take these to be big, whatever their cards' numbers.
BIG_KINDS = "Dragon Whale Kraken Leviathan Wurm Hydra Serpent Elephant"
SMALL_PEOPLES = "Goblin Kobold Halfling Gnome Kithkin Faerie Imp Ouphe Gremlin Mouse Rabbit"
LARGE_PEOPLES = "Giant Ogre Troll Cyclops Centaur Treefolk"
# These are a person's size, unless another of their types gives them a body: a Zombie Dragon.
PERSON_SHAPED = "Vampire Zombie Skeleton Spirit Specter Shade Wraith Necron Dryad Nymph Satyr Hag"
BODY_TYPES = ("dragon", "fiend", "celestial", "aberration", "elemental", "monstrosity", "beast")

ROOTED = "Wall Egg"
SWIMMERS = "Merfolk Fish Shark Whale Kraken Leviathan Serpent Octopus Squid Crab Jellyfish Frog"
SWIMMERS += " Crocodile Turtle Otter"
CLIMBERS = "Spider Ape Monkey Squirrel"
# Those with a higher Intelligence, Wisdom and Charisma, in that order.
SCHOLARS = "Wizard Artificer Advisor Scientist Doctor Detective Sphinx Vedalken Planeswalker God"
SAGES = "Cleric Druid Shaman Monk Angel Sphinx Treefolk God"
LEADERS = "Noble Bard Warlock Sorcerer Vampire Angel Demon Dragon Faerie God"
MINDLESS = "Zombie Skeleton Wall Golem Construct Thopter Servo Myr Juggernaut Vehicle Spacecraft"
MINDLESS += " Scarecrow Ooze Plant Saproling"
# These are evil whatever their colours, as fiends are.
EVIL = "Vampire Specter Shade Wraith Praetor"
# The peoples that 5e names in brackets after a type: `undead (vampire)`.
TAGS = "Vampire Zombie Skeleton Angel Demon Devil Human Elf Dwarf Goblin Orc Kobold Halfling Gnome"
TAGS += " Merfolk Tiefling Dinosaur Shapeshifter"

# What each colour, and a few types, add towards law, and towards good.
LEANINGS = {
    "white": (1, 1),
    "blue": (1, 0),
    "black": (0, -1),
    "red": (-1, 0),
    "green": (0, 0),
    "Pirate": (-2, 0),
    "Rogue": (-1, 0),
    "Faerie": (-2, 0),
    "Demon": (-2, 0),
    "Devil": (2, 0),
}
