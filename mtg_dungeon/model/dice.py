"""The dice chain, dice expressions, and seeded streams of rolls."""

import math
import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")

CHAIN = (4, 6, 8, 10, 12, 20)
# A regex for a roll with at least one die, as `Dice` prints it: 2d6, 1d20+1d4, 3d8+2.
DICE_PATTERN = r"\d+d\d+(?:\+\d+(?:d\d+)?)*"


@dataclass(frozen=True, slots=True)
class Dice:
    """A sum of dice, as (count, sides) pairs, and a flat amount."""

    terms: tuple[tuple[int, int], ...] = ()
    flat: int = 0

    @classmethod
    def of(cls, count: int, sides: int) -> "Dice":
        """Return so many dice of one size."""
        return cls(((count, sides),))

    @classmethod
    def parse(cls, text: str) -> "Dice":
        """Read dice as `str` writes them: `2d20+1d8`, `1`. Else it raises `ValueError`."""
        parts = [part.partition("d") for part in text.split("+")]
        terms = tuple((int(count), int(sides)) for count, d, sides in parts if d)
        return cls(terms, sum(int(count) for count, d, _ in parts if not d))

    @property
    def mean(self) -> float:
        """The exact mean roll."""
        return sum(count * (sides + 1) / 2 for count, sides in self.terms) + self.flat

    @property
    def average(self) -> int:
        """The mean roll, rounded up."""
        return math.ceil(self.mean)

    def __str__(self) -> str:
        parts = [f"{count}d{sides}" for count, sides in self.terms]
        if self.flat or not parts:
            parts.append(str(self.flat))
        return "+".join(parts)


def mean_roll(dice: str | None) -> float:
    """Return the exact mean of dice as a block holds them, or 0 for none."""
    return Dice.parse(dice or "0").mean


def half_up(number: int) -> int:
    """Return half of a number, rounded up."""
    return -(-number // 2)


def die_at(place: int, chain: Sequence[int] = CHAIN) -> Dice:
    """Return the damage at a place of the chain, counted from 1.

    Past its end a second die starts, and before its start the damage is a flat 1.
    """
    if place < 1:
        return Dice(flat=1)
    whole, rest = divmod(place, len(chain))
    terms = [(whole, chain[-1])] if whole else []
    if rest:
        terms.append((1, chain[rest - 1]))
    return Dice(tuple(terms))


class Stream:
    """Seeded rolls for one purpose, so that a change to one purpose leaves the others alone.

    Everything is built on `random()`, the one method whose results Python keeps across versions.
    """

    def __init__(self, seed: str, *purpose: str | int) -> None:
        key = "\0".join(map(str, (seed, *purpose)))
        self._random = random.Random(key.encode("utf-8", "replace")).random

    def die(self, sides: int) -> int:
        """Roll one die."""
        return int(self._random() * sides) + 1

    def roll(self, dice: Dice) -> int:
        """Roll some dice and return their total."""
        return dice.flat + sum(self.die(sides) for count, sides in dice.terms for _ in range(count))

    def chance(self, percent: int) -> bool:
        """Return True this many times in a hundred."""
        return self.die(100) <= percent

    def pick(self, choices: Sequence[T]) -> T:
        """Return one of the choices, each as likely as another."""
        return choices[self.die(len(choices)) - 1]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """Return the items as a new list, in a random order."""
        deck = list(items)
        for top in range(len(deck) - 1, 0, -1):
            other = self.die(top + 1) - 1
            deck[top], deck[other] = deck[other], deck[top]
        return deck
