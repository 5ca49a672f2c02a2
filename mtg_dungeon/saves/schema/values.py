"""The types of the fields that people edit, each with the values that can be printed and played.

What is written passes through them too, so each is wider than anything that a build makes.
"""

import re
from functools import lru_cache
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from mtg_dungeon.model.dice import Dice
from mtg_dungeon.model.house_rules import RECHARGE_DIE

LARGEST_NUMBER = 10**15  # Gleemax is level 1,000,000, and a card may square its level
LONGEST_MAP = 2000  # squares; 500 rooms take about 300

_DAMAGE_WITH_TYPE = re.compile(r"(.*\d)\s+([a-z]{3,20}?)(?:\s+damage)?\s*", re.IGNORECASE)


def split_damage_type(damage: str) -> tuple[str, str]:
    """Return the dice and the type in a text such as `1d6 fire`. The type may be empty."""
    found = _DAMAGE_WITH_TYPE.fullmatch(damage)
    if not found:
        return damage, ""
    damage_type = found[2].lower()
    return found[1], "" if damage_type == "damage" else damage_type


def _normalise_dice(value: object) -> str:
    """Return dice such as `2D6 + 1` as `2d6+1`. Raises `ValueError` if they cannot be rolled."""
    return _normalise_dice_text(str(value))


@lru_cache(maxsize=1024)  # a save has the same few dice many times over
def _normalise_dice_text(text: str) -> str:
    """Return what `_normalise_dice` does, for a text."""
    try:
        dice = Dice.parse(text)
    except ValueError:
        raise ValueError('it should be dice, such as "2d6", "1d8+2" or "2d6-1"') from None
    if any(0 in term for term in dice.terms):
        raise ValueError("it should have at least one die, with at least one side")
    numbers = (abs(dice.flat), *(count * sides for count, sides in dice.terms))
    if max(numbers) > LARGEST_NUMBER:
        raise ValueError("it is too large")
    if dice.mean < 0:
        raise ValueError("it should not average less than 0")
    return str(dice)


def _refuse_blank(name: str) -> str:
    """Return a name unchanged, but raise `ValueError` if it is blank."""
    if not name.strip():
        raise ValueError("it should not be blank")
    return name


Number = Annotated[int, Field(ge=-LARGEST_NUMBER, le=LARGEST_NUMBER)]
Count = Annotated[int, Field(ge=0, le=LARGEST_NUMBER)]
Positive = Annotated[int, Field(ge=1, le=LARGEST_NUMBER)]
Few = Annotated[int, Field(ge=0, le=1000)]  # of things that are then listed or made one by one
DieSides = Annotated[int, Field(ge=2, le=100)]
RechargeOver = Annotated[int, Field(ge=0, le=RECHARGE_DIE)]
Coordinate = Annotated[int, Field(ge=0, lt=LONGEST_MAP)]
Length = Annotated[int, Field(ge=1, le=LONGEST_MAP)]
DiceText = Annotated[str, BeforeValidator(_normalise_dice)]
Name = Annotated[str, AfterValidator(_refuse_blank)]
Share = Annotated[float, Field(ge=0, le=1)]
