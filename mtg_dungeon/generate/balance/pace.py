"""What each fight of a level should cost, as a share of the party's hit points."""

from mtg_dungeon.combat.rooms import is_lair
from mtg_dungeon.games.lookup import game_of
from mtg_dungeon.games.scales import plain_character_for
from mtg_dungeon.model.dungeon import Dungeon, Room
from mtg_dungeon.model.options import Options

HARDEST_ROOM = 0.34  # for characters whom no one blow can fell
_FRAILTY = 4  # the hit points of a character who can bear only half of that
_WITHOUT_DEATH_SAVES = 0.72
BOSS_TIMES = 1.9  # the hardest other room
LIGHTEST = 0.48  # of the hardest
CALLED_AWAY, CALLING = 0.4, 0.75  # of the hardest: the most if all leave, the least if any come


def find_hardest_cost(options: Options) -> float:
    """Return the cost of the hardest room but the boss's. It is less for frail characters."""
    points = plain_character_for(options.system, options.level).hit_points
    is_final = game_of(options.system).fights.dying == "at once"
    return HARDEST_ROOM * points / (points + _FRAILTY) * (_WITHOUT_DEATH_SAVES if is_final else 1)


def choose_costs(dungeon: Dungeon) -> dict[int, float]:
    """Return by room what each fight but the boss's should cost.

    They run from light to hard, in the order of how much each room was dealt.
    """
    levels = {
        entry.name: max(entry.level, 1) for entry in dungeon.entries if entry.kind == "monster"
    }
    fights = [room for room in dungeon.rooms if room.mood and not is_lair(room)]

    def rank(room: Room) -> tuple[bool, int, int]:
        is_keeper = room.holds == "hostile" and not dungeon.stages  # a campaign's last mini-boss
        return is_keeper, sum(levels.get(name, 0) for name in room.cards), room.number

    fights.sort(key=rank)
    shares = {
        room.number: 1 - (1 - LIGHTEST) * (len(fights) - 1 - place) / max(len(fights) - 1, 1)
        for place, room in enumerate(fights)
    }
    for room in dungeon.rooms:
        if room.alarm and room.number in shares:
            shares[room.number] = max(shares[room.number], CALLING)
    for alarm in filter(None, (room.alarm for room in dungeon.rooms)):
        called = dungeon.rooms[alarm.room - 1]
        if len(alarm.monsters) == len(called.monsters) and not called.alarm:
            shares[alarm.room] = CALLED_AWAY
    hardest = find_hardest_cost(dungeon.options)
    return {number: share * hardest for number, share in shares.items()}
