"""The features that a row may ask of a move's owner, and the kinds of monster that have each.

`body` is any monster's. `eyes` and `flesh` are a creature's, `hands` and `voice` a person's, `jaws`
a beast's, `metal` a machine's and `leaves` a plant's. `fixed` is a trap's or a fixture's.
"""

# A monster has the features of the first row that holds one of its traits.
BODIES = tuple((frozenset(traits.split()), frozenset(features.split())) for traits, features in (
    ("Vehicle Spacecraft Wall Thopter Construct Juggernaut Myr Servo Drone Assembly-Worker Dalek Equipment Egg", ""),
    ("Golem Robot Necron Cyberman Scarecrow Gargoyle Skeleton Toy", "hands"),
    ("Treefolk", "leaves voice"),
    ("Plant Fungus Saproling", "leaves"),
    ("Spirit Specter Wraith Shade", "eyes"),
    ("Dragon Sphinx", "eyes flesh jaws voice"),
    ("Human Wizard Warrior Soldier Cleric Rogue Shaman Knight Druid Artificer Scout Pirate Warlock Noble Advisor Monk Berserker Assassin Archer Ninja Samurai Bard Ranger Barbarian Mercenary Detective Citizen Peasant Pilot Rebel Scientist Doctor Sorcerer Spellshaper Hero Villain", "eyes flesh hands voice"),
    ("Elf Goblin Vampire Merfolk Angel Demon Devil Giant Faerie Dwarf Ogre Orc Minotaur Vedalken Kithkin Kor Centaur Troll Dryad Djinn Efreet Halfling Gnome Satyr God Gorgon Cyclops Siren Hag Imp Kobold Astartes Praetor", "eyes flesh hands voice"),
    ("Zombie Ape Monkey Yeti", "eyes flesh"),
    ("Beast Cat Dog Wolf Werewolf Bear Boar Dinosaur Snake Lizard Rat Hydra Wurm Drake Serpent Crocodile Shark Fox Bat Hyena Jackal Kavu Leviathan Tyranid Basilisk Hellion Manticore Chimera Squirrel Badger Wolverine Lhurgoyf", "eyes flesh jaws"),
    ("Bird Phoenix Griffin Horse Unicorn Pegasus Elk Ox Goat Elephant Rhino Frog Turtle Fish Whale Octopus Kraken Spider Insect Crab Rabbit Mouse Otter", "eyes flesh"),
    ("Planeswalker", "eyes voice"),
))
MACHINES = frozenset("Vehicle Spacecraft Thopter Construct Juggernaut Myr Servo Golem Robot Necron Cyberman Dalek Assembly-Worker".split())
