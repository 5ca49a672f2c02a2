"""A creature's attacks in one turn: with which weapon, and at whom."""

from typing import TYPE_CHECKING

from mtg_dungeon.combat.combatant import Combatant
from mtg_dungeon.combat.targets import choose_victim

if TYPE_CHECKING:
    from mtg_dungeon.combat.battlefield import Battlefield

_HELD = frozenset({"restrained", "slowed", "frightened", "disarmed"})  # it cannot use its blade
ALOFT = frozenset({"flying", "distant"})
_TURNED = frozenset({"charmed", "goaded", "taunted", "pacified"})


def strike(fight: "Battlefield", attacker: Combatant, count: int) -> None:
    """Make so many attacks, at one foe until it falls."""
    attack, foes, states = attacker.profile.attack, attacker.foes, attacker.states
    if attack is None:
        return
    target = None
    if attacker.lasting:
        if not states.isdisjoint(_HELD):
            attack = attacker.profile.missile or attack
        if not states.isdisjoint(_TURNED):
            if "pacified" in states:
                return
            target = _find_forced_target(fight, attacker)
    while count and foes and attacker.status == "up":
        if target is None or target.status != "up":
            target = choose_victim(fight, attacker, attack.is_ranged)
        is_out_of_reach = attacker.is_character and not target.states.isdisjoint(ALOFT)
        used = (attacker.profile.missile or attack) if is_out_of_reach else attack
        if used.is_spell and "silenced" in states:
            return
        fight.attack(attacker, target, used)
        count -= 1
        if "menace" in states:
            target = None


def _find_forced_target(fight: "Battlefield", attacker: Combatant) -> Combatant | None:
    """Return whom a charmed, goaded or taunted creature must attack, or None if it may choose."""
    states = attacker.states
    if "charmed" in states or ("goaded" in states and fight.random() < 0.5):
        friends = [ally for ally in attacker.allies if ally is not attacker]
        return friends[int(len(friends) * fight.random())] if friends else None
    taunters = (each.source for each in attacker.lasting if "taunted" in each.states)
    return next((taunter for taunter in taunters if taunter in attacker.foes), None)
