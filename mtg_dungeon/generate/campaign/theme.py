"""What a campaign's cast and clues need to know of one level's story."""

from typing import NamedTuple

from mtg_dungeon.generate.story.script import Script
from mtg_dungeon.model.dungeon import Dungeon
from mtg_dungeon.model.entry import Entry


class Theme(NamedTuple):
    """A written level's town, its bosses, and the words for their scheme."""

    town: str
    bosses: tuple[Entry, ...]
    boss: str
    work: str
    doing: str
    sight: str


def theme_of(level: Dungeon) -> Theme:
    """Return the theme of a level that has a plan."""
    assert level.plan
    script, plot = Script(level, level.plan), level.plan.plot
    boss, work = script.slots["boss"] if script.bosses else "", script.slots["work"]
    doing, sight = plot.doing if plot else "", level.rooms[-1].sign
    return Theme(
        level.plan.place.town, tuple(script.bosses), boss, work, script.fill(doing).text, sight
    )
