"""Each game's way of dying, for a character at 0 hit points."""

from typing import TYPE_CHECKING

from mtg_dungeon.combat.combatant import Combatant
from mtg_dungeon.combat.encounter import FightEvent

if TYPE_CHECKING:
    from mtg_dungeon.combat.battlefield import Battlefield

DEATH_SAVES = 3  # that kill if failed, and steady if made
DEATH_SAVE_DC = 10
LUCK = 0.5  # the chance that a DCC character's body is rolled over and found alive


def fall(fight: "Battlefield", character: Combatant, spare_damage: int) -> None:
    """Make a character at 0 hit points dead, or else dying with its time counted."""
    way = fight.rules.dying
    is_crushed = way == "death saves" and spare_damage >= character.profile.hit_points
    if way == "at once" or is_crushed:
        _set_status(fight, character, is_dead=True)
        return
    character.status, character.luck = "dying", 0
    if way == "death saves":
        character.death_clock = DEATH_SAVES
    elif way == "bleeding out":
        character.death_clock = character.profile.level + 1
    else:
        timer = int(4 * fight.random()) + 1 + character.profile.saves.get("Body", 0)
        character.death_clock = max(timer, 1)
    if fight.log is not None:
        fight.log.append(FightEvent("falls", character))


def linger(fight: "Battlefield", character: Combatant) -> None:
    """Run a dying character's turn, on which it may rally, steady or die."""
    way, die = fight.rules.dying, int(20 * fight.random()) + 1
    if fight.log is not None and way != "bleeding out":
        fight.log.append(FightEvent("death save", character, amount=die))
    if die == 20 and way != "bleeding out":
        fight.revive(character, 1)
    elif way == "death saves" and die >= DEATH_SAVE_DC:
        character.luck += 1
        if character.luck >= DEATH_SAVES:
            _set_status(fight, character, is_dead=False)
    else:
        character.death_clock -= 2 if way == "death saves" and die == 1 else 1
        if character.death_clock <= 0:
            is_lucky = way == "bleeding out" and fight.random() < LUCK
            _set_status(fight, character, is_dead=not is_lucky)


def settle(fight: "Battlefield", character: Combatant, *, is_tended: bool) -> None:
    """End the fight for a character who is down: it comes to with 1 hit point, or dies untended.

    One that is bleeding out needs a spell, or else its luck.
    """
    if character.status == "dead":
        return
    if is_tended and character.status == "dying" and fight.rules.dying == "bleeding out":
        healer = next(
            (c for c in fight.standing_party if c.slots and c.profile.spells["cure"]), None
        )
        if healer:
            healer.slots.pop()
        is_tended = healer is not None or fight.random() < LUCK
    if is_tended:
        fight.revive(character, 1)
    else:
        _set_status(fight, character, is_dead=True)


def _set_status(fight: "Battlefield", character: Combatant, *, is_dead: bool) -> None:
    """Make a character dead, or else out of the fight but safe."""
    character.status = "dead" if is_dead else "stable"
    if fight.log is not None:
        fight.log.append(FightEvent("dies" if is_dead else "stable", character))
