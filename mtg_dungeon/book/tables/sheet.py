"""What a one-page sheet leaves out, in the order in which it does so, and its words for each."""

from typing import Literal

StoryCut = Literal["setting", "wanderers", "clock", "hook", "briefing", "endings"]
KeyCut = Literal["tactics", "read aloud", "sights", "scenery", "wants", "side business"]
BlockCut = Literal["look", "wanderers", "called", "details"]

NEVER_IN_THE_STORY = ("rumours", "general rules", "the aftermath")
NEVER_OF_A_CAMPAIGN = ("factions", "anyone at large")
NEVER_IN_THE_KEY = ("odds", "ways to make a fight harder", "plain doors, which the map shows")
NEVER_IN_BLOCKS = ("the monsters that make a fight harder",)

STORY_CUTS: dict[StoryCut, str] = {
    "setting": "the setting",
    "wanderers": "wandering monsters",
    "clock": "the clock",
    "hook": "the hook",
    "briefing": "the scheme's details",
    "endings": "the endings",
}
KEY_CUTS: dict[KeyCut, str] = {
    "tactics": "tactics and alarms",
    "read aloud": "the words to read aloud",
    "sights": "how things look",
    "scenery": "scenery and places to rest",
    "wants": "what monsters want",
    "side business": "puzzles, bargains and people",
}
# The cut that takes each kind of feature. Sabotage, clues, traps, keys and treasure always stay.
FEATURE_CUTS: dict[str, KeyCut] = {
    "scene": "scenery",
    "haven": "scenery",
    "puzzle": "side business",
    "bargain": "side business",
    "person": "side business",
}
BLOCK_CUTS: dict[BlockCut, str] = {
    "look": "how things look",
    "wanderers": "wandering monsters",
    "called": "the bestiary's other monsters",
    "details": "senses, modifiers and saves",
}
