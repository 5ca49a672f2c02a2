"""Rolling a hoard."""

from collections.abc import Sequence

from mtg_dungeon.generate.rooms.tables.treasure import GEM_VALUES, JEWELLERY_VALUES, TREASURE
from mtg_dungeon.model.dice import Stream
from mtg_dungeon.model.dungeon import Hoard
from mtg_dungeon.model.entry import Entry


def roll_hoard(level: int, reserve: Sequence[Entry], stream: Stream) -> Hoard:
    row = next((row for row in TREASURE if level <= row.up_to_level), TREASURE[-1])

    def coins(die: int, multiplier: int) -> int:
        return stream.die(die) * multiplier

    def pieces(chance: int, values: Sequence[int]) -> tuple[int, ...]:
        count = stream.die(row.pieces_die) if stream.chance(chance) else 0
        return tuple(sorted((stream.pick(values) for _ in range(count)), reverse=True))

    common = [card for card in reserve if card.kind != "monster" and not card.is_legendary]
    items = [card.name for card in common if card.kind in ("gear", "treasure")]
    items = items or [card.name for card in common]
    return Hoard(
        silver=coins(*row.silver),
        gold=coins(*row.gold) if stream.chance(row.gold_chance) else 0,
        gems=pieces(row.gem_chance, GEM_VALUES),
        jewellery=pieces(row.jewellery_chance, JEWELLERY_VALUES),
        item=stream.pick(items) if stream.chance(row.item_chance) and items else None,
    )
