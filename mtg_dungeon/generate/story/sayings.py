"""A card's flavour text, where a monster could really say it."""

from itertools import pairwise

from mtg_dungeon.english import capital
from mtg_dungeon.generate.creatures import can_speak, list_visible_monsters, name_in_sentence
from mtg_dungeon.generate.story.script import Script
from mtg_dungeon.model.dungeon import Room, Saying
from mtg_dungeon.model.entry import Entry

MOST_WORDS = 12
# A line with one of these is about someone else, whom the table does not know.
_OUTSIDERS = frozenset({"he", "she", "him", "her", "his", "they", "them", "their"})


def choose_saying(room: Room, script: Script, said: set[str]) -> Saying | None:
    """Return a line for one of a room's monsters, or None. It is added to those already `said`."""
    for monster in list_visible_monsters(room) if room.mood == "hostile" else ():
        block = room.blocks[monster.block]
        words = find_own_words(block)
        if words and words not in said and not script.avoid.is_avoided(words):
            said.add(words)
            who = capital(name_in_sentence(block, script.cards))
            return Saying(block.name, f"{who} says:", f"“{words}”")
    return None


def find_own_words(monster: Entry) -> str:
    """Return a monster's flavour text if that is a short speech of its own, and otherwise "".

    It must name nobody and nowhere, since a game master may not know Magic's stories.
    """
    flavor = " ".join((monster.flavor or "").replace("“", '"').replace("”", '"').split())
    is_speech = flavor.startswith('"') and flavor.endswith('"') and flavor.count('"') == 2
    words = flavor.strip('"').replace("*", "").split()
    has_name = any(
        word[:1].isupper() and word[1:2].islower() and before[-1] not in ".?!"
        for before, word in pairwise(words)
    )
    stems = {word.lower().strip(".,?!").partition("'")[0] for word in words}
    fits = is_speech and len(words) <= MOST_WORDS and not has_name and not stems & _OUTSIDERS
    return " ".join(words) if fits and can_speak(monster) else ""
