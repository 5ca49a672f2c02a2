"""The names of monsters' attacks. Each row is an attack, and the words that suggest it."""

# Looked for in a card's name; for those that carry arms, in its flavour text too.
WEAPONS = {
    "Bow": "bow longbow shortbow archer archers bowman bowmaster arrow arrows quiver marksman",
    "Crossbow": "crossbow arbalest arbalester ballista",
    "Sling": "sling slinger slingshot",
    "Gun": "gun gunner gunslinger pistol rifle blaster sharpshooter sniper musketeer",
    "Cannon": "cannon cannoneer bombardier mortar artillery",
    "Harpoon": "harpoon harpooner",
    "Sword": "sword swords swordsman blade blades blademaster duelist fencer fencing katana"
    " sabre saber rapier scimitar greatsword longsword broadsword shortsword cutlass machete",
    "Axe": "axe axes battleaxe greataxe hatchet cleaver executioner headsman",
    "Spear": "spear spears spearman pike pikeman javelin hoplite halberd halberdier glaive",
    "Lance": "lance lancer cavalier cavalry",
    "Trident": "trident bident",
    "Hammer": "hammer warhammer maul sledge mallet smith blacksmith",
    "Mace": "mace morningstar",
    "Flail": "flail",
    "Club": "club cudgel",
    "Dagger": "dagger daggers knife knives dirk cutthroat stiletto shiv",
    "Scythe": "scythe sickle reaper",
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
    " insect lamprey whale",
    "Claws": "cat bear beast demon devil imp horror gargoyle sphinx manticore badger wolverine"
    " lhurgoyf sliver nightmare yeti gremlin hag tyranid mole raccoon homunculus",
    "Talons": "bird griffin phoenix harpy hippogriff",
    "Gore": "boar ox rhino elk goat unicorn antelope aurochs elephant bison sheep kirin",
    "Hooves": "horse pegasus camel donkey",
    "Pincers": "crab homarid lobster trilobite",
    "Sting": "scorpion jellyfish",
    "Tentacles": "octopus kraken squid eldrazi cephalid nautilus",
    "Slam": "golem construct wall juggernaut robot myr thopter servo scarecrow elemental ape"
    " treefolk zombie thrull avatar incarnation weird monkey",
    "Lash": "plant fungus saproling dryad",
    "Pseudopod": "ooze slug shapeshifter",
    "Tongue": "frog",
    "Chill touch": "spirit specter shade wraith illusion",
    "Ram": "vehicle spacecraft",
}

# By creature type, for those that carry arms: a trade first, then a people.
TRADES = {
    "Bow": "archer ranger scout",
    "Dagger": "rogue assassin ninja spy advisor bard detective",
    "Sword": "knight samurai pirate noble mercenary rebel",
    "Spear": "soldier",
    "Axe": "warrior berserker barbarian",
    "Mace": "cleric",
    "Staff": "wizard druid shaman warlock sorcerer spellshaper",
    "Fists": "monk hero villain mutant",
    "Hammer": "artificer rigger pilot",
    "Pitchfork": "peasant",
}
PEOPLES = {
    "Trident": "merfolk",
    "Knife": "goblin kobold faerie halfling gnome kithkin citizen",
    "Club": "giant ogre troll cyclops",
    "Axe": "dwarf orc minotaur",
    "Sword": "angel skeleton elf human djinn efreet archon",
    "Spear": "centaur lizard kor",
    "Smite": "god planeswalker",
}

# Beasts that also come as a people: a Cat Soldier carries a spear, and a Cat has claws.
UPRIGHT = (
    "cat dog bird rat snake fox frog mouse rabbit otter raccoon squirrel bat elephant rhino"
    " jackal turtle ape monkey zombie vampire spirit insect bear boar crocodile"
)
