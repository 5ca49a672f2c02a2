"""What makes a boss: a signature move, and a way to act out of turn or to change when hurt."""

from collections.abc import Sequence
from dataclasses import replace

from mtg_dungeon.adapt.scene import Scene
from mtg_dungeon.adapt.triggers import BLOODIED
from mtg_dungeon.model.effects import (
    SELF,
    Act,
    Amount,
    Damage,
    OnSave,
    Summon,
    Target,
)
from mtg_dungeon.model.moves import Move
from mtg_dungeon.model.rule import Rule, Trigger, Uses

_OUT_OF_TURN = Rule(
    Trigger("turn ends", Target("foe")),
    uses=Uses(times=1, per="round"),
    effects=(Act(SELF, "attack"),),
)


def crown_moves(moves: Sequence[Move], scene: Scene) -> list[Move]:
    """Return a boss's moves with the first as its signature, and one or two that only a boss has.

    A boss that is alone acts out of turn. One with followers changes when it is hurt.
    """
    signature, *others = moves
    crowned = [replace(signature, part="signature"), *others]
    has_phase = any(move.rule.trigger == BLOODIED for move in moves)
    phase = None if has_phase else _build_phase(signature)
    if phase and (len(moves) == 1 or not scene.is_alone):
        crowned.append(phase)
    if scene.is_alone or not (phase or has_phase):
        move = Move("", "", (), "improvised", rule=_OUT_OF_TURN, voice="monster", part="legendary")
        crowned.append(move)
    return crowned


def _build_phase(signature: Move) -> Move | None:
    """Return the signature at its fiercest, for when the boss is hurt, if it has such a form."""
    effect = signature.rule.effects[0]
    if isinstance(effect, Summon) and effect.cause != "arrival":
        effect = replace(
            effect, count=Amount(max(effect.count.points, 1 if effect.most == 2 else 2)), most=0
        )
    elif isinstance(effect, OnSave) and isinstance(effect.effects[0], Damage):
        target = Target("foe", None, 15)
        blast = replace(effect.effects[0], target=target, amount=Amount(2, share=0.3), feeds=False)
        effect = replace(effect, effects=(blast,))
    elif isinstance(effect, OnSave):
        wide = tuple(replace(each, target=Target("foe", 2, 30)) for each in effect.effects)  # type: ignore[arg-type]
        effect = replace(effect, effects=wide)
    else:
        return None
    rule = Rule(BLOODIED, effects=(effect,))
    how = "adapted" if signature.how == "exact" else signature.how
    return Move("", "", signature.from_, how, rule=rule, voice="monster", part="phase")
