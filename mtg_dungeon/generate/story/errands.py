"""What the wandering monsters are found doing."""

from dataclasses import replace
from itertools import cycle

from mtg_dungeon.generate.plan.tables.sites import SITES
from mtg_dungeon.generate.story.script import Script
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Wanderer


def write_errands(script: Script) -> tuple[Wanderer, ...]:
    """Return the wandering table with an errand of the site's in each row, if any is allowed."""
    dungeon = script.dungeon
    rows = Stream(dungeon.seed, "errands").shuffled(SITES[script.plan.place.site].errands)
    errands = [words.text for words in map(script.fill, rows) if words.text]
    pairs = zip(dungeon.wanderers, cycle(errands))
    return tuple(replace(one, doing=errand) for one, errand in pairs) or dungeon.wanderers
