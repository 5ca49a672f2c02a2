"""What a party gets back between fights: by its healer's spells, and by rest."""

from collections.abc import Sequence
from operator import attrgetter

from mtg_dungeon.combat.combatant import Combatant
from mtg_dungeon.combat.dice import Random, roll_of
from mtg_dungeon.games.profile import FightRules

KEPT_SPELLS = 2  # the most that a healer holds back for the next fight


def patch_up(party: Sequence[Combatant], random: Random, *, spends_all: bool = False) -> None:
    """Have each healer cure the worst hurt, while under half and it has spells to spare."""
    living = [character for character in party if character.status == "up"]
    for healer in living:
        cures = healer.profile.spells["cure"]
        if not (cures and healer.profile.sheet):
            continue
        kept = 0 if spends_all else min(len(healer.profile.sheet.spells.slots) // 2, KEPT_SPELLS)
        while len(healer.slots) > kept:
            patient = max(living, key=attrgetter("wounds"))
            if not patient.wounds or (not spends_all and patient.wounds < patient.hit_points):
                break
            cure = cures[healer.slots.pop()].steps[0].outcomes[0].roll
            patient.hit_points += min(cure.roll(random), patient.wounds)


def rest(party: Sequence[Combatant], rules: FightRules, random: Random) -> None:
    """Give a party its game's rest: an hour with Hit Dice, or a night that restores spells."""
    if rules.rest == "night":
        patch_up(party, random, spends_all=True)
    for character in party:
        sheet = character.profile.sheet
        if character.status != "up" or sheet is None:
            continue
        character.used.clear()
        if rules.rest == "night":
            character.slots = list(sheet.spells.slots)
            heals = (
                roll_of(rules.night_heals).roll(random) if rules.night_heals else character.wounds
            )
            character.hit_points += min(heals, character.wounds)
        elif sheet.hit_die:
            die = roll_of(sheet.hit_die)
            while character.hit_dice and 2 * character.wounds > die.mean:
                character.hit_dice -= 1
                character.hit_points += min(die.roll(random), character.wounds)
    patch_up(party, random)


def rest_fully(party: Sequence[Combatant], rules: FightRules) -> list[Combatant]:
    """Return a party with everything restored. A stay in town also replaces the dead."""
    keeps_dead = rules.rest == "short"
    return [c if keeps_dead and c.status == "dead" else Combatant(c.profile) for c in party]


def rest_in_haven(party: Sequence[Combatant], spells: int = 1) -> None:
    """Give each character half of its hit points, and so many of its best spells that are spent."""
    for character in party:
        sheet = character.profile.sheet
        if character.status == "up" and sheet:
            character.hit_points += min(sheet.hit_points // 2, character.wounds)
            spent = list(sheet.spells.slots)
            for slot in character.slots:
                spent.remove(slot)
            character.slots = sorted([*character.slots, *spent[:spells]], reverse=True)
