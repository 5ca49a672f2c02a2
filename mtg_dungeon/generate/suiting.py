"""Finding the party that a dungeon suits as it is dealt: the lowest level that mostly clears it."""

from collections.abc import Callable

from mtg_dungeon.combat.day import plan_day
from mtg_dungeon.combat.odds import party_for
from mtg_dungeon.combat.rooms import EncounterBuilder
from mtg_dungeon.generate.balance.rating import list_losses, rate_day
from mtg_dungeon.generate.level import DealtLevel, LevelSpec, deal_level
from mtg_dungeon.model.options import MOST_LEVELS, Request, System

SUITED = 0.6  # the least chance of clearing the day
# The level that most Commander decks suit, and so the one that is tried first.
USUAL_LEVELS: dict[System, int] = {"d20": 1, "5e": 1, "ose": 7, "dcc": 3, "shadowdark": 4}


def deal_suited_level(
    spec_at: Callable[[int], LevelSpec], request: Request, seed: str, least: int = 1
) -> DealtLevel:
    """Deal a level for the party that it suits, whose level is `least` or more.

    `spec_at` gives what to deal from at a party level, on which X and the treasure depend.
    """
    first = max(USUAL_LEVELS[request.system], least)
    dealt = deal_level(spec_at(first), request, seed)
    level = _find_suited_level(dealt, least)
    return dealt if level == first else deal_level(spec_at(level), request, seed)


def _find_suited_level(dealt: DealtLevel, least: int) -> int:
    """Return the lowest party level, from `least`, that mostly clears a rated level's day."""
    dungeon, options = dealt.dungeon, dealt.dungeon.options
    assert dungeon.day
    route, losses = dungeon.day.route, list_losses(dungeon)
    builder = EncounterBuilder.for_level(dungeon, dealt.lair_actions)
    own = party_for(options.system, options.level, options.party).hit_points

    def is_suited(level: int) -> bool:
        party = party_for(options.system, level, options.party)
        scaled = {number: loss * own / party.hit_points for number, loss in losses.items()}
        itinerary = plan_day(dungeon, route, builder, scaled)
        return rate_day(party, itinerary, route, dungeon.seed).cleared >= SUITED

    level = options.level
    if dungeon.day.cleared < SUITED:
        return next(filter(is_suited, range(level + 1, MOST_LEVELS)), MOST_LEVELS)
    while level > least and is_suited(level - 1):
        level -= 1
    return level
