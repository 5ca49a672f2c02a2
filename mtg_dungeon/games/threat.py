"""What a monster threatens over a short fight: its damage, and the hit points to cut down."""

from typing import NamedTuple

from mtg_dungeon.games.powers import ROUNDS, Power, find_powers, list_kin
from mtg_dungeon.model.dice import mean_roll
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.house_rules import PUBLISHED

_DOUBLING_KEYWORDS = frozenset({"double strike", "menace"})
_MINION_ROUNDS = 2  # the most that a minion is taken to fight before it is cut down
# The share of healing that counts, since some of it comes too early or too late.
_USEFUL_HEALING = 0.6
_LIFELINK_ROUNDS = 1  # what lifelink heals in a fight, in rounds of attacks that all hit


class Fighter(NamedTuple):
    """A monster as it enters a fight."""

    block: Entry  # with its gear's bonuses counted in
    hit_points: int
    carried: tuple[Entry, ...] = ()  # that gear, its spells, and whatever else works for it


class Threat(NamedTuple):
    """What a monster brings to a fight, with its moves and its minions counted in."""

    damage: float  # a round, if all of it lands
    hit_points: float  # all that must be cut down: its own, what it heals, and its minions'
    minion_damage: float  # their part of the damage


def count_attacks(block: Entry) -> int:
    """Return how many attacks a monster makes in a turn: none, if it is a defender."""
    keywords = block.keywords
    return (
        0 if "defender" in keywords else block.attacks * (2 if keywords & _DOUBLING_KEYWORDS else 1)
    )


def estimate_attack_damage(block: Entry) -> float:
    """Return the mean damage of a monster's attacks in one turn, if all of them hit."""
    return count_attacks(block) * mean_roll(block.damage)


def estimate_threat(fighter: Fighter) -> Threat:
    """Return a monster's damage a round over a short fight, and the hit points that it stands for.

    Each round it takes the best action that is ready, and uses all that needs no action.
    """
    block = fighter.block
    attack, kin = estimate_attack_damage(block), list_kin((block, *fighter.carried))
    minion_damage = _estimate_minion_damage(kin, ROUNDS)
    minion_points: float = sum(minion.hit_points or 0 for minion in kin)
    damage = attack * ROUNDS + minion_damage
    healing = attack * _LIFELINK_ROUNDS if "lifelink" in block.keywords else 0
    for power, uses, rounds_left in _plan_uses(block, find_powers(block, fighter.carried)):
        damage += uses * _estimate_gain(power, block, rounds_left)
        healing += uses * power.impact.healing
        minion_damage += uses * _estimate_minion_damage(power.impact.summoned, rounds_left)
        minion_points += uses * sum(minion.hit_points or 0 for minion in power.impact.summoned)
    points = fighter.hit_points + min(_USEFUL_HEALING * healing, fighter.hit_points)
    return Threat(damage / ROUNDS, points + minion_points, minion_damage / ROUNDS)


def _estimate_minion_damage(minions: list[Entry], rounds_left: int) -> float:
    """Return the damage that minions deal before they fall or these rounds run out."""
    return sum(map(estimate_attack_damage, minions)) * min(rounds_left, _MINION_ROUNDS)


def _plan_uses(block: Entry, powers: list[Power]) -> list[tuple[Power, float, int]]:
    """Return, round by round, each power used, its expected uses, and the rounds then left."""
    plan = []
    ready = [1.0] * len(powers)  # each power's chance of being ready
    left = [power.pace.times for power in powers]
    summons_left = float(PUBLISHED.max_summons)
    for number in range(1, ROUNDS + 1):
        gains = [_estimate_gain(power, block, ROUNDS - number) for power in powers]
        action = 1.0  # the chance that this round's action is still unspent
        for index in sorted(range(len(powers)), key=lambda index: -gains[index]):
            power = powers[index]
            pace, summoned = power.pace, len(power.impact.summoned)
            if number >= pace.first_round and (gains[index] > 0 or not pace.replaces):
                chance = ready[index] * (action if pace.replaces else 1)
                uses = min(chance * pace.a_round, left[index])
                if summoned:
                    uses = min(uses, summons_left / summoned)
                    summons_left -= uses * summoned
                if pace.replaces:
                    action -= min(uses, action)
                left[index] -= uses
                ready[index] -= min(uses, chance)
                plan.append((power, uses, ROUNDS - number))
            ready[index] += (1 - ready[index]) * pace.again
    return plan


def _estimate_gain(power: Power, block: Entry, rounds_left: int) -> float:
    """Return the damage that using a power now adds to the fight, less any attack that it replaces.

    What is summoned acts from the next round.
    """
    impact, blow, attacks = power.impact, mean_roll(block.damage), count_attacks(block)
    bonus = (impact.bonus * attacks + impact.allied_bonus) * (
        rounds_left + 1 if impact.stacks else 1
    )
    minions = _estimate_minion_damage(impact.summoned, rounds_left)
    lost = {"turn": attacks, "attack": min(attacks, 1), None: 0}[power.pace.replaces]
    return impact.party_damage + bonus + minions + (impact.attacks - lost) * blow
