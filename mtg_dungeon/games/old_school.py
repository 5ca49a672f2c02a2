"""What Old-School Essentials, Dungeon Crawl Classics and Shadowdark share: counting in Hit Dice."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from typing import TypeVar

from mtg_dungeon.games.profile import Budget, Character, TypicalMonster
from mtg_dungeon.games.threat import Fighter, Threat, estimate_threat
from mtg_dungeon.model.dice import Dice

T = TypeVar("T")

HIT_POINTS_A_DIE = Dice.of(1, 8).mean
_DAMAGE_A_DIE = 2.0  # what a typical monster deals in a round, for each of its Hit Dice
_SHARES_OF_HARD = (0.55, 0.78, 1)  # the budgets of an easy, a moderate and a hard fight
_DICE_FOR_ANOTHER_ATTACK = (3, 8, 13)


@dataclass(frozen=True)
class HitDiceScale:
    """The `DifficultyScale` that weighs a fight in Hit Dice.

    A hard fight has, for each character, `hard_base` and `hard_a_level` more for each level. These
    games publish no budget, so the two are fitted to the fights of benchmarks/difficulty.py.
    """

    hard_base: float
    hard_a_level: float
    unit: str = "HD"  # what the game calls Hit Dice

    def budget_for(self, level: int, party: int) -> Budget:
        """Return the Hit Dice that fights may weigh for `party` characters of this level."""
        hard = self.hard_base + self.hard_a_level * level
        return Budget(*(share * hard * party for share in _SHARES_OF_HARD))

    def weigh(self, fighters: Sequence[Fighter]) -> float:
        """Return the Hit Dice that the monsters are worth together, which is not a plain sum."""
        threats = [estimate_threat(fighter) for fighter in fighters]
        dice = list(map(self._weigh_one, fighters, threats))
        total = sum(dice) + sum(
            _weigh_in_dice(t.minion_hit_points, t.minion_damage) for t in threats
        )
        # A band strikes less as its members fall, and one big monster does not. Four alike weigh
        # just their sum, and minions are too small to count as members.
        return sqrt(0.6 * total * total + 1.6 * sum(each * each for each in dice))

    def describe_weight(self, fighters: Sequence[Fighter], weight: float, budget: Budget) -> str:
        """Return a phrase with the fight's weight and the weight over which it would be deadly."""
        return f"worth {weight:.1f} {self.unit} in all, where over {budget.high:.1f} is deadly"

    def typical_monster_for(self, hit_points: float) -> TypicalMonster:
        """Return the numbers that old-school monsters usually have at these hit points."""
        dice = hit_points / HIT_POINTS_A_DIE
        return TypicalMonster(
            armor_class=min(round(12.5 + dice / 3), 18),
            bonus=min(round(dice * 0.75), 12),
            attacks=1 + sum(dice >= least for least in _DICE_FOR_ANOTHER_ATTACK),
        )

    def _weigh_one(self, fighter: Fighter, threat: Threat) -> float:
        """Return what a monster is worth in Hit Dice, without its minions."""
        block, usual = fighter.block, self.typical_monster_for(fighter.hit_points)
        is_hit = _clamp_chance(0.5 + (usual.armor_class - (block.armor_class or 0)) / 20)
        hits = _clamp_chance(0.5 + ((block.attack_bonus or 0) - usual.bonus) / 20)
        damage = (threat.damage - threat.minion_damage) * hits / is_hit
        return _weigh_in_dice(threat.hit_points - threat.minion_hit_points, damage)


def hardy_character_at(level: int) -> Character:
    """Return the numbers of a plain DCC or Shadowdark character, who is hardier than OSE's."""
    return Character(hit_points=3 + 4 * level, bonus=2 + (level + 1) // 2)


def count_hit_dice(hit_points: int) -> int:
    """Return how many d8s would give about these hit points."""
    return round(hit_points / HIT_POINTS_A_DIE)


def find_row(table: Sequence[tuple[int, T]], hit_dice: int) -> T:
    """Return a table's value for these Hit Dice. Each row starts with the fewest that it covers."""
    return next(value for least, value in reversed(table) if hit_dice >= least or not least)


def _weigh_in_dice(hit_points: float, damage: float) -> float:
    """Return the Hit Dice of a typical monster that would do as much harm before it fell."""
    return sqrt(hit_points / HIT_POINTS_A_DIE * max(damage, 0.5) / _DAMAGE_A_DIE)


def _clamp_chance(chance: float) -> float:
    """Return a chance to hit within a d20's limits, where a 1 misses and a 20 hits."""
    return min(max(chance, 0.05), 0.95)
