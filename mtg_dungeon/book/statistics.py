"""What opens a stat block: the words after a monster's name, and its numbers in a game's form."""

from collections.abc import Sequence

from mtg_dungeon.book.page import Grid, Paragraph, Text
from mtg_dungeon.book.stat_lines import lay_out_block, lay_out_line
from mtg_dungeon.english import listed
from mtg_dungeon.games.nature import nature_of
from mtg_dungeon.games.threat import Fighter
from mtg_dungeon.generate.creatures import look_of
from mtg_dungeon.generate.marks import find_mark
from mtg_dungeon.model.entry import Entry, alignments
from mtg_dungeon.model.options import System
from mtg_dungeon.translate.attacks import find_weapon

_THING_NOUNS = {"gear": "magic item", "treasure": "magic item", "feature": "landmark"}


def introduce_entry(entry: Entry, system: System = "d20") -> str:
    """Return the words that follow an entry's name: `human archer`, with its level first in d20.

    A literal entry has its level and elements in every game, since its abilities ask for them.
    """
    if not entry.adapted:
        return _introduce_literal_entry(entry)
    if entry.kind == "monster":
        return f"level {entry.level} {_name_kind(entry)}" if system == "d20" else _name_kind(entry)
    if entry.description == "gear" and find_weapon(entry.title):
        return "magic weapon"
    return _THING_NOUNS.get(entry.description, entry.description)


def _name_kind(monster: Entry) -> str:
    """Return what the read-aloud text calls a monster, or its type where that says nothing."""
    look = look_of(monster)
    kind = nature_of(monster).type if look in ("creature", "stranger") else look
    return f"{find_mark(monster)} {kind}".lstrip()


def _introduce_literal_entry(entry: Entry) -> str:
    """Return all that the card says an entry is: `level 5 legendary vampire shaman of death`."""
    legendary = "legendary " if entry.is_legendary else ""
    words = f"level {entry.level} {legendary}{entry.description}"
    is_construct = entry.kind == "monster" and {"Artifact", "Creature"} <= {*entry.traits}
    if is_construct and "construct" not in words:
        words += " construct"
    elements = alignments(entry)
    return f"{words} of {listed(elements)}" if elements else words


def build_statistics(
    monster: Entry,
    system: System,
    hit_points: Sequence[int] = (),
    carried: Sequence[Entry] = (),
    boss: bool = False,
    *,
    is_lean: bool = False,
) -> list[Paragraph | Grid]:
    """Return the parts of a stat block that give a monster's numbers, in the game's own form.

    `hit_points` are those of the monsters that share the block. `carried` is gear and spells.
    """
    fighter = _build_fighter(monster, hit_points, carried)
    totals = _list_hit_points(monster, hit_points)
    return lay_out_block(system, fighter, totals, is_boss=boss, is_lean=is_lean)


def build_stat_line(
    monster: Entry, system: System, hit_points: Sequence[int] = (), *, is_lean: bool = False
) -> Text:
    """Return a minion's numbers on one line, in the game's own form."""
    fighter = _build_fighter(monster, hit_points, ())
    return lay_out_line(system, fighter, _list_hit_points(monster, hit_points), is_lean=is_lean)


def _list_hit_points(monster: Entry, hit_points: Sequence[int]) -> Sequence[int]:
    """Return the totals to print: each monster's if they differ, or else just one."""
    if len(set(hit_points)) > 1:
        return hit_points
    return hit_points[:1] or [monster.hit_points or 1]


def _build_fighter(monster: Entry, hit_points: Sequence[int], carried: Sequence[Entry]) -> Fighter:
    """Return one fighter to stand for all that share a block, with their mean hit points."""
    mean = sum(hit_points) // len(hit_points) if hit_points else monster.hit_points
    return Fighter(monster, mean or 1, tuple(carried))
