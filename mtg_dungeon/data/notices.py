"""Notices that the owners of what we use ask for."""

FAN_CONTENT = (
    "mtg-dungeon is unofficial Fan Content permitted under the Fan Content Policy. Not"
    " approved/endorsed by Wizards. Portions of the materials used are property of Wizards of the"
    " Coast. ©Wizards of the Coast LLC."
)
