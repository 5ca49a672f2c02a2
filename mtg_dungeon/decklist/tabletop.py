"""Reading a saved object of Tabletop Simulator, whose cards are known by their nicknames."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from mtg_dungeon.decklist.entries import DecklistBuilder, clean_field
from mtg_dungeon.decklist.json_text import JsonFields
from mtg_dungeon.decklist.limits import MAX_LINE_LENGTH
from mtg_dungeon.decklist.markup import strip_markup
from mtg_dungeon.decklist.model import Decklist, Zone
from mtg_dungeon.errors import DeckError

# How a pile's name ends, as in "Tides - Sideboard" and "Tides [tokens]"
_PILE_ZONES = (
    (re.compile(r"\bside ?(?:board|deck)?\W*$", re.IGNORECASE), Zone.SIDEBOARD),
    (re.compile(r"\b(?:commanders?|command zone)\W*$", re.IGNORECASE), Zone.COMMANDER),
    (re.compile(r"\b(?:tokens?|maybe ?board|considering)\W*$", re.IGNORECASE), Zone.IGNORED),
)
_COLOUR_TAG = re.compile(r"\[(?:[0-9a-fA-F]{6}|-)\]")
_COMMANDER_DECK_SIZES = (60, 100)
_MOST_COMMANDERS = 2


class _Pile(NamedTuple):
    """A stack of cards on the table, or one card alone."""

    label: str
    names: list[str]  # "" for a card with no nickname

    @property
    def zone(self) -> Zone | None:
        """The zone that its label names, if any."""
        return next((zone for end, zone in _PILE_ZONES if end.search(self.label)), None)


def is_tabletop_object(value: Any) -> bool:
    """Return whether parsed JSON is a save or a saved object of Tabletop Simulator."""
    return isinstance(value, JsonFields) and (
        "objectstates" in value or "containedobjects" in value
    )


def read_tabletop_object(saved: JsonFields, name: str) -> Decklist:
    """Read a saved object's piles as a decklist, of which the largest is the main deck.

    Raises `DeckError` if no card has a name.
    """
    piles = list(_find_piles(saved.get("objectstates", [saved])))
    if not any(any(pile.names) for pile in piles):
        raise DeckError(
            "The decklist is from Tabletop Simulator, but has no cards with names. "
            "Export the deck as plain text from where it was made."
        )
    main = max(piles, key=lambda pile: (pile.zone in (None, Zone.COMMANDER), len(pile.names)))
    small = [
        pile
        for pile in piles
        if pile is not main and not pile.zone and len(pile.names) <= _MOST_COMMANDERS
    ]
    leaders = sum(len(pile.names) for pile in small)
    are_leaders = leaders <= _MOST_COMMANDERS and len(main.names) + leaders in _COMMANDER_DECK_SIZES
    entries, number = DecklistBuilder(), 0
    for pile in piles:
        zone = Zone.MAIN if pile is main else pile.zone
        if not zone and are_leaders and len(pile.names) <= _MOST_COMMANDERS:
            zone = Zone.COMMANDER
        elif not zone:
            message = "This pile is left out, since it is not named Sideboard or Commander."
            entries.skip(number + 1, pile.label or pile.names[0], message)
        for card in pile.names:
            number += 1
            entries.add(number, card, None, zone or Zone.IGNORED)
    return entries.build_decklist(main.label or saved.get("savename"), name)


def _find_piles(objects: Any) -> Iterator[_Pile]:
    """Yield the decks and lone cards among these objects, and inside any bags."""
    for each in objects if isinstance(objects, list) else ():
        if _is_card(each):
            yield _Pile("", [_read_nickname(each)])
        elif isinstance(each, JsonFields) and isinstance(each.get("containedobjects"), list):
            inside = each["containedobjects"]
            if cards := [_read_nickname(card) for card in inside if _is_card(card)]:
                yield _Pile(_read_nickname(each), cards)
            yield from _find_piles([other for other in inside if not _is_card(other)])


def _is_card(value: Any) -> bool:
    """Return whether an object on the table is a single card."""
    return isinstance(value, JsonFields) and (
        "cardid" in value or value.get("name") in ("Card", "CardCustom")
    )


def _read_nickname(value: JsonFields) -> str:
    """Return the first line of an object's nickname, below which importers put a card's type."""
    nickname = value.get("nickname")
    first = nickname.strip().partition("\n")[0] if isinstance(nickname, str) else ""
    return clean_field(strip_markup(_COLOUR_TAG.sub("", first[:MAX_LINE_LENGTH])))
