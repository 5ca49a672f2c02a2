"""Tuning a whole level, so that the party clears it most days and the boss's fight costs most."""

from collections.abc import Collection, Mapping, Sequence

from mtg_dungeon.adapt.scene import BookContext
from mtg_dungeon.combat.combatant import Combatant
from mtg_dungeon.combat.day import Itinerary, plan_day, run_approach
from mtg_dungeon.combat.forecast import describe_day
from mtg_dungeon.combat.odds import party_for
from mtg_dungeon.combat.rooms import EncounterBuilder, is_lair
from mtg_dungeon.combat.route import call_for_help
from mtg_dungeon.generate.balance.climax import GENTLE, STEEP, fit_climax
from mtg_dungeon.generate.balance.crowds import list_recruits
from mtg_dungeon.generate.balance.hazards import soften_hazards
from mtg_dungeon.generate.balance.pace import BOSS_TIMES, choose_costs, find_hardest_cost
from mtg_dungeon.generate.balance.rating import count_days, estimate_odds, list_losses, rate_day
from mtg_dungeon.generate.balance.roamers import count_company, tune_roamers
from mtg_dungeon.generate.balance.sizes import SizeLimits
from mtg_dungeon.generate.balance.tuning import RoomTuner, TuningContext
from mtg_dungeon.generate.creatures import find_keeper
from mtg_dungeon.model.copying import replace
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Dungeon, Room
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.rating import Day, Odds, Shortfall

CLEARED = 0.81  # the chance of clearing the day that is fitted
LEAST_CLEARED, MOST_CLEARED = 0.65, 0.95  # beyond these, the book says that the aim was missed
LEAST_RISK = 0.12  # of losing to the boss, which keeps that the hardest fight
# Any room in which the party falls is lightened. With less chance of reaching the boss than the
# first of these, the day is then tried again, and with less than the second, all are lightened.
SAFE_APPROACH, HOPELESS_APPROACH = 0.88, 0.7
LENIENCY = 0.03  # off that risk in the old-school games, whose days go worse than fitted
# A mini-boss's share of a boss's risk and greatest size, which leaves the villain the climax.
MINI_RISK, MINI_SIZE = 0.5, 0.7
UNDER_THE_BOSS = 0.78  # the most of the boss's cost that another room may have
LIGHTENING, MOST_PASSES = 0.7, 4
HARDY = 12  # the hit points of a character whom one blow seldom fells


def tune_dungeon(
    dungeon: Dungeon,
    draws: Mapping[int, tuple[str, ...]],
    route: Sequence[int],
    book: BookContext,
    lair_actions: Sequence[Entry],
    earlier: Sequence[Dungeon] = (),
) -> tuple[Dungeon, Mapping[int, Odds]]:
    """Return the dungeon with some fights and its roamers tuned, and its day, and any odds found.

    `draws` has the number of each room to tune, with the draws that it was dealt.
    """
    tuner = _LevelTuner(dungeon, draws, route, book, lair_actions, earlier)
    return tuner.tune(), tuner.odds


class _LevelTuner:
    """Tunes one level: the boss roughly, then the other rooms, and then the boss finely."""

    def __init__(
        self,
        dungeon: Dungeon,
        draws: Mapping[int, tuple[str, ...]],
        route: Sequence[int],
        book: BookContext,
        lair_actions: Sequence[Entry],
        earlier: Sequence[Dungeon],
    ) -> None:
        options, untuned = dungeon.options, {entry.name: entry for entry in dungeon.entries}
        self._draws, self._route, self._lair_actions = draws, route, lair_actions
        self._limits = SizeLimits.for_party(options)
        self._has_mini_boss = dungeon.tier is not None and not dungeon.tier.is_last
        if self._has_mini_boss:
            self._limits = self._limits._replace(boss=MINI_SIZE * self._limits.boss)
        if earlier and any(map(find_keeper, dungeon.rooms)) and not dungeon.stages:
            self._limits = self._limits.rank_keeper(earlier)
        dungeon = soften_hazards(dungeon, draws, self._limits.character)
        self._called = [name for names in draws.values() for name in names]
        self._dungeon = tune_roamers(dungeon, self._called, self._called, self._limits)
        self._rooms = list(dungeon.rooms)
        self._party = party_for(options.system, options.level, options.party)
        builder = EncounterBuilder.for_level(self._dungeon, lair_actions)
        recruits = list_recruits(dungeon.reserve, untuned)
        self._context = TuningContext(untuned, recruits, builder, self._party, book, dungeon.seed)
        self._tuners: dict[int, RoomTuner] = {}
        self._losses = list_losses(dungeon)
        self.odds: dict[int, Odds] = {}
        self._random = Stream(dungeon.seed, "tuning").random

    def tune(self) -> Dungeon:
        """Return the tuned level."""
        lair = next((room for room in self._rooms if room.mood and is_lair(room)), None)
        if lair and lair.number in self._draws:
            self._fit(lair.number, BOSS_TIMES * find_hardest_cost(self._dungeon.options))
        if lair:
            self._limits = self._limits.keep_under(self._rooms[lair.number - 1])
        costs = choose_costs(self._dungeon)
        costs = {number: cost for number, cost in costs.items() if number in self._draws}
        self._tune_roamers(*count_company(self._dungeon))
        for number in sorted(costs, reverse=True):  # those who answer an alarm come first
            self._fit(number, costs[number])
        for _ in range(MOST_PASSES):
            itinerary = self._plan_day()
            arrivals, share, fatal = self._approach(itinerary)
            if share < HOPELESS_APPROACH:
                fatal.update(self._route or costs)
            for number in sorted(fatal.intersection(costs), reverse=True):
                costs[number] *= LIGHTENING
                self._fit(number, costs[number])
            if fatal.isdisjoint(costs):
                break
            if share >= SAFE_APPROACH:
                share = (1 + share) / 2  # for the rooms that have just been lightened
                break
        if lair and lair.number in self._draws and arrivals:
            day = describe_day(self._fit_boss(lair.number, arrivals, share), self._route, itinerary)
        else:
            day = rate_day(self._party, itinerary, self._route, self._dungeon.seed)
        is_outdone = lair is not None and not self._keep_under_boss(lair.number, costs)
        climax = None if self._has_mini_boss else lair
        return self._finish(replace(day, shortfall=_find_shortfall(day, climax, is_outdone)))

    def _keep_under_boss(self, lair: int, numbers: Collection[int]) -> bool:
        """Lighten those of some rooms that rival the boss's, and return whether all cost less."""
        most = UNDER_THE_BOSS * self._rate(lair)
        for number in sorted(numbers, reverse=True):
            for lightenings in range(1, MOST_PASSES):
                if self._rate(number) > most:
                    self._tuners[number].cost = self._rate(number)
                    self._fit(number, most * (1 - lightenings / (MOST_PASSES + 2)))
            if self._rate(number) > most and self._tuners[number].drop_moves():
                self._fit(number, LIGHTENING * most)
        return all(self._rate(number) <= self._rate(lair) for number in numbers)

    def _rate(self, number: int) -> float:
        """Rate a room's fight as it now is, unless that is known, and return what it costs."""
        if number not in self.odds:
            fight = self._context.builder.build_fight(
                self._rooms[number - 1], self._find_help(number)
            )
            self.odds[number] = estimate_odds(self._party, fight, self._dungeon.seed, number)
        self._losses[number] = self.odds[number].hp_lost
        return self._losses[number]

    def _fit(self, number: int, cost: float) -> None:
        """Fit one room's fight to a cost."""
        if number not in self._tuners:
            room = self._rooms[number - 1]
            is_great = is_lair(room) or find_keeper(room)
            limits = self._limits if is_great else self._limits.keep_under_keeper()
            self._tuners[number] = RoomTuner(room, self._draws[number], self._context, limits)
        tuner = self._tuners[number]
        tuner.fit(cost, self._find_help(number))
        self.odds.pop(number, None)
        self._rooms[number - 1], self._losses[number] = tuner.scale_room(is_final=False), tuner.cost

    def _find_help(self, number: int) -> Room | None:
        """Return the room that answers this one's alarm, if it is tuned, and name who comes."""
        room = self._rooms[number - 1]
        if room.alarm is None:
            return None
        neighbour = self._rooms[room.alarm.room - 1]
        alarm = call_for_help(neighbour, room, self._dungeon.map)
        self._rooms[number - 1] = replace(room, alarm=alarm)
        if number in self._tuners:
            self._tuners[number].set_alarm(alarm)
        is_waiting = neighbour.number in self._draws and neighbour.number not in self._tuners
        return None if is_waiting else neighbour

    def _tune_roamers(self, *names: str) -> None:
        """Give tuned blocks to these monsters that are in no room."""
        self._dungeon = tune_roamers(self._dungeon, names, self._called, self._limits)
        self._context.builder.entries.update((b.name, b) for b in self._dungeon.roamers)

    def _plan_day(self) -> Itinerary:
        """Return the day as the rooms now are."""
        for room in self._rooms:
            self._find_help(room.number)
        dungeon = replace(self._dungeon, rooms=tuple(self._rooms))
        itinerary = plan_day(dungeon, self._route, self._context.builder, self._losses)
        if itinerary.rests and self._party.rules.dying == "at once":
            # Or the boss would be fitted to the survivors, and be no harder than its guards.
            return itinerary._replace(rests={**itinerary.rests, [*itinerary.rests][-1]: "full"})
        return itinerary

    def _approach(self, itinerary: Itinerary) -> tuple[list[list[Combatant]], float, set[int]]:
        """Return the party at the boss's door on each day that gets there, and their share.

        Last come the rooms at which it fell on the other days.
        """
        days = count_days(itinerary) * (1 if self._limits.character >= HARDY else 2)
        arrivals, fatal = [], set[int]()
        for _ in range(days):
            passed: list[int] = []
            if party := run_approach(self._party, itinerary, self._random, passed):
                arrivals.append(party)
            else:
                fatal.update(stop.room for stop in itinerary.stages[len(passed)])
        return arrivals, len(arrivals) / days, fatal

    def _fit_boss(self, number: int, arrivals: list[list[Combatant]], share: float) -> float:
        """Fit the boss's fight to the party that reaches it, and return the day's chance."""
        tuner, power = self._tuners[number], STEEP if self._limits.character >= HARDY else GENTLE
        leniency = LENIENCY if self._party.rules.rest == "night" else 0
        risk = max(1 - CLEARED / share, LEAST_RISK) - leniency
        risk *= MINI_RISK if self._has_mini_boss else 1
        neighbour = self._find_help(number)
        lost = fit_climax(tuner, arrivals, neighbour, self._party, risk, power, self._random)
        self._rooms[number - 1] = tuner.scale_room(is_final=False)
        self.odds.pop(number, None)
        return share * (1 - lost)

    def _finish(self, day: Day) -> Dungeon:
        """Return the level with every tuned block worded, and the rest of its monsters tuned."""
        for number, tuner in self._tuners.items():
            self._rooms[number - 1] = tuner.scale_room(is_final=True)
        for room in self._rooms:
            self._find_help(room.number)
        held_back = (name for room in self._rooms for name in room.held_back)
        self._tune_roamers(*self._dungeon.reserve, *held_back)
        return replace(self._dungeon, rooms=tuple(self._rooms), day=day)


def _find_shortfall(day: Day, lair: Room | None, is_outdone: bool) -> Shortfall | None:
    """Return the aim that a tuned level misses, if any. With no boss, it need not be hard."""
    if day.cleared < LEAST_CLEARED:
        return "too hard"
    if lair and day.cleared > MOST_CLEARED:
        return "too easy"
    return "boss outdone" if is_outdone else None
