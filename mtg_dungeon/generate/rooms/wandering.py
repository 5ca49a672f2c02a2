"""Monsters that are in no room: the wandering table, and bands in the halls."""

from collections.abc import Iterable, Sequence
from itertools import cycle

from mtg_dungeon.generate.avoid import AvoidFilter
from mtg_dungeon.generate.rooms.tables.hazards import DOINGS
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Wanderer
from mtg_dungeon.model.entry import Entry

TABLE_ROWS = 6
HIT_POINTS_A_NUMBER, GIVE_OR_TAKE = 5, 3
LARGEST_BAND = 6


def find_roamers(reserve: Iterable[Entry], deck: Iterable[Entry]) -> list[Entry]:
    """Return the reserve's distinct monsters that can wander, or if it has none, the deck's.

    Legends, and monsters that need a crew, do not wander.
    """
    for cards in (reserve, deck):
        common = (c for c in cards if c.kind == "monster" and not (c.is_legendary or c.needs_crew))
        if found := list({card.name: card for card in common}.values()):
            return found
    return []


def build_wandering_table(
    roamers: Sequence[Entry], avoid: AvoidFilter, stream: Stream
) -> tuple[Wanderer, ...]:
    """Return six wandering monsters for a d6, each doing something, or none with no roamers.

    With fewer than six roamers, one may be met doing different things.
    """
    doings = stream.shuffled(avoid.keep_allowed(DOINGS)) or ["passing through"]
    rows = zip(range(TABLE_ROWS), cycle(roamers), cycle(doings), strict=False)
    return tuple(Wanderer(card.name, doing) for _, card, doing in rows)


def choose_band(number: int, roamers: Sequence[Entry], stream: Stream) -> tuple[str, ...]:
    """Return the names of up to six roamers whose hit points total about five times `number`."""
    wanted = HIT_POINTS_A_NUMBER * number
    by_points = {card.hit_points or 1: card.name for card in stream.shuffled(roamers)}
    bands: dict[int, tuple[str, ...]] = {0: ()}
    for _ in range(LARGEST_BAND):
        for total, band in list(bands.items()):
            if total >= wanted:
                continue
            for points, name in by_points.items():
                bands.setdefault(total + points, (*band, name))
    del bands[0]
    # The first that is near enough is the smallest.
    return tuple(
        sorted(bands[min(bands, key=lambda total: max(abs(total - wanted), GIVE_OR_TAKE))])
    )
