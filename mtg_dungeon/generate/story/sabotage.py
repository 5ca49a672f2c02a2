"""What each piece of sabotage changes in the last fight."""

from mtg_dungeon.english import possessive
from mtg_dungeon.generate.creatures import list_bosses, name_on_level
from mtg_dungeon.model.dungeon import Dungeon
from mtg_dungeon.model.plan import Sabotage

LEAST_HIT_POINTS_TO_CUT = 6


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
