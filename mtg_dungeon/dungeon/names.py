"""Naming a room for what is in it."""

import re
from collections import Counter

from mtg_dungeon.data.rooms import BOSS_PLACES, PLACES, PLACES_OF_HOLDINGS
from mtg_dungeon.dice import Stream
from mtg_dungeon.dungeon.furnishings import color_of
from mtg_dungeon.dungeon.model import Holding
from mtg_dungeon.dungeon.prose import Veil
from mtg_dungeon.english import possessive
from mtg_dungeon.translate.entry import Entry


class Namer:
    def __init__(self, veil: Veil) -> None:
        self._veil = veil
        self._taken: Counter[str] = Counter()

    def name(self, lead: Entry | None, holds: Holding, stream: Stream) -> tuple[str, str]:
        """A name from the room's leading card that no earlier room has, and the place in it."""
        places: tuple[str, ...]
        places = PLACES[color_of(lead)] if lead else stream.pick(list(PLACES.values()))
        places = BOSS_PLACES if holds == "boss" else PLACES_OF_HOLDINGS.get(holds, places)
        choices = stream.shuffled(self._veil.allowed(places)) or ["Room"]
        name, place = min(((_name(lead, p), p) for p in choices), key=lambda n: self._taken[n[0]])
        self._taken[name] += 1
        return (name if self._taken[name] == 1 else f"{name} ({self._taken[name]})"), place


def _name(lead: Entry | None, place: str) -> str:
    if lead is None or lead.kind != "monster":
        return f"The {place}"
    if lead.is_legendary:
        return f"{possessive(re.split(r', | the | of ', lead.title)[0])} {place}"
    kind = lead.description.removeprefix("human ").removeprefix("living ").split()[0]
    return f"The {possessive(kind.title())} {place}"
