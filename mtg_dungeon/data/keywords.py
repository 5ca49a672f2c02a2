"""Keywords, in our own words. `{It}` is whoever has the keyword."""

KEYWORDS = {
    "deathtouch": "Its hits poison: the victim takes 1d4 damage each turn until healed.",
    "defender": "It makes no attacks. Whoever attacks it takes {die} damage.",
    "double strike": "It makes two attacks a turn.",
    "first strike": "It acts before everyone else, every round.",
    "haste": "It acts before everyone else, every round.",
    "flash": "It lies in ambush, unseen until it matters.",
    "flying": "It flies, and attacks at range.",
    "hexproof": "Spells attack it at disadvantage.",
    "indestructible": "Weapons attack it at disadvantage.",
    "intimidate": "A foe who first faces it is frightened (DC {dc} Mind negates).",
    "lifelink": "Its attacks heal it by the damage that they deal.",
    "menace": "It attacks two different foes each turn.",
    "prowess": "It gains +1 to hit and AC for a round each time an ally uses a spell.",
    "reach": "It has a reach of 10 ft.",
    "trample": "When its hit drops a foe, the damage left over hits the next foe.",
    "vigilance": "It is always on guard, which is counted into its AC.",
}

# What protection from each colour halves.
ELEMENTS = {
    "white": "lightning and air",
    "blue": "cold and water",
    "black": "poison and necrotic",
    "red": "fire and heat",
    "green": "acid and stone",
}
