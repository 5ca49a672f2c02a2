"""What each piece of sabotage changes in the last fight."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

from mtg_dungeon.english import possessive, spelled
from mtg_dungeon.generate.creatures import is_called_team, list_bosses, name_on_level
from mtg_dungeon.model.dungeon import Dungeon
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.plan import Lever, Plan, Sabotage, Spot

LEAST_HIT_POINTS_TO_CUT = 6
PENALTY = 2  # on the boss's attacks or armour
ROUNDS_AWAY = 2  # that the helpers miss

SetbackKind = Literal["move", "aim", "hit points", "armor", "helpers", "first turn", "clock"]
_CLAUSES: dict[SetbackKind, str] = {
    "move": "{name} cannot use “{move}”",
    "aim": "{name} gets -{penalty} to hit",
    "hit points": "{name} starts with {hit_points} hp",
    "armor": "attacks on {name} get +{penalty} to hit",
    "helpers": "{name_s} helpers miss the first {rounds} rounds",
    "first turn": "{name} loses the first turn",
    "clock": "the clock goes back a step",
}


class Setback(NamedTuple):
    """What one sabotage costs the boss. The book words it, and solo play applies it."""

    kind: SetbackKind
    boss: Entry | None = None  # the block in the last room
    move: str = ""  # the name of the one that is lost
    hit_points: int = 0  # with which the boss starts


def list_levers(level: Dungeon, plan: Plan) -> Sequence[Lever]:
    """Return in running order the things to sabotage: a campaign's, or else this level's."""
    if plan.villain:
        return plan.villain.levers
    depth = level.tier.depth if level.tier else 1
    levers = (
        Lever(role, Spot(depth, number), describe_sabotage(role, level))
        for role in get_args(Sabotage)
        for number in plan.list_rooms(role)
    )
    return sorted(levers, key=lambda lever: lever.spot.room)


def find_setback(role: Sabotage, level: Dungeon) -> Setback:
    """Return what spoiling one piece does to the fight in this level's last room."""
    last, bosses = level.rooms[-1], list_bosses(level)
    if not bosses:
        return Setback("clock")
    boss = bosses[0]
    if role == "power":
        moves = [move for move in boss.moves if not move.keyword and move.part != "retinue"]
        best = min(moves, key=lambda move: move.part != "signature", default=None)
        return Setback("move", boss, move=best.name) if best else Setback("aim", boss)
    if role == "ward":
        whole = next(m.hit_points for m in last.monsters if m.boss and m.name == boss.name)
        if whole < LEAST_HIT_POINTS_TO_CUT:
            return Setback("armor", boss)
        return Setback("hit points", boss, hit_points=2 * whole // 3)
    has_kin = any(move.prop and move.prop.kind == "kin" for move in boss.moves)
    has_helpers = has_kin or any(not m.boss and last.blocks[m.block].attack for m in last.monsters)
    return Setback("helpers" if has_helpers else "first turn", boss)


def describe_sabotage(role: Sabotage, level: Dungeon) -> str:
    """Return a clause on what spoiling one piece does to the fight in this level's last room."""
    setback = find_setback(role, level)
    name = name_on_level(level, setback.boss) if setback.boss else ""
    if setback.boss and is_called_team(level, setback.boss):
        name = "the pair"  # who have one block, and whose "team" would be taken for their helpers
    return _CLAUSES[setback.kind].format(
        name=name,
        name_s=name and possessive(name),
        move=setback.move,
        hit_points=setback.hit_points,
        penalty=PENALTY,
        rounds=spelled(ROUNDS_AWAY),
    )
