"""Scaling a band of monsters until its weight, the game's measure of a fight, is on target."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from functools import cache
from itertools import accumulate
from math import sqrt
from operator import mul
from typing import NamedTuple

from mtg_dungeon.games.scales import weight_of
from mtg_dungeon.games.threat import Fighter
from mtg_dungeon.generate.balance.scaling import scale_block, scale_for_rating
from mtg_dungeon.model.options import Options

# Factors from 1/64 to 512, eight to a doubling. Roots and products are the same on any machine,
# and powers are not.
_DOUBLING = list(accumulate([sqrt(sqrt(sqrt(2)))] * 7, mul, initial=1.0))
FACTORS = [step * 2**doublings / 64 for doublings in range(15) for step in _DOUBLING]
UNCHANGED = FACTORS.index(1)
HALVED = FACTORS.index(0.5)
BOSS_LEAD = 2  # times the hit points of its toughest follower, at the least


class WeightTarget(NamedTuple):
    """The weight that a band should have. One from `least` to `most` is left as it is."""

    least: float
    best: float
    most: float


class FittedBand(NamedTuple):
    """A band of monsters after scaling, with its new weight."""

    fighters: list[Fighter]  # good only for weighing, until `finish_band` is called
    factors: list[float]  # that each was scaled by
    weight: float
    is_halved: bool  # it took more than halving the monsters


def fit_band(
    band: Sequence[Fighter],
    target: WeightTarget,
    options: Options,
    bosses: int = 0,
    arrivals: Sequence[Fighter] = (),
) -> FittedBand:
    """Scale a band's hit points and damage to bring its weight near a target, and return it.

    All grow by one factor, so the big stay bigger, but the first `bosses` may be put ahead to make
    them the biggest. `arrivals` add to its weight, but are not scaled.
    """

    @cache
    def scale_one(index: int, factor: float) -> Fighter:
        """Return one fighter of the band, scaled by a factor."""
        old = band[index]
        block, points = old.block, old.hit_points
        new = scale_for_rating(block, factor, options)
        rolled = round(points * (new.hit_points or 1) / (block.hit_points or 1))
        return Fighter(new, max(rolled, 1), old.carried)

    @cache
    def scale_all(step: int, lead: int) -> FittedBand:
        """Return the band scaled to a step, with each boss, or the first monster, `lead` ahead."""
        steps = (step + lead if n < max(bosses, 1) else step for n in range(len(band)))
        factors = [FACTORS[min(max(each, 0), len(FACTORS) - 1)] for each in steps]
        fighters = [scale_one(n, factor) for n, factor in enumerate(factors)]
        weight = weight_of([*fighters, *arrivals], options.system)
        return FittedBand(fighters, factors, weight, step < HALVED)

    lead = 0
    if 0 < bosses < len(band):
        behind = BOSS_LEAD * max(f.hit_points for f in band[bosses:]) / band[0].hit_points
        lead = max(bisect_left(FACTORS, behind) - UNCHANGED, 0)
    if not lead and target.least <= scale_all(UNCHANGED, 0).weight <= target.most:
        return scale_all(UNCHANGED, 0)
    step = _find_best_step(lambda step: scale_all(step, lead).weight, target, range(len(FACTORS)))
    if scale_all(step, lead).weight < target.least and len(band) > 1:
        # Like monsters cross into the next challenge rating together, so one goes ahead.
        lead = _find_best_step(
            lambda more: scale_all(step, more).weight, target, range(lead, lead + 17)
        )
    return scale_all(step, lead)


def finish_band(band: Sequence[Fighter], fit: FittedBand, options: Options) -> list[Fighter]:
    """Return a band's fighters at the factors that were found for it, with all their text."""
    return [
        new._replace(block=scale_block(old.block, factor, options))
        for old, new, factor in zip(band, fit.fighters, fit.factors, strict=True)
    ]


def _find_best_step(weigh: Callable[[int], float], target: WeightTarget, steps: range) -> int:
    """Return the step whose weight is nearest to the target's best without passing its most.

    Of several steps with that weight, it is the middle one. If all are too heavy, it is the first.
    """
    above = bisect_right(steps, target.best, key=weigh)
    near = [n for n in (above - 1, above) if 0 <= n < len(steps) and weigh(steps[n]) <= target.most]
    if not near:
        return steps[0]
    found = min(
        near, key=lambda n: (weigh(steps[n]) < target.least, abs(weigh(steps[n]) - target.best))
    )
    weight, way = weigh(steps[found]), 1 if found == above else -1
    alike = [steps[found]]
    for step in steps[found::way][1:8]:
        if weigh(step) != weight:
            break
        alike.append(step)
    return alike[len(alike) // 2]
