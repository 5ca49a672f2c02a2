"""Magic's nouns and adjectives, and the table's words for them."""

from mtg_dungeon.model.elements import ELEMENTS

_CREATURE_TYPES = (
    "Advisor Aetherborn Alicorn Alien Ally Angel Antelope Ape Archer Archon Armadillo Army "
    "Artificer Artist Assassin Assembly-Worker Astartes Athlete Atog Aurochs Autobot Avatar "
    "Azra Badger Balloon Barbarian Bard Basilisk Bat Bear Beast Beaver Beeble Beholder "
    "Berserker Bird Bison Blinkmoth Boar Brainiac Bringer Brushwagg Bureaucrat Camarid Camel "
    "Capybara Caribou Carrier Cat Centaur Cephalid Chef Child Chimera Citizen Clamfolk Cleric "
    "Clown Cockatrice Construct Cow Coward Coyote Crab Crocodile Cyberman Cyborg Cyclops "
    "Dalek Dauthi Demon Deserter Detective Devil Dinosaur Djinn Doctor Dog Donkey Dragon "
    "Drake Dreadnought Drix Drone Druid Dryad Dwarf Efreet Egg Elder Eldrazi Elemental "
    "Elephant Elf Elk Employee Eternal Eye Faerie Fish Flagbearer Fox Fractal Frog Fungus "
    "Gamer Gamma Gargoyle Germ Giant Gith Glimmer Gnoll Gnome Goat Goblin God Golem Gorgon "
    "Graveborn Gremlin Griffin Guest Hag Halfling Hamster Harpy Hatificer Head Hedgehog "
    "Hellion Hero Hippo Hippogriff Homarid Homunculus Horror Horse Human Hydra Hyena Illusion "
    "Imp Incarnation Inhuman Inkling Inquisitor Insect Jackal Jellyfish Judge Juggernaut "
    "Kangaroo Kavu Killbot Kirin Kithkin Knight Kobold Kor Kraken Kree Lammasu Leech Lemur "
    "Leviathan Lhurgoyf Licid Lizard Llama Lobster Lord Manticore Masticore Mercenary Merfolk "
    "Metathran Mime Minion Minotaur Mite Mole Monger Mongoose Monk Monkey Moogle Moonfolk "
    "Mount Mouse Mutant Myr Mystic Naga Nautilus Necron Nephilim Nightmare Nightstalker Ninja "
    "Noble Noggle Nomad Nymph Octopus Ogre Ooze Orb Orc Orgg Otter Ouphe Ox Pangolin Peasant "
    "Pegasus Pentavite Performer Pest Phelddagrif Phoenix Phyrexian Pilot Pirate Plant Pony "
    "Porcupine Possum Praetor Primarch Prism Processor Rabbit Raccoon Ranger Rat Rebel "
    "Reflection Reveler Rhino Rigger Robot Rogue Sable Salamander Samurai Sand Saproling "
    "Satyr Scarecrow Scientist Scion Scorpion Scout Sculpture Seal Serf Serpent Servo Shade "
    "Shaman Shapeshifter Shark Sheep Siren Skeleton Skrull Slith Sliver Sloth Slug Snail "
    "Snake Soldier Soltari Sorcerer Spawn Specter Spellshaper Sphinx Spider Spike Spirit "
    "Splinter Sponge Spy Squid Squirrel Starfish Surrakar Survivor Symbiote Synth Tentacle "
    "Tetravite Thalakos Thopter Thrull Tiefling Townsfolk Toy Treefolk Trilobite Triskelavite "
    "Troll Turtle Tyranid Unicorn Utrom Vampire Varmint Vedalken Viashino Villain Volver Wall "
    "Walrus Warlock Warrior Weasel Weird Werewolf Whale Wizard Wolf Wolverine Wombat Worm "
    "Wraith Wurm Yeti Zombie Zubera "
    "Demigod Incubator Lamia Time Tyvar"
).split()
CREATURE_TYPES = dict.fromkeys(_CREATURE_TYPES).keys()  # in order, and quick to search

# An Ally would be taken for any ally.
TRIBES = {"Ally": "Comrade"}

# Each noun's sort, which decides what can be done to it, and its word at the table.
NOUNS = {
    "creature": ("creature", ""),
    "player": ("creature", ""),
    "opponent": ("creature", ""),
    "permanent": ("creature", ""),
    "token": ("creature", ""),
    "source": ("creature", ""),
    "commander": ("creature", "boss"),
    "planeswalker": ("creature", "named character"),
    "battle": ("magic", "contested ground"),
    "outlaw": ("creature", "outlaw"),
    "Vehicle": ("creature", "vehicle"),
    "Spacecraft": ("creature", "vehicle"),
    "artifact": ("item", "item"),
    "thing": ("item", "thing"),  # no card says it: it is the rest of what "permanent" means
    "Equipment": ("item", "piece of gear"),
    "Treasure": ("item", "coin purse"),
    "Gold": ("item", "coin purse"),
    "Food": ("item", "healing ration"),
    "Clue": ("item", "true hint"),
    "Blood": ("item", "vial of blood"),
    "Map": ("item", "scrap of map"),
    "Powerstone": ("item", "power stone"),
    "Lander": ("item", "power stone"),
    "Vibranium": ("item", "power stone"),
    "Bobblehead": ("item", "idol"),
    "Junk": ("item", "heap of junk"),
    "Mutagen": ("item", "dose of mutagen"),
    "Shard": ("item", "true hint"),
    "Attraction": ("item", "sideshow"),
    "Contraption": ("item", "contraption"),
    "Case": ("magic", "mystery"),
    "Class": ("magic", "training"),
    "Plan": ("magic", "magical effect"),
    "Trap": ("spell", "spell"),
    "Omen": ("spell", "spell"),
    "Chorus": ("spell", "spell"),
    "enchantment": ("magic", "magical effect"),
    "Aura": ("magic", "charm"),
    "Curse": ("magic", "curse"),
    "Cartouche": ("magic", "charm"),
    "Rune": ("magic", "charm"),
    "Saga": ("magic", "unfolding tale"),
    "Shrine": ("magic", "shrine"),
    "Room": ("magic", "locked alcove"),
    "instant": ("spell", "reaction spell"),
    "sorcery": ("spell", "action spell"),
    "spell": ("spell", "spell"),
    "Arcane": ("spell", "spell"),
    "Lesson": ("spell", "spell"),
    "Adventure": ("spell", "spell"),
    "ability": ("ability", "ability"),
    "activation": ("ability", "special action"),
    "card": ("card", "card"),
    "copy": ("spell", "copy"),
    "land": ("land", ""),
    "Plains": ("land", "open or brightly lit"),
    "Island": ("land", "wet or flooded"),
    "Swamp": ("land", "foul or boggy"),
    "Mountain": ("land", "rocky or hot"),
    "Forest": ("land", "overgrown"),
    "Desert": ("land", "dry or sandy"),
    "Gate": ("land", "gated"),
    "Cave": ("land", "a natural cave"),
    "Town": ("land", "lived in"),
    "Locus": ("land", "magical"),
    "Planet": ("land", "open to the sky"),
}
# Kinds of spell that the table does not tell apart, so that naming one is an approximation.
SPELL_SCHOOLS = frozenset(
    {"Arcane", "Lesson", "Adventure", "Trap", "Omen", "Chorus", "Cartouche", "Rune", "Plan"}
)

# Each adjective's word before the noun, and its words after it.
ADJECTIVES = {
    **{color: (f"{element[0]}-aligned", "") for color, element in ELEMENTS.items()},
    **{f"non{color}": ("", f"not aligned with {e[0]}") for color, e in ELEMENTS.items()},
    "colorless": ("unaligned", ""),
    "multicolored": ("", "of two or more alignments"),
    "monocolored": ("", "of just one alignment"),
    "attacking": ("attacking", ""),
    "nonattacking": ("", "not attacking"),
    "blocking": ("", "in melee"),
    "blocked": ("", "in melee"),
    "nonblocking": ("", "not in melee"),
    "nonsnow": ("non-wintry", ""),
    "renowned": ("renowned", ""),
    "phased-out": ("phased-out", ""),
    "double-faced": ("two-formed", ""),
    "unblocked": ("", "not in melee"),
    "tapped": ("spent", ""),
    "untapped": ("ready", ""),
    "random": ("random", ""),
    "legendary": ("legendary", ""),
    "nonlegendary": ("non-legendary", ""),
    "noncommander": ("non-boss", ""),
    "nontoken": ("non-summoned", ""),
    "nonartifact": ("non-construct", ""),
    "non-Equipment": ("non-gear", ""),
    "non-Aura": ("non-charm", ""),
    "nonenchantment": ("non-magical", ""),
    "historic": ("legendary or crafted", ""),
    "modified": ("", "with a buff, gear or charm"),
    "enchanted": ("", "with a charm"),
    "equipped": ("", "with gear"),
    "face-down": ("disguised", ""),
    "kicked": ("empowered", ""),
    "goaded": ("goaded", ""),
    "suspected": ("suspected", ""),
    "transformed": ("transformed", ""),
    "snow": ("wintry", ""),
    "set-off": ("", "set off by something"),  # no card says it: see IMPLIED
    # These say nothing that the table's noun does not.
    **dict.fromkeys(("nonland", "noncreature", "basic", "nonbasic", "activated"), ("", "")),
    **dict.fromkeys(("triggered", "nonbattle", "face-up"), ("", "")),
    "suspended": ("held-back", ""),
    "foretold": ("held-back", ""),
}

# Words that can stand before "counter" without naming a mark.
NOT_MARKS = frozenset(
    (
        "a an the that those all each any no of more or with additional another many x its their "
        "poison loyalty stun shield finality lore time this these same rad ticket defense flying "
        "trample lifelink deathtouch vigilance reach menace haste hexproof indestructible strike "
        "decayed shadow exalted "
        "land nonland creature artifact enchantment instant sorcery"
    ).split()
)

# The word for a noun that narrows another, as "artifact" does in "artifact creature".
AS_MODIFIER = {
    "artifact": "construct",
    "enchantment": "magical",
    "creature": "",
    "ability": "",
    "commander": "boss",
    "Vehicle": "vehicle",
    "Spacecraft": "vehicle",
    "instant": "reaction",
    "sorcery": "action",
    "Equipment": "wearable",
    "planeswalker": "named",
    "outlaw": "outlaw",
    "Saga": "storied",
    "land": "living-ground",
}
# Words that mean more than they say: the table's spells are never legendary, but its monsters are.
IMPLIED = {
    ("legendary", "spell"): ("legendary", "permanent", "spell"),
    ("historic", "spell"): ("historic", "permanent", "spell"),
    ("face-down", "spell"): ("face-down", "creature", "spell"),
    ("unblocked", "creature"): ("attacking", "unblocked", "creature"),
    ("nonartifact", "spell"): ("spell",),
    ("triggered", "ability"): ("set-off", "ability"),
    ("noncreature", "token"): ("artifact", "token"),
    ("activated", "ability"): ("ability", "activation"),
}
# What a creature is said to be when it also has that type.
AS_LIVING = {"artifact": "a construct", "enchantment": "magical"}
# The word for a noun that names a kind of card, as "creature" does in "creature card".
AS_CARD = {
    "card": "",
    "creature": "monster",
    "permanent": "non-spell",
    "Equipment": "gear",
    "enchantment": "magical-effect",
}
# The adjective for each sort of thing once it is in the graveyard.
AS_FALLEN = {"card": "fallen", "spell": "used", "item": "broken", "magic": "ended", "ability": ""}

# The table's word for each adjective that may point to another ability of the card,
# as "the sacrificed creature" may.
LINKED = {
    "exiled": "set-aside",
    "chosen": "chosen",
    "sacrificed": "forfeited",
    "discarded": "discarded",
    "revealed": "revealed",
    "tapped": "spent",
}
