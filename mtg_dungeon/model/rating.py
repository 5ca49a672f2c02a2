"""How hard a fight or a trap is."""

from dataclasses import dataclass
from typing import Literal

Grade = Literal["trivial", "easy", "moderate", "hard", "deadly"]


@dataclass(frozen=True, slots=True)
class Rating:
    """A room's difficulty for the party that the dungeon was built for."""

    grade: Grade
    basis: str = ""  # the figure behind the grade, in the game's own terms: "450 XP"
    warning: str | None = None  # what the numbers miss, such as a fight that drags on
