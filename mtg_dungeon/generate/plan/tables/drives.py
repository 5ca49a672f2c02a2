"""What in a card speaks for each drive, and how much of each an ordinary deck has."""

from mtg_dungeon.generate.plan.tables.rows import Drive

# By a card's type or keyword.
DRIVES_OF_TRAITS: dict[str, Drive] = {
    "Artifact": "build", "Instant": "study", "Sorcery": "study", "Equipment": "arm",
    "Enchantment": "enchant", "Shapeshifter": "mimic", "flying": "fly", "lifelink": "feed",
    "morph": "mimic", "disguise": "mimic", "ninjutsu": "mimic", "madness": "forget",
}
DRIVES_OF_PRICES: dict[str, Drive] = {"ally": "sacrifice", "corpse": "raise", "card": "forget"}
DRIVES_OF_EVENTS: dict[str, Drive] = {
    "attacks": "war", "dies": "sacrifice", "rises": "raise", "heals": "feed", "draws": "study",
    "discards": "forget", "grows": "grow", "land": "land",
}
DRIVES_OF_STATES: dict[str, Drive] = {
    "charmed": "steal", "robbed": "steal", "forgetful": "steal", "goaded": "stir",
    "dazed": "forget", "disarmed": "forget", "hidden": "mimic",
}
# The mean and the standard deviation of each drive's share of a deck, in a hundred, over 192
# preconstructed Commander decks.
USUAL_SHARES: dict[Drive, tuple[float, float]] = {
    "raise": (7.8, 6.6), "swarm": (12.0, 7.9), "steal": (3.1, 4.1), "grow": (11.2, 12.3),
    "build": (21.4, 14.0), "sacrifice": (10.6, 8.3), "burn": (9.1, 6.9), "feed": (9.1, 9.6),
    "study": (28.5, 10.6), "war": (7.7, 5.1), "arm": (3.1, 4.6), "enchant": (10.5, 9.2),
    "land": (7.8, 8.4), "mimic": (4.8, 5.7), "forget": (6.5, 7.2), "stir": (2.0, 3.7),
    "fly": (10.8, 8.6), "giant": (4.6, 3.9),
}
