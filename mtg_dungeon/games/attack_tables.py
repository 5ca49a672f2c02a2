"""The damage that each attack deals, and what flyers attack with from afar. These are rulings."""

from mtg_dungeon.translate import attack_names

# By the name of an attack or its weapon. Any other is bludgeoning.
_PIERCING = (
    "Bite Gore Sting Spear Lance Trident Dagger Knife Bow Crossbow Gun Harpoon Pick Hook Pitchfork"
    " Rapier Shortsword Pike Morningstar"
)
_SLASHING = (
    "Claws Talons Sword Axe Scythe Whip Lash Cutlass Scimitar Katana Longsword Greatsword Greataxe"
    " Halberd Glaive Cleaver Sickle"
)
DAMAGE_TYPES = {
    **dict.fromkeys(_PIERCING.split(), "piercing"),
    **dict.fromkeys(_SLASHING.split(), "slashing"),
    "Chill touch": "necrotic",
    "Smite": "force",
}

# These flyers spit or cast their own element. Each name is given by its type of damage.
SPITTERS = "Dragon Drake Hydra Phoenix"
SPITS = {
    "fire": "Spat fire",
    "cold": "Spat ice",
    "lightning": "Spat lightning",
    "acid": "Spat acid",
    "necrotic": "Spat bile",
    "force": "Shattering roar",
}
CASTERS = (
    "Wizard Warlock Sorcerer Shaman Druid Cleric Spellshaper Planeswalker God Avatar Elemental"
    " Incarnation Djinn Efreet Demon Devil Weird"
)
BOLTS = {
    "fire": "Hurled flame",
    "cold": "Ice shard",
    "lightning": "Lightning arc",
    "acid": "Caustic bolt",
    "necrotic": "Grave bolt",
    "force": "Arcane bolt",
}
# For other flyers, a name and a type of damage: by creature type, or else by the weapon in hand.
MISSILES = {
    "Angel Archon": ("Spear of light", "radiant"),
    "Spirit Specter Wraith Shade": ("Wail", "necrotic"),
    "Sphinx Illusion Eldrazi Horror Nightmare Beholder": ("Piercing stare", "psychic"),
    "Manticore": ("Tail spike", "piercing"),
    "Faerie": ("Thorn dart", "piercing"),
    "Vehicle Spacecraft": ("Deck gun", "piercing"),
    "Thopter Construct Robot Golem Myr Necron": ("Steel dart", "piercing"),
}
JAVELIN = ("Javelin", "piercing")
THROWN = {
    **dict.fromkeys(
        ("Dagger", "Cutlass", "Rapier", "Katana", "Hook"), ("Thrown knife", "piercing")
    ),
    **dict.fromkeys(("Axe", "Greataxe", "Cleaver"), ("Thrown axe", "slashing")),
    **dict.fromkeys(("Club", "Staff", "Belaying pin"), ("Sling", "bludgeoning")),
}

COMMON_ATTACKS = frozenset(
    {
        "Strike",
        *attack_names.BODIES,
        *attack_names.WEAPONS,
        *(name for row in (*attack_names.TRADES, *attack_names.PEOPLES) for name in row),
        *SPITS.values(),
        *BOLTS.values(),
        *(name for name, _ in (JAVELIN, *MISSILES.values(), *THROWN.values())),
    }
)
