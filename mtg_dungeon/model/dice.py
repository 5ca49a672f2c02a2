"""The dice chain, dice expressions, and seeded streams of rolls."""

import math
import random
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeVar

T = TypeVar("T")

CHAIN = (4, 6, 8, 10, 12, 20)
# A regex for a roll with at least one die, as `Dice` prints it: 2d6, 1d20+1d4, 3d8+2, 2d6-1.
DICE_PATTERN = r"\d+d\d+(?:\+\d+(?:d\d+)?)*(?:-\d+\b)?"
# One term of a sum, with its sign. Only a flat amount may be taken away.
_TERM = re.compile(r"\s*(?:\+\s*(\d*)\s*d(\d+)|([+-])\s*(\d+))\s*")
_MOST_ROLLED = 10_000
_MINUS_SIGNS = str.maketrans("\u2212\u2013", "--")


@dataclass(frozen=True, slots=True)
class Dice:
    """A sum of dice, as (count, sides) pairs, and a flat amount, which may be negative."""

    terms: tuple[tuple[int, int], ...] = ()
    flat: int = 0

    @classmethod
    def of(cls, count: int, sides: int) -> "Dice":
        """Return so many dice of one size."""
        return cls(((count, sides),))

    @classmethod
    def parse(cls, text: str) -> "Dice":
        """Read dice as people write them: `2d20+1d8`, `d8`, `2D6 - 1`, `1`.

        Raises `ValueError` for anything else.
        """
        signed = text.lower().translate(_MINUS_SIGNS).strip()
        signed = signed if signed.startswith(("+", "-")) else f"+{signed}"
        if _TERM.sub("", signed):
            raise ValueError(f"{text!r} is not dice")
        parts = _TERM.findall(signed)
        terms = tuple((int(count or 1), int(sides)) for count, sides, _, _ in parts if sides)
        return cls(terms, sum(int(sign + flat) for _, _, sign, flat in parts if flat))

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
        return "+".join(parts).replace("+-", "-")


@lru_cache(maxsize=1024)  # tuning weighs the same few dice many times over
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
        self.random = random.Random(key.encode("utf-8", "replace")).random

    def die(self, sides: int) -> int:
        """Roll one die."""
        return int(self.random() * sides) + 1

    def roll(self, dice: Dice) -> int:
        """Roll some dice and return their total, which a penalty cannot bring below 0.

        Dice that are too many to roll, as Gleemax's million are, give their average.
        """
        if sum(count for count, _ in dice.terms) > _MOST_ROLLED:
            return max(dice.average, 0)
        rolled = sum(self.die(sides) for count, sides in dice.terms for _ in range(count))
        return max(rolled + dice.flat, 0)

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
