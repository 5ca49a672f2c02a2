"""What each piece of sabotage changes in the last fight."""

from collections.abc import Sequence
from typing import get_args

from mtg_dungeon.english import possessive
from mtg_dungeon.generate.creatures import list_bosses, name_on_level
from mtg_dungeon.generate.story.script import Script
from mtg_dungeon.model.dungeon import Dungeon
from mtg_dungeon.model.plan import Lever, Sabotage, Spot

LEAST_HIT_POINTS_TO_CUT = 6


def list_levers(script: Script) -> Sequence[Lever]:
    """Return in running order the things to sabotage: a campaign's, or else this level's."""
    if script.plan.villain:
        return script.plan.villain.levers
    level = script.dungeon
    depth = level.tier.depth if level.tier else 1
    levers = (
        Lever(role, Spot(depth, number), describe_sabotage(role, level))
        for role in get_args(Sabotage)
        for number in script.plan.list_rooms(role)
    )
    return sorted(levers, key=lambda lever: lever.spot.room)


def describe_sabotage(role: Sabotage, level: Dungeon) -> str:
    """Return a clause on what spoiling one piece does to the fight in this level's last room."""
    last, bosses = level.rooms[-1], list_bosses(level)
    if not bosses:
        return "the clock goes back a step"
    boss = bosses[0]
    name = name_on_level(level, boss)
    if role == "power":
        moves = [move for move in boss.moves if not move.keyword and move.part != "retinue"]
        best = min(moves, key=lambda move: move.part != "signature", default=None)
        return f"{name} cannot use “{best.name}”" if best else f"{name} gets -2 to hit"
    if role == "ward":
        whole = next(m.hit_points for m in last.monsters if m.boss and m.name == boss.name)
        if whole < LEAST_HIT_POINTS_TO_CUT:
            return f"attacks on {name} get +2 to hit"
        return f"{name} starts with {2 * whole // 3} hp"
    has_kin = any(move.prop and move.prop.kind == "kin" for move in boss.moves)
    if has_kin or any(not monster.boss for monster in last.monsters):
        return f"{possessive(name)} helpers miss the first two rounds"
    return f"{name} loses the first turn"
