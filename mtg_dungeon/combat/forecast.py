"""How a finished level goes for any party: each room, and the whole day."""

from collections.abc import Sequence
from dataclasses import asdict

from mtg_dungeon.combat.day import Itinerary, plan_day, run_day
from mtg_dungeon.combat.encounter import Encounter
from mtg_dungeon.combat.odds import grade_of, party_for, run_fights, sum_up
from mtg_dungeon.combat.rooms import EncounterBuilder, is_lair
from mtg_dungeon.combat.route import find_route, set_alarms
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Dungeon, Room
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.rating import Day, Forecast, RoomForecast


def forecast_level(
    dungeon: Dungeon, level: int, count: int, fights: int, lair_actions: Sequence[Entry] = ()
) -> Forecast:
    """Run each of a level's fights, and its day, `fights` times for `count` characters of a level.

    The dice are not those that the level was tuned and rated with. The party that it was built for
    rests where its book says.
    """
    route = find_route(dungeon)
    if dungeon.day is None:  # a save from before there were alarms
        dungeon = set_alarms(dungeon, route)
    party, builder = (
        party_for(dungeon.options.system, level, count),
        EncounterBuilder.for_level(dungeon, lair_actions),
    )
    rooms = []
    for room in dungeon.rooms:
        if danger := build_danger(room, dungeon, builder):
            random = Stream(dungeon.seed, "forecast", room.number).random
            odds = sum_up(run_fights(party, danger, random, fights), party)
            if room.mood or odds.hp_lost:
                rooms.append(
                    RoomForecast(
                        **asdict(odds),
                        number=room.number,
                        name=room.name,
                        grade=grade_of(odds),
                        is_trap=not room.mood,
                        is_boss=is_lair(room),
                    )
                )
    itinerary = plan_day(dungeon, route, builder, {r.number: r.hp_lost for r in rooms})
    if dungeon.day and (level, count) == (dungeon.options.level, dungeon.options.party):
        full = dungeon.day.full_rests_after
        itinerary = itinerary._replace(
            rests={n: "full" if n in full else "rest" for n in dungeon.day.rests_after}
        )
    random, trails = Stream(dungeon.seed, "forecast").random, [list[int]() for _ in range(fights)]
    cleared = sum([run_day(party, itinerary, random, trail) for trail in trails]) / fights
    left = []
    for place, number in enumerate(route):
        points = [trail[place] for trail in trails if len(trail) > place]
        share = sum(points) / max(len(points), 1) / party.hit_points
        left.append((number, round(share, 3)))
    day = describe_day(cleared, route, itinerary)
    return Forecast(
        dungeon.title, dungeon.options.system, level, count, fights, tuple(rooms), day, tuple(left)
    )


def build_danger(room: Room, dungeon: Dungeon, builder: EncounterBuilder) -> Encounter | None:
    """Return a room's fight with those who come to its alarm, or else its traps, or else None."""
    if not room.mood:
        return builder.build_traps(room)
    return builder.build_fight(room, dungeon.rooms[room.alarm.room - 1] if room.alarm else None)


def describe_day(cleared: float, route: Sequence[int], itinerary: Itinerary) -> Day:
    """Return a day as it is stored and shown: its chance, its route and its rests."""
    full = tuple(number for number, kind in itinerary.rests.items() if kind == "full")
    return Day(round(cleared, 3), tuple(route), tuple(itinerary.rests), full)
