"""A monster's numbers, in each game's own form."""

from collections.abc import Sequence

from mtg_dungeon.english import listed
from mtg_dungeon.rendering.page import Grid, Paragraph, Span, Text, bold, joined, text
from mtg_dungeon.systems import System
from mtg_dungeon.translate.entry import Entry, alignments


def introduction(entry: Entry, system: System = "d20") -> str:
    """What follows a name: `level 2 human archer`."""
    legendary = "legendary " if entry.is_legendary else ""
    construct = entry.kind == "monster" and {"Artifact", "Creature"} <= {*entry.traits}
    words = f"level {entry.level} {legendary}{entry.description}"
    words += " construct" if construct and "construct" not in words else ""
    elements = alignments(entry)
    return f"{words} of {listed(elements)}" if elements else words


def statistics(
    monster: Entry,
    system: System,
    hit_points: Sequence[int] = (),
    carried: Sequence[Entry] = (),
    boss: bool = False,
) -> list[Paragraph | Grid]:
    """`hit_points` are those of the monsters that share the block; `carried`, gear and spells."""
    return [Paragraph(in_a_line(monster, system, hit_points))]


def in_a_line(monster: Entry, system: System, hit_points: Sequence[int] = ()) -> Text:
    rolled = hit_points if len({*hit_points}) > 1 else hit_points[:1]
    points = ", ".join(map(str, rolled)) or monster.hit_points
    reach = f", {monster.attack_range}" if monster.attack_range else ""
    bonus = Span(f"+{monster.attack_bonus}", "attack")
    attack = text(bold(monster.attack or ""), " ", bonus, f", {monster.damage}{reach}")
    figures = (
        text(bold("AC"), f" {monster.armor_class}"),
        text(bold("HD"), f" {monster.hit_dice} ({points} hp)"),
        text("no attack") if "defender" in monster.keywords else attack,
        text(bold("Save DC"), f" {monster.save_dc}"),
        text(bold("Saves"), f" +{monster.save_bonus}"),
    )
    return joined(figures, " · ")
