"""Notices that the owners of what we use ask for."""

FAN_CONTENT = (
    "mtg-dungeon is unofficial Fan Content permitted under the Fan Content Policy. Not"
    " approved/endorsed by Wizards. Portions of the materials used are property of Wizards of the"
    " Coast. ©Wizards of the Coast LLC."
)
OPEN_GAME_CONTENT = (
    "Hoards are rolled on a table that is Open Game Content, under the Open Game License 1.0a,"
    " which comes with mtg-dungeon as OGL.md."
)
