"""Mana costs, counted the way that Hit Dice and recharges need."""

import re
from functools import lru_cache
from typing import NamedTuple

COLORS = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green"}
VARIABLES = frozenset("XYZ")

_SYMBOL = re.compile(r"\{([^{}]+)\}")


class Mana(NamedTuple):
    """A cost's coloured symbols, its colourless points and its mana value.

    The value can exceed their sum, since `{2/W}` is one coloured symbol worth two.
    """

    colored: int = 0
    colorless: int = 0
    value: int = 0


@lru_cache(maxsize=2048)
def read_mana(cost: str, x: int) -> Mana:
    """Count the mana symbols in `cost`, with `x` for each {X}. Other symbols are skipped."""
    colored = colorless = value = 0
    for symbol in _SYMBOL.findall(cost.upper()):
        parts = symbol.removeprefix("H").split("/")  # Little Girl costs {HW}, half a white
        points = _points_of(parts[0], x)
        if COLORS.keys() & parts:
            colored += 1
            value += max(points, 1)
        else:
            colorless += points
            value += points
    return Mana(colored, colorless, value)


def _points_of(symbol: str, x: int) -> int:
    """Return the colourless mana that a symbol's first part stands for: 0 for a colour."""
    if symbol.isdecimal():
        return int(symbol[:7])
    if symbol in VARIABLES:
        return x
    return int(symbol in ("C", "S", "D", "L", "½"))
