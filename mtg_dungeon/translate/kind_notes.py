"""The fixed words for each kind of card: how it is introduced, and the rule that comes with it."""

from typing import NamedTuple

from mtg_dungeon.model.entry import Kind


class KindNote(NamedTuple):
    """How a card that is not a monster is introduced: its kind, description and standing rule."""

    kind: Kind
    description: str
    note: str | None = None


class OwnerWords(NamedTuple):
    """What an ability's text calls the object that has it, and whoever uses that object."""

    object_kind: str  # "creature", "spell", "item" or "magic"
    itself: str
    you: str


# By type or subtype. The first that a card has is the one that counts.
KINDS = {
    "Equipment": KindNote("gear", "gear"),
    "Aura": KindNote("aura", "charm"),
    "Instant": KindNote("spell", "spell"),
    "Sorcery": KindNote("spell", "spell"),
    "Saga": KindNote("feature", "unfolding tale", "It unfolds round by round once a fight begins."),
    "Class": KindNote(
        "feature", "training", "Its holder starts at rank 1 and keeps each rank gained."
    ),
    "Case": KindNote("feature", "mystery", "It gives more once its holder has solved it."),
    "Battle": KindNote(
        "feature",
        "contested ground",
        "It can be attacked (AC {ac}). The side that lands the last of {defense} hits wins it,"
        " and gains its second form.",
    ),
    "Room": KindNote(
        "feature",
        "locked alcove",
        "It works for whoever unlocks it: an action and a DC {dc} check. Monsters need no check.",
    ),
    "Enchantment": KindNote("glyph", "glyph"),
    "Artifact": KindNote("treasure", "treasure"),
}
CURIOSITY = KindNote("curiosity", "curiosity")  # for a card with none of those types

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

# For a card's own abilities, by the kind of its entry.
OWNER_WORDS = {
    "monster": OwnerWords("creature", "this monster", "this monster"),
    "spell": OwnerWords("spell", "this spell", "the caster"),
    "gear": OwnerWords("item", "this item", "the bearer"),
    "aura": OwnerWords("magic", "this charm", "the bearer"),
    "treasure": OwnerWords("item", "this item", "the holder"),
    "feature": OwnerWords("magic", "this feature", "the holder"),
    "glyph": OwnerWords("magic", "this glyph", "the holder"),
    "curiosity": OwnerWords("item", "this curiosity", "the holder"),
}
# For a granted ability, by the kind of object that is given it.
GRANTEE_WORDS = {
    "creature": OwnerWords("creature", "this creature", "this creature"),
    "item": OWNER_WORDS["treasure"],
    "magic": OwnerWords("magic", "this magical effect", "the holder"),
    "spell": OWNER_WORDS["spell"],
}

# By a tag of its abilities: how often an item works once the party has it.
LOOT_LIMITS = (
    ("monsters", "As loot, it summons once a day."),
    ("mana", "As loot, it works three times a day, to heal or to recharge a spell."),
)

LAND_WORDS = frozenset({"land", "Plains", "Island", "Swamp", "Mountain", "Forest"})
