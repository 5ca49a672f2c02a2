"""Dungeons whose maps are still the procedures' rectangles, and those maps in any site's style."""

from dataclasses import replace
from functools import cache
from unittest.mock import patch

from mtg_dungeon import build_dungeon
from mtg_dungeon.generate.map.furniture import furnish_chambers
from mtg_dungeon.generate.map.shaping import shape_map

COLUMNS = ("pillar", "fallen pillar", "stalagmite", "tree")


@cache
def build_unshaped(seed, rooms=9, layout="cards"):
    """Return a dungeon of the starter deck with a plain map."""
    with patch("mtg_dungeon.generate.story.writing.shape_map", lambda dungeon, _: dungeon):
        return build_dungeon("starter", seed=seed, rooms=rooms, layout=layout, level=3)


def shape_as(dungeon, site):
    """Return an unshaped dungeon, with its words as they were, on a map of a site."""
    plan = replace(dungeon.plan, place=replace(dungeon.plan.place, site=site))
    shaped = shape_map(replace(dungeon, plan=plan), site)
    return furnish_chambers(shaped, range(1, len(dungeon.rooms) + 1))
