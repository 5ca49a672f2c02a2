"""Putting a user's own words in the place of the story's."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, TypeVar

from mtg_dungeon.model.campaign import Campaign
from mtg_dungeon.model.dungeon import Dungeon, Feature, Lore, Passage, Room, Rumour
from mtg_dungeon.model.own import OwnText

Pages = TypeVar("Pages", Lore, Campaign)
T = TypeVar("T")
Named = TypeVar("Named", bound=Feature | Passage)


def put_own_texts(level: Dungeon, texts: Iterable[OwnText]) -> Dungeon:
    """Return a level with these words in their places."""
    rooms = list(level.rooms)
    for own in texts:
        if own.part == "title":
            level = replace(level, title=own.text or level.title)
        elif own.room is None:
            level = replace(level, lore=level.lore and _put_in_lore(level.lore, own))
        elif own.room <= len(rooms):
            rooms[own.room - 1] = _put_in_room(rooms[own.room - 1], own)
    return replace(level, rooms=tuple(rooms))


def put_campaign_texts(campaign: Campaign, texts: Iterable[OwnText]) -> Campaign:
    """Return a campaign with these words on its own first and last pages."""
    for own in texts:
        if own.part == "title":
            campaign = replace(campaign, title=own.text or campaign.title)
        elif own.part == "aim":
            campaign = replace(campaign, overview=own.text)
        else:
            campaign = _put_in_pages(campaign, own)
    return campaign


def _put_in_room(room: Room, own: OwnText) -> Room:
    """Return a room with a user's words. A feature that it lacks is added, as a note."""
    match own.part:
        case "name" if own.text:
            return replace(room, name=own.text, place=own.text.removeprefix("The "))
        case "read_aloud":
            features = (f if f.cue in own.text else replace(f, cue="") for f in room.features)
            return replace(room, read_aloud=own.text, features=tuple(features))
        case "feature":
            return replace(
                room, features=_put_named(room.features, Feature(str(own.item), own.text))
            )
        case "want" | "way_round" | "tactics":
            change: dict[str, Any] = {own.part: own.text or None}
            return replace(room, **change)
    return room


def _put_in_lore(lore: Lore, own: OwnText) -> Lore:
    """Return a level's lore with a user's words."""
    match own.part:
        case "hook" | "aim" | "setting" | "theme":
            change: dict[str, Any] = {own.part: own.text}
            return replace(lore, **change)
        case "rumour":
            return replace(
                lore, rumours=_put_numbered(lore.rumours, own, Rumour(own.text, own.true))
            )
        case "clock":
            return replace(lore, clock=_put_numbered(lore.clock, own, own.text))
    return _put_in_pages(lore, own)


def _put_in_pages(pages: Pages, own: OwnText) -> Pages:
    """Return a level's lore or a campaign with a user's passage, or line of the aftermath."""
    if own.part == "aftermath":
        return replace(pages, aftermath=_put_numbered(pages.aftermath, own, own.text))
    passage = Passage(str(own.item), own.text)
    if any(ending.name == own.item for ending in pages.endings):
        return replace(pages, endings=_put_named(pages.endings, passage))
    return replace(pages, briefing=_put_named(pages.briefing, passage))


def _put_named(items: tuple[Named, ...], new: Named) -> tuple[Named, ...]:
    """Return the items with a new text for the one of that name, or without it for no text."""
    if not new.text:
        return tuple(item for item in items if item.name != new.name)
    old = next((item for item in items if item.name == new.name), None)
    if old is None:
        return (*items, new)
    return tuple(replace(item, text=new.text) if item is old else item for item in items)


def _put_numbered(items: tuple[T, ...], own: OwnText, new: T) -> tuple[T, ...]:
    """Return the items with a new one at a number, or last if they have become too few."""
    if new in items or not isinstance(own.item, int):
        return items
    return (*items[: own.item - 1], new, *items[own.item :])
