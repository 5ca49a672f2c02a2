"""A whole page as the data that book.typ sets."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import asdict
from itertools import pairwise

from mtg_dungeon.book.anchors import Anchor, AnchorKind
from mtg_dungeon.book.page import Box, Cover, Grid, Heading, Paragraph, Part, Picture
from mtg_dungeon.rendering.anchor_ids import id_of
from mtg_dungeon.rendering.pdf.block_links import link_to_blocks
from mtg_dungeon.rendering.pdf.parts import (
    ColumnPart,
    build_heading_data,
    build_part_data,
    estimate_part_lines,
)
from mtg_dungeon.rendering.pdf.pictures import build_map_data
from mtg_dungeon.rendering.pdf.room_maps import build_room_map_data
from mtg_dungeon.rendering.pdf.runs import (
    Role,
    Run,
    add_room_list,
    split_at_levels,
    split_into_runs,
)
from mtg_dungeon.rendering.pdf.tables import build_table_data, can_spread
from mtg_dungeon.rendering.pdf.text import Data, build_text_data, prepare_words

# Sections for looking things up, which are set smaller.
_REFERENCE_SECTIONS: frozenset[AnchorKind] = frozenset(
    {"bestiary", "reserve", "limits", "glossary", "making", "notices", "cast", "factions", "things"}
)
_PREAMBLE_LINES = 5
MOST_ROOMS_MEASURED = 60  # since measuring takes time and memory
_LINES_SURE_TO_FIT_A_PAGE = 85
_MOST_LINES_MEASURED = 600  # by a generous estimate: about three pages


def build_book_data(page: Sequence[Part]) -> Data:
    """Return a page as book.typ takes it: its cover, runs, levels, maps and anchors."""
    cover, flow = _split_off_cover(page)
    flow = link_to_blocks(list(_drop_repeated_anchors(flow)))
    maps: dict[Anchor | None, Picture] = {}  # by its level's anchor, or None for a lone dungeon
    players_maps = []
    for before, part in pairwise((None, *page)):
        if isinstance(part, Picture) and part.players:
            players_maps.append(build_map_data(part))
        elif isinstance(part, Picture):
            maps[before.anchor if isinstance(before, Heading) and before.rank else None] = part
    headings = [part for part in flow if isinstance(part, Heading)]
    anchors = _find_anchors(flow)
    is_adventure = bool(cover.subtitle)
    stretches = []
    for level, parts in split_at_levels(flow):
        picture = maps.get(level.anchor if level else None)
        first: Role = "level opening" if level else "opening" if is_adventure else "closing"
        runs = split_into_runs(add_room_list(parts) if first == "opening" else parts, first)
        stretches.append(
            {
                **(build_heading_data(level) if level else {}),
                "map": picture and build_map_data(picture),
                "runs": [_build_run_data(run, picture, anchors, is_adventure) for run in runs],
            }
        )
    front, *levels = stretches
    return {
        "title": prepare_words(cover.title),
        "subtitle": prepare_words(cover.subtitle),
        "lines": [build_text_data(line, ()) for line in cover.lines],
        **front,
        "levels": levels,
        "chapters": [
            build_heading_data(each)
            for each in headings
            if each.level == 2 and each.anchor and not each.rank
        ],
        "rough": sum(each.room_number is not None for each in headings) > MOST_ROOMS_MEASURED,
        "players": players_maps,
        # For the foot of a page, which knows its headings only by their ids.
        "anchors": {id_of(each.anchor): asdict(each.anchor) for each in headings if each.anchor},
    }


def _build_run_data(
    run: Run, picture: Picture | None, anchors: Container[Anchor], is_adventure: bool
) -> Data:
    """Return a run's role and sections, and for a room, its headings and its part of the map."""
    has_spread = is_adventure and any(map(_is_spread, run.parts, run.parts[1:]))
    lines = sum(map(estimate_part_lines, run.parts))
    number = run.room and run.room.room_number
    return {
        "role": run.role,
        "sections": _build_sections(run.parts, anchors, may_spread=is_adventure),
        # It flows down the columns without being measured.
        "long": lines > _MOST_LINES_MEASURED or has_spread or not (is_adventure or run.room),
        "short": lines <= _LINES_SURE_TO_FIT_A_PAGE,
        "room": run.room and build_heading_data(run.room),
        "lead": [build_heading_data(run.lead)] if run.lead else [],
        "map": build_room_map_data(picture.dungeon, number) if picture and number else None,
    }


def _find_anchors(flow: Sequence[ColumnPart]) -> set[Anchor]:
    """Return the anchors that the parts have."""
    return {part.anchor for part in flow if isinstance(part, Heading | Box) and part.anchor}


def _split_off_cover(page: Sequence[Part]) -> tuple[Cover, list[ColumnPart]]:
    """Return a page's cover, or one made from its title, and the parts that run down columns."""
    flow = [part for part in page if not isinstance(part, Cover | Picture)]
    if cover := next((part for part in page if isinstance(part, Cover)), None):
        return cover, flow
    if flow and isinstance(title := flow[0], Heading) and title.level == 1:
        return Cover(title.words, "", ()), flow[1:]
    return Cover("", "", ()), flow


def _build_sections(
    flow: Sequence[ColumnPart], anchors: Container[Anchor], *, may_spread: bool = False
) -> list[Data]:
    """Return parts as layout data, cut into sections that each have one size of type.

    With `may_spread`, a wide table under a minor heading is set with it across both columns.
    """
    sections: list[Data] = []
    parts: list[Data] = []
    for before, part in zip((None, *flow), flow, strict=False):
        heading = part if isinstance(part, Heading) else None
        if not sections or (heading and _is_section_start(heading)):
            anchor = heading.anchor if heading else None
            is_small = anchor is not None and anchor.kind in _REFERENCE_SECTIONS
            parts = []
            sections.append({"small": is_small, "parts": parts})
        data = build_part_data(part, anchors)
        if may_spread and isinstance(part, Grid) and _is_spread(before, part):
            table = build_table_data(part, anchors, spread=True)
            data = {"kind": "spread", "parts": [parts.pop(), table]}
        elif isinstance(before, Heading) and len(parts) <= 1 and _is_preamble(part):
            data["kind"] = "preamble"
        elif isinstance(part, Grid) and before and _is_preamble(before):
            parts[-1]["kind"] = "preamble"
        parts.append({**data, "lines": estimate_part_lines(part)})
    return sections


def _is_spread(before: ColumnPart | None, part: ColumnPart) -> bool:
    """Return whether a part is a wide table that follows a minor heading."""
    is_headed = isinstance(before, Heading) and before.level > 2
    return is_headed and isinstance(part, Grid) and can_spread(part)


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
