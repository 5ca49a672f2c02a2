"""The ratings that a book prints: each room's, and the day's."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from mtg_dungeon.combat.day import Itinerary, plan_day, run_day
from mtg_dungeon.combat.encounter import Encounter
from mtg_dungeon.combat.forecast import build_danger, describe_day
from mtg_dungeon.combat.odds import GRADE_LOSSES, Party, grade_of, party_for, run_fights, sum_up
from mtg_dungeon.combat.rooms import EncounterBuilder, fighter_of, is_lair
from mtg_dungeon.games.fifth import challenge_of
from mtg_dungeon.model.copying import replace
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Dungeon, Room
from mtg_dungeon.model.effects import Manual, walk_effects
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.rating import Day, Odds, Rating

# A build has time for few fights, so it gives more only to those that the first show to matter.
FIRST_FIGHTS, FURTHER_FIGHTS = 10, 10
DAYS = 18
MOST_STOPS = 400  # in all the days together, so that a very long route is run fewer times
LEAST_DAYS = 4


def rate_dungeon(
    dungeon: Dungeon,
    numbers: Collection[int],
    route: Sequence[int],
    lair_actions: Sequence[Entry],
    known: Mapping[int, Odds],
) -> Dungeon:
    """Return the dungeon with these rooms rated, and its day too unless tuning has just run it.

    `known` has by room the odds that tuning has found already.
    """
    options, builder = dungeon.options, EncounterBuilder.for_level(dungeon, lair_actions)
    party = party_for(options.system, options.level, options.party)
    rooms = tuple(
        replace(room, rating=_rate_room(room, dungeon, builder, party, known.get(room.number)))
        if room.number in numbers
        else room
        for room in dungeon.rooms
    )
    dungeon = replace(dungeon, rooms=rooms)
    if options.balance:
        return dungeon
    itinerary = plan_day(dungeon, route, builder, list_losses(dungeon))
    return replace(dungeon, day=rate_day(party, itinerary, route, dungeon.seed))


def rate_day(party: Party, itinerary: Itinerary, route: Sequence[int], seed: str) -> Day:
    """Run a day some times over, and return how it goes."""
    random, days = Stream(seed, "day").random, count_days(itinerary)
    cleared = sum([run_day(party, itinerary, random) for _ in range(days)])
    return describe_day(cleared / days, route, itinerary)


def count_days(itinerary: Itinerary) -> int:
    """Return how many times a build can afford to run a day."""
    return max(min(DAYS, MOST_STOPS // len(itinerary.stages)), LEAST_DAYS)


def list_losses(dungeon: Dungeon) -> dict[int, float]:
    """Return by room the share of the party's hit points that it is rated to cost."""
    return {r.number: r.rating.odds.hp_lost for r in dungeon.rooms if r.rating and r.rating.odds}


def estimate_odds(party: Party, encounter: Encounter, seed: str, room: int) -> Odds:
    """Return a room's odds from a few fights, or from some more if those show any danger."""
    random = Stream(seed, "rating", room).random
    results = run_fights(party, encounter, random, FIRST_FIGHTS)
    odds = sum_up(results, party)
    if odds.hp_lost < GRADE_LOSSES[0] / 2 and not odds.death:
        return odds
    more = FURTHER_FIGHTS * (2 if encounter.is_climax else 1)
    return sum_up(results + run_fights(party, encounter, random, more), party)


def _rate_room(
    room: Room, dungeon: Dungeon, builder: EncounterBuilder, party: Party, odds: Odds | None
) -> Rating | None:
    """Return the rating of a room's fight, or else of its traps, or None if nothing there harms."""
    if odds is None:
        danger = build_danger(room, dungeon, builder)
        if danger is None:
            return None
        odds = estimate_odds(party, danger, dungeon.seed, room.number)
    if not room.mood:
        return Rating(grade_of(odds), odds=odds) if odds.hp_lost else None
    basis = ""
    if dungeon.options.system == "5e":
        fighters = (fighter_of(monster, room, builder.entries) for monster in room.monsters)
        basis = f"{sum(challenge_of(fighter).xp for fighter in fighters):,} XP"
    warning = next(_list_warnings(room, builder, dungeon), None)
    return Rating(grade_of(odds), basis, warning, odds)


def _list_warnings(room: Room, builder: EncounterBuilder, dungeon: Dungeon) -> Iterator[str]:
    """Yield a sentence for each thing that a fight's odds leave out, the gravest first."""
    if not is_lair(room) and all("defender" in block.keywords for block in room.blocks):
        yield "Nothing here makes attacks, so the party may do best to walk past."
    fighters = [fighter_of(monster, room, builder.entries) for monster in room.monsters]
    for card in (card for fighter in fighters for card in (fighter.block, *fighter.carried)):
        effects = (e for move in card.moves for e in walk_effects(move.rule.effects))
        causes = {effect.cause for effect in effects if isinstance(effect, Manual)}
        if "ruling" in causes or (dungeon.options.literal and causes):
            yield f"Some of what {card.title} can do is not counted."
