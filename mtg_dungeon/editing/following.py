"""Making a level's alarms, ratings, day, plan and words follow a change to some rooms."""

from collections.abc import Collection
from dataclasses import replace

from mtg_dungeon.combat.day import plan_day
from mtg_dungeon.combat.odds import party_for
from mtg_dungeon.combat.rooms import EncounterBuilder
from mtg_dungeon.combat.route import find_route, set_alarms
from mtg_dungeon.editing.setting import Setting
from mtg_dungeon.generate.balance.rating import list_losses, rate_day, rate_dungeon
from mtg_dungeon.generate.map.level_map import add_exits
from mtg_dungeon.generate.plan.mending import mend_plan
from mtg_dungeon.generate.story.writing import rewrite_story
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Dungeon


def follow_change(
    before: Dungeon, level: Dungeon, numbers: Collection[int], setting: Setting
) -> Dungeon:
    """Return a level in which all agrees again with what these rooms now hold. None is tuned."""
    return retell(before, rate_again(before, level, numbers, setting), numbers)


def rate_again(
    before: Dungeon, level: Dungeon, numbers: Collection[int], setting: Setting
) -> Dungeon:
    """Return a level with new ratings for these rooms, for any that they help, and for its day."""
    if level.map and [r.mood for r in level.rooms] != [r.mood for r in before.rooms]:
        level = replace(level, rooms=add_exits(level.map, level.rooms))
    route = find_route(level)
    if before.day is None:  # a save of format 1 was rated with no alarms and no day, and stays so
        return replace(rate_dungeon(level, numbers, route, setting.lair_actions, {}), day=None)
    level = _set_alarms_again(before, level, route)
    stale = {
        room.number
        for room, old in zip(level.rooms, before.rooms, strict=True)
        if room.number in numbers
        or room.alarm != old.alarm
        or (room.alarm and room.alarm.room in numbers)
    }
    level, options = rate_dungeon(level, stale, route, setting.lair_actions, {}), level.options
    if not options.balance:  # its day has just been run
        return level
    builder = EncounterBuilder.for_level(level, setting.lair_actions)
    itinerary = plan_day(level, route, builder, list_losses(level))
    party = party_for(options.system, options.level, options.party)
    return replace(level, day=rate_day(party, itinerary, route, level.seed))


def retell(before: Dungeon, level: Dungeon, numbers: Collection[int]) -> Dungeon:
    """Return a rated level with its plan mended and its words written again, if it has a plan."""
    if before.plan is None:
        return level
    stream = Stream(level.seed, "edit", *numbers)
    return rewrite_story(before, level, mend_plan(before, level, before.plan, numbers, stream))


def _set_alarms_again(before: Dungeon, level: Dungeon, route: tuple[int, ...]) -> Dungeon:
    """Return a level with its alarms set, less those that tuning had done away with."""
    level = set_alarms(level, route)
    if not level.options.balance:
        return level
    due = set_alarms(before, find_route(before)).rooms
    silenced = {(r.number, r.alarm.room) for r in due if r.alarm}
    silenced -= {(r.number, r.alarm.room) for r in before.rooms if r.alarm}
    rooms = (
        replace(room, alarm=None)
        if room.alarm and (room.number, room.alarm.room) in silenced
        else room
        for room in level.rooms
    )
    return replace(level, rooms=tuple(rooms))
