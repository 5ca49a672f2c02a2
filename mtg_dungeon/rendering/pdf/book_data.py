"""A whole page as the data that book.typ sets."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from itertools import pairwise

from mtg_dungeon.book.anchors import Anchor, AnchorKind
from mtg_dungeon.book.page import Box, Cover, Grid, Heading, Paragraph, Part, Picture
from mtg_dungeon.rendering.anchor_ids import id_of
from mtg_dungeon.rendering.pdf.parts import (
    ColumnPart,
    build_heading_data,
    build_part_data,
    estimate_part_lines,
)
from mtg_dungeon.rendering.pdf.pictures import build_map_data
from mtg_dungeon.rendering.pdf.tables import build_table_data, can_spread
from mtg_dungeon.rendering.pdf.text import Data, build_text_data, prepare_words

# Sections for looking things up, which are set smaller.
_REFERENCE_SECTIONS: frozenset[AnchorKind] = frozenset(
    {"bestiary", "reserve", "limits", "glossary", "making", "notices", "cast", "factions", "things"}
)
_PREAMBLE_LINES = 5


def build_book_data(page: Sequence[Part]) -> Data:
    """Return a page as book.typ takes it: its cover, sections, levels, maps and anchors."""
    cover, flow = _split_off_cover(page)
    maps: dict[Anchor | None, Data] = {}  # by the anchor of its level, or None for a lone dungeon
    players_maps = []
    for before, part in pairwise((None, *page)):
        if isinstance(part, Picture) and part.players:
            players_maps.append(build_map_data(part))
        elif isinstance(part, Picture):
            level = before.anchor if isinstance(before, Heading) and before.rank else None
            maps[level] = build_map_data(part)
    headings = [part for part in flow if isinstance(part, Heading)]
    return {
        "title": prepare_words(cover.title),
        "subtitle": prepare_words(cover.subtitle),
        "lines": [build_text_data(line, ()) for line in cover.lines],
        "sections": _build_sections(flow, may_spread=bool(cover.subtitle)),
        "levels": [
            {**build_heading_data(heading), "map": maps.get(heading.anchor)}
            for heading in headings
            if heading.rank
        ],
        "map": maps.get(None),
        "players": players_maps,
        # For the foot of a page, which knows its headings only by their ids.
        "anchors": {id_of(each.anchor): asdict(each.anchor) for each in headings if each.anchor},
    }


def _split_off_cover(page: Sequence[Part]) -> tuple[Cover, list[ColumnPart]]:
    """Return a page's cover, or one made from its title, and the parts that run down columns."""
    flow = [part for part in page if not isinstance(part, Cover | Picture)]
    if cover := next((part for part in page if isinstance(part, Cover)), None):
        return cover, flow
    if flow and isinstance(title := flow[0], Heading) and title.level == 1:
        return Cover(title.words, "", ()), flow[1:]
    return Cover("", "", ()), flow


def _build_sections(flow: Sequence[ColumnPart], *, may_spread: bool) -> list[Data]:
    """Return parts as layout data, cut into sections that each have one size of type.

    A level's heading is left out, and its section says which level it `opens`. With `may_spread`,
    a wide table under a minor heading is set with it across both columns.
    """
    flow = list(_drop_repeated_anchors(flow))
    anchors = {part.anchor for part in flow if isinstance(part, Heading | Box) and part.anchor}
    sections: list[Data] = []
    parts: list[Data] = []
    for before, part in zip((None, *flow), flow, strict=False):
        heading = part if isinstance(part, Heading) else None
        if not sections or (heading and _is_section_start(heading)):
            anchor = heading.anchor if heading else None
            is_small = anchor is not None and anchor.kind in _REFERENCE_SECTIONS
            opens = id_of(anchor) if heading and heading.rank else ""
            parts = []
            sections.append({"small": is_small, "opens": opens, "parts": parts})
            if opens:
                continue
        data = build_part_data(part, anchors)
        if isinstance(before, Heading):
            if may_spread and before.level > 2 and isinstance(part, Grid) and can_spread(part):
                table = build_table_data(part, anchors, spread=True)
                data = {"kind": "spread", "parts": [parts.pop(), table]}
            elif len(parts) <= 1 and _is_preamble(part):
                data["kind"] = "preamble"
        parts.append(data)
    return sections


def _is_section_start(heading: Heading) -> bool:
    """Return whether a heading opens a chapter, or has an anchor within a campaign's level."""
    return heading.level <= 2 or (heading.anchor is not None and heading.anchor.depth is not None)


def _drop_repeated_anchors(flow: Sequence[ColumnPart]) -> Iterator[ColumnPart]:
    """Yield the parts, leaving each anchor on its first alone: Typst cannot link to one of two."""
    seen = set()
    for part in flow:
        if isinstance(part, Heading | Box):
            anchor = part.anchor
            part = part._replace(anchor=None) if anchor in seen else part
            seen.add(anchor)
        yield part


def _is_preamble(part: ColumnPart) -> bool:
    """Return whether a part is a paragraph short enough to keep with what follows it.

    A few words under a heading would be as stranded at a column's foot as the heading alone.
    """
    return isinstance(part, Paragraph) and estimate_part_lines(part) <= _PREAMBLE_LINES
