"""The whole day: the fights and traps of a route, with wandering monsters and rests between."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from mtg_dungeon.combat.combatant import Combatant
from mtg_dungeon.combat.dice import Random
from mtg_dungeon.combat.encounter import Encounter, FightResult
from mtg_dungeon.combat.fight import Fight
from mtg_dungeon.combat.odds import Party
from mtg_dungeon.combat.resting import patch_up, rest, rest_fully, rest_in_haven
from mtg_dungeon.combat.rooms import EncounterBuilder, build_hazard, is_lair
from mtg_dungeon.combat.route import list_listeners, list_open_exits
from mtg_dungeon.games.lookup import game_of
from mtg_dungeon.games.profile import FightRules
from mtg_dungeon.model.dungeon import Dungeon, Mood, Room

# The chance that a party ends up fighting monsters of each mood, or springing a trap.
FIGHT_CHANCES: Mapping[Mood, float] = {"hostile": 1, "wary": 1 / 2, "passive": 0}
TRAP_CHANCE = 1 / 2
HOSTILE_CHANCE = 4 / 6  # of monsters whose mood is rolled as they are met
WANDERER_CHANCE = HOSTILE_CHANCE / 6  # at each room and each rest, which take about two turns

LEAST_LOSS = (
    0.1  # of the party's hit points, that any fight counts as, for the spells that it takes
)
BOSS_SHARE = 0.35  # of a day's losses, that a party wants in hand for the last fight

RestKind = Literal["rest", "full"]


class Stop(NamedTuple):
    """One room of a route, with the dangers of it and of its halls."""

    room: int
    fight: Encounter | None = None
    chance: float = 0  # that its fight happens
    perils: tuple[tuple[float, Encounter], ...] = ()  # traps and hall bands, with their chances
    caller: int | None = None  # the room whose fight draws some of its monsters away
    remnant: Encounter | None = None  # its fight without those
    is_haven: bool = False  # a gauntlet's place to rest


class Itinerary(NamedTuple):
    """All that a day may hold. The party takes one stop of each stage. The last is the goal."""

    stages: tuple[tuple[Stop, ...], ...]
    wanderers: tuple[Encounter, ...] = ()
    rests: Mapping[int, RestKind] = {}  # by the room that each follows


def plan_day(
    dungeon: Dungeon, route: Sequence[int], builder: EncounterBuilder, losses: Mapping[int, float]
) -> Itinerary:
    """Return the day along a route, with rests placed by what each room is known to cost."""
    rooms = dungeon.rooms
    if dungeon.stages:
        stages = (*dungeon.stages, (len(rooms),))
        return Itinerary(
            tuple(
                tuple(_plan_stop(rooms[n - 1], dungeon, builder, set()) for n in s) for s in stages
            )
        )
    passed: set[str] = set()
    stops = [_plan_stop(rooms[number - 1], dungeon, builder, passed) for number in route]
    names = (wanderer.name for wanderer in dungeon.wanderers)
    return Itinerary(
        tuple((stop,) for stop in stops),
        tuple(builder.build_band((name,)) for name in names),
        _place_rests(stops, losses, game_of(dungeon.options.system).fights),
    )


def run_day(
    party: Party, itinerary: Itinerary, random: Random, left: list[int] | None = None
) -> bool:
    """Run one day, and return whether the party wins its last fight.

    The party's hit points after each stage that it survives are appended to `left`.
    """
    characters = run_approach(party, itinerary, random, left)
    goal = itinerary.stages[-1][0]
    if characters and goal.fight and not run_fight(characters, goal.fight, party, random).is_won:
        return False
    if characters and left is not None:
        left.append(sum([character.hit_points for character in characters]))
    return bool(characters)


def run_approach(
    party: Party, itinerary: Itinerary, random: Random, left: list[int] | None = None
) -> list[Combatant]:
    """Run a day up to the last room's fight, and return the party, or nobody if it is beaten."""
    characters, fought = party.assemble(), set[int]()

    def survives(chance: float, encounter: Encounter) -> bool:
        return random() >= chance or run_fight(characters, encounter, party, random).is_won

    def survives_wanderers() -> bool:
        table = itinerary.wanderers
        return not table or survives(WANDERER_CHANCE, table[int(len(table) * random())])

    for stage in itinerary.stages:
        stop = stage[int(len(stage) * random())]
        if not all(survives(*peril) for peril in stop.perils):
            return []
        if stage is itinerary.stages[-1]:
            break
        fight = stop.remnant if stop.caller in fought else stop.fight
        if fight and random() < stop.chance:
            fought.add(stop.room)
            if not survives(1, fight):
                return []
        kind = itinerary.rests.get(stop.room)
        if not survives_wanderers() or (kind and not survives_wanderers()):
            return []
        if left is not None:
            left.append(sum([character.hit_points for character in characters]))
        if kind == "full":
            characters = rest_fully(characters, party.rules)
        elif kind:
            rest(characters, party.rules, random)
        elif stop.is_haven:
            rest_in_haven(characters)
    return characters


def run_fight(
    characters: Sequence[Combatant], encounter: Encounter, party: Party, random: Random
) -> FightResult:
    """Run one fight of a day, after which the party's healers see to the wounded."""
    result = Fight(characters, encounter, party.rules, random).run()
    if result.damage_taken:
        patch_up(characters, random)
    return result


def _plan_stop(room: Room, dungeon: Dungeon, builder: EncounterBuilder, passed: set[str]) -> Stop:
    """Return a room as a stop. The letters of its hall spots are added to `passed`."""
    plan, traps = dungeon.map, builder.build_traps(room)
    perils = [(TRAP_CHANCE, traps)] if traps else []
    if plan and plan.spots and room.number < len(dungeon.rooms):
        letters = {s for exit in list_open_exits(plan, room) if exit.rooms for s in exit.spots}
        for spot in (spot for spot in plan.spots if spot.letter in letters - passed):
            if spot.hazard:
                perils.append((TRAP_CHANCE, build_hazard(spot.hazard)))
            elif spot.monsters:
                perils.append((HOSTILE_CHANCE, builder.build_band(spot.monsters)))
        passed.update(letters)
    stop = Stop(room.number, perils=tuple(perils), is_haven=room.holds == "rest")
    chance = 1 if is_lair(room) else FIGHT_CHANCES[room.mood or "passive"]
    if not (room.mood and chance):
        return stop
    neighbour = dungeon.rooms[room.alarm.room - 1] if room.alarm else None
    stop = stop._replace(fight=builder.build_fight(room, neighbour), chance=chance)
    for caller in list_listeners(room, dungeon):
        if caller.alarm and caller.alarm.room == room.number:
            remnant = builder.build_fight(room, neighbour, caller.alarm.monsters)
            is_empty = len(caller.alarm.monsters) == len(room.monsters)
            return stop._replace(caller=caller.number, remnant=None if is_empty else remnant)
    return stop


def _place_rests(
    stops: Sequence[Stop], losses: Mapping[int, float], rules: FightRules
) -> dict[int, RestKind]:
    """Return the rests of a route, by the room that each follows.

    A party rests before its losses would pass what it can bear, and before the boss.
    """
    rests: dict[int, RestKind] = {}
    chances = {stop.room: stop.chance for stop in stops}
    since_rest, since_full_rest, last_hurt = 0.0, 0.0, 0
    for stop in stops:
        if stop.remnant is None and chances.get(stop.caller or 0) == 1:
            continue  # its monsters have all been met already
        loss = losses.get(stop.room, 0)
        if stop is stops[-1]:
            loss = BOSS_SHARE * rules.days_loss
        elif stop.fight:
            loss = stop.chance * max(loss, LEAST_LOSS)
        else:
            loss *= TRAP_CHANCE if stop.perils else 0
        if loss and since_rest >= LEAST_LOSS:
            if since_full_rest + loss > rules.days_loss:
                rests[last_hurt], since_rest, since_full_rest = "full", 0, 0
            elif stop is stops[-1] or since_rest + loss > rules.bearable_loss:
                rests[last_hurt], since_rest = "rest", 0
        if loss:
            since_rest, since_full_rest = since_rest + loss, since_full_rest + loss
            last_hurt = stop.room
    return rests
