"""Choosing whom an attack or a step of an action falls on."""

from collections.abc import Sequence
from operator import attrgetter
from typing import TYPE_CHECKING

from mtg_dungeon.combat.combatant import Combatant
from mtg_dungeon.combat.profile import ActionStep
from mtg_dungeon.model.effects import (
    HELPFUL_STATES,
    Condition,
    Damage,
    Draw,
    Heal,
    Modify,
    Push,
    Raise,
    Target,
)

if TYPE_CHECKING:
    from mtg_dungeon.combat.battlefield import Battlefield

FEET_TO_REACH_ALL = 40  # a burst of less catches one of the back rank in proportion
SLIPS_PAST = 0.5  # the chance that a melee attacker gets to one of the back rank that it wants
FOCUS = 0.75  # the chance that a character picks the foe that is nearest to falling
_BY_HIT_POINTS = attrgetter("hit_points")
_BY_WOUNDS = attrgetter("wounds")


def choose_victim(fight: "Battlefield", attacker: Combatant, is_ranged: bool) -> Combatant:
    """Return the foe that a creature goes for. There must be one.

    Monsters pick at random, and characters mostly finish the weakest. The front rank shields the
    back from a blade, some of the time.
    """
    foes, random = attacker.foes, fight.random
    if len(foes) == 1:
        return foes[0]
    if attacker.is_character and random() < FOCUS:
        victim = min(foes, key=_BY_HIT_POINTS)
    else:
        victim = foes[int(len(foes) * random())]
    if is_ranged or not victim.stays_back or random() < SLIPS_PAST or "elusive" in attacker.states:
        return victim
    front = [foe for foe in foes if not foe.stays_back]
    return front[int(len(front) * random())] if front else victim


def choose_targets(
    fight: "Battlefield",
    user: Combatant,
    step: ActionStep,
    subject: Combatant | None,
    other: Combatant | None,
) -> Sequence[Combatant]:
    """Return those on whom a step falls."""
    target, deed = step.target, step.outcomes[0].deed
    if target.side == "self" or isinstance(deed, Raise | Draw):
        return (user,)
    is_harm = target.side == "foe" or (target.side == "any" and _is_harm(deed))
    side = user.foes if is_harm else user.allies
    if target.is_named:
        for named in (subject, other):
            if named is not None and named.allies is side:
                return (named,) if named.status == "up" or isinstance(deed, Heal) else ()
    if is_harm:
        return _choose_foes(fight, user, target)
    allies = [
        ally for ally in side if not (target.is_other and ally is user) and has_traits(ally, target)
    ]
    if target.count is None or len(allies) <= target.count:
        return allies
    is_cure = isinstance(deed, Heal)
    allies.sort(key=_BY_WOUNDS if is_cure else attrgetter("hit_points"), reverse=True)
    return allies[: target.count]


def has_traits(combatant: Combatant, target: Target) -> bool:
    """Whether a creature has one of the traits that a target asks for, if it asks for any."""
    if not target.filter or not combatant.states.isdisjoint(target.filter):
        return True
    traits = target.filter
    is_token = "token" in traits and combatant.profile.role == "minion"
    return is_token or any(t.startswith("non-") and t[4:] not in combatant.states for t in traits)


def _choose_foes(fight: "Battlefield", user: Combatant, target: Target) -> Sequence[Combatant]:
    """Return the foes that a harm catches. No character is taken to fly."""
    foes, random = user.foes, fight.random
    if not foes or "flying" in target.filter:
        return ()
    if target.count is None:
        share = target.range / FEET_TO_REACH_ALL or 1
        return [foe for foe in foes if not foe.stays_back or random() < share] or foes[:1]
    if target.count == 1:
        return (choose_victim(fight, user, is_ranged=True),)
    first = int(len(foes) * random())
    return (foes[first:] + foes[:first])[: target.count]


def _is_harm(deed: object) -> bool:
    """Whether a deed that may fall on anyone is one to aim at foes."""
    if isinstance(deed, Condition):
        return deed.state not in HELPFUL_STATES
    if isinstance(deed, Modify):
        return deed.attack + deed.armor < 0
    return isinstance(deed, Damage | Push)
