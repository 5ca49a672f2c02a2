"""Rolling a hoard."""

from collections.abc import Sequence

from mtg_dungeon.generate.rooms.tables.treasure import GEM_VALUES, JEWELLERY_VALUES, TREASURE
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Hoard
from mtg_dungeon.model.entry import Entry


def roll_hoard(level: int, reserve: Sequence[Entry], stream: Stream) -> Hoard:
    """Roll a hoard for a party level: coins, and perhaps gems, jewellery and a reserve card."""
    row = next((row for row in TREASURE if level <= row.up_to_level), TREASURE[-1])

    def roll_coins(die: int, multiplier: int) -> int:
        return stream.die(die) * multiplier

    def roll_pieces(chance: int, values: Sequence[int]) -> tuple[int, ...]:
        """Return the values of some gems or jewels, best first, or none if the chance fails."""
        count = stream.die(row.pieces_die) if stream.chance(chance) else 0
        return tuple(sorted((stream.pick(values) for _ in range(count)), reverse=True))

    common = [card for card in reserve if card.kind != "monster" and not card.is_legendary]
    items = [card.name for card in common if card.kind in ("gear", "treasure")]
    items = items or [card.name for card in common]
    return Hoard(
        silver=roll_coins(*row.silver),
        gold=roll_coins(*row.gold) if stream.chance(row.gold_chance) else 0,
        gems=roll_pieces(row.gem_chance, GEM_VALUES),
        jewellery=roll_pieces(row.jewellery_chance, JEWELLERY_VALUES),
        item=stream.pick(items) if stream.chance(row.item_chance) and items else None,
    )
