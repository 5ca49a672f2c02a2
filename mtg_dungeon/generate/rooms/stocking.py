"""What each room holds: its die of cards, or the result of a stocking table."""

from collections.abc import Mapping

from mtg_dungeon.generate.deal import CardTest, Hand, Pile
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Holding, Step
from mtg_dungeon.model.entry import Entry
from mtg_dungeon.model.options import Stock

# A d6 gives what a room holds, and its chance in six of treasure; None is the usual chance.
STOCKING_TABLES: dict[Stock, tuple[tuple[Holding, int | None], ...]] = {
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


class CardKinds:
    """Tests, by a card's name, for the kinds of card that a table can call for."""

    def __init__(self, entries: Mapping[str, Entry]) -> None:
        self._entries = entries

    def is_creature(self, name: str) -> bool:
        """Return whether the card is a monster that needs no crew."""
        entry = self._entries[name]
        return entry.kind == "monster" and not entry.needs_crew

    def is_trap(self, name: str) -> bool:
        """Return whether the card is a harmful spell, which can serve as a trap."""
        entry = self._entries[name]
        return entry.kind == "spell" and entry.harmful

    def is_oddity(self, name: str) -> bool:
        """Return whether the card is a feature, a glyph, a treasure or a curiosity."""
        return self._entries[name].kind in ("feature", "glyph", "treasure", "curiosity")

    def is_ware(self, name: str) -> bool:
        """Return whether the card is an artifact with a price, which a shop can sell."""
        entry = self._entries[name]
        return "Artifact" in entry.traits and bool(entry.price_gp)


def deal_stocked_hand(
    pile: Pile, kinds: CardKinds, method: Stock, room: int, seed: str, steps: list[Step]
) -> Hand:
    """Deal a room's hand by a stocking method: a die of cards, or what a d6 table calls for.

    A roll on a table is appended to `steps`.
    """
    if method == "deal":
        return pile.deal_hand(room)
    stream = Stream(seed, "stocking", room)
    roll = stream.die(6)
    holds, chance = STOCKING_TABLES[method][roll - 1]
    steps.append(Step(f"d6 is {roll}", f"stocked with: {holds}", room))
    wanted: CardTest | None = {"trap": kinds.is_trap, "weird": kinds.is_oddity}.get(holds)
    hand = pile.deal_matching(wanted) if wanted else Hand()
    if holds == "monsters":
        hand = pile.deal_hand(room, kinds.is_creature)
    return hand._replace(holds=holds, treasure=None if chance is None else stream.die(6) <= chance)
