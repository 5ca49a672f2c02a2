"""The deeds that bring creatures into a fight: minions, arrivals and the risen dead."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from mtg_dungeon.combat.attacking import strike
from mtg_dungeon.combat.cast import Cast
from mtg_dungeon.combat.combatant import Combatant
from mtg_dungeon.combat.profile import COUNTED, Outcome, Profile
from mtg_dungeon.model.effects import Draw, Raise, Summon

if TYPE_CHECKING:
    from mtg_dungeon.combat.battlefield import Battlefield


def summon(cast: Cast, user: Combatant, deed: Summon | Draw, outcome: Outcome) -> None:
    """Bring minions into the fight, or call a monster in for the next round."""
    fight = cast.fight
    if isinstance(deed, Draw) or deed.cause == "arrival":
        called = list_absent(fight, outcome.creatures)[: deed.count.points]
        fight.latecomers += [(fight.round + 1, profile) for profile in called]
        return
    for _ in range(count_minions(fight, deed) if outcome.creatures else 0):
        minion = fight.join(outcome.creatures[0])
        if deed.is_brief and minion.status == "up":
            strike(fight, minion, 1)
            fight.flee(minion)


def raise_dead(cast: Cast, user: Combatant, deed: Raise, outcome: Outcome) -> None:
    """Raise corpses as minions, or have the user or a slain ally get up again."""
    fight = cast.fight
    if outcome.creatures:
        prop = cast.action.move and cast.action.move.prop
        if not prop and (slain := list_slain(fight)):
            slain[0].luck = 1
        for _ in range(deed.target.count or (prop.count if prop else 1)):
            fight.join(outcome.creatures[0])
    elif deed.target.side == "self":
        if user.status == "dead" and user.used[cast.action] == 1:  # a monster rises once a fight
            fight.rising.append((user, outcome.roll.least or user.profile.hit_points // 2 + 1))
    elif slain := list_slain(fight):
        slain[0].luck = 1
        fight.revive(slain[0], outcome.roll.least or slain[0].profile.hit_points // 2 + 1)


def count_minions(fight: "Battlefield", deed: Summon) -> int:
    """Return how many minions a summons brings, as far as there is room for them."""
    count = min(COUNTED - 1 if deed.count.tally else deed.count.points, 2 * COUNTED)
    minions = sum([each.profile.role == "minion" for each in fight.standing_monsters])
    return max(min(count, fight.encounter.most_summons - minions), 0)


def list_absent(fight: "Battlefield", creatures: Sequence[Profile]) -> list[Profile]:
    """Return those of some monsters who are neither in the fight nor on their way."""
    come = [each.profile for each in fight.monsters] + [each for _, each in fight.latecomers]
    return [profile for profile in creatures if profile not in come]


def list_slain(fight: "Battlefield") -> list[Combatant]:
    """Return the monsters that are dead, and have not been raised before."""
    return [each for each in fight.monsters if each.status == "dead" and not each.luck]
