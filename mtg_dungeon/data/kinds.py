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
