"""How to run a dungeon: rules as a name and its sentences, and a few paragraphs of advice."""

from mtg_dungeon.model.options import System

# For each layout that `BY_LAYOUT` does not name.
ON_A_MAP = (
    ("The map", "A square is 5 ft. The party comes in at room 1."),
    (
        "Surprise",
        "On opening a door, the party is surprised on 1-2 on a d6. Listening first works 2 times in"
        " 6: add 1 to that roll if it works, and take 1 if it does not.",
    ),
)
BY_LAYOUT = {
    "none": (("Rooms", "The party enters at room 1, and each room leads on to the next."),),
    "gauntlet": (
        ("Stages", "At each stage the party opens one door. The boss waits after the last."),
        (
            "Challenges",
            "Roll a d20 against the DC. A natural 20 is a critical success, or with a negative"
            " modifier, a plain one.",
        ),
        ("Boons", "A boon lasts for this floor, and cannot leave the dungeon."),
    ),
}
# Where a game's checks are not a d20 against a DC.
CHALLENGES_BY_SYSTEM: dict[System, str] = {"ose": "Roll the check. A 1 is a critical success."}
# What an adapted book says of its monsters, in place of a game's note on the literal reading.
ADAPTED_MONSTERS: dict[System, str] = {
    "d20": "They move 30 ft. Attacks read: bonus to hit, then damage. Roll for a used move's"
    " recharge at the start of each round.",
    "5e": "Each box holds all that its monster can do. A CR counts spells and minions.",
    "ose": "Ascending AC and the attack bonus are in square brackets. A bonus to AC always"
    " improves it. A save avoids the effect, unless it is for half.",
    "dcc": "Each action die is one attack. Spells need no spell check.",
    "shadowdark": "Spells need no spellcasting check. Close is 5 ft, and near is up to 30 ft.",
}
ONE_EXTRA = "Of its powers that come as well as attacking, it uses one a turn."
COUNTED_IN = "A monster's numbers already count the loot that it carries. Add any other bonus."
TUNED = ("Balance", "The fights are tuned to this party, and each change is marked.")
LIGHT = (
    "Light fights",
    "Most fights here are trivial for this party, as the method's monsters are light. For real"
    " danger, build it again with --balance.",
)
ALARMS = (
    "Noise",
    "Those who hear a fight stay put and cannot be surprised, unless its Alarm line calls them.",
)
TERMS_AT_THE_END = ("Terms", "The limits and a glossary are at the end.")
BETWEEN_LEVELS = (
    "Between levels",
    "Each level is about an evening's play. Let the party rest after it, and raise the characters"
    " to the next one's party level. A level's deadline runs from when its hook is read.",
)
THE_CAST = (
    "The cast",
    "A villain or a mini-boss never checks morale, but each has a secret that can turn the fight."
    " A mini-boss's is known to any prisoner who can talk, and a clue gives away the villain's."
    " Where a rule says “the boss”, it means whoever holds the level's last room. An NPC is out of"
    " sight at first, and lets a secret slip to a party that helps with the want.",
)
NEXT_HOOK = "Read this when the party next rests in town. If it presses on, a runner brings word."
ROAMING = (
    "Bring one in when a wandering monster is due, or whenever the game is slow. See the cast for"
    " the story, and the bestiary for the block."
)
# The blank is for the villain's name.
LAIR = (
    "At the end of each round below, the room itself acts, for free, until {} falls. That villain"
    " counts as the caster or holder, and picks the targets."
)
ADAPTED_LAIR = (
    "At the end of each round below, the room itself acts, for free, until {} falls. That villain"
    " picks the targets."
)
# For a book that was saved before ratings counted lair actions.
LAIR_UNRATED = " The danger above does not count these: leave them out for a weakened party."
