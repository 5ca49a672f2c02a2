"""A monster's numbers, in each game's own form."""

from collections.abc import Sequence

from mtg_dungeon.book.page import Grid, Paragraph, Span, Text, bold, joined, text
from mtg_dungeon.english import listed
from mtg_dungeon.games.threat import Fighter
from mtg_dungeon.model.entry import Entry, alignments
from mtg_dungeon.model.options import System


def introduction(entry: Entry, system: System = "d20") -> str:
    """What follows a name: `level 2 human archer`. Abilities ask for this level in every game."""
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
    if system == "d20":
        return [Paragraph(in_a_line(monster, system, hit_points))]
    from mtg_dungeon.book.stat_lines import block_in  # a d20 book needs none of it

    return block_in(
        system, _fighter(monster, hit_points, carried), _points(monster, hit_points), boss
    )


def in_a_line(monster: Entry, system: System, hit_points: Sequence[int] = ()) -> Text:
    points = _points(monster, hit_points)
    if system != "d20":
        from mtg_dungeon.book.stat_lines import line_in

        return line_in(system, _fighter(monster, hit_points, ()), points)
    reach = f", {monster.attack_range}" if monster.attack_range else ""
    damage = monster.damage if "d" in (monster.damage or "") else f"{monster.damage} damage"
    times = f"{monster.attacks} × " if monster.attacks > 1 else ""
    bonus = Span(f"{monster.attack_bonus or 0:+}", "attack")
    attack = text(times, bold(monster.attack or ""), " ", bonus, f", {damage}{reach}")
    figures = (
        text(bold("AC"), f" {monster.armor_class}"),
        text(bold("HD"), f" {monster.hit_dice} ({points} hp)"),
        text("no attack") if "defender" in monster.keywords else attack,
        text(bold("Save DC"), f" {monster.save_dc}"),
        text(bold("Saves"), f" +{monster.save_bonus}"),
    )
    return joined(figures, " · ")


def _points(monster: Entry, hit_points: Sequence[int]) -> str:
    rolled = hit_points if len({*hit_points}) > 1 else hit_points[:1]
    return ", ".join(map(str, rolled or [monster.hit_points or 1]))


def _fighter(monster: Entry, hit_points: Sequence[int], carried: Sequence[Entry]) -> Fighter:
    usual = sum(hit_points) // len(hit_points) if hit_points else monster.hit_points
    return Fighter(monster, usual or 1, tuple(carried))
