"""What creature types mean: a nature, a trade and a look."""

# By creature type. A type that is in no list is a beast's.
NATURES = {
    "folk": "planeswalker human elf goblin merfolk dwarf orc ogre kobold giant troll cyclops minotaur centaur satyr faerie kithkin halfling gnome kor vedalken moonfolk vampire viashino naga cephalid siren tiefling gith gnoll azra aetherborn astartes custodes primarch dryad nymph hag gorgon imp devil noggle ouphe moogle inhuman kree skrull eternal mutant metathran dauthi soltari thalakos townsfolk harpy necron cyberman dalek gamma lord werewolf homarid surrakar",
    "mighty": "dragon demon angel sphinx god demigod djinn efreet archon praetor avatar incarnation treefolk beholder lammasu c'tan",
    "ghost": "spirit specter shade wraith",
    "dead": "zombie skeleton",
    "made": "artifact construct golem myr thopter servo robot juggernaut scarecrow gargoyle assembly-worker dreadnought toy synth vehicle spacecraft",
    "rooted": "wall plant fungus saproling egg",
    "strange": "creature horror eldrazi elemental illusion shapeshifter ooze nightmare weird fractal alien phyrexian homunculus thrull nephilim eye drone spawn inkling germ glimmer lhurgoyf minion",
}
TRADES = frozenset(
    "advisor archer artificer assassin barbarian bard berserker citizen cleric detective doctor druid "
    "hero inquisitor knight mercenary monk mystic ninja noble nomad peasant performer pilot pirate "
    "ranger rebel rigger rogue samurai scientist scout shaman soldier sorcerer spellshaper spy "
    "survivor villain warlock warrior wizard monger".split()
)
# The dead who follow these trades have kept their wits.
LEARNED = frozenset({"wizard", "warlock", "cleric", "noble", "advisor"})
# Types that say least of all.
FAINT = ("elder", "ally", "mount")
# Types that are a state, which another type can be in.
STATES = {"zombie": "undead", "skeleton": "skeletal", "spirit": "ghostly"}
SPEAKERS = ("folk", "mighty", "ghost")
SWIMMERS = frozenset("fish kraken leviathan octopus serpent whale jellyfish squid shark eel nautilus starfish".split())
# Types that say little beside another.
VAGUE = frozenset("human elder phyrexian mutant ally time lord minion spawn drone mount eternal gamma alien beast avatar incarnation".split())
# What an onlooker would call a type that only Magic has, or that cannot be seen.
LOOKS = {
    "eldrazi": "many-limbed horror", "sliver": "hive beast", "myr": "beaked automaton", "thopter": "clockwork flier",
    "servo": "little automaton", "phyrexian": "thing of flesh and metal", "kavu": "horned reptile", "lhurgoyf": "long-jawed scavenger",
    "tyranid": "chitinous beast", "astartes": "plate-clad giant", "custodes": "plate-clad giant", "primarch": "plate-clad giant",
    "necron": "metal skeleton", "cyberman": "steel soldier", "dalek": "armoured machine", "saproling": "walking sprout", "thrull": "stitched servant",
    "vehicle": "war engine", "juggernaut": "rolling siege engine", "spike": "spiny grub", "c'tan": "star-bright spectre", "spacecraft": "flying ship", "wall": "living wall", "weird": "living storm", "fractal": "living pattern",
    "incarnation": "apparition", "avatar": "apparition", "illusion": "shimmering figure", "shapeshifter": "half-formed thing",
    "atog": "wide-mouthed beast", "specter": "spectre", "wurm": "fanged worm", "plant": "plant creature", "fungus": "fungus creature",
    "assembly-worker": "automaton", "planeswalker": "mage", "human": "stranger", "lord": "traveller", "time": "traveller", "ally": "adventurer",
    "hero": "champion", "villain": "schemer", "spy": "agent", "survivor": "traveller", "monger": "pedlar",
    "spellshaper": "mage", "advisor": "counsellor", "citizen": "commoner", "artifact": "animated relic", "eye": "floating eye", "god": "divine figure",
    "aetherborn": "smoke-skinned figure", "alicorn": "winged unicorn", "alien": "bulb-headed creature", "archon": "hooded rider", "army": "soldier", "autobot": "metal giant",
    "azra": "horned stranger", "beeble": "bouncing pink imp", "brainiac": "bulb-headed scholar", "bringer": "horned colossus", "brushwagg": "bramble-backed beast",
    "carrier": "plague-ridden wretch", "cephalid": "octopus-headed figure", "clamfolk": "walking clam", "cyborg": "half-metal figure", "dauthi": "shadowy figure", "soltari": "shadowy figure", "thalakos": "shadowy figure",
    "dreadnought": "walking siege engine", "drix": "long-limbed stranger", "drone": "scuttling horror", "processor": "many-limbed horror", "scion": "scuttling horror", "spawn": "scuttling horror",
    "egg": "great egg", "elder": "grey-haired stranger", "eternal": "ageless stranger", "flagbearer": "standard-bearer", "gamer": "gambler", "gamma": "green-skinned brute", "germ": "black grub",
    "glimmer": "animal made of light", "hatificer": "hatter", "head": "floating head", "hellion": "fiery centipede", "homarid": "upright lobster", "inhuman": "strange-eyed stranger", "inkling": "flying inkblot",
    "killbot": "bladed automaton", "kirin": "antlered horse", "kithkin": "halfling", "kor": "chalk-skinned stranger", "kree": "blue-skinned stranger", "lammasu": "winged bull", "lander": "metal crab",
    "licid": "clinging grub", "masticore": "iron lion", "metathran": "blue-skinned soldier", "minion": "cringing servant", "mite": "skittering mite", "moogle": "bat-winged bear cub",
    "moonfolk": "moon-pale stranger", "mount": "saddled beast", "mutant": "misshapen stranger", "nephilim": "many-legged idol", "nightstalker": "spindly night goblin", "noggle": "donkey-headed imp",
    "orgg": "four-armed ogre", "ouphe": "twiggy sprite", "pentavite": "clockwork flier", "triskelavite": "clockwork flier", "pest": "spiny grub", "phelddagrif": "winged hippo", "praetor": "tyrant of flesh and metal",
    "qu": "many-winged insect", "reflection": "mirror image", "reveler": "reveller", "rigger": "mechanic", "sand": "figure of sand", "shi'ar": "feather-haired stranger", "skrull": "green-skinned stranger",
    "slith": "hunched metal imp", "splinter": "flying shard", "spuzzem": "walking thicket", "surrakar": "hulking newt", "symbiote": "tar-skinned figure", "synth": "waxen automaton", "robot": "automaton",
    "townsfolk": "commoner", "utrom": "tentacled brain", "vampyre": "vampire", "varmint": "long-toothed rodent", "vedalken": "blue-skinned stranger", "viashino": "upright lizard",
    "volver": "spined, shifting brute", "zonian": "bulb-headed creature", "zubera": "faceless ghost", "treefolk": "walking tree", "nightmare": "shadowy monster", "leviathan": "sea monster",
}
# A type that names no body is given one: by a word of the monster's name, or else from its row,
# whose second half is for those that fly.
BODIES_BY_NAME = {
    "trygon": "ray", "ray": "ray", "baloth": "horned lizard", "krasis": "finned lizard", "hound": "hound", "hog": "boar", "boar": "boar", "tusker": "boar",
    "wolf": "wolf", "crab": "crab", "toad": "toad", "worm": "worm", "slug": "slug", "ape": "ape", "stag": "stag", "felidar": "horned cat",
}
BODIES = {
    "beast": (("bull-like beast", "bear-like beast", "boar-like beast", "lizard-like beast", "ape-like beast", "badger-like beast"), ("bat-winged lizard", "bat-winged cat", "vulture-like beast")),
    "horror": (("spider-legged horror", "tentacled horror", "eyeless horror", "slug-bodied horror", "long-armed horror"), ("bat-winged horror", "floating horror")),
}
# Where a type's plural would mean nothing to a game master.
PEOPLE_AT_LARGE = {"planeswalker": "wandering mages", "artifact": "living relics", "vehicle": "war engines", "wall": "living walls", "doctor": "time travellers", "cyberman": "cybermen", "custodes": "custodes", "hero": "champions", "plant": "walking plants", "treefolk": "treefolk", "mutant": "mutants"}
# Peoples that a game master would not know, as an adjective for their trade.
PEOPLES = {"kor": "chalk-skinned", "vedalken": "blue-skinned", "kithkin": "halfling", "moonfolk": "moon-pale", "viashino": "lizard", "aetherborn": "smoke-skinned", "azra": "horned", "astartes": "plate-clad", "custodes": "plate-clad", "necron": "metal-boned", "phyrexian": "metal-grafted", "cephalid": "tentacled", "kree": "blue-skinned", "inhuman": "strange-eyed", "dauthi": "shadowy", "soltari": "shadowy", "thalakos": "shadowy", "cat": "cat-headed", "dog": "dog-headed", "bird": "feathered", "elephant": "elephant-headed", "rhino": "rhino-headed", "snake": "snake-headed", "jackal": "jackal-headed", "spirit": "ghostly", "elf": "elven", "dwarf": "dwarven", "moogle": "furry", "noggle": "donkey-headed", "homarid": "lobster-clawed", "skrull": "green-skinned", "metathran": "blue-skinned", "orgg": "four-armed", "symbiote": "tar-skinned", "cyborg": "half-metal", "robot": "clockwork", "treefolk": "bark-skinned", "ouphe": "twiggy", "nightmare": "shadowy"}
# The keywords that keep a monster from being seen for what it is, each with its kind of hiding.
HIDING = {
    **dict.fromkeys(("flash", "ninjutsu", "commander ninjutsu", "sneak"), "ambush"),
    **dict.fromkeys(("morph", "megamorph", "disguise"), "disguise"),
}
# Races that fill whole decks and have no trades, so that each monster needs a mark to be told by.
LOOKALIKES = frozenset("sliver tyranid eldrazi necron phyrexian myr dinosaur dragon hydra zombie".split())
# A mark, by the start of a word of the monster's name, by a keyword, or by the gist of a move.
MARKS_BY_NAME = {
    "blood": "blood-red", "bone": "bony", "crystal": "glassy", "gem": "glittering", "spin": "spiny", "thorn": "spiny", "barb": "barbed",
    "horn": "horned", "venom": "dripping", "toxi": "dripping", "acid": "dripping", "spore": "mould-furred", "shadow": "shadowy", "frost": "frosted",
    "flame": "smouldering", "fire": "smouldering", "pyro": "smouldering", "magma": "smouldering", "storm": "crackling", "blade": "blade-armed",
    "maw": "wide-mouthed", "plated": "thick-plated", "armor": "thick-plated", "brood": "bloated", "gold": "golden", "ancient": "grizzled",
}
MARKS_BY_KEYWORD = {
    "flying": "winged", "deathtouch": "dripping", "defender": "squat", "reach": "long-necked", "double strike": "twin-tailed",
    "first strike": "blade-armed", "lifelink": "leech-mouthed", "haste": "twitching", "menace": "snarling", "trample": "heavy-footed",
}
MARKS_BY_GIST = {
    "blast": "swollen-throated", "strike": "quill-backed", "burst": "bloated", "drain": "leech-mouthed", "retort": "spiny",
    "restrained": "whip-tailed", "marked": "many-eyed", "alert": "many-eyed", "shielded": "thick-plated", "return": "scarred",
}
# These would clash with a word for how small a big kind of monster is.
MARKS_OF_SIZE = frozenset({"bloated", "heavy-footed", "swollen-throated", "little", "squat"})
SMALL_MARK = "little"
PLAIN_MARKS = (
    "striped", "spotted", "pale", "sooty", "crested", "hunched", "gaunt", "one-eyed", "rust-red", "blue-grey", "limping", "glossy",
    "mottled", "tusked", "ash-white", "yellowed", "lopsided", "ridge-backed", "green-tinged", "long-jawed",
)
