"""A whole page as the data that book.typ or cards.typ sets."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from mtg_dungeon.book.levels import opens_level, rank_and_name
from mtg_dungeon.book.page import Box, Cover, Grid, Heading, Paragraph, Part, Picture
from mtg_dungeon.rendering.pdf.parts import Flowing, as_data
from mtg_dungeon.rendering.pdf.tables import can_spread, table_data
from mtg_dungeon.rendering.pdf.words import Data, most_lines, plain, spans

# Sections for looking things up, which are set smaller.
_REFERENCE = {"bestiary", "reserve", "limits", "glossary", "making", "notices"}
_REFERENCE |= {"cast", "factions", "things"}  # a campaign's
_PREAMBLE_LINES = 5
_NONE = ("", "", "")


def book_matter(page: Sequence[Part]) -> Data:
    flow = [part for part in page if not isinstance(part, Cover | Picture)]
    cover = next((part for part in page if isinstance(part, Cover)), None)
    if not cover:
        is_titled = flow and isinstance(flow[0], Heading) and flow[0].level == 1
        first = flow.pop(0) if is_titled else None
        cover = Cover(first.words if isinstance(first, Heading) else "", "", ())
    keyed: dict[str, Data] = {}  # by the anchor of its level, or "" for a lone dungeon's
    players = []
    for before, part in pairwise((None, *page)):
        if isinstance(part, Picture):
            from mtg_dungeon.rendering.pdf.pictures import map_data

            if part.players:
                players.append(map_data(part))
            else:
                keyed[before.anchor if opens_level(before) else ""] = map_data(part)
    return {
        "title": plain(cover.title),
        "subtitle": plain(cover.subtitle),
        "lines": [spans(line, ()) for line in cover.lines],
        "sections": _sections(flow, spread=bool(cover.subtitle)),
        "levels": [_level(part, keyed.get(part.anchor)) for part in flow if opens_level(part)],
        "map": keyed.get(""),
        "players": players,
    }


def card_matter(page: Sequence[Part]) -> Data:
    rest = [part for part in page if not isinstance(part, Cover | Picture | Box)]
    cards = [as_data(part, ()) for part in page if isinstance(part, Box)]
    return {"cards": cards, "sections": _sections(rest, spread=False)}


def _level(heading: Heading, drawn: Data | None) -> Data:
    rank, name = rank_and_name(heading)
    return {**as_data(heading, ()), "rank": plain(rank), "name": plain(name), "map": drawn}


def _sections(flow: Sequence[Flowing], *, spread: bool) -> list[Data]:
    """A level's heading is left out, and its section says which level it `opens`."""
    flow = list(_anchored_once(flow))
    anchors = {part.anchor for part in flow if isinstance(part, Heading | Box)} - {""}
    sections: list[Data] = []
    parts: list[Data] = []
    for before, part in zip((None, *flow), flow, strict=False):
        # A level's own sections, such as its reserve, are one heading lower.
        topic, of_level, _ = part.anchor.partition("-on-") if isinstance(part, Heading) else _NONE
        starts = isinstance(part, Heading) and (part.level <= 2 or bool(of_level))
        if starts or not sections:
            parts = []
            opens = part.anchor if opens_level(part) else ""
            sections.append({"small": topic in _REFERENCE, "opens": opens, "parts": parts})
            if opens:
                continue
        data = as_data(part, anchors)
        follows = before.level if isinstance(before, Heading) else 0
        if spread and follows > 2 and isinstance(part, Grid) and can_spread(part):
            table = table_data(part, anchors, spread=True)
            data = {"kind": "spread", "parts": [parts.pop(), table]}
        elif follows and not parts[1:] and isinstance(part, Paragraph) and _is_brief(part):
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
