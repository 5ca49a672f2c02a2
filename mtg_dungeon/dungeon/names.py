"""Naming a room for what is in it."""

import re
from collections.abc import Container
from itertools import count

from mtg_dungeon.data.rooms import BOSS_PLACES, PLACES
from mtg_dungeon.dice import Stream
from mtg_dungeon.dungeon.furnishings import color_of
from mtg_dungeon.english import possessive
from mtg_dungeon.translate.entry import Entry


def room_name(lead: Entry, *, boss: bool, taken: Container[str], stream: Stream) -> str:
    """A name from the room's leading card, which no earlier room has."""
    places = stream.shuffled(BOSS_PLACES if boss else PLACES[color_of(lead)])
    names = [_name(lead, place) for place in places]
    numbered = (f"{names[0]} ({number})" for number in count(2))
    return next(name for group in (names, numbered) for name in group if name not in taken)


def _name(lead: Entry, place: str) -> str:
    if lead.kind != "monster":
        return f"The {place}"
    if lead.is_legendary:
        return f"{possessive(re.split(r', | the | of ', lead.title)[0])} {place}"
    kind = lead.description.removeprefix("human ").removeprefix("living ").split()[0]
    return f"The {possessive(kind.title())} {place}"
