"""What each room holds: its die of cards, or the result of a stocking table."""

from collections.abc import Mapping

from mtg_dungeon.generate.deal import Hand, Pile, Wanted
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Holding, Step
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.options import Stock

# A d6 gives what a room holds, and its chance in six of treasure; None is the usual chance.
TABLES: dict[Stock, tuple[tuple[Holding, int | None], ...]] = {
    "classic": (
        ("monsters", None),
        ("monsters", None),
        ("trap", 0),
        ("weird", 0),
        ("nothing", 0),
        ("nothing", 0),
    ),
    "ose": (
        ("nothing", 2),
        ("nothing", 2),
        ("monsters", 3),
        ("monsters", 3),
        ("weird", 0),
        ("trap", 2),
    ),
}


class Kinds:
    """Tests for the kinds of card that a table can call for."""

    def __init__(self, entries: Mapping[str, Entry]) -> None:
        self._entries = entries

    def creature(self, name: str) -> bool:
        entry = self._entries[name]
        return entry.kind == "monster" and not entry.needs_crew

    def trap(self, name: str) -> bool:
        entry = self._entries[name]
        return entry.kind == "spell" and entry.harmful

    def oddity(self, name: str) -> bool:
        return self._entries[name].kind in ("feature", "glyph", "treasure", "curiosity")

    def ware(self, name: str) -> bool:
        entry = self._entries[name]
        return "Artifact" in entry.traits and bool(entry.price_gp)


def stocked(
    pile: Pile, kinds: Kinds, method: Stock, room: int, seed: str, steps: list[Step]
) -> Hand:
    """The hand for any room but the boss's."""
    if method == "deal":
        return pile.hand(room)
    stream = Stream(seed, "stocking", room)
    roll = stream.die(6)
    holds, chance = TABLES[method][roll - 1]
    steps.append(Step(f"d6 is {roll}", f"stocked with: {holds}", room))
    wanted: Wanted | None = {"trap": kinds.trap, "weird": kinds.oddity}.get(holds)
    hand = pile.next(wanted) if wanted else Hand()
    if holds == "monsters":
        hand = pile.hand(room, kinds.creature)
    return hand._replace(holds=holds, treasure=None if chance is None else stream.die(6) <= chance)
