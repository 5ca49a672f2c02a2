"""A whole page as the data that book.typ or cards.typ sets."""

from collections.abc import Iterator, Sequence

from mtg_dungeon.rendering.page import Box, Cover, Grid, Heading, Part, Picture
from mtg_dungeon.rendering.pdf.parts import Flowing, as_data
from mtg_dungeon.rendering.pdf.words import Data, plain, spans

# Sections for looking things up, which are set smaller.
_REFERENCE = ("bestiary", "reserve", "limits", "glossary", "making", "notices")
# A table of this shape is set across both columns, where it cannot be broken.
_WIDE_COLUMNS = 4
_WIDE_ROWS = 16
_WIDE_LETTERS = 1800


def book_matter(page: Sequence[Part]) -> Data:
    flow = [part for part in page if not isinstance(part, Cover | Picture)]
    cover = next((part for part in page if isinstance(part, Cover)), None)
    if not cover:
        is_titled = flow and isinstance(flow[0], Heading) and flow[0].level == 1
        first = flow.pop(0) if is_titled else None
        cover = Cover(first.words if isinstance(first, Heading) else "", "", ())
    maps: Data = {"map": None, "players": None}
    for part in page:
        if isinstance(part, Picture):
            from mtg_dungeon.rendering.pdf.pictures import map_data

            maps["players" if part.players else "map"] = map_data(part)
    return {
        "title": plain(cover.title),
        "subtitle": plain(cover.subtitle),
        "lines": [spans(line, ()) for line in cover.lines],
        "sections": _sections(flow, spread=bool(maps["map"])),
        **maps,
    }


def card_matter(page: Sequence[Part]) -> Data:
    rest = [part for part in page if not isinstance(part, Cover | Picture | Box)]
    cards = [as_data(part, ()) for part in page if isinstance(part, Box)]
    return {"cards": cards, "sections": _sections(rest, spread=False)}


def _sections(flow: Sequence[Flowing], *, spread: bool) -> list[Data]:
    flow = list(_anchored_once(flow))
    anchors = {part.anchor for part in flow if isinstance(part, Heading | Box)} - {""}
    sections: list[Data] = []
    parts: list[Data] = []
    for before, part in zip((None, *flow), flow, strict=False):
        starts = isinstance(part, Heading) and part.level <= 2
        if starts or not sections:
            parts = []
            small = isinstance(part, Heading) and part.anchor in _REFERENCE
            sections.append({"small": small, "parts": parts})
        data = as_data(part, anchors)
        if spread and isinstance(before, Heading) and before.level > 2 and _is_wide(part):
            data = {"kind": "spread", "parts": [parts.pop(), data]}
        parts.append(data)
    return sections


def _anchored_once(flow: Sequence[Flowing]) -> Iterator[Flowing]:
    """Typst refuses a link to an anchor that stands twice."""
    seen = set()
    for part in flow:
        if isinstance(part, Heading | Box):
            anchor = part.anchor
            part = part._replace(anchor="") if anchor in seen else part
            seen.add(anchor)
        yield part


def _is_wide(part: Flowing) -> bool:
    return (
        isinstance(part, Grid)
        and len(part.head) >= _WIDE_COLUMNS
        and len(part.rows) <= _WIDE_ROWS
        and sum(len(cell) for row in part.rows for cell in row) <= _WIDE_LETTERS
    )
