"""The names of monsters' attacks. Each row is an attack, and the words that suggest it."""

# Looked for in a card's name; for those that carry arms, in its flavour text too.
WEAPONS = {
    "Bow": "bow longbow shortbow archer archers bowman bowmaster arrow arrows quiver marksman",
    "Crossbow": "crossbow arbalest arbalester ballista",
    "Sling": "sling slinger slingshot",
    "Gun": "gun gunner gunslinger pistol rifle blaster sharpshooter sniper musketeer",
    "Cannon": "cannon cannoneer bombardier mortar artillery",
    "Harpoon": "harpoon harpooner",
    "Sword": "sword swords swordsman blade blades blademaster broadsword machete",
    "Longsword": "longsword",
    "Shortsword": "shortsword",
    "Greatsword": "greatsword",
    "Rapier": "rapier duelist fencer fencing",
    "Scimitar": "scimitar sabre saber dervish",
    "Cutlass": "cutlass swashbuckler buccaneer corsair",
    "Katana": "katana ronin",
    "Axe": "axe axes battleaxe hatchet",
    "Greataxe": "greataxe executioner headsman",
    "Cleaver": "cleaver butcher",
    "Spear": "spear spears spearman javelin hoplite",
    "Pike": "pike pikeman",
    "Halberd": "halberd halberdier",
    "Glaive": "glaive",
    "Lance": "lance lancer cavalier cavalry",
    "Trident": "trident bident",
    "Hammer": "hammer warhammer maul sledge mallet smith blacksmith",
    "Mace": "mace",
    "Morningstar": "morningstar",
    "Flail": "flail",
    "Club": "club cudgel",
    "Belaying pin": "belaying",
    "Wrench": "wrench mechanic",
    "Dagger": "dagger daggers knife knives dirk cutthroat stiletto shiv",
    "Scythe": "scythe reaper",
    "Sickle": "sickle",
    "Staff": "staff quarterstaff",
    "Whip": "whip lash taskmaster",
    "Hook": "hook boathook gaff",
    "Pick": "pickaxe miner",
}

RANGED = frozenset({"Bow", "Crossbow", "Sling", "Gun", "Cannon", "Harpoon"})

# By creature type. These bodies fight as they are built, whatever their trade.
BODIES = {
    "Bite": "wolf dog hound rat snake serpent crocodile fish shark piranha dragon drake hydra"
    " dinosaur wurm worm spider bat vampire werewolf jackal hyena fox squirrel leviathan hellion"
    " basilisk atog eel weasel mouse rabbit otter turtle hippo salamander kavu chimera leech"
    " insect lamprey whale lizard monkey",
    "Claws": "cat bear beast demon devil imp horror gargoyle sphinx manticore badger wolverine"
    " lhurgoyf sliver nightmare yeti gremlin hag tyranid mole raccoon homunculus",
    "Talons": "bird griffin phoenix harpy hippogriff",
    "Gore": "boar ox rhino elk goat unicorn antelope aurochs elephant bison sheep kirin",
    "Hooves": "horse pegasus camel donkey",
    "Pincers": "crab homarid lobster trilobite",
    "Sting": "scorpion jellyfish",
    "Tentacles": "octopus kraken squid eldrazi cephalid nautilus",
    "Slam": "golem construct wall juggernaut robot myr thopter servo scarecrow elemental ape"
    " treefolk zombie thrull avatar incarnation weird",
    "Lash": "plant fungus saproling dryad",
    "Pseudopod": "ooze slug shapeshifter",
    "Tongue": "frog",
    "Chill touch": "spirit specter shade wraith illusion",
    "Ram": "vehicle spacecraft",
}

# By creature type, for those that carry arms: a trade first, then a people. A monster's name
# decides which of a row's attacks it has.
TRADES = {
    ("Bow",): "archer ranger scout",
    ("Dagger", "Shortsword"): "rogue assassin spy",
    ("Dagger", "Sickle", "Shortsword"): "ninja",
    ("Dagger", "Rapier"): "advisor bard detective",
    ("Longsword", "Lance", "Greatsword", "Morningstar"): "knight",
    ("Katana",): "samurai",
    ("Cutlass", "Boarding axe", "Belaying pin", "Hook", "Rapier", "Scimitar", "Dagger"): "pirate",
    ("Rapier", "Longsword"): "noble",
    ("Shortsword", "Flail", "Scimitar"): "mercenary rebel",
    ("Spear", "Halberd", "Shortsword", "Pike"): "soldier",
    ("Axe", "Spear", "Scimitar", "Glaive", "Club"): "warrior",
    ("Greataxe", "Axe", "Greatsword"): "berserker barbarian",
    ("Mace", "Flail", "Staff"): "cleric",
    ("Staff", "Sickle"): "druid",
    ("Staff", "Club", "Bone knife"): "shaman",
    ("Staff", "Ritual dagger"): "wizard warlock sorcerer spellshaper",
    ("Fists",): "monk hero villain mutant",
    ("Hammer", "Wrench"): "artificer rigger pilot",
    ("Pitchfork",): "peasant",
}
PEOPLES = {
    ("Trident",): "merfolk",
    ("Knife",): "goblin kobold faerie halfling gnome kithkin citizen",
    ("Club",): "giant ogre troll cyclops",
    ("Axe", "Hammer"): "dwarf",
    ("Greataxe",): "orc minotaur",
    ("Sword", "Greatsword", "Glaive", "Mace"): "angel archon",
    ("Scimitar",): "djinn efreet",
    ("Sword", "Spear"): "skeleton elf human",
    ("Spear",): "centaur kor",
    ("Glaive", "Scythe"): "necron",
    ("Smite",): "god planeswalker",
}
# The dead fight with their own bodies, unless their trade is one of arms.
DEAD = "vampire zombie spirit"
UNARMED_TRADES = "wizard warlock sorcerer spellshaper shaman druid cleric advisor noble"

# Beasts that also come as a people: a Cat Soldier carries a spear, and a Cat has claws.
UPRIGHT = (
    "cat dog bird rat snake fox frog mouse rabbit otter raccoon squirrel bat elephant rhino"
    " jackal turtle ape monkey zombie vampire spirit insect bear boar crocodile lizard shapeshifter"
)
