"""The sentences that several games' modules have in common."""

# Its gap is for the figure that does measure a monster's strength in the game.
LEVEL_NOTE = "The level after a name is the one that abilities ask about. {} says how strong it is."
DANGER = (
    "Danger",
    "Each fight was played out by a rested party of plain characters, who never talk or run.",
)
TIME = ("Time", "In a fight, a turn is one creature's go. In exploring, it is ten minutes.")
ALIGNED = (
    "In an ability, this means the element after a monster's name: air, water, death, fire or"
    " earth. It is not law or chaos. Characters have none, unless you rule that one fits."
)
