"""Giving a card a new name, throughout an adventure."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from mtg_dungeon.editing.checks import check_name, match_name, require_name
from mtg_dungeon.editing.respelling import respell
from mtg_dungeon.edits import RenameCard
from mtg_dungeon.english import capital
from mtg_dungeon.errors import EditError
from mtg_dungeon.games.moves.writer import word_moves
from mtg_dungeon.generate.creatures import name_on_level
from mtg_dungeon.generate.story.writing import rewrite_story
from mtg_dungeon.model.campaign import Campaign, levels_of
from mtg_dungeon.model.card import Card
from mtg_dungeon.model.dungeon import Dungeon
from mtg_dungeon.model.entry import Entry


def rename_card(adventure: Dungeon | Campaign, edit: RenameCard) -> Dungeon | Campaign:
    """Return an adventure in which a card has another name. Raises `EditError`."""
    levels, new = levels_of(adventure), check_name(edit.name)
    homes = {entry.name: (level, entry) for level in levels for entry in level.entries}
    level, entry = homes[require_name(edit.card, homes, "The adventure has no card called")]
    if "//" in new:
        raise EditError("A name cannot hold two slashes, which part a card's faces.")
    if match_name(new, homes) not in (None, entry.name):
        raise EditError(f"Another card is called “{new}”. Pick another name.")
    card = next(card for card in level.cards if card.name == entry.name)
    swaps = {card.front.name: new}
    if entry.is_legendary and entry.kind == "monster":  # who is known by a short name too
        alone = replace(level, cards=(respell(card, swaps),))
        short, now = name_on_level(level, entry), name_on_level(alone, respell(entry, swaps))
        swaps = {capital(short): capital(now), short: now} | swaps
    renamed = respell(adventure, swaps, kept=homes.keys() - {entry.name})
    name = respell(entry, swaps).name
    retold = tuple(
        _retell(old, _make_legend(each, name) if edit.legend else each, name)
        for old, each in zip(levels, levels_of(renamed), strict=True)
    )
    return replace(renamed, levels=retold) if isinstance(renamed, Campaign) else retold[0]


def _make_legend(level: Dungeon, name: str) -> Dungeon:
    """Return a level on which a card is legendary, so that its name is one person's."""

    def crown(entry: Entry) -> Entry:
        return entry if entry.is_legendary else replace(entry, traits=("Legendary", *entry.traits))

    def crown_card(card: Card) -> Card:
        front = replace(card.front, type_line=f"Legendary {card.front.type_line}")
        return replace(card, faces=(front, *card.faces[1:]))

    cards = (crown_card(c) if c.name == name and not c.is_legendary else c for c in level.cards)
    return _change_entries(replace(level, cards=tuple(cards)), name, crown)


def _retell(before: Dungeon, level: Dungeon, name: str) -> Dungeon:
    """Return a level with a renamed card's moves worded again, and its story too."""
    level = _change_entries(level, name, lambda entry: word_moves(entry, before.options.system))
    return rewrite_story(before, level, level.plan) if level.plan else level


def _change_entries(level: Dungeon, name: str, change: Callable[[Entry], Entry]) -> Dungeon:
    """Return a level with a change made to one card's entry, and to each of its blocks."""

    def apply(cards: Iterable[Entry]) -> tuple[Entry, ...]:
        return tuple(change(card) if card.name == name else card for card in cards)

    rooms = tuple(replace(r, blocks=apply(r.blocks), things=apply(r.things)) for r in level.rooms)
    return replace(level, rooms=rooms, entries=apply(level.entries), roamers=apply(level.roamers))
