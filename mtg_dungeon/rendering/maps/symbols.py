"""Doors, ways and hazards: each is its legend's words, and a mark centred in a square.

A mark faces north, which is onward through a door and the way that a hall leaves.
"""

from mtg_dungeon.model.map import WallKind
from mtg_dungeon.rendering.maps.drawing import draw_disc, draw_line, draw_shape, trace_box
from mtg_dungeon.rendering.maps.lettering import draw_text

_JAMBS = draw_shape("M-36-8h11v16h-11zM25-8h11v16h-11z", "#000")
_DOOR = _JAMBS + draw_shape(trace_box(25, 12), width=4.5)

SKULL = (
    draw_shape("M-10 19v-8C-24 6-22-20 0-20S24 6 10 11v8z", width=3.5)
    + draw_disc(-7, -2, 4, "#000")
    + draw_disc(7, -2, 4, "#000")
    + draw_line("M0 6v2M-3 19v-5M3 19v-5", 2.5)
)
TRAP = draw_shape("M0-23L24 19H-24Z", width=4) + draw_line("M0-7V4M0 12v.1", 5.5)

SYMBOLS: dict[str, tuple[str, str]] = {
    "entrance": ("Entrance", draw_shape("M0 27L-21-1h12v-27h18v27h12z", "#000")),
    "way out": ("Way in", draw_shape("M0 27L-21-1h12v-26h18v26h12z", width=4)),
    "stairs up": ("Stairs up", draw_line("M-35-23h70M-35-11h70M-35 1h70M-35 13h70M-35 25h70", 3)),
    "stairs down": (
        "Stairs down",
        draw_line("M-30 32h60M-25 20h50M-19 8h38M-13-4h26M-8-15h16M-3-25h6", 5.5),
    ),
    "arch": (
        "Archway",
        draw_shape("M-36-11h15v22h-15zM21-11h15v22h-15z", width=4)
        + draw_line("M-11 0h.1M0 0h.1M11 0h.1", 5),
    ),
    "plain": ("Door", _DOOR),
    "stuck": ("Stuck door", _DOOR + draw_line("M-25 12L-12-12L0 12L12-12L25 12", 4)),
    "locked": ("Locked door", _DOOR + draw_disc(0, 0, 6, "#000")),
    "barred": (
        "Barred door",
        _JAMBS
        + draw_shape(trace_box(25, 12), "#a0a0a0", 4.5)
        + draw_line("M-35-27h70M-13-27v14M13-27v14", 6),
    ),
    "secret": (
        "Secret door",
        draw_shape(trace_box(28, 39), "#fff", 0)
        + draw_line("M-29-32v64M29-32v64", 4)
        + draw_line("M-19-34h8m7 0h8m7 0h8M-19 34h8m7 0h8m7 0h8", 3.5),
    ),
    "one-way": (
        "One way",
        draw_line("M0-30V-48M0-64L-11-46h22z", 10, "#fff")
        + draw_line("M0-28V-48", 5)
        + draw_shape("M0-64L-11-46h22z", "#000"),
    ),
    "pit": (
        "Pit",
        draw_shape(trace_box(25, 25), width=4)
        + draw_line("M-25-25l50 50M25-25l-50 50", 3)
        + draw_shape(trace_box(13, 13), "#000"),
    ),
    "trap": ("Trap", TRAP),
    "monsters": ("Monsters", SKULL),
}

# The part of a symbol that is read, and so stays upright when the rest is turned.
UPRIGHT = {
    "secret": draw_line("M11-15C-2-27-22-8 0 0S2 27-12 15", 7),
    "stairs up": draw_shape(trace_box(24, 14, 6), width=0) + draw_text("UP", 0, 10, 20, weight=24),
}

# What lies about on the floor of a cave, and of a wood.
WILD_WEAR: dict[WallKind, tuple[str, ...]] = {
    "rock": (
        draw_shape("M-14-8l6-5l8 3l-1 7l-9 2z", width=1.8) + draw_line("M8 2h.1M-2 10h.1", 3),
        draw_line("M-12 6h.1M-3 13h.1M4 3h.1M14 9h.1M9-9h.1", 2.8),
        draw_line("M-18-6l10 3l5 9l12 2M-8-3l7-8", 1.6),
        draw_shape("M4 6l5-4l6 3l-2 6h-7zM-10-12l4-3l4 3l-3 4z", width=1.8),
    ),
    "trees": (
        draw_line("M-12 4l-5-11M-8 4v-15M-4 4l6-11", 2),
        draw_line("M6 16l-4-9M10 16v-12M14 16l5-9M-14-6l-3-8M-10-6l3-9", 2),
        draw_line("M4-4l-5-10M8-4l1-14M12-4l6-9M-10 14h.1M-16 9h.1", 2),
    ),
}

# Wear on the floor, each drawn from a wall to its north.
WEAR = (
    draw_line("M-8-35l5 11l-6 8l7 10M-3-24l10 4", 1.8),
    draw_line("M12-35l-4 9l7 7l-2 8", 1.8),
    draw_shape("M-15-24l5-3l5 3l-2 5h-6z", width=1.8) + draw_line("M2-24h.1M-20-16h.1", 3),
    draw_line("M8-25h.1M17-21h.1M11-15h.1M-2-22h.1", 2.6),
)
