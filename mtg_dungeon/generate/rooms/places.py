"""Choosing what kind of room a hand of cards makes."""

from collections import Counter

from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.generate.deck import color_of
from mtg_dungeon.generate.rooms.tables.places import BOSS_PLACES, PLACES, PLACES_OF_HOLDINGS
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Holding
from mtg_dungeon.model.entry import Entry


class PlaceChooser:
    """Chooses each room's kind (a crypt, a forge), favouring the kinds that are least used."""

    def __init__(self, avoid: AvoidFilter) -> None:
        self._avoid = avoid
        self._taken: Counter[str] = Counter()

    def choose(self, lead: Entry | None, holds: Holding, stream: Stream) -> str:
        """Return the least used kind of room that suits what it holds, or its first card's colour.

        The story gives the room its full name later.
        """
        places: tuple[str, ...]
        places = PLACES[color_of(lead)] if lead else stream.pick(list(PLACES.values()))
        places = BOSS_PLACES if holds == "boss" else PLACES_OF_HOLDINGS.get(holds, places)
        choices = stream.shuffled(self._avoid.keep_allowed(places)) or ["Room"]
        place = min(choices, key=self._taken.__getitem__)
        self._taken[place] += 1
        return place
