"""An adventure's last page: the ways in which it can end, and what follows."""

from collections.abc import Iterator, Sequence

from mtg_dungeon.book.anchors import Anchor
from mtg_dungeon.book.page import (
    Bullets,
    Editable,
    Heading,
    Part,
    bold,
    join_texts,
    mark_editable,
    paragraph,
    text,
)
from mtg_dungeon.book.room_links import link_editable
from mtg_dungeon.book.tables.running import LAST_MEETING
from mtg_dungeon.model.dungeon import Passage


def build_ending(endings: Sequence[Passage], aftermath: Sequence[str]) -> Iterator[Part]:
    """Yield the chapter of endings and the aftermath, or nothing for a story that has none."""
    if endings:
        yield Heading(2, "Endings", Anchor("endings"))
        yield paragraph(LAST_MEETING)
        yield list_passages(endings)
        if aftermath:
            lines = (Editable("aftermath", line, item=n) for n, line in enumerate(aftermath, 1))
            yield paragraph(bold("Aftermath."), " ", join_texts(map(mark_editable, lines), " "))


def list_passages(passages: Sequence[Passage]) -> Bullets:
    """Return a list of passages, each led by its name and linked to its rooms."""
    return Bullets(
        tuple(
            text(
                bold(f"{p.name}."),
                " ",
                link_editable(Editable("passage", p.text, item=p.name), p.rooms),
            )
            for p in passages
        )
    )
