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
TERMS_AT_THE_END = ("Terms", "The limits and a glossary are at the end.")
