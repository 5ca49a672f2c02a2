"""The working that an adapted book keeps out of its key, and prints only when asked to explain."""

from collections.abc import Iterator

from mtg_dungeon.book.moves import describe_origin
from mtg_dungeon.book.page import Grid, Heading, Part, paragraph
from mtg_dungeon.english import listed
from mtg_dungeon.model.dungeon import Dungeon


def build_working_sections(dungeon: Dungeon) -> Iterator[Part]:
    """Yield a note on reshuffles, a table of what tuning changed, and one of each move's origin."""
    if reshuffled := [f"room {room.number}" for room in dungeon.rooms if room.reshuffled]:
        yield paragraph(
            f"The deck ran low at {listed(reshuffled)}, so the dealt cards, less the legends, were"
            " reshuffled."
        )
    if changes := tuple(dict.fromkeys(_list_changes(dungeon))):
        yield Heading(3, "How the fights were tuned")
        yield Grid(("Room", "Monster", "Change"), changes)
    if origins := tuple(dict.fromkeys(_list_origins(dungeon))):
        yield Heading(3, "How the moves were made")
        yield Grid(("Room", "Move", "Made"), origins)


def _list_changes(dungeon: Dungeon) -> Iterator[tuple[str, str, str]]:
    """Yield a room's number if any, a monster's name and a sentence for each change by tuning."""
    for room in dungeon.rooms:
        yield from ((str(room.number), m.name, m.change) for m in room.monsters if m.change)
        yield from ((str(room.number), name, "Held back.") for name in room.held_back)
    yield from (("", roamer.name, roamer.change) for roamer in dungeon.roamers if roamer.change)


def _list_origins(dungeon: Dungeon) -> Iterator[tuple[str, str, str]]:
    """Yield a room's number, a move's name and its origin for each move, plain keywords aside."""
    for room in dungeon.rooms:
        for face in (face for card in (*room.blocks, *room.things) for face in (card, *card.forms)):
            for move in face.moves:
                if move.voice and not move.keyword:
                    name = move.name if move.name == face.title else f"{face.title}: {move.name}"
                    yield str(room.number), name, describe_origin(move)
