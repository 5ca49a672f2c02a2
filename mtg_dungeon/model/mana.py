"""Mana costs, counted the way that Hit Dice and recharges need."""

import re
from functools import lru_cache
from typing import NamedTuple

COLORS = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green"}

_SYMBOL = re.compile(r"\{([^{}]+)\}")


class Mana(NamedTuple):
    """`value` can exceed the two counts, since `{2/W}` is one coloured symbol worth two."""

    colored: int = 0
    colorless: int = 0
    value: int = 0


@lru_cache(maxsize=2048)
def read_mana(cost: str, x: int) -> Mana:
    """Count the mana symbols in `cost`, with `x` for each {X}. Other symbols are skipped."""
    colored = colorless = value = 0
    for symbol in _SYMBOL.findall(cost.upper()):
        parts = symbol.removeprefix("H").split("/")  # Little Girl costs {HW}, half a white
        points = _points(parts[0], x)
        if COLORS.keys() & parts:
            colored += 1
            value += max(points, 1)
        else:
            colorless += points
            value += points
    return Mana(colored, colorless, value)


def _points(symbol: str, x: int) -> int:
    if symbol.isdecimal():
        return int(symbol[:7])
    if symbol in ("X", "Y", "Z"):
        return x
    return int(symbol in ("C", "S", "D", "L", "½"))
