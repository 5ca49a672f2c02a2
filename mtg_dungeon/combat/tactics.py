"""What each creature does on its turn. Both sides play well, but not perfectly."""

from typing import TYPE_CHECKING

from mtg_dungeon.combat.attacking import strike
from mtg_dungeon.combat.combatant import Combatant
from mtg_dungeon.combat.effects import perform
from mtg_dungeon.combat.profile import Action
from mtg_dungeon.combat.usefulness import is_useful
from mtg_dungeon.model.effects import Act, Damage, Heal

if TYPE_CHECKING:
    from mtg_dungeon.combat.battlefield import Battlefield

CROWD = 3  # the characters that a monster hopes to catch in an area
AFTER_SAVES = 0.75  # the share of its damage that a spell deals, when a save halves it
WORTH_A_SPELL = 1.5  # the foes' hit points, as a multiple of the spell's damage to one
SLOTS_FOR_A_SPELL = 8  # a caster spends one spell in an ordinary fight for each so many that it has


def act_as_monster(fight: "Battlefield", monster: Combatant) -> None:
    """Take a monster's turn: one quick move, and then a greater move or its attacks."""
    attack = monster.profile.attack
    count = attack.count if attack else 0
    if monster.profile.actions:
        if quick := _choose_action(fight, monster, is_quick=True):
            perform(fight, monster, quick)
        if monster.status == "up" and (main := _choose_action(fight, monster, is_quick=False)):
            perform(fight, monster, main)
            count = count - 1 if main.cost == "attack" else 0
    if count > 0:
        strike(fight, monster, count + ("extra attack" in monster.states))


def act_as_character(fight: "Battlefield", character: Combatant) -> None:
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
            perform(fight, character, feat)


def _choose_action(fight: "Battlefield", monster: Combatant, *, is_quick: bool) -> Action | None:
    """Return one of a monster's quick or greater moves that is ready and of use, at random."""
    ready = [
        action
        for action in monster.profile.actions
        if (action.cost == "quick") == is_quick and monster.is_ready(action)
    ]
    while ready:
        action = ready.pop(int(len(ready) * fight.random()))
        is_worth_it = is_quick or action.kind != "loot" or _outdoes_attacks(monster, action)
        if is_worth_it and is_useful(fight, monster, action):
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


def _cure_friend(fight: "Battlefield", healer: Combatant) -> Action | None:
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


def cure(fight: "Battlefield", healer: Combatant, friend: Combatant) -> Action:
    """Spend a healer's least spell on a friend, and return it."""
    spell = healer.profile.spells["cure"][healer.slots.pop()]
    perform(fight, healer, spell, friend)
    return spell


def _cast_at_foes(fight: "Battlefield", caster: Combatant) -> Action | None:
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
    perform(fight, caster, spell)
    return spell


def _estimate_damage(spell: Action, foes: int) -> float:
    """Return the damage that a spell can be expected to deal among so many foes."""
    step = spell.steps[0]
    damage = step.outcomes[0].roll.mean * min(step.target.count or foes, foes)
    return damage * AFTER_SAVES if step.save else damage


def _is_time_for(fight: "Battlefield", character: Combatant, feat: Action) -> bool:
    """Whether a character should use a feat: to heal when half dead, or to press a hard fight."""
    if character.status != "up" or not character.foes:
        return False
    if isinstance(feat.steps[0].outcomes[0].deed, Act):
        return fight.encounter.is_climax or fight.round > 1
    return character.wounds >= character.hit_points
