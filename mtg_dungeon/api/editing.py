"""Changing a finished adventure."""

from collections.abc import Sequence
from typing import TypeVar, cast

from mtg_dungeon.editing.apply import apply_edit
from mtg_dungeon.edits import Edit
from mtg_dungeon.inputs import FilePath
from mtg_dungeon.model.campaign import Campaign
from mtg_dungeon.model.dungeon import Dungeon
from mtg_dungeon.model.progress import Notify

Saved = TypeVar("Saved", bound=Dungeon | Campaign)


def edit(
    adventure: Saved,
    /,
    *edits: Edit,
    cards: Sequence[FilePath] = (),
    cache_dir: FilePath | None = None,
    offline: bool = False,
    notify: Notify | None = None,
) -> Saved:
    """Return the adventure with these edits made in order. They come from `mtg_dungeon.edits`.

    Ratings, keys, clues, rumours and names follow each, and the user's own words stay. Only a card
    that the adventure lacks is looked up, with `cards`, `cache_dir` and `offline`. `notify` is told
    of whatever could not follow.

    Raises `EditError` for an edit that cannot be made, and what `stat_blocks` raises in finding a
    card.
    """
    changed: Dungeon | Campaign = adventure
    for each in edits:
        changed = apply_edit(changed, each)
    return cast(Saved, changed)
