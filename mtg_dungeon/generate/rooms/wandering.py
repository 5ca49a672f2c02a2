"""Monsters that are in no room: the wandering table, and bands in the halls."""

from collections.abc import Iterable, Sequence
from itertools import cycle, islice

from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Wanderer
from mtg_dungeon.model.entry import Entry

TABLE_ROWS = 6
MOST_ROAMERS = 2  # in an adapted book, where each one costs a stat block
NO_ERRAND = "passing through"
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


def build_wandering_table(roamers: Sequence[Entry]) -> tuple[Wanderer, ...]:
    """Return six rows for a d6, in which the roamers take turns, or none with no roamers.

    The story gives each row its errand.
    """
    return tuple(Wanderer(card.name, NO_ERRAND) for card in islice(cycle(roamers), TABLE_ROWS))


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
