"""The arithmetic of scaling: dice for an average, and how much slower some things grow."""

from math import sqrt

from mtg_dungeon.model.dice import Dice

MOST_DICE = 12
SIDES = (4, 6, 8, 10, 12)


def choose_dice(average: float, sides: int) -> Dice:
    """Return dice whose mean is within about half a point of `average`.

    They have this many `sides`, unless such a die is too big or too many would be needed.
    """
    if average < 2.25:
        return Dice(flat=1) if average < 1.25 else Dice.of(1, 2 if average < 1.75 else 3)
    fitting = [s for s in SIDES if (s + 1) / 2 <= average + 0.5]
    sides = min(sides, fitting[-1])
    sides = next(
        (s for s in fitting if s >= sides and average <= MOST_DICE * (s + 1) / 2), fitting[-1]
    )
    count = max(int((average + 0.5) / ((sides + 1) / 2)), 1)
    return Dice(((count, sides),), max(round(average - count * (sides + 1) / 2), 0))


def dampen_growth(factor: float) -> float:
    """Return the square root of a factor above 1, and any other factor as it is.

    It is for what a rating undercounts: harm to the whole party, and summons' hit points.
    """
    return min(factor, sqrt(factor))


def sides_of(dice: str | None) -> int:
    """Return the number of sides of the first die in a roll such as `2d8+1`, or 4 with no die."""
    return next((sides for _, sides in Dice.parse(dice or "0").terms), SIDES[0])
