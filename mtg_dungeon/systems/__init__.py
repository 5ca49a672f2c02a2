"""What each game adds to a block, and how hard a fight is in it."""

from typing import Literal

from mtg_dungeon.values import value

System = Literal["d20", "5e", "ose", "dcc", "shadowdark"]
Grade = Literal["trivial", "easy", "moderate", "hard", "deadly"]


@value
class Rating:
    """`basis` is the figure behind the grade, in the game's own terms: `450 XP`."""

    grade: Grade
    basis: str = ""
    warning: str | None = None  # what the numbers miss, such as a fight that drags on
