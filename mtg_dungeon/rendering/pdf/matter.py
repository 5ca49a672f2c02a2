"""A whole page as the data that book.typ or cards.typ sets."""

from collections.abc import Iterator, Sequence

from mtg_dungeon.rendering.page import Box, Cover, Grid, Heading, Paragraph, Part, Picture
from mtg_dungeon.rendering.pdf.parts import Flowing, as_data
from mtg_dungeon.rendering.pdf.tables import can_spread, table_data
from mtg_dungeon.rendering.pdf.words import Data, most_lines, plain, spans

# Sections for looking things up, which are set smaller.
_REFERENCE = ("bestiary", "reserve", "limits", "glossary", "making", "notices")
_PREAMBLE_LINES = 5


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
        "sections": _sections(flow, spread=bool(cover.subtitle)),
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
        follows = before.level if isinstance(before, Heading) else 0
        if spread and follows > 2 and isinstance(part, Grid) and can_spread(part):
            table = table_data(part, anchors, spread=True)
            data = {"kind": "spread", "parts": [parts.pop(), table]}
        elif follows == 2 and isinstance(part, Paragraph) and _is_brief(part):
            data["kind"] = "preamble"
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


def _is_brief(preamble: Paragraph) -> bool:
    """A few words under a heading would be as stranded as the heading alone."""
    return most_lines(*(span.words for span in preamble.text)) <= _PREAMBLE_LINES
