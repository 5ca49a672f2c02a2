"""Making one edit to a dungeon or a campaign."""

from dataclasses import replace

from mtg_dungeon import edits
from mtg_dungeon.editing.checks import is_within
from mtg_dungeon.editing.texts import CAMPAIGN_PARTS, add_note, set_text
from mtg_dungeon.errors import EditError
from mtg_dungeon.model.campaign import Campaign, levels_of
from mtg_dungeon.model.dungeon import Dungeon


def apply_edit(adventure: Dungeon | Campaign, edit: edits.Edit) -> Dungeon | Campaign:
    """Return an adventure with one edit made. Raises `EditError`."""
    levels, depth = levels_of(adventure), edit.depth
    if isinstance(adventure, Campaign) and depth is None:
        if isinstance(edit, edits.AddNote) and edit.room is None:
            return add_note(adventure, edit)
        if isinstance(edit, edits.SetText) and edit.room is None:
            if edit.part in CAMPAIGN_PARTS:
                return set_text(adventure, edit)
            depth = 1
    depth = 1 if depth is None and len(levels) == 1 else depth
    if depth is None or not is_within(depth, 1, len(levels)):
        raise EditError(f"Pick a level by its depth, from 1 to {len(levels)}.")
    level = levels[depth - 1]
    match edit:
        case edits.SetText():
            level = set_text(level, edit)
        case edits.AddNote():
            level = add_note(level, edit)
        case _:
            raise EditError("Only texts and notes can be edited.")
    if isinstance(adventure, Dungeon):
        return level
    return replace(adventure, levels=(*levels[: depth - 1], level, *levels[depth:]))
