"""Bringing a campaign up to date after one of its rooms has been dealt again."""

from dataclasses import replace

from mtg_dungeon.generate.campaign.factions import list_members, mark_holdings
from mtg_dungeon.generate.campaign.figures import give_chief_terms, seat_chief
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
    levels = {depth: _update_levers(level, last) for depth, level in enumerate(campaign.levels, 1)}
    level = levels[spot.depth]
    for chief in campaign.cast:
        if level.plan and (chief.part, chief.depth, chief.room) == (
            "mini-boss",
            spot.depth,
            spot.room,
        ):
            plan = seat_chief(level.plan, spot.room, Stream(level.seed, "pose"))
            levels[spot.depth] = give_chief_terms(update_story(level, plan), chief)
    factions = tuple(replace(f, members=list_members(f.rooms, levels)) for f in campaign.factions)
    fresh = {tie.spot: tie for tie in mark_holdings(factions, levels) if tie.spot == spot}
    ties = (fresh.get(tie.spot, tie) if tie.kind == "faction" else tie for tie in campaign.ties)
    return replace(campaign, levels=tuple(levels.values()), factions=factions, ties=tuple(ties))


def _update_levers(level: Dungeon, last: Dungeon) -> Dungeon:
    """Return a level whose sabotage tells of the last fight as that now is."""
    if not (level.plan and (villain := level.plan.villain)):
        return level
    levers = tuple(replace(x, effect=describe_sabotage(x.role, last)) for x in villain.levers)
    if levers == villain.levers:
        return level
    return update_story(level, replace(level.plan, villain=replace(villain, levers=levers)))
