"""How often a move can be made, in each game's own manner."""

from dataclasses import replace

from mtg_dungeon.games.moves.words import WORDINGS
from mtg_dungeon.model.house_rules import RECHARGE_DIE
from mtg_dungeon.model.moves import CHARACTER_VOICES, Move
from mtg_dungeon.model.options import System
from mtg_dungeon.model.rule import Uses

# In a game with no recharge roll: the highest number to beat that gives each count of daily uses.
_DAILY_USES = ((3, 3), (6, 2), (RECHARGE_DIE, 1))
_NO_ACTION = "no action"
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


def is_rationed(move: Move) -> bool:
    """Whether a move must recharge, or has so many uses, and so cannot come in every round."""
    uses = move.rule.uses
    return bool(uses.recharge_over or (uses.times and uses.per != "round"))


def describe_usage(move: Move, system: System, *, has_attacks: bool = True) -> str:
    """Return what follows a move's name in brackets: `action, Recharge 5-6`.

    Without `has_attacks`, it is for a monster that makes none, and so does not speak of them.
    """
    uses = uses_in_game(move, system)
    parts = [_describe_use(move, system, has_attacks)]
    if roll := recharge_roll(move, system):
        least, sides = roll
        faces = f"{least}-{sides}" if least < sides else str(sides)
        parts.append(f"Recharge {faces}" if sides == 6 else f"recharge {least}+ on d{sides}")
    elif uses.times:
        parts.append(_LIMITS[uses.per].format(uses.times))
    elif uses.use == "reaction" and system not in ("d20", "5e"):
        parts.append(_LIMITS["round"].format(1))
    return ", ".join(filter(None, parts))


def _describe_use(move: Move, system: System, has_attacks: bool) -> str:
    """Return the game's words for the part of a turn that a move takes."""
    use, trigger = move.rule.uses.use, move.rule.trigger
    if move.part == "legendary" and system == "5e":
        return "legendary action"
    is_by_turn = trigger and trigger.event == "turn starts" and move.voice != "fixture"
    if is_by_turn and is_rationed(move) and not use:
        return _NO_ACTION
    if not has_attacks and use == "action":
        return "action"
    if not has_attacks and use in ("free", "with its attack") and system != "5e":
        return _NO_ACTION
    if use == "action" and move.voice == "caster":
        return "in place of one attack"
    if use == "action" and move.voice in CHARACTER_VOICES:
        return "action"
    return WORDINGS[system].uses[use] if use else ""
