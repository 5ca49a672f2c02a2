"""A book cut into runs, each of which pages.typ keeps on one page if it can."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from mtg_dungeon.book.anchors import Anchor
from mtg_dungeon.book.page import Grid, Heading
from mtg_dungeon.rendering.pdf.parts import ColumnPart

_MOST_LISTED = 12  # rooms, in the list of them on the opening page

# An "opening" has a page to itself, and a "closing" is what follows a level's last room.
Role = Literal["opening", "level opening", "room", "closing"]


class Run(NamedTuple):
    """A room's key, or all that lies before or after the rooms of a level."""

    role: Role
    parts: list[ColumnPart]
    room: Heading | None = None
    lead: Heading | None = None  # the heading of the chapter or stage that the room opens


def split_at_levels(flow: Sequence[ColumnPart]) -> list[tuple[Heading | None, list[ColumnPart]]]:
    """Return the parts before any level of a campaign, and then each level's heading and parts."""
    stretches: list[tuple[Heading | None, list[ColumnPart]]] = [(None, [])]
    for part in flow:
        if isinstance(part, Heading) and part.rank:
            stretches.append((part, []))
        else:
            stretches[-1][1].append(part)
    return stretches


def split_into_runs(flow: Sequence[ColumnPart], first: Role) -> Iterator[Run]:
    """Yield the runs of one level. `first` is the role of what comes before its rooms."""
    run = Run(first, [])
    for part in flow:
        if isinstance(part, Heading) and part.room_number is not None:
            last = run.parts[-1] if run.parts else None
            lead = last if isinstance(last, Heading) else None
            if lead:
                run.parts.pop()
            if run.parts or run.room:
                yield run
            run = Run("room", [], part, lead)
        elif isinstance(part, Heading) and run.room:
            yield run
            run = Run("closing", [part])
        else:
            run.parts.append(part)
    if run.parts or run.room:
        yield run


def add_room_list(flow: Sequence[ColumnPart]) -> list[ColumnPart]:
    """Return a short dungeon's parts with a table of its rooms' pages, unless it has one."""
    rooms = [part for part in flow if isinstance(part, Heading) and part.room_number is not None]
    links = tuple(room.anchor for room in rooms)
    has_one = any(isinstance(part, Grid) and part.links == links for part in flow)
    if has_one or not 1 < len(rooms) <= _MOST_LISTED:
        return list(flow)
    rows = tuple((str(room.room_number), room.name, room.grade) for room in rooms)
    table = Grid(("No.", "Room", "Danger"), rows, links, name_column=1, grade_column=2)
    parts: list[ColumnPart] = []
    for part in flow:
        parts.append(part)
        if isinstance(part, Heading) and part.anchor == Anchor("rooms"):
            parts.append(table)
    return parts
