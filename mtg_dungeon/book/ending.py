"""An adventure's last page: the ways in which it can end, and what follows."""

from collections.abc import Iterator, Sequence

from mtg_dungeon.book.anchors import Anchor
from mtg_dungeon.book.page import (
    Bullets,
    Clock,
    Editable,
    Heading,
    Part,
    Span,
    Text,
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
    return Bullets(tuple(map(_describe_passage, passages)))


def _describe_passage(passage: Passage) -> Text:
    """Return a passage's name in bold, and its text."""
    name = Span(f"{passage.name}.", "bold", ticks=Clock(passage.steps) if passage.steps else None)
    words = Editable("passage", passage.text, item=passage.name)
    return text(name, " ", link_editable(words, passage.rooms))
