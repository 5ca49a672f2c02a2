"""Bringing a save of format 1, which had no moves, up to date.

Its JSON is already a valid file of format 2. What that format adds is filled in once the save has
been validated, so that a fault in an old save is still reported by its field.
"""

from dataclasses import replace

from mtg_dungeon.adapt.literal import as_literal_move
from mtg_dungeon.generate.creatures import name_on_level
from mtg_dungeon.model.campaign import Campaign, Figure
from mtg_dungeon.model.dungeon import Dungeon
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.moves import Move
from mtg_dungeon.saves.prose import read_rule
from mtg_dungeon.saves.versions import JsonObject


def mark_literal(saved: JsonObject) -> JsonObject:
    """Return a dungeon's JSON with the option that prints its abilities word for word."""
    if not isinstance(saved.get("options"), dict):  # that is for the schema to refuse
        return saved
    return {**saved, "options": {**saved["options"], "literal": True}}


def complete_adventure(adventure: Dungeon | Campaign) -> Dungeon | Campaign:
    """Return an adventure of format 1 with its moves, its roamers' changes and its short names."""
    if isinstance(adventure, Dungeon):
        return _complete_level(adventure)
    return replace(
        adventure,
        cast=tuple(replace(f, short_name=_find_short_name(f, adventure)) for f in adventure.cast),
        lair=tuple(map(_add_moves, adventure.lair)),
        levels=tuple(map(_complete_level, adventure.levels)),
    )


def _complete_level(level: Dungeon) -> Dungeon:
    """Return a level with moves on every entry and block, and with each roamer's change."""
    notes = {entry.name: entry.note for entry in level.entries}
    return replace(
        level,
        entries=tuple(map(_add_moves, level.entries)),
        rooms=tuple(replace(r, blocks=tuple(map(_add_moves, r.blocks))) for r in level.rooms),
        roamers=tuple(_add_change(_add_moves(r), notes.get(r.name)) for r in level.roamers),
    )


def _add_change(roamer: Entry, own_note: str | None) -> Entry:
    """Return a roamer with `change` set to what tuning appended to its entry's own note.

    The note keeps those words too, since no value of an old save is ever altered.
    """
    return replace(roamer, change=(roamer.note or "").removeprefix(own_note or "").strip() or None)


def _add_moves(entry: Entry) -> Entry:
    """Return an entry with literal moves on each of its faces and tokens."""
    front, *others = entry.faces()
    forms = (
        replace(
            form,
            moves=_read_moves(replace(face, summons=face.summons or entry.summons)),
            summons=tuple(map(_add_moves, form.summons)),
        )
        for form, face in zip(entry.forms, others, strict=True)
    )
    return replace(
        entry,
        moves=_read_moves(front),
        forms=tuple(forms),
        summons=tuple(map(_add_moves, entry.summons)),
    )


def _read_moves(face: Entry) -> tuple[Move, ...]:
    """Return a move for each of a face's abilities that is not inert, ruled as its text reads."""
    return tuple(
        as_literal_move(replace(ability, rule=read_rule(ability, face)), face)
        for ability in face.abilities
        if ability.status != "inert"
    )


def _find_short_name(figure: Figure, campaign: Campaign) -> str:
    """Return the name that a figure was given, or else what its level calls its card."""
    level = campaign.levels[figure.depth - 1]
    entry = next(entry for entry in level.entries if entry.name == figure.name)
    if figure.called != entry.title:
        return figure.called.partition(" the ")[0]
    return name_on_level(level, entry)
