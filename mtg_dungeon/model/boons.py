"""The boons that a party can gain in the gauntlet."""

from enum import StrEnum


class Boon(StrEnum):
    """A gift that lasts for one floor. Its value is the name that is printed and stored."""

    SECOND_BREATH = "Second Breath"
    PICKED_QUARREL = "Picked Quarrel"
    SILVER_TONGUE = "Silver Tongue"
    KEYHOLE = "Keyhole"
    SECOND_THOUGHTS = "Second Thoughts"
    EARLY_RISER = "Early Riser"
    THICK_SKIN = "Thick Skin"
    LUCKY_COIN = "Lucky Coin"
    HAGGLERS_CHARM = "Haggler's Charm"
    GLASS_EDGE = "Glass Edge"
    LAST_STAND = "Last Stand"
    LIGHT_FEET = "Light Feet"
    FULL_POCKETS = "Full Pockets"
    SHARED_BURDEN = "Shared Burden"
    COLD_IRON = "Cold Iron"
    CLOSED_RANKS = "Closed Ranks"
    QUIET_HALLS = "Quiet Halls"
    BORROWED_TIME = "Borrowed Time"
    TROPHY_HUNTER = "Trophy Hunter"
    DEEP_WELL = "Deep Well"
    TURNCOAT = "Turncoat"
    SURE_HANDS = "Sure Hands"
    LONG_SHADOW = "Long Shadow"
    SPARK_THIEF = "Spark Thief"


def find_boon(name: str) -> Boon | None:
    """Return the boon that is stored under this name, or None if there is none."""
    return next((boon for boon in Boon if boon == name), None)
