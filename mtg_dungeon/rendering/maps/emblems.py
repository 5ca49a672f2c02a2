"""What a door of the gauntlet hides: the word for it, and its emblem."""

from mtg_dungeon.model.dungeon import Holding
from mtg_dungeon.rendering.maps.pen import disc, line, placed, shape
from mtg_dungeon.rendering.maps.symbols import SKULL, TRAP

_SWORD = (shape("M-4 12V-24L0-32L4-24V12Z", width=2.5) + line("M-10 13h20M0 13v13", 4.5)) + disc(
    0, 28, 2, "#000"
)
_SWORDS = placed(_SWORD, 0, 0, turn=45) + placed(_SWORD, 0, 0, turn=315)
_STAR = shape("M0-28Q3-3 26 0Q3 3 0 28Q-3 3-26 0Q-3-3 0-28Z", "#000", 2) + line(
    "M13-13l6-6M-13-13l-6-6M13 13l6 6M-13 13l-6 6", 3
)

EMBLEMS: dict[Holding, tuple[str, str]] = {
    "passive": (
        "Passive",
        line("M-26-6Q0 18 26-6", 4.5) + line("M-20 0l-6 8M-8 5l-3 10M8 5l3 10M20 0l6 8", 3),
    ),
    "wary": (
        "Wary",
        shape("M-28 0Q0-28 28 0Q0 28-28 0Z", width=3.5)
        + disc(0, 0, 9, "#000")
        + line("M3-3h.1", 5, "#fff"),
    ),
    "hostile": ("Hostile", _SWORDS),
    "monsters": ("Monsters", _SWORDS),
    "cards": ("Encounter", _SWORDS),
    "treasure": (
        "Treasure",
        shape("M-24 19V-6Q-24-19-12-19H12Q24-19 24-6V19Z", width=3.5)
        + line("M-24-1h48", 3)
        + line("M-14-18v36M14-18v36", 5)
        + shape("M-4-5h8v13h-8z", "#000", 2),
    ),
    "trap": ("Trap", placed(TRAP, 0, -4)),
    "rest": (
        "Rest",
        shape("M0 12C-20 10-16-7-9-13Q-8-6-4-6Q-6-20 5-28Q3-17 10-11C19-1 14 12 0 12Z")
        + shape("M0 11Q-8 5 1-4Q8 6 0 11Z", "#000", 1)
        + line("M-20 15L20 25M20 15L-20 25", 5),
    ),
    "shop": (
        "Shop",
        line("M0-25V23M-11 24h22M-19-16h38", 4)
        + line("M-28 5l9-21l9 21M10 5l9-21l9 21", 1.8)
        + shape("M-28 5q9 13 18 0zM10 5q9 13 18 0z", "#000", 2),
    ),
    "boon": ("Boon", _STAR),
    "weird": ("Weird", line("M0 0C6-6 12 4 4 10C-8 17-18 2-11-9C0-26 26-14 22 7Q18 22 2 25", 4)),
    "nothing": ("Empty", line("M-14 0h28", 4)),
    "boss": (
        "Boss",
        placed(SKULL, 0, 9) + shape("M-16-9l-4-18l12 8l8-12l8 12l12-8l-4 18z", "#000", 2),
    ),
}
