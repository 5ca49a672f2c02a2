"""Setting off the moves that wait for something to happen."""

from typing import TYPE_CHECKING

from mtg_dungeon.combat import effects
from mtg_dungeon.combat.combatant import Combatant
from mtg_dungeon.combat.profile import Action
from mtg_dungeon.combat.targets import has_traits
from mtg_dungeon.combat.usefulness import is_useful
from mtg_dungeon.model.effects import Heal, Target

if TYPE_CHECKING:
    from mtg_dungeon.combat.battlefield import Battlefield

# By event, each action that waits for it, with its owner. "standing" has those that are always on.
Listeners = dict[str, list[tuple[Combatant, Action]]]

_SAME_EVENTS = {"land": "turn starts"}  # as the method's dictionary has it
# These two fire before the damage, so that a guard can change it. A cure waits until it is dealt.
_AFTER_THE_DAMAGE = {"hurt": "wounded", "attacked": "struck"}


def add_listeners(listeners: Listeners, owner: Combatant) -> None:
    """Add a creature's triggered and standing actions to a fight's."""
    for action in owner.profile.reflexes:
        trigger = action.trigger
        is_cure = isinstance(action.steps[0].outcomes[0].deed, Heal)
        for event in (trigger.event, *trigger.also) if trigger else ("standing",):
            moment = (is_cure and _AFTER_THE_DAMAGE.get(event)) or _SAME_EVENTS.get(event, event)
            listeners.setdefault(moment, []).append((owner, action))


def fire(
    fight: "Battlefield", event: str, subject: Combatant, other: Combatant | None = None
) -> None:
    """Set off each action that is ready for this event.

    `subject` is the one to whom it happens, and `other` is whoever struck it or was struck.
    """
    for owner, action in fight.listeners.get(event, ()):
        trigger = action.trigger
        assert trigger
        if trigger.who.side == "self" or event == "turn starts":
            if owner is not subject or (owner.status != "up" and event != "dies"):
                continue
        elif owner.status != "up" or not _is_meant(trigger.who, owner, subject):
            continue
        if not owner.is_ready(action) or "banished" in owner.states:
            continue
        if (trigger.round and trigger.round != fight.round) or (
            event == "bloodied" and action in owner.used
        ):
            continue
        if action.cost == "reaction" and owner.has_reacted:
            continue
        if is_useful(fight, owner, action, subject, other):
            owner.has_reacted |= action.cost == "reaction"
            effects.perform(fight, owner, action, subject, other)


def _is_meant(who: Target, owner: Combatant, subject: Combatant) -> bool:
    """Whether a creature is one of those to whom a trigger's event must happen."""
    if who.side != "any" and (who.side == "foe") != (subject.allies is not owner.allies):
        return False
    if who.is_other and subject is owner:
        return False
    return subject.is_character or has_traits(subject, who)
