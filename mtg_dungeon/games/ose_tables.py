"""Old-School Essentials' figures, which are Open Game Content: see OGL.md.

Each row starts with the fewest Hit Dice that it covers.
"""

# Death, wands, paralysis, breath and spells. Row 0 is a normal human's.
SAVES = (
    (0, (14, 15, 16, 17, 18)),
    (1, (12, 13, 14, 15, 16)),
    (4, (10, 11, 12, 13, 14)),
    (7, (8, 9, 10, 10, 12)),
    (10, (6, 7, 8, 8, 10)),
    (13, (4, 5, 6, 5, 8)),
    (16, (2, 3, 4, 3, 6)),
    (19, (2, 2, 2, 2, 4)),
    (22, (2, 2, 2, 2, 2)),
)

# Base XP, and XP for each special ability.
XP = (
    (0, (5, 1)),
    (1, (10, 3)),
    (2, (20, 5)),
    (3, (35, 15)),
    (4, (75, 50)),
    (5, (175, 125)),
    (6, (275, 225)),
    (7, (450, 400)),
    (8, (650, 550)),
    (9, (900, 700)),
    (11, (1100, 800)),
    (13, (1350, 950)),
    (17, (2000, 1150)),
    (21, (2500, 2000)),
)
XP_A_FURTHER_DIE = 250

# Near the medians of its monsters.
MORALE = ((0, 7), (2, 8), (5, 9), (10, 10))
