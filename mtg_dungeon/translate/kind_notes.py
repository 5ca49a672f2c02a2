"""How each kind of card is introduced, and the rule that comes with it."""

# By the first type or subtype that matches: its kind, its description, and its standing rule.
KINDS: tuple[tuple[str, str, str, str | None], ...] = (
    ("Equipment", "gear", "gear", None),
    ("Aura", "aura", "charm", None),
    ("Instant", "spell", "spell", None),
    ("Sorcery", "spell", "spell", None),
    ("Saga", "feature", "unfolding tale", "It unfolds round by round once a fight begins."),
    ("Class", "feature", "training", "Its holder starts at rank 1 and keeps each rank gained."),
    ("Case", "feature", "mystery", "It gives more once its holder has solved it."),
    (
        "Battle",
        "feature",
        "contested ground",
        "It can be attacked (AC {ac}). The side that lands the last of {defense} hits wins it,"
        " and gains its second form.",
    ),
    (
        "Room",
        "feature",
        "locked alcove",
        "It works for whoever unlocks it: an action and a DC {dc} check. Monsters need no check.",
    ),
    ("Enchantment", "glyph", "glyph", None),
    ("Artifact", "treasure", "treasure", None),
)
CURIOSITY = ("curiosity", "curiosity", None)

CREWED = "It acts only while crewed."
PLANESWALKER = "It starts with {loyalty} resolve, and uses one resolve ability a round."
SENTIENT = "It is part of the living dungeon, and does not leave its room."

# What a second face is to the first, by the card's layout.
FORMS = {
    "transform": "second form",
    "flip": "second form",
    "meld": "melded form",
    "adventure": "its spell",
    "omen": "its spell",
    "prepare": "its spell",
}
OTHER_FORM = "or instead"

CURSE = "It is cast at a foe, its victim, for the rest of the fight (DC {dc} Mind negates)."

# By kind: the sort of thing that a card is, and what its text calls it and its user.
VOICES = {
    "monster": ("creature", "this monster", "this monster"),
    "spell": ("spell", "this spell", "the caster"),
    "gear": ("item", "this item", "the bearer"),
    "aura": ("magic", "this charm", "the bearer"),
    "treasure": ("item", "this item", "the holder"),
    "feature": ("magic", "this feature", "the holder"),
    "glyph": ("magic", "this glyph", "the holder"),
    "curiosity": ("item", "this curiosity", "the holder"),
}
# By the sort of thing that is given an ability.
GRANTED_VOICES = {
    "creature": ("creature", "this creature", "this creature"),
    "item": VOICES["treasure"],
    "magic": ("magic", "this magical effect", "the holder"),
    "spell": VOICES["spell"],
}

LOOT_LIMITS = (
    ("monsters", "As loot, it summons once a day."),
    ("mana", "As loot, it works three times a day, to heal or to recharge a spell."),
)

LAND_WORDS = frozenset({"land", "Plains", "Island", "Swamp", "Mountain", "Forest"})
