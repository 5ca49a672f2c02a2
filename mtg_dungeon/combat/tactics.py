"""What each creature does on its turn, and to whom. Both sides play well, but not perfectly."""

from operator import attrgetter
from typing import TYPE_CHECKING

from mtg_dungeon.combat import effects
from mtg_dungeon.combat.combatant import Combatant
from mtg_dungeon.combat.profile import Action
from mtg_dungeon.model.effects import Act, Damage, Heal

if TYPE_CHECKING:
    from mtg_dungeon.combat.fight import Fight

SLIPS_PAST = 0.5  # the chance that a melee attacker gets to one of the back rank that it wants
FOCUS = 0.75  # the chance that a character picks the foe that is nearest to falling
CROWD = 3  # the characters that a monster hopes to catch in an area
AFTER_SAVES = 0.75  # the share of its damage that a spell deals, when a save halves it
WORTH_A_SPELL = 1.5  # the foes' hit points, as a multiple of the spell's damage to one
SLOTS_FOR_A_SPELL = 8  # a caster spends one spell in an ordinary fight for each so many that it has
_HELD = frozenset({"restrained", "slowed", "frightened", "disarmed"})  # it cannot use its blade
ALOFT = frozenset({"flying", "distant"})
_TURNED = frozenset({"charmed", "goaded", "taunted", "pacified"})
_BY_HIT_POINTS = attrgetter("hit_points")


def act_as_monster(fight: "Fight", monster: Combatant) -> None:
    """Take a monster's turn: one quick move, and then a greater move or its attacks."""
    attack = monster.profile.attack
    count = attack.count if attack else 0
    if monster.profile.actions:
        if quick := _choose_action(fight, monster, is_quick=True):
            effects.perform(fight, monster, quick)
        if monster.status == "up" and (main := _choose_action(fight, monster, is_quick=False)):
            effects.perform(fight, monster, main)
            count = count - 1 if main.cost == "attack" else 0
    if count > 0:
        strike(fight, monster, count + ("extra attack" in monster.states))


def act_as_character(fight: "Fight", character: Combatant) -> None:
    """Take a character's turn: save a friend, cast a spell that is worth it, or attack."""
    profile = character.profile
    assert profile.attack
    if character.lasting and "charmed" in character.states:
        strike(fight, character, profile.attack.count)
        return
    if character.slots and "silenced" not in character.states:
        # One who heals with a quick spell can still attack, but casts no other.
        spell = _cure_friend(fight, character) or _cast_at_foes(fight, character)
        if spell and spell.cost == "turn":
            return
    strike(fight, character, profile.attack.count)
    for feat in profile.actions:
        if feat not in character.used and _is_time_for(fight, character, feat):
            effects.perform(fight, character, feat)


def strike(fight: "Fight", attacker: Combatant, count: int) -> None:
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


def choose_victim(fight: "Fight", attacker: Combatant, is_ranged: bool) -> Combatant:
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


def _find_forced_target(fight: "Fight", attacker: Combatant) -> Combatant | None:
    """Return whom a charmed, goaded or taunted creature must attack, or None if it may choose."""
    states = attacker.states
    if "charmed" in states or ("goaded" in states and fight.random() < 0.5):
        friends = [ally for ally in attacker.allies if ally is not attacker]
        return friends[int(len(friends) * fight.random())] if friends else None
    taunters = (each.source for each in attacker.lasting if "taunted" in each.states)
    return next((taunter for taunter in taunters if taunter in attacker.foes), None)


def _choose_action(fight: "Fight", monster: Combatant, *, is_quick: bool) -> Action | None:
    """Return one of a monster's quick or greater moves that is ready and of use, at random."""
    ready = [
        action
        for action in monster.profile.actions
        if (action.cost == "quick") == is_quick and monster.is_ready(action)
    ]
    while ready:
        action = ready.pop(int(len(ready) * fight.random()))
        is_worth_it = is_quick or action.kind != "loot" or _outdoes_attacks(monster, action)
        if is_worth_it and effects.is_useful(fight, monster, action):
            return action
    return None


def _outdoes_attacks(monster: Combatant, action: Action) -> bool:
    """Whether an action is worth the attacks that it replaces, half of which would hit.

    What deals no damage is worth one try, and a cure is when an ally is half dead.
    """
    attack, step = monster.profile.attack, action.steps[0]
    outcome = step.outcomes[0]
    if attack is None or not isinstance(outcome.deed, Damage | Heal):
        return attack is None or action not in monster.used
    is_desperate = any(ally.wounds >= ally.hit_points for ally in monster.allies)
    if isinstance(outcome.deed, Heal) and is_desperate and action not in monster.used:
        return True
    is_maiming = isinstance(outcome.deed, Damage) and outcome.deed.cause in ("destroy", "sacrifice")
    worth = outcome.roll.mean * (step.target.count or CROWD)
    return is_maiming or 2 * worth >= attack.count * attack.damage.mean


def _cure_friend(fight: "Fight", healer: Combatant) -> Action | None:
    """Heal a friend who is down, or about to be where that is death, and return the spell."""
    cures = healer.profile.spells["cure"]
    if not cures or not healer.remembers(cures[healer.slots[-1]]):
        return None
    is_fatal = fight.rules.dying == "at once"
    for friend in fight.party:
        if friend.status in ("dying", "stable") or (
            is_fatal
            and friend.status == "up"
            and 3 * friend.hit_points <= friend.profile.hit_points
        ):
            return cure(fight, healer, friend)
    return None


def cure(fight: "Fight", healer: Combatant, friend: Combatant) -> Action:
    """Spend a healer's least spell on a friend, and return it."""
    spell = healer.profile.spells["cure"][healer.slots.pop()]
    effects.perform(fight, healer, spell, friend)
    return spell


def _cast_at_foes(fight: "Fight", caster: Combatant) -> Action | None:
    """Cast a spell at the foes if they are worth one that can be spared, and return it.

    Until the party is pressed, a caster keeps its best spell, and a healer half of its spells.
    """
    spells, slots, foes = caster.profile.spells, caster.slots, caster.foes
    sheet = caster.profile.sheet
    if not (foes and sheet and spells["bolt"]) or "pacified" in caster.states:
        return None
    in_a_day = len(sheet.spells.slots)
    is_pressed = fight.encounter.is_climax or 2 * fight.damage_taken > fight.party_hit_points
    if is_pressed:
        place = 0 if len(slots) > (2 if spells["cure"] else 0) else None
    else:
        is_spare = len(slots) > (in_a_day // 2 + 1 if spells["cure"] else 1)
        place = 1 if is_spare and caster.spells_cast * SLOTS_FOR_A_SPELL < in_a_day else None
    if place is None:
        return None
    spell, blast = spells["bolt"][slots[place]], spells["blast"].get(slots[place])
    if blast and caster.remembers(blast):
        is_better = _estimate_damage(blast, len(foes)) > _estimate_damage(spell, 1)
        spell = blast if is_better or not caster.remembers(spell) else spell
    if not caster.remembers(spell):
        return None
    damage = spell.steps[0].outcomes[0].roll.mean
    if not is_pressed and sum([foe.hit_points for foe in foes]) < WORTH_A_SPELL * damage:
        return None
    del slots[place]
    caster.spells_cast += 1
    effects.perform(fight, caster, spell)
    return spell


def _estimate_damage(spell: Action, foes: int) -> float:
    """Return the damage that a spell can be expected to deal among so many foes."""
    step = spell.steps[0]
    damage = step.outcomes[0].roll.mean * min(step.target.count or foes, foes)
    return damage * AFTER_SAVES if step.save else damage


def _is_time_for(fight: "Fight", character: Combatant, feat: Action) -> bool:
    """Whether a character should use a feat: to heal when half dead, or to press a hard fight."""
    if character.status != "up" or not character.foes:
        return False
    if isinstance(feat.steps[0].outcomes[0].deed, Act):
        return fight.encounter.is_climax or fight.round > 1
    return character.wounds >= character.hit_points
