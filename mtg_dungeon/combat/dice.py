"""Dice made quick to roll: one random number picks the total, with its exact odds."""

from bisect import bisect
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate

from mtg_dungeon.model.dice import Dice

Random = Callable[[], float]  # gives a number from 0 up to 1

_MOST_TOTALS = 600  # dice with more possible totals, which only an edit gives, roll their mean


@dataclass(frozen=True, slots=True)
class Roll:
    """The odds of every total of some dice."""

    least: int
    edges: tuple[float, ...]  # the chance of each total or less, from `least`, without the last
    flat: int  # the part that no die gives, which a critical hit does not double
    mean: float

    def roll(self, random: Random) -> int:
        """Return one total, which a penalty cannot bring below 0."""
        total = self.least + bisect(self.edges, random())
        return total if total > 0 else 0


@lru_cache(maxsize=1024)
def roll_of(text: str) -> Roll:
    """Return the odds of dice as a block holds them: `2d6+1`, or a plain number."""
    dice = Dice.parse(text)
    if sum(count * sides for count, sides in dice.terms) > _MOST_TOTALS:
        return Roll(dice.average, (), dice.average, dice.average)
    faces = tuple(sides for count, sides in dice.terms for _ in range(count) if sides)
    ways = list(accumulate(_count_ways(faces)))
    edges = tuple(count / ways[-1] for count in ways[:-1])
    return Roll(len(faces) + dice.flat, edges, dice.flat, dice.mean)


def _count_ways(faces: tuple[int, ...]) -> list[int]:
    """Return how many ways there are to roll each total of dice with these sides, lowest first."""
    ways = [1]
    for sides in faces:
        sums = [*[0] * sides, *accumulate([*ways, *[0] * (sides - 1)])]
        ways = [high - low for low, high in zip(sums, sums[sides:], strict=False)]
    return ways
