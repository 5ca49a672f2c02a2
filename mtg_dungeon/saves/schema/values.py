"""The types of the fields that people edit, each with the values that can be printed and played."""

from typing import Annotated

from pydantic import Field

Number = int
Count = Annotated[int, Field(ge=0)]
DiceText = str
