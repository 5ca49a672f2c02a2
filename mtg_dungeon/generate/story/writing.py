"""From a plan to an adventure's words, at first and after a change."""

from collections.abc import Sequence
from dataclasses import fields, replace
from typing import TypeVar

from mtg_dungeon.generate.map.furniture import furnish_chambers
from mtg_dungeon.generate.map.shaping import shape_map
from mtg_dungeon.generate.story.errands import write_errands
from mtg_dungeon.generate.story.lore import write_lore, write_title
from mtg_dungeon.generate.story.own_words import put_own_texts
from mtg_dungeon.generate.story.rooms import write_rooms
from mtg_dungeon.generate.story.script import Script
from mtg_dungeon.model.dungeon import Dungeon, Feature, Lore, Passage, Room
from mtg_dungeon.model.plan import Plan

T = TypeVar("T", Room, Lore)
Item = TypeVar("Item", bound=Feature | Passage)


def write_story(dungeon: Dungeon, plan: Plan) -> Dungeon:
    """Return the dungeon with this plan, its site's map, its words and the furniture they name.

    The same dungeon and plan always give the same words.
    """
    dungeon = shape_map(dungeon, plan.place.site)
    dungeon = replace(dungeon, wanderers=write_errands(Script(dungeon, plan)))
    return furnish_chambers(_write_words(dungeon, plan), range(1, len(dungeon.rooms) + 1))


def update_story(dungeon: Dungeon, plan: Plan) -> Dungeon:
    """Return a written dungeon with the words of a changed plan, except where they are a user's."""
    return rewrite_story(dungeon, dungeon, plan)


def update_rumours(before: Dungeon, after: Dungeon) -> Dungeon:
    """Return a dungeon in which a room has been renamed, with rumours that call it so."""
    if not (after.plan and after.lore):
        return after
    old, new = (_add_lore(level, Script(level, after.plan)).lore for level in (before, after))
    assert old
    assert new
    return replace(after, lore=_merge(after.lore, after.lore, old, new))


def rewrite_story(before: Dungeon, after: Dungeon, plan: Plan, number: int = 0) -> Dungeon:
    """Return a changed dungeon with new words wherever the change affects them.

    `before` is the dungeon as it was. Words that are in its record as the user's are kept. So are
    any others that its plan did not give it, except in the room that `number` names as newly dealt.
    If it is older than plans, `plan` serves only that room.
    """
    new = _write_words(after, plan)
    if before.plan is None or before.lore is None:
        rooms = tuple(new.rooms[number - 1] if r.number == number else r for r in after.rooms)
        return furnish_chambers(_drop_rumours(replace(after, rooms=rooms), number), [number])
    base = _write_words(before, before.plan)
    rooms = tuple(
        fresh if fresh.number == number else _merge(kept, was, old, fresh)
        for kept, was, old, fresh in zip(
            after.rooms, before.rooms, base.rooms, new.rooms, strict=True
        )
    )
    assert base.lore
    assert new.lore
    lore = _merge(after.lore or before.lore, before.lore, base.lore, new.lore)
    changed = [
        r.number for r, old in zip(rooms, before.rooms, strict=True) if r.features != old.features
    ]
    title = new.title if before.title == base.title else after.title
    after = replace(after, title=title, rooms=rooms, lore=lore, plan=plan)
    return furnish_chambers(after, [number, *changed])


def _write_words(dungeon: Dungeon, plan: Plan) -> Dungeon:
    """Return the dungeon with this plan, and the title, lore and rooms' words that it gives."""
    script = Script(dungeon, plan)
    written = replace(
        dungeon, title=write_title(script), rooms=tuple(write_rooms(script)), plan=plan
    )
    in_rooms = (own for own in dungeon.own.texts if own.room)
    return _add_lore(put_own_texts(written, in_rooms), script)


def _add_lore(dungeon: Dungeon, script: Script) -> Dungeon:
    """Return a dungeon whose rooms are written with its lore, and the user's own words in that."""
    written = replace(dungeon, lore=write_lore(script, dungeon.rooms))
    return put_own_texts(written, (own for own in dungeon.own.texts if not own.room))


def _merge(kept: T, was: T, old: T, fresh: T) -> T:
    """Return `kept` with `fresh`'s value in each field in which what `was` is the plan's `old`."""
    names = (f.name for f in fields(kept) if getattr(was, f.name) == getattr(old, f.name))
    changes = {name: getattr(fresh, name) for name in names}
    for name in ("features",) if isinstance(kept, Room) else ("briefing", "endings"):
        if name not in changes:
            changes[name] = _merge_items(*(getattr(each, name) for each in (kept, was, old, fresh)))
    return replace(kept, **changes)


def _merge_items(
    kept: Sequence[Item], was: Sequence[Item], old: Sequence[Item], fresh: Sequence[Item]
) -> tuple[Item, ...]:
    """Return the `fresh` items, with any that a user has changed, added or removed left so."""
    is_cleared = not was
    if is_cleared or fresh == old or len(kept) != len(was):
        return tuple(kept)
    own = [now for now, item in zip(kept, was, strict=True) if item not in old]
    replaced = {item.name for item in old if item not in was} | {item.name for item in own}
    places = {item.name: place for place, item in enumerate(fresh)}
    merged = [*(item for item in fresh if item.name not in replaced), *own]
    return tuple(sorted(merged, key=lambda item: places.get(item.name, len(places))))


def _drop_rumours(dungeon: Dungeon, number: int) -> Dungeon:
    """Return the dungeon without the rumours that speak of one room."""
    if dungeon.lore is None:
        return dungeon
    rumours = tuple(rumour for rumour in dungeon.lore.rumours if rumour.room != number)
    return replace(dungeon, lore=replace(dungeon.lore, rumours=rumours))
