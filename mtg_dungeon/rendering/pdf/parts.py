"""Each part of a page as the data that parts.typ sets."""

from collections.abc import Container
from typing import get_args

from mtg_dungeon.book.anchors import Anchor
from mtg_dungeon.book.page import Aloud, Box, Bullets, Chart, Grid, Heading, Paragraph, split_title
from mtg_dungeon.model.rating import Grade
from mtg_dungeon.rendering.anchor_ids import id_of
from mtg_dungeon.rendering.emblems import draw_emblem_file
from mtg_dungeon.rendering.pdf.art import art_key_of
from mtg_dungeon.rendering.pdf.tables import build_table_data
from mtg_dungeon.rendering.pdf.text import (
    LINES_SURE_TO_FIT,
    Data,
    build_text_data,
    estimate_lines,
    prepare_words,
)

# A part that runs down a column: any but a cover or a map.
ColumnPart = Heading | Paragraph | Aloud | Bullets | Grid | Chart | Box

_GRADES = get_args(Grade)


def build_part_data(part: ColumnPart, anchors: Container[Anchor]) -> Data:
    """Return a part as layout data of some `kind`, keeping only its links to `anchors`."""
    match part:
        case Heading():
            return build_heading_data(part)
        case Paragraph():
            text = build_text_data(part.text, anchors)
            roles = {"face": part.role == "face", "minion": part.role == "minion"}
            return {"kind": "paragraph", "text": text, **roles}
        case Aloud():
            return {
                "kind": "aloud",
                "text": build_text_data(part.text, anchors),
                "tall": _is_tall(part),
            }
        case Bullets():
            # A name in bold marks an item as well as a bullet would.
            has_names = any(item and item[0].style == "bold" for item in part.items)
            items = [(build_text_data(item, anchors), has_names) for item in part.items]
            return {"kind": "bullets", "items": items}
        case Grid():
            return build_table_data(part, anchors)
        case Chart():
            bars = [(prepare_words(label), count) for label, count in part.bars]
            return {"kind": "chart", "bars": bars}
        case Box():
            return _build_box_data(part, anchors)


def build_heading_data(heading: Heading) -> Data:
    """Return a heading's words, whole and in pieces, its tags, and its danger from 0 to 5."""
    return {
        "kind": "heading",
        "level": heading.level,
        "words": prepare_words(heading.words),
        "number": "" if heading.room_number is None else str(heading.room_number),
        "rank": prepare_words(heading.rank),
        "name": prepare_words(heading.name),
        "anchor": id_of(heading.anchor),
        "tags": [prepare_words(tag) for tag in heading.tags if tag != heading.grade],
        "leader": prepare_words(heading.leader),
        "grade": prepare_words(heading.grade),
        "danger": _GRADES.index(heading.grade) + 1 if heading.grade in _GRADES else 0,
    }


def _build_box_data(box: Box, anchors: Container[Anchor]) -> Data:
    """Return a box's name, the rest of its title, its parts and its hit points as layout data."""
    name, about = split_title(box.title)
    last = box.parts[-1] if box.parts else None
    return {
        "kind": "box",
        "name": prepare_words(name),
        "about": build_text_data(about, anchors),
        "parts": [build_part_data(part, anchors) for part in box.parts],
        "flavour": isinstance(last, Paragraph) and last.role == "flavour",
        "tone": box.tone,
        "emblem": box.emblem and draw_emblem_file(box.emblem),
        "art": art_key_of(box),
        "anchor": id_of(box.anchor),
        "points": [(prepare_words(label), points) for label, points in box.hit_points],
        "tall": _is_tall(box),
    }


def _is_tall(part: ColumnPart) -> bool:
    """Return whether a part might be taller than a column, so that Typst must measure it."""
    return estimate_part_lines(part) > LINES_SURE_TO_FIT


def estimate_part_lines(part: ColumnPart) -> int:
    """Return a generous estimate of the lines of a part in a column; 1 for a heading or chart."""
    match part:
        case Box():
            inside = sum(map(estimate_part_lines, (Paragraph(part.title), *part.parts)))
            return inside + 2 * len(part.hit_points)
        case Paragraph():
            return estimate_lines(*(span.words for span in part.text))
        case Bullets():
            return sum(estimate_part_lines(Paragraph(item)) for item in part.items)
        case Grid():
            return sum(estimate_lines(*row) * 2 for row in (part.head, *part.rows))
        case Aloud():
            return estimate_lines(part.words)
        case _:
            return 1
