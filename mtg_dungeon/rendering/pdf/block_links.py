"""Links that lead to a monster's block in a room's key, and not only to the room."""

from collections.abc import Sequence

from mtg_dungeon.book.anchors import Anchor
from mtg_dungeon.book.page import Box, Grid, Heading
from mtg_dungeon.rendering.pdf.parts import ColumnPart


def link_to_blocks(flow: Sequence[ColumnPart]) -> list[ColumnPart]:
    """Return the parts with an anchor on each room's monsters, and tables' rows linked to those."""
    blocks: dict[tuple[Anchor | None, str], Anchor | None] = {}  # by room and monster's card
    parts: list[ColumnPart] = []
    room = None
    for part in flow:
        if isinstance(part, Heading):
            room = part.anchor
        elif isinstance(part, Box) and part.monster_card:
            part = part._replace(anchor=Anchor("block", len(parts)))
            blocks.setdefault((room, part.monster_card), part.anchor)
        elif isinstance(part, Grid) and part.links:
            rows = zip(part.links, part.rows, strict=True)
            links = (blocks.get((link, row[part.name_column]), link) for link, row in rows)
            part = part._replace(links=tuple(links))
        parts.append(part)
    return parts
