"""A room's cards, traps, treasure and keys as its features."""

from collections.abc import Iterator

from mtg_dungeon.generate.story.pieces import describe_prize
from mtg_dungeon.generate.story.script import Script
from mtg_dungeon.generate.story.sighted import Sighted
from mtg_dungeon.model.dungeon import Feature, Room


def describe_things(room: Room, script: Script) -> Iterator[Sighted]:
    """Yield a feature for each thing in a room that the deal and the plan's prizes put there."""
    for prize in script.plan.prizes:
        if (prize.room, prize.holder) == (room.number, "room"):
            text, rooms = script.write("Here is {prize}.", prize=describe_prize(prize, script))
            if text:
                yield Sighted(Feature("Treasure", text, "treasure", rooms=rooms))
