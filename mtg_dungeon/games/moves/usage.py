"""How often a move can be made, in each game's own manner."""

from dataclasses import replace

from mtg_dungeon.games.moves.words import WORDINGS
from mtg_dungeon.model.house_rules import RECHARGE_DIE
from mtg_dungeon.model.moves import CHARACTER_VOICES, Move
from mtg_dungeon.model.options import System
from mtg_dungeon.model.rule import Uses

# In a game with no recharge roll: the highest number to beat that gives each count of daily uses.
_DAILY_USES = ((3, 3), (6, 2), (RECHARGE_DIE, 1))
_LIMITS = {"round": "{}/round", "fight": "{}/fight", "day": "{}/day", "ever": "one use"}


def uses_in_game(move: Move, system: System) -> Uses:
    """Return a move's uses as the game counts them: by the day, if it has no recharge roll."""
    uses = move.rule.uses
    if not (move.voice and uses.recharge_over) or WORDINGS[system].recharge_die:
        return uses
    times = next(times for most, times in _DAILY_USES if uses.recharge_over <= most)
    return replace(uses, recharge_over=None, times=times, per="day")


def recharge_roll(move: Move, system: System) -> tuple[int, int] | None:
    """Return the least roll that recharges a move and the sides of its die, if it recharges."""
    over = uses_in_game(move, system).recharge_over
    if not over:
        return None
    sides = (WORDINGS[system].recharge_die if move.voice else None) or RECHARGE_DIE
    winning_faces = max(round(sides * (RECHARGE_DIE - over) / RECHARGE_DIE), 1)
    return sides + 1 - winning_faces, sides


def describe_usage(move: Move, system: System) -> str:
    """Return what follows a move's name in brackets: `action, Recharge 5-6`."""
    uses = uses_in_game(move, system)
    parts = [_describe_use(move, system)]
    if roll := recharge_roll(move, system):
        least, sides = roll
        faces = f"{least}-{sides}" if least < sides else str(sides)
        parts.append(f"Recharge {faces}" if sides == 6 else f"recharge {least}+ on d{sides}")
    elif uses.times:
        parts.append(_LIMITS[uses.per].format(uses.times))
    elif uses.use == "reaction" and system not in ("d20", "5e"):
        parts.append(_LIMITS["round"].format(1))
    return ", ".join(filter(None, parts))


def _describe_use(move: Move, system: System) -> str:
    """Return the game's words for the part of a turn that a move takes."""
    use = move.rule.uses.use
    if move.part == "legendary" and system == "5e":
        return "legendary action"
    if use == "action" and move.voice == "caster":
        return "in place of one attack"
    if use == "action" and move.voice in CHARACTER_VOICES:
        return "action"
    return WORDINGS[system].uses[use] if use else ""
