"""Bringing a campaign up to date after one of its rooms has been dealt again."""

from dataclasses import replace

from mtg_dungeon.generate.campaign.blocks import match_roamers
from mtg_dungeon.generate.campaign.factions import (
    can_hold,
    house_faction,
    mark_holdings,
    seat_factions,
)
from mtg_dungeon.generate.campaign.figures import give_chief_terms, seat_chief
from mtg_dungeon.generate.campaign.tables.lore import IF_SIDED
from mtg_dungeon.generate.plan.meetings import choose_meetings
from mtg_dungeon.generate.story.sabotage import describe_sabotage
from mtg_dungeon.generate.story.writing import update_story
from mtg_dungeon.model.campaign import Campaign
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Dungeon
from mtg_dungeon.model.plan import Spot


def mend_campaign(campaign: Campaign, spot: Spot) -> Campaign:
    """Return a campaign in which all that is said of one new room is true again.

    Only three things rest on a room's monsters: what sabotage does to the last fight, a
    mini-boss's terms, and who is with a faction.
    """
    if not campaign.has_one_scheme:
        return campaign
    last = campaign.levels[-1]
    levels = {depth: update_levers(level, last) for depth, level in enumerate(campaign.levels, 1)}
    level = levels[spot.depth]
    for chief in campaign.cast:
        if level.plan and (chief.part, chief.depth, chief.room) == (
            "mini-boss",
            spot.depth,
            spot.room,
        ):
            plan = seat_chief(level.plan, spot.room, Stream(level.seed, "pose"))
            levels[spot.depth] = give_chief_terms(update_story(level, plan), chief)
    levels[spot.depth] = match_roamers(levels[spot.depth])
    return _mend_feud(replace(campaign, levels=tuple(levels.values())), spot)


def _mend_feud(campaign: Campaign, spot: Spot) -> Campaign:
    """Return a campaign whose factions hold a new room only if its monsters suit them.

    A faction that is left with no room ends the feud.
    """
    if not any(spot in faction.rooms for faction in campaign.factions):
        return campaign
    levels = dict(enumerate(campaign.levels, 1))
    plans = {depth: level.plan for depth, level in levels.items() if level.plan}
    is_held = can_hold(levels[spot.depth].rooms[spot.room - 1])
    holdings = [[s for s in f.rooms if is_held or s != spot] for f in campaign.factions]
    ties = [tie for tie in campaign.ties if tie.kind != "faction"]
    if all(holdings):
        pairs = zip(campaign.factions, holdings, strict=True)
        factions = tuple(house_faction(faction, rooms, levels) for faction, rooms in pairs)
        plans = seat_factions(factions, levels, plans)
    else:
        factions, ties = (), [tie for tie in ties if tie.kind != "ally"]
        sided = IF_SIDED.format(top=levels[1].title)
        campaign = replace(campaign, aftermath=tuple(a for a in campaign.aftermath if a != sided))
        freed = {s for rooms in holdings for s in rooms}
        for depth, plan in plans.items():
            kept = {m.room: m for m in plan.meetings if Spot(depth, m.room) not in freed}
            meetings = choose_meetings(levels[depth], plan, kept, Stream(campaign.seed, "feud"))
            prizes = tuple(prize for prize in plan.prizes if prize.wanted_by != "factions")
            plans[depth] = replace(plan, meetings=tuple(meetings), prizes=prizes)
    for depth, plan in plans.items():
        if plan != levels[depth].plan:
            levels[depth] = update_story(levels[depth], plan)
    ties += mark_holdings(factions, levels)
    return replace(campaign, levels=tuple(levels.values()), factions=factions, ties=tuple(ties))


def update_levers(level: Dungeon, last: Dungeon) -> Dungeon:
    """Return a level whose sabotage tells of the last fight as that now is."""
    if not (level.plan and (villain := level.plan.villain)):
        return level
    levers = tuple(replace(x, effect=describe_sabotage(x.role, last)) for x in villain.levers)
    if levers == villain.levers:
        return level
    return update_story(level, replace(level.plan, villain=replace(villain, levers=levers)))
