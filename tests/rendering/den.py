"""A small book with one of everything that the web page keeps score of."""

from mtg_dungeon.book.anchors import Anchor
from mtg_dungeon.book.page import (
    Box,
    Bullets,
    ClockStep,
    Cover,
    Grid,
    Heading,
    Initiative,
    Minion,
    Paragraph,
    Recharge,
    Reckoning,
    SabotageSpot,
    Span,
    bold,
    paragraph,
    text,
)
from mtg_dungeon.model.plan import Spot
from mtg_dungeon.rendering.html import as_html

GHOUL = Anchor("card", 1)
RECHARGE = Span("(recharge 4+ on d10)", "recharge", recharge=Recharge(4, 10))


def room(number, name):
    return Heading(3, name, Anchor("room", number), room_number=number)


def link_room(number):
    return Span(f"Room {number}", link=Anchor("room", number))


def monster(name, totals, initiative, *parts, tone="monster", anchor=None):
    hit_points = tuple(("", total) for total in totals)
    title, moves = text(bold(name)), paragraph("Howl ", RECHARGE)
    return Box(title, (moves, *parts), tone, anchor, hit_points, initiative=initiative)


def den(way="each", wolf="Wolf"):
    """Room 1 has two wolves, a pup and an idol. Room 2 has the boss, who can call a ghoul."""
    pup = Paragraph(text(bold("Pup")), "minion", Minion("Pup", 3, Initiative(-1, way), present=1))
    spots = (SabotageSpot("ward", Spot(1, 1), "Wyrm", 60), SabotageSpot("power", Spot(1, 9)))
    reckoning = Span("If sabotaged.", "bold", ticks=Reckoning(spots))
    steps = (text(Span(f"{n}:", "bold", ticks=ClockStep(n)), " Worse.") for n in (1, 2, 3))
    call = paragraph("It calls a ", Span("Ghoul", link=GHOUL), ".")
    parts = [
        Cover("The Den", "", ()),
        Heading(2, "The adventure", Anchor("adventure")),
        paragraph("The clock moves.", *steps),
        room(1, "Kennel"),
        Bullets((text(Span("Nest.", "bold", ticks="ward"), " Burn it."),)),
        monster(wolf, (20, 22), Initiative(2, way), pup),
        Box(text(bold("Idol")), (paragraph(RECHARGE),), "thing", breaks_at=15),
        room(2, "Lair"),
        Bullets((text(reckoning, " ", link_room(1), ": the Wyrm starts with 60 hp."),)),
        monster("Wyrm", (90,), Initiative(-5, way, is_first=way == "each"), call, tone="boss"),
        Heading(2, "Wandering monsters", Anchor("wanderers")),
        Grid(("d6", "Monster"), (("1", "Ghoul"),), (GHOUL,), name_column=1),
        Heading(2, "Bestiary", Anchor("bestiary")),
        monster("Ghoul", (12,), Initiative(0, way), anchor=GHOUL),
        *[paragraph("More words.")] * 30,
    ]
    return as_html(parts, art={})
