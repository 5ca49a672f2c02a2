"""What each game adds to a block, and how hard a fight is in it."""

from dataclasses import dataclass
from typing import Literal

System = Literal["d20", "5e", "ose", "dcc", "shadowdark"]
Grade = Literal["trivial", "easy", "moderate", "hard", "deadly"]


@dataclass(frozen=True, slots=True)
class Rating:
    """`basis` is the figure behind the grade, in the game's own terms: `450 XP`."""

    grade: Grade
    basis: str = ""
    warning: str | None = None  # what the numbers miss, such as a fight that drags on
