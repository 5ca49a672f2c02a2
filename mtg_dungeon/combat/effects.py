"""Performing an action: its price, its saves, and each of its deeds in turn."""

from collections.abc import Callable
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from mtg_dungeon.combat import triggers
from mtg_dungeon.combat.attacking import strike
from mtg_dungeon.combat.cast import Cast
from mtg_dungeon.combat.combatant import Combatant, Lasting
from mtg_dungeon.combat.deeds import afflict, deal_damage, give_healing, modify, push
from mtg_dungeon.combat.encounter import FightEvent
from mtg_dungeon.combat.profile import Action, ActionStep, Attack, Outcome
from mtg_dungeon.combat.summoning import raise_dead, summon
from mtg_dungeon.combat.targets import choose_targets, choose_victim
from mtg_dungeon.model.effects import (
    Act,
    Condition,
    Damage,
    Draw,
    Heal,
    Modify,
    Push,
    Raise,
    Summon,
)

if TYPE_CHECKING:
    from mtg_dungeon.combat.battlefield import Battlefield


def perform(
    fight: "Battlefield",
    user: Combatant,
    action: Action,
    subject: Combatant | None = None,
    other: Combatant | None = None,
    only: Combatant | None = None,
) -> None:
    """Use an action, and count the use. `subject` and `other` are as its trigger had them.

    With `only`, a standing action that is already in force reaches that newcomer too.
    """
    if only is None:
        _pay(fight, user, action)
    save_edge = 0
    if action.kind == "spell" and action.trigger is None and "casts" in fight.listeners:
        fight.last_spell, fight.is_hindered = action, False
        triggers.fire(fight, "casts", user)
        save_edge = fight.is_hindered
    for step in action.steps:
        targets = choose_targets(fight, user, step, subject, other)
        if only is not None:
            targets = [only] if only in targets else []
        cast = Cast(fight, user, action, step.save, subject)
        for target in targets:
            _resolve_step(cast, step, target, save_edge)
        if len(targets) == 1 and targets[0] is not user and subject is None:
            other = targets[0]  # whom a later step's "it" means
    if action.price == "self":
        fight.hurt(user, user.hit_points, None)


def _pay(fight: "Battlefield", user: Combatant, action: Action) -> None:
    """Count a use of an action, and kill the minion that it costs, if any."""
    user.used[action] = user.used.pop(action, 0) + 1
    if action.recharge is not None:
        user.waiting.append(action)
    fight.performed.append(action)
    if fight.log is not None:
        fight.log.append(FightEvent("uses", user, name=action.name, action=action))
    if action.price == "ally":
        minions = (ally for ally in user.allies if ally.profile.role == "minion")
        if victim := next(minions, None):
            fight.drop(victim, None)


def _resolve_step(cast: Cast, step: ActionStep, target: Combatant, save_edge: int) -> None:
    """Roll one target's save against a step, and do to it what it does not escape."""
    if step.save:
        is_warded = cast.action.kind == "spell" and "hexproof" in target.states
        if cast.fight.roll_save(target, step.save, save_edge + is_warded):
            for outcome in step.outcomes if step.save.on_success == "half" else ():
                if isinstance(outcome.deed, Damage):
                    deal_damage(cast, target, outcome.deed, outcome, is_halved=True)
            return
    for outcome in step.outcomes:
        if apply := _APPLIERS.get(type(outcome.deed)):
            apply(cast, target, outcome.deed, outcome)


def _act(cast: Cast, target: Combatant, deed: Act, _: Outcome) -> None:
    """Have a target attack, change or slip away, or spoil or copy what a foe is doing."""
    fight, name = cast.fight, cast.action.name
    match deed.deed:
        case "attack":
            strike(fight, target, 1)
        case "negate":
            fight.is_hindered = True
        case "recast" if fight.last_spell and cast.subject and cast.subject.is_character:
            _echo(fight, target, fight.last_spell)
        case "redirect" if target.foes:
            damage, target.incoming = target.incoming, 0
            fight.hurt(choose_victim(fight, target, is_ranged=False), damage, target, name)
        case "escape":
            fight.add_lasting(target, Lasting(name, ("distant",), "turn start"))
        case "crown":
            fight.add_lasting(target, Lasting(name, ("crowned",), "hit"))
        case "mimic" if target.foes:
            _mimic(fight, target, name)
        case "transform" if target.profile.second_form:
            fight.transform(target)


def _echo(fight: "Battlefield", monster: Combatant, spell: Action | Attack) -> None:
    """Have a monster cast a character's spell as its own."""
    is_hindered = fight.is_hindered  # of the spell that it copies, which is still to land
    if isinstance(spell, Action):
        for step in spell.steps:
            echo = Cast(fight, monster, spell, step.save, None)
            for target in choose_targets(fight, monster, step, None, None):
                _resolve_step(echo, step, target, 0)
    elif monster.foes:
        fight.attack(monster, choose_victim(fight, monster, is_ranged=True), spell)
    fight.is_hindered = is_hindered


def _mimic(fight: "Battlefield", mimic: Combatant, name: str) -> None:
    """Give a creature the best-armoured foe's AC and aim, where those beat its own."""
    model = max(mimic.foes, key=attrgetter("armor"))
    lasting = Lasting(name, (), "fight", armor=max(model.armor - mimic.armor, 0))
    if model.profile.attack and mimic.profile.attack:
        lasting.bonus = max(
            model.profile.attack.bonus - mimic.profile.attack.bonus - mimic.bonus, 0
        )
    fight.add_lasting(mimic, lasting)


_APPLIERS: dict[type, Callable[[Cast, Combatant, Any, Outcome], None]] = {
    Damage: deal_damage,
    Heal: give_healing,
    Condition: afflict,
    Push: push,
    Modify: modify,
    Summon: summon,
    Draw: summon,
    Raise: raise_dead,
    Act: _act,
}
