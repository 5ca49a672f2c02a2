"""Whether an action is of any use now."""

from typing import TYPE_CHECKING

from mtg_dungeon.combat.combatant import Combatant
from mtg_dungeon.combat.profile import COUNTED, UNLIMITED, Action
from mtg_dungeon.combat.summoning import count_minions, list_absent, list_slain
from mtg_dungeon.combat.targets import choose_targets
from mtg_dungeon.model.effects import Draw, Heal, Modify, Raise, Summon

if TYPE_CHECKING:
    from mtg_dungeon.combat.battlefield import Battlefield


def is_useful(
    fight: "Battlefield",
    user: Combatant,
    action: Action,
    subject: Combatant | None = None,
    other: Combatant | None = None,
) -> bool:
    """Whether an action can be paid for, and its first step would do something now."""
    if action.price and not _can_pay(user, action):
        return False
    step = action.steps[0]
    deed = step.outcomes[0].deed
    if isinstance(deed, Heal):
        # A cure that can run out waits until no more than half of it would be wasted.
        is_free = action.trigger and action.times == UNLIMITED
        wanted = 1 if is_free else step.outcomes[0].roll.mean / 2
        patients = choose_targets(fight, user, step, subject, other)
        is_needed = any(c.wounds >= wanted or c.wounds >= c.hit_points for c in patients)
        return is_needed or len(action.steps) > 1
    if isinstance(deed, Summon) and deed.cause != "arrival":
        count = count_minions(fight, deed)
        return count > 0 and not 0 < deed.most <= user.used.get(action, 0) * count
    if isinstance(deed, Summon | Draw):
        return bool(list_absent(fight, step.outcomes[0].creatures))
    if isinstance(deed, Raise):
        if step.target.side == "self":
            return user.status == "dead"
        has_corpses = action.move is not None and action.move.prop is not None
        return has_corpses or bool(list_slain(fight))
    if isinstance(deed, Modify) and deed.duration != "round":
        return user.used.get(action, 0) < max(deed.stacks, 1 if deed.damage else COUNTED) and bool(
            choose_targets(fight, user, step, subject, other)
        )
    if step.target.side == "self":
        return True
    return bool(choose_targets(fight, user, step, subject, other))


def _can_pay(user: Combatant, action: Action) -> bool:
    """Whether a creature is ready to die for an action, or has a minion that can."""
    if action.price == "self":
        return user.wounds >= user.hit_points and user.profile.role != "boss"
    return any(ally.profile.role == "minion" for ally in user.allies)
