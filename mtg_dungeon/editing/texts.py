"""Rewriting an adventure's texts, and recording which of them are the user's."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from typing import TypeVar, get_args

from mtg_dungeon.editing.checks import check_name, check_text, find_room, is_within, require_name
from mtg_dungeon.edits import AddNote, SetText
from mtg_dungeon.english import listed
from mtg_dungeon.errors import EditError
from mtg_dungeon.generate.story.own_words import put_campaign_texts, put_own_texts
from mtg_dungeon.generate.story.writing import rewrite_story, update_rumours
from mtg_dungeon.model.campaign import Campaign
from mtg_dungeon.model.dungeon import Dungeon
from mtg_dungeon.model.own import ROOM_PARTS, OwnText, TextPart

Holder = TypeVar("Holder", Dungeon, Campaign)
Texts = dict[str | int | None, str]  # one part's, by item

CAMPAIGN_PARTS = ("title", "aim", "passage", "aftermath")
_NAMED, _NUMBERED = ("feature", "passage"), ("rumour", "clock", "aftermath")
_OF_MONSTERS = ("want", "way_round", "tactics")


def set_text(holder: Holder, edit: SetText) -> Holder:
    """Return a level or a campaign with a user's words in one part. Raises `EditError`."""
    _check_place(holder, edit)
    texts = _read_part(holder, edit.part, edit.room)
    earlier = [own for own in holder.own.texts if (own.part, own.room) == (edit.part, edit.room)]
    item = _find_item(edit, {**{own.item: "" for own in earlier}, **texts})
    old = next((own for own in earlier if own.item == item), None)
    if edit.text is None:
        return _give_back(holder, old) if old else holder
    is_name, is_needed = edit.part in ("title", "name"), edit.part in _NUMBERED
    text = check_name(edit.text) if is_name else check_text(edit.text, may_be_empty=not is_needed)
    new = old or OwnText(edit.part, text, edit.room, item, was=texts[item])
    if isinstance(holder, Dungeon) and holder.lore and edit.part == "rumour" and item in texts:
        new = replace(new, true=holder.lore.rumours[int(item or 0) - 1].true)
    return _record(holder, replace(new, text=text), old)


def add_note(holder: Holder, edit: AddNote) -> Holder:
    """Return a level or a campaign with a note in a room, or on its first page."""
    part: TextPart = "passage" if edit.room is None else "feature"
    _check_place(holder, SetText(part, edit.text, edit.room))
    taken = set(_read_part(holder, part, edit.room))
    taken.update(own.item for own in holder.own.texts if own.room == edit.room)
    names = ("Note" if number == 1 else f"Note {number}" for number in count(1))
    name = next(name for name in names if name not in taken)
    return _record(holder, OwnText(part, check_text(edit.text), edit.room, name), None)


def refresh_own_texts(holder: Holder) -> Holder:
    """Return a level or a campaign whose record agrees with any later hand edit of its JSON."""
    texts = []
    for own in holder.own.texts:
        is_placed = own.part not in _NUMBERED  # a numbered line may have moved up
        found = _read_part(holder, own.part, own.room) if is_placed else {}
        texts.append(replace(own, text=found.get(own.item, own.text)))
    return _with_texts(holder, texts)


def restore_own_texts(holder: Holder) -> Holder:
    """Return a level or a campaign with all of the user's words in their places."""
    return _put(holder, holder.own.texts)


def keep_as_notes(level: Dungeon, number: int) -> Dungeon:
    """Return a level whose record makes notes of the user's words on what a room was dealt.

    Otherwise they would hide a new thing of the same name.
    """
    kinds = ("card", "trap", "treasure", "scene")
    dealt = {f.name for f in level.rooms[number - 1].features if f.kind in kinds}
    texts = []
    for own in level.own.texts:
        if (own.part, own.room) != ("feature", number) or own.item not in dealt:
            texts.append(own)
        elif own.text:
            name = f"Note on {own.item}"
            while any((t.room, t.item) == (number, name) for t in level.own.texts):
                name += ", again"
            texts.append(OwnText("feature", own.text, number, name))
    return _with_texts(level, texts)


def _check_place(holder: Dungeon | Campaign, edit: SetText) -> None:
    """Raise `EditError` unless the part and the room of an edit are there to be written in."""
    if edit.part not in get_args(TextPart):
        raise EditError(f"No part is called {edit.part!r}. Use {listed(get_args(TextPart), 'or')}.")
    if isinstance(holder, Campaign):
        return
    if edit.part in ROOM_PARTS:
        room = find_room(holder, edit.room)
        if edit.part in _OF_MONSTERS and edit.text and room.mood is None:
            raise EditError(f"Room {room.number} has no monsters. Add a note to it instead.")
    elif edit.room is not None:
        raise EditError(f"A room has no {edit.part}. Leave the room out.")
    elif holder.lore is None and edit.part != "title":
        raise EditError("This save has no story to write in. Add a note to a room instead.")


def _read_part(holder: Dungeon | Campaign, part: TextPart, number: int | None) -> Texts:
    """Return the texts that a part now has. One that has no items is under None."""
    if part == "title":
        return {None: holder.title}
    if isinstance(holder, Dungeon) and number is not None:
        if part not in ROOM_PARTS or number > len(holder.rooms):
            return {}
        room = holder.rooms[number - 1]
        if part == "feature":
            return {feature.name: feature.text for feature in reversed(room.features)}
        return {None: getattr(room, part) or ""}
    pages = holder if isinstance(holder, Campaign) else holder.lore
    if pages is None:
        return {}
    if part == "passage":
        return {passage.name: passage.text for passage in (*pages.briefing, *pages.endings)}
    if part == "aftermath":
        return dict(enumerate(pages.aftermath, 1))
    if isinstance(pages, Campaign):
        return {None: pages.overview}
    if part == "rumour":
        return {n: rumour.text for n, rumour in enumerate(pages.rumours, 1)}
    return dict(enumerate(pages.clock, 1)) if part == "clock" else {None: getattr(pages, part, "")}


def _find_item(edit: SetText, texts: Texts) -> str | int | None:
    """Return the item that an edit names, as the adventure has it, or raise `EditError`."""
    if edit.part in _NAMED:
        where = f"Room {edit.room} has" if edit.room else "There is"
        return require_name(str(edit.item or ""), map(str, texts), f"{where} no {edit.part} called")
    if edit.part not in _NUMBERED:
        return None
    number = int(edit.item) if isinstance(edit.item, str) and edit.item.isdecimal() else edit.item
    if not is_within(number, 1, len(texts)) or number not in texts:
        advice = f"Pick one from 1 to {len(texts)}." if texts else "This has none."
        raise EditError(f"There is no {edit.part} line {edit.item!r}. {advice}")
    return number


def _record(holder: Holder, own: OwnText, old: OwnText | None) -> Holder:
    """Return a level or a campaign with a user's words in their place, and in its record."""
    texts: list[OwnText] = [own if each is old else each for each in holder.own.texts]
    after = _put(_with_texts(holder, texts if old else [*texts, own]), [own])
    if isinstance(holder, Dungeon) and isinstance(after, Dungeon) and own.part == "name":
        return update_rumours(holder, after)
    return after


def _give_back(holder: Holder, own: OwnText) -> Holder:
    """Return a level or a campaign with the story's words for a part, or else its former ones."""
    after = _with_texts(holder, [each for each in holder.own.texts if each is not own])
    if isinstance(holder, Dungeon) and isinstance(after, Dungeon) and holder.plan:
        after = rewrite_story(holder, after, holder.plan)
        is_campaigns = holder.tier and own.part in ("hook", "aim", "setting", "want", "way_round")
        is_left = _read_part(after, own.part, own.room).get(own.item, "") == own.text
        if not (is_campaigns or is_left):
            return after
    return _put(after, [replace(own, text=own.was)])


def _put(holder: Holder, texts: Sequence[OwnText]) -> Holder:
    """Return a level or a campaign with these words in their places."""
    if isinstance(holder, Campaign):
        return put_campaign_texts(holder, texts)
    return put_own_texts(holder, texts)


def _with_texts(holder: Holder, texts: Sequence[OwnText]) -> Holder:
    """Return a level or a campaign with another record of the user's words."""
    return replace(holder, own=replace(holder.own, texts=tuple(texts)))
