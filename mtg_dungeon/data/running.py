"""How to run a dungeon, as headings and sentences."""

ON_A_MAP = (
    ("The map", "A square is 5 ft. The party comes in by the entrance, at room 1."),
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
TUNED = ("Balance", "The fights are tuned to this party, and each change is marked.")
LIGHT = (
    "Light fights",
    "Most fights here are trivial for this party, as the method's monsters are light. For real"
    " danger, build it again with --balance.",
)
TERMS_AT_THE_END = ("Terms", "The limits and a glossary are at the end.")
BETWEEN_LEVELS = (
    "Between levels",
    "Each level is about an evening's play. Let the party rest after it, and raise the characters"
    " to the next one's party level.",
)
NEXT_HOOK = "Read this when the party next rests in town. If it presses on, a runner brings word."
ROAMING = "See the cast. Bring one in as a wandering monster, or whenever the game is slow."
LAIR = (
    "At the end of each of the first rounds, the room itself uses one of these, for free. The"
    " caster is {}. The danger above does not count them: leave them out for a weakened party."
)
