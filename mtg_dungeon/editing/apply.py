"""Making one edit to a dungeon or a campaign."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from mtg_dungeon import edits
from mtg_dungeon.editing import blocks, cards, redrawing, texts
from mtg_dungeon.editing.checks import find_room, is_within
from mtg_dungeon.editing.party import set_party
from mtg_dungeon.editing.renaming import rename_card
from mtg_dungeon.editing.reroll import reroll_dungeon_room
from mtg_dungeon.editing.setting import FindCard, Setting
from mtg_dungeon.errors import EditError
from mtg_dungeon.generate.campaign.mending import mend_campaign, update_levers
from mtg_dungeon.generate.map.stairs import Stairs, align_levels, heading_down_of
from mtg_dungeon.model.campaign import Campaign, levels_of
from mtg_dungeon.model.dungeon import Dungeon
from mtg_dungeon.model.plan import Spot

Adventure = Dungeon | Campaign


def apply_edit(
    adventure: Adventure, edit: edits.Edit, find_card: FindCard, notify: Callable[[str], None]
) -> Adventure:
    """Return an adventure with one edit made, and with the user's own words still in place.

    `find_card` is asked for any card that the adventure lacks. Raises `EditError`.
    """
    if not isinstance(edit, edits.Edit):
        raise EditError(f"{edit!r} is no edit. Use the values in mtg_dungeon.edits.")
    if edit.depth is not None:
        _pick_depth(adventure, edit.depth)
    if isinstance(edit, edits.SetText | edits.AddNote):
        return _write(adventure, edit)
    adventure = _refresh_record(adventure)
    match edit:
        case edits.RenameCard():
            adventure = rename_card(adventure, edit)
        case edits.SetParty():
            adventure = set_party(adventure, edit, notify)
        case edits.RedrawHook() if isinstance(adventure, Campaign):
            adventure = redrawing.redraw_campaign_hook(adventure, edit.seed, notify)
        case _:
            adventure = _change_level(adventure, edit, find_card, notify)
    adventure = _with_levels(adventure, [*map(texts.restore_own_texts, levels_of(adventure))])
    return texts.restore_own_texts(adventure) if isinstance(adventure, Campaign) else adventure


def _write(adventure: Adventure, edit: edits.SetText | edits.AddNote) -> Adventure:
    """Return an adventure with a text or a note. A campaign's hook is its first level's."""
    depth = edit.depth
    if isinstance(adventure, Campaign) and depth is None and edit.room is None:
        if isinstance(edit, edits.AddNote):
            return texts.add_note(adventure, edit)
        if edit.part in texts.CAMPAIGN_PARTS:
            return texts.set_text(adventure, edit)
        depth = 1
    levels = list(levels_of(adventure))
    index = _pick_depth(adventure, depth) - 1
    if isinstance(edit, edits.AddNote):
        levels[index] = texts.add_note(levels[index], edit)
    else:
        levels[index] = texts.set_text(levels[index], edit)
    return _with_levels(adventure, levels)


def _change_level(
    adventure: Adventure, edit: edits.Edit, find_card: FindCard, notify: Callable[[str], None]
) -> Adventure:
    """Return an adventure with an edit made to one level, and any campaign made to agree."""
    levels, depth = list(levels_of(adventure)), _pick_depth(adventure, edit.depth)
    level, setting, stairs = levels[depth - 1], Setting(notify), None
    if isinstance(adventure, Campaign):
        others = tuple(other for other in levels if other is not level)
        cast = frozenset(figure.name for figure in adventure.cast)
        setting = Setting(notify, others, cast, adventure.lair_of(level))
        heading = heading_down_of(levels[depth - 2].map) if depth > 1 else None
        stairs = Stairs(up=depth > 1, down=depth < len(levels), heading=heading)
    levels[depth - 1] = _make_edit(level, edit, find_card, stairs, setting)
    if isinstance(adventure, Dungeon):
        return levels[0]
    if isinstance(edit, edits.RedrawMap):
        return replace(adventure, levels=align_levels(levels))
    if isinstance(edit, edits.SetNumbers | edits.SetMove):  # on which only sabotage rests
        return replace(adventure, levels=tuple(update_levers(each, levels[-1]) for each in levels))
    campaign = replace(adventure, levels=tuple(levels))
    for number in filter(None, (getattr(edit, "room", None), getattr(edit, "to", None))):
        campaign = mend_campaign(campaign, Spot(depth, number))
    return campaign


def _make_edit(
    level: Dungeon, edit: edits.Edit, find_card: FindCard, stairs: Stairs | None, setting: Setting
) -> Dungeon:
    """Return a level with an edit made that concerns no other."""
    match edit:
        case edits.AddCard():
            return cards.add_card(level, edit, find_card, setting)
        case edits.RemoveCard():
            return cards.remove_card(level, edit, setting)
        case edits.SwapCard():
            return cards.swap_card(level, edit, find_card, setting)
        case edits.MoveCard():
            return cards.move_card(level, edit, setting)
        case edits.SetNumbers():
            return blocks.set_numbers(level, edit, setting)
        case edits.SetMove():
            return blocks.set_move(level, edit)
        case edits.RerollRoom():
            return reroll_dungeon_room(level, find_room(level, edit.room), edit.seed, setting)
        case edits.RedrawHook():
            return redrawing.redraw_hook(level, edit.seed, setting.notify)
    assert isinstance(edit, edits.RedrawMap)
    return redrawing.redraw_map(level, edit.seed, stairs, setting)


def _pick_depth(adventure: Adventure, depth: int | None) -> int:
    """Return the depth of the level that an edit means, or raise `EditError`."""
    count = len(levels_of(adventure))
    if depth is None and count == 1:
        return 1
    if depth is None or not is_within(depth, 1, count):
        advice = f"Pick one by its depth, from 1 to {count}." if count > 1 else "Give no depth."
        raise EditError(f"This adventure has {count} level{'s' * (count > 1)}. {advice}")
    return depth


def _refresh_record(adventure: Adventure) -> Adventure:
    """Return an adventure whose record of the user's own agrees with any hand edit of its JSON."""
    levels = [blocks.refresh_own_blocks(texts.refresh_own_texts(x)) for x in levels_of(adventure)]
    adventure = _with_levels(adventure, levels)
    return texts.refresh_own_texts(adventure) if isinstance(adventure, Campaign) else adventure


def _with_levels(adventure: Adventure, levels: Sequence[Dungeon]) -> Adventure:
    """Return a campaign with these levels, or for a dungeon, the only one."""
    return (
        replace(adventure, levels=tuple(levels)) if isinstance(adventure, Campaign) else levels[0]
    )
