"""5e's figures, from SRD 5.2 and the Lazy GM's 5e Monster Builder Resource Document.

Both are under CC BY 4.0, and fifth.py has their attributions.
"""

from typing import NamedTuple


class ChallengeRow(NamedTuple):
    """A typical monster of one challenge rating. Its save DC is the same as its AC."""

    challenge: str
    xp: int
    armor_class: int
    hit_points: int
    bonus: int  # to hit
    damage: int  # a round
    attacks: int


CHALLENGES = (
    ChallengeRow("0", 10, 10, 3, 2, 2, 1),
    ChallengeRow("1/8", 25, 11, 9, 3, 3, 1),
    ChallengeRow("1/4", 50, 11, 13, 3, 5, 1),
    ChallengeRow("1/2", 100, 12, 22, 4, 8, 2),
    ChallengeRow("1", 200, 12, 33, 5, 12, 2),
    ChallengeRow("2", 450, 13, 45, 5, 17, 2),
    ChallengeRow("3", 700, 13, 65, 5, 23, 2),
    ChallengeRow("4", 1100, 14, 84, 6, 28, 2),
    ChallengeRow("5", 1800, 15, 95, 7, 35, 3),
    ChallengeRow("6", 2300, 15, 112, 7, 41, 3),
    ChallengeRow("7", 2900, 15, 130, 7, 47, 3),
    ChallengeRow("8", 3900, 15, 136, 7, 53, 3),
    ChallengeRow("9", 5000, 16, 145, 8, 59, 3),
    ChallengeRow("10", 5900, 17, 155, 9, 65, 4),
    ChallengeRow("11", 7200, 17, 165, 9, 71, 4),
    ChallengeRow("12", 8400, 17, 175, 9, 77, 4),
    ChallengeRow("13", 10000, 18, 184, 10, 83, 4),
    ChallengeRow("14", 11500, 19, 196, 11, 89, 4),
    ChallengeRow("15", 13000, 19, 210, 11, 95, 5),
    ChallengeRow("16", 15000, 19, 229, 11, 101, 5),
    ChallengeRow("17", 18000, 20, 246, 12, 107, 5),
    ChallengeRow("18", 20000, 21, 266, 13, 113, 5),
    ChallengeRow("19", 22000, 21, 285, 13, 119, 5),
    ChallengeRow("20", 25000, 21, 300, 13, 132, 5),
    ChallengeRow("21", 33000, 22, 325, 14, 150, 5),
    ChallengeRow("22", 41000, 23, 350, 15, 168, 5),
    ChallengeRow("23", 50000, 23, 375, 15, 186, 5),
    ChallengeRow("24", 62000, 23, 400, 15, 204, 5),
    ChallengeRow("25", 75000, 24, 430, 16, 222, 5),
    ChallengeRow("26", 90000, 25, 460, 17, 240, 5),
    ChallengeRow("27", 105000, 25, 490, 17, 258, 5),
    ChallengeRow("28", 120000, 25, 540, 17, 276, 5),
    ChallengeRow("29", 135000, 26, 600, 18, 294, 5),
    ChallengeRow("30", 155000, 27, 666, 19, 312, 5),
)
