"""Scaling a band of monsters until it weighs what it should."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from functools import cache
from itertools import accumulate
from math import sqrt
from operator import mul
from typing import NamedTuple

from mtg_dungeon.games.scales import weight_of
from mtg_dungeon.games.threat import Fighter
from mtg_dungeon.generate.balance.scaling import scaled
from mtg_dungeon.model.options import Options

# Factors from 1/64 to 512, eight to a doubling. Roots and products are the same on any machine,
# and powers are not.
_DOUBLING = list(accumulate([sqrt(sqrt(sqrt(2)))] * 7, mul, initial=1.0))
FACTORS = [step * 2**doublings / 64 for doublings in range(15) for step in _DOUBLING]
UNCHANGED = FACTORS.index(1)
HALVED = FACTORS.index(0.5)


class Aim(NamedTuple):
    """A band that already weighs from `least` to `most` is left as it is."""

    least: float
    best: float
    most: float


class FittedBand(NamedTuple):
    fighters: list[Fighter]
    weight: float
    is_halved: bool  # it took more than halving the monsters


def fitted(band: Sequence[Fighter], aim: Aim, options: Options, bosses: int = 0) -> FittedBand:
    """All grow by one factor, so the big stay bigger. The first `bosses` are made the biggest."""

    @cache
    def one(index: int, step: int) -> Fighter:
        block, points, carried = band[index]
        new = scaled(block, FACTORS[min(max(step, 0), len(FACTORS) - 1)], options)
        rolled = round(points * (new.hit_points or 1) / (block.hit_points or 1))
        return Fighter(new, max(rolled, 1), carried)

    @cache
    def at(step: int, lead: int) -> FittedBand:
        """The first monster, or each boss, is `lead` steps ahead of the rest."""
        fighters = [one(n, step + lead * (n < max(bosses, 1))) for n in range(len(band))]
        return FittedBand(fighters, weight_of(fighters, options.system), step < HALVED)

    if aim.least <= at(UNCHANGED, 0).weight <= aim.most:
        return at(UNCHANGED, 0)
    lead = 0
    if bosses and at(UNCHANGED, 0).weight < aim.least:
        behind = max(fighter.hit_points for fighter in band) / band[0].hit_points
        lead = bisect_left(FACTORS, behind) - UNCHANGED
    step = _step(lambda step: at(step, lead).weight, aim, range(len(FACTORS)))
    if at(step, lead).weight < aim.least and len(band) > 1:
        # Like monsters cross into the next challenge rating together, so one goes ahead.
        lead = _step(lambda more: at(step, more).weight, aim, range(lead, lead + 17))
    return at(step, lead)


def _step(weigh: Callable[[int], float], aim: Aim, steps: range) -> int:
    """Of the steps that come nearest to the aim without passing its limit, the middle one."""
    above = bisect_right(steps, aim.best, key=weigh)
    near = [n for n in (above - 1, above) if 0 <= n < len(steps) and weigh(steps[n]) <= aim.most]
    if not near:
        return steps[0]
    found = min(near, key=lambda n: (weigh(steps[n]) < aim.least, abs(weigh(steps[n]) - aim.best)))
    weight, way = weigh(steps[found]), 1 if found == above else -1
    alike = [steps[found]]
    for step in steps[found::way][1:8]:
        if weigh(step) != weight:
            break
        alike.append(step)
    return alike[len(alike) // 2]
