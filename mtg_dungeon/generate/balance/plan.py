"""How hard each fight of a dungeon should be."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from math import inf

from mtg_dungeon.adapt.scene import BookContext
from mtg_dungeon.games.powers import find_powers
from mtg_dungeon.games.profile import Budget
from mtg_dungeon.games.scales import XP_SYSTEMS, budget_for, weight_of
from mtg_dungeon.games.threat import Fighter
from mtg_dungeon.generate.balance.changes import describe_change
from mtg_dungeon.generate.balance.danger import index_loose_entries, list_whole_band
from mtg_dungeon.generate.balance.fitting import WeightTarget, finish_band, fit_band
from mtg_dungeon.generate.balance.tuning import TuningContext, tune_room
from mtg_dungeon.model.dungeon import Dungeon, Room
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.options import Options

BOSS_SHARE = 0.85  # of High: the least for the boss, and the most for any other room
BOSS_OVERSHOOT = 1.15  # a lone boss's challenge ratings can step right over the hard grade
FULL_ROOM = 3  # the deck's average monsters that make a room as hard as it may be
# What is left of a room's aim when it can maim one character, or all, which no rating counts.
MAIMING_ALLOWANCES = (1, 0.9, 0.7)
SUMMONING_ALLOWANCE = 0.85  # likewise, when it can summon without end
CROWD_ALLOWANCES = (1, 1, 0.88, 0.78, 0.7, 0.65)  # by their number: XP for XP, many outfight one


def tune_dungeon(
    dungeon: Dungeon, draws: Mapping[int, tuple[str, ...]], book: BookContext
) -> Dungeon:
    """Return the dungeon with some rooms' fights, and its roamers, tuned to the party.

    `draws` has the number of each room to tune, with the draws that it was dealt. Roamers are tuned
    first, since a room may call one in, and then the boss's room, which the others are kept below.
    """
    options, untuned = dungeon.options, {entry.name: entry for entry in dungeon.entries}
    budget = budget_for(options.system, options.level, options.party)
    levels = [max(entry.level, 1) for entry in dungeon.entries if entry.kind == "monster"]
    usual_level = sum(levels) / len(levels) if levels else 1
    called = {name for names in draws.values() for name in names}
    dungeon = replace(dungeon, roamers=tuple(_tune_roamers(dungeon, called, budget, usual_level)))
    entries = index_loose_entries(dungeon)
    context = TuningContext(untuned, entries, draws, book, dungeon.seed)
    rooms = {room.number: room for room in dungeon.rooms}

    def weigh(room: Room) -> float:
        return weight_of(list_whole_band(room, entries), options.system)

    def tune(room: Room, target: WeightTarget) -> Room:
        return tune_room(room, target, context)

    fights = [room for room in dungeon.rooms if room.mood]
    lair = next((room for room in fights if any(m.boss for m in room.monsters)), None)
    most = BOSS_SHARE * budget.high
    if lair and lair.number in draws:
        rival = max((weigh(room) for room in fights if room.number not in draws), default=0)
        target = _choose_boss_target(budget, _estimate_allowance(lair, entries, options), rival)
        boss = tune(lair, target)
        if weigh(boss) < max(min(target.least, budget.moderate), rival):
            limit = budget.high if weigh(boss) <= max(budget.low, rival) else target.most
            boss = tune(lair, target._replace(most=BOSS_OVERSHOOT * limit))
        rooms[lair.number] = boss
    if lair:
        most = max(min(most, weigh(rooms[lair.number])), budget.low)
    for room in fights:
        if room is not lair and room.number in draws:
            size = sum(max(room.blocks[m.block].level, 1) for m in room.monsters) / usual_level
            if room.holds == "hostile" and not dungeon.stages:  # a campaign's last mini-boss
                size = FULL_ROOM
            top = min(most, BOSS_SHARE * budget.high * _estimate_allowance(room, entries, options))
            rooms[room.number] = tune(room, _choose_room_target(budget, top, size))
    dungeon = replace(dungeon, rooms=tuple(rooms.values()))
    # Those who have been held back are now roamers too.
    return replace(dungeon, roamers=tuple(_tune_roamers(dungeon, called, budget, usual_level)))


def _choose_room_target(budget: Budget, most: float, size: float) -> WeightTarget:
    """Return the target weight of an ordinary room, which is higher the more it was dealt.

    `size` is its monsters' levels, counted in the deck's average monsters.
    """
    least, most = budget.low / 2, max(most, 0.8 * budget.low)
    best = least + (most - least) * min(size / FULL_ROOM, 1)
    return WeightTarget(max(least, 0.7 * best), best, max(min(most, 1.4 * best), budget.low))


def _choose_boss_target(budget: Budget, allowance: float, rival: float) -> WeightTarget:
    """Return the target weight of the boss's room, near the top of the party's budget.

    `rival` is the weight of the heaviest room that is already tuned, which it should not fall
    below.
    """
    most = max(budget.high * allowance, 1.25 * budget.low, min(1.1 * rival, budget.high))
    least = max(BOSS_SHARE * most, rival)
    return WeightTarget(least, (least + most) / 2, most)


def _estimate_allowance(room: Room, entries: Mapping[str, Entry], options: Options) -> float:
    """Return the share of a budget, up to 1, that a room's fight may use.

    It is less for what the game's rating misses: maiming, endless summoning and crowds.
    """
    band = list_whole_band(room, entries)
    powers = [power for fighter in band for power in find_powers(fighter.block, fighter.carried)]
    left = MAIMING_ALLOWANCES[max((power.impact.maims for power in powers), default=0)]
    if any(p.impact.summoned and p.pace.times == inf and p.pace.again for p in powers):
        left *= SUMMONING_ALLOWANCE
    return (
        left * CROWD_ALLOWANCES[min(len(band), len(CROWD_ALLOWANCES)) - 1]
        if options.system in XP_SYSTEMS
        else left
    )


def _tune_roamers(
    dungeon: Dungeon, called: Collection[str], budget: Budget, usual_level: float
) -> Iterator[Entry]:
    """Yield tuned blocks for the monsters that are in no room, where tuning changes them.

    One that has a tuned block already keeps it. `called` names those who may join a room's fight.
    """
    options, entries = dungeon.options, {entry.name: entry for entry in dungeon.entries}
    company = dict.fromkeys((wanderer.name for wanderer in dungeon.wanderers), 1)
    for spot in dungeon.map.spots if dungeon.map else ():
        for name in spot.monsters:
            company[name] = max(company.get(name, 0), len(spot.monsters))
    joiners = (*dungeon.reserve, *(name for room in dungeon.rooms for name in room.held_back))
    done = {block.name for block in dungeon.roamers}
    yield from dungeon.roamers
    for name in dict.fromkeys((*company, *joiners)):
        old = entries[name]
        if old.kind != "monster" or name in done:
            continue
        size = min(max(old.level, 1) / usual_level, 2) / 2
        if name in company:  # a fight of its own, or its share of one
            most = min(budget.low / (2 if name in called else 1), budget.moderate / company[name])
            target = WeightTarget(most / 2, most * (1 + size) / 2, most)
        else:  # it joins a fight that is already tuned
            target = WeightTarget(budget.low / 16, budget.low * (1 + size) / 8, budget.low / 3)
        band = [Fighter(old, old.hit_points or 1)]
        new = finish_band(band, fit_band(band, target, options), options)[0].block
        if change := describe_change(old, new, options):
            yield replace(new, change=change)
