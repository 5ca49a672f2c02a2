"""What a door of the gauntlet hides: the word for it, and its emblem."""

from mtg_dungeon.model.dungeon import Holding
from mtg_dungeon.rendering.maps.drawing import draw_disc, draw_line, draw_shape, place_mark
from mtg_dungeon.rendering.maps.symbols import SKULL, TRAP

_SWORD = (
    draw_shape("M-4 12V-24L0-32L4-24V12Z", width=2.5) + draw_line("M-10 13h20M0 13v13", 4.5)
) + draw_disc(0, 28, 2, "#000")
_SWORDS = place_mark(_SWORD, 0, 0, turn=45) + place_mark(_SWORD, 0, 0, turn=315)
_STAR = draw_shape("M0-28Q3-3 26 0Q3 3 0 28Q-3 3-26 0Q-3-3 0-28Z", "#000", 2) + draw_line(
    "M13-13l6-6M-13-13l-6-6M13 13l6 6M-13 13l-6 6", 3
)

EMBLEMS: dict[Holding, tuple[str, str]] = {
    "passive": (
        "Passive",
        draw_line("M-26-6Q0 18 26-6", 4.5)
        + draw_line("M-20 0l-6 8M-8 5l-3 10M8 5l3 10M20 0l6 8", 3),
    ),
    "wary": (
        "Wary",
        draw_shape("M-28 0Q0-28 28 0Q0 28-28 0Z", width=3.5)
        + draw_disc(0, 0, 9, "#000")
        + draw_line("M3-3h.1", 5, "#fff"),
    ),
    "hostile": ("Hostile", _SWORDS),
    "monsters": ("Monsters", _SWORDS),
    "cards": ("Encounter", _SWORDS),
    "treasure": (
        "Treasure",
        draw_shape("M-24 19V-6Q-24-19-12-19H12Q24-19 24-6V19Z", width=3.5)
        + draw_line("M-24-1h48", 3)
        + draw_line("M-14-18v36M14-18v36", 5)
        + draw_shape("M-4-5h8v13h-8z", "#000", 2),
    ),
    "trap": ("Trap", place_mark(TRAP, 0, -4)),
    "rest": (
        "Rest",
        draw_shape("M0 12C-20 10-16-7-9-13Q-8-6-4-6Q-6-20 5-28Q3-17 10-11C19-1 14 12 0 12Z")
        + draw_shape("M0 11Q-8 5 1-4Q8 6 0 11Z", "#000", 1)
        + draw_line("M-20 15L20 25M20 15L-20 25", 5),
    ),
    "shop": (
        "Shop",
        draw_line("M0-25V23M-11 24h22M-19-16h38", 4)
        + draw_line("M-28 5l9-21l9 21M10 5l9-21l9 21", 1.8)
        + draw_shape("M-28 5q9 13 18 0zM10 5q9 13 18 0z", "#000", 2),
    ),
    "boon": ("Boon", _STAR),
    "weird": (
        "Weird",
        draw_line("M0 0C6-6 12 4 4 10C-8 17-18 2-11-9C0-26 26-14 22 7Q18 22 2 25", 4),
    ),
    "nothing": ("Empty", draw_line("M-14 0h28", 4)),
    "boss": (
        "Boss",
        place_mark(SKULL, 0, 9) + draw_shape("M-16-9l-4-18l12 8l8-12l8 12l12-8l-4 18z", "#000", 2),
    ),
}
