"""Each part of a page as the data that parts.typ sets."""

from collections.abc import Container
from typing import get_args

from mtg_dungeon.book.page import Aloud, Box, Bullets, Chart, Grid, Heading, Paragraph, Span, Text
from mtg_dungeon.model.rating import Grade
from mtg_dungeon.rendering.pdf.tables import table_data
from mtg_dungeon.rendering.pdf.words import SURE_TO_FIT, Data, most_lines, plain, spans

Flowing = Heading | Paragraph | Aloud | Bullets | Grid | Chart | Box

_GRADES = get_args(Grade)


def as_data(part: Flowing, anchors: Container[str]) -> Data:
    match part:
        case Heading():
            return _heading(part)
        case Paragraph(text):
            return {"kind": "paragraph", "text": spans(text, anchors), "face": _is_face(text)}
        case Aloud(words):
            return {"kind": "aloud", "words": plain(words), "tall": _is_tall(part)}
        case Bullets(items):
            named = any(map(_is_named, items))
            lines = [(spans(item, anchors), named) for item in items]
            return {"kind": "bullets", "items": lines}
        case Grid():
            return table_data(part, anchors)
        case Chart(bars):
            return {"kind": "chart", "bars": [(plain(label), count) for label, count in bars]}
        case Box():
            return _box(part, anchors)


def _heading(heading: Heading) -> Data:
    number, dot, name = heading.words.partition(". ")
    is_room = bool(dot and heading.anchor and number.isdecimal())
    return {
        "kind": "heading",
        "level": heading.level,
        "words": plain(heading.words),
        "number": number if is_room else "",
        "name": plain(name if is_room else heading.words),
        "anchor": heading.anchor,
        "tags": [plain(tag) for tag in heading.tags if tag != heading.grade],
        "grade": plain(heading.grade),
        "danger": _GRADES.index(heading.grade) + 1 if heading.grade in _GRADES else 0,
    }


def _box(box: Box, anchors: Container[str]) -> Data:
    end = next((n for n, span in enumerate(box.title, 1) if span.style == "bold"), len(box.title))
    name, rest = box.title[:end], box.title[end:]
    if rest:
        rest = (Span(rest[0].words.lstrip(",: "), *rest[0][1:]), *rest[1:])
    last = box.parts[-1] if box.parts else None
    has_flavour = isinstance(last, Paragraph) and [s.style for s in last.text] == ["italic"]
    return {
        "kind": "box",
        "name": plain("".join(span.words for span in name)),
        "about": spans(rest, anchors),
        "parts": [as_data(part, anchors) for part in box.parts],
        "flavour": has_flavour,
        "tone": box.tone,
        "anchor": box.anchor,
        "points": [(plain(label), points) for label, points in box.hit_points],
        "tall": _is_tall(box),
    }


def _is_named(item: Text) -> bool:
    """A name in bold marks an item as well as a bullet would."""
    return bool(item) and item[0].style == "bold"


def _is_face(line: Text) -> bool:
    """Whether it opens another face of the card, as `Second form: ` and a name in bold do."""
    opens = [span.style for span in line[:2]] == ["plain", "bold"]
    return opens and line[0].words.endswith(": ")


def _is_tall(part: Flowing) -> bool:
    return _lines(part) > SURE_TO_FIT


def _lines(part: Flowing) -> int:
    match part:
        case Box(title, parts):
            return sum(map(_lines, (Paragraph(title), *parts))) + 2 * len(part.hit_points)
        case Paragraph(text):
            return most_lines(*(span.words for span in text))
        case Bullets(items):
            return sum(_lines(Paragraph(item)) for item in items)
        case Grid(head, rows):
            return sum(most_lines(*row) * 2 for row in (head, *rows))
        case Aloud(words):
            return most_lines(words)
        case _:
            return 1
