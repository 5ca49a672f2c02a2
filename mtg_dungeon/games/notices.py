"""The legal notices that belong to no one game. Each game's own are in its module."""

FAN_CONTENT = (
    "mtg-dungeon is unofficial Fan Content permitted under the Fan Content Policy. Not"
    " approved/endorsed by Wizards. Portions of the materials used are property of Wizards of the"
    " Coast. ©Wizards of the Coast LLC."
)
OPEN_GAME_CONTENT = (
    "Hoards are rolled on a table that is Open Game Content, under the Open Game License 1.0a,"
    " which comes with mtg-dungeon as OGL.md."
)

# Its gap is for the names of the figures that a game takes from the open tables.
OPEN_FIGURES = (
    "The figures behind the monsters' {} are Open Game Content, under the Open Game License 1.0a,"
    " which comes with mtg-dungeon as OGL.md."
)
