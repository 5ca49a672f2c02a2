"""What makes a boss: a signature move, and a way to act out of turn or to change when hurt."""

from collections.abc import Sequence

from mtg_dungeon.adapt.ideas import damage_type_of
from mtg_dungeon.adapt.scene import Scene
from mtg_dungeon.adapt.tables import HINDRANCES
from mtg_dungeon.adapt.triggers import BLOODIED
from mtg_dungeon.model.copying import replace
from mtg_dungeon.model.effects import (
    SELF,
    Act,
    Amount,
    Condition,
    Damage,
    Effect,
    OnSave,
    Push,
    Summon,
    Target,
)
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.moves import Move
from mtg_dungeon.model.rule import Rule, Trigger, Uses

_ALL_NEAR = Target("foe", None, 15)
_OUTBURST_SHARE = 0.3  # of a round of its attacks
_OUT_OF_TURN = Rule(
    Trigger("turn ends", Target("foe")),
    uses=Uses(times=1, per="round"),
    effects=(Act(SELF, "attack"),),
)


def crown_moves(moves: Sequence[Move], entry: Entry, scene: Scene) -> list[Move]:
    """Return a boss's moves with the first as its signature, and one or two that only a boss has.

    A boss that is alone acts out of turn. One with followers changes when it is hurt.
    """
    signature, *others = moves
    crowned = [replace(signature, part="signature"), *others]
    has_phase = any(move.rule.trigger == BLOODIED for move in moves)
    phase = None if has_phase else _build_phase(signature, entry)
    if phase and (len(moves) == 1 or not scene.is_alone):
        crowned.append(phase)
    if scene.is_alone or not (phase or has_phase):
        move = Move("", "", (), "improvised", rule=_OUT_OF_TURN, voice="monster", part="legendary")
        crowned.append(move)
    return crowned


def _build_phase(signature: Move, entry: Entry) -> Move | None:
    """Return the signature at its fiercest, for when the boss is hurt, if it has such a form."""
    effect = signature.rule.effects[0]
    if isinstance(effect, Summon) and effect.cause != "arrival":
        effect = replace(
            effect, count=Amount(max(effect.count.points, 1 if effect.most == 2 else 2)), most=0
        )
    elif isinstance(effect, OnSave):
        effect = _build_outburst(effect, entry)
    else:
        return None
    rule = Rule(BLOODIED, effects=(effect,))
    how = "adapted" if signature.how == "exact" else signature.how
    return Move("", "", signature.from_, how, rule=rule, voice="monster", part="phase")


def _build_outburst(resisted: OnSave, entry: Entry) -> OnSave:
    """Return a harm as damage to every foe nearby, with its hindrance if all can bear that."""
    first, amount = resisted.effects[0], Amount(2, share=_OUTBURST_SHARE)
    if isinstance(first, Damage):
        blast = replace(first, target=_ALL_NEAR, amount=amount, feeds=False)
        return replace(resisted, effects=(blast,))
    rider: Effect = Push(_ALL_NEAR)
    if isinstance(first, Condition) and not HINDRANCES[first.state].is_grave:
        rider = replace(first, target=_ALL_NEAR)
    blast = Damage(_ALL_NEAR, amount, damage_type_of(entry))
    return OnSave(replace(resisted.save, on_success="half"), (blast, rider))
