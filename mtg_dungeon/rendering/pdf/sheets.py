"""One-page sheets: choosing the version of each area that fits, and setting them."""

from collections.abc import Sequence

from mtg_dungeon.book.page import Cover, Part, Picture
from mtg_dungeon.book.sheet import Sheet, Version
from mtg_dungeon.errors import OutputError
from mtg_dungeon.rendering.pdf.parts import build_heading_data, build_part_data
from mtg_dungeon.rendering.pdf.pictures import build_map_data
from mtg_dungeon.rendering.pdf.text import Data, prepare_words
from mtg_dungeon.rendering.pdf.typeset import ask_layout, compile_pdf


def as_pdf_sheets(sheets: Sequence[Sheet], *, paper: str) -> bytes:
    """Return a PDF of two pages for each sheet, with the fullest version of each area that fits.

    Raises `OutputError` if even the barest version of an area does not fit, or if Typst fails.
    """
    data = list(map(_build_sheet_data, sheets))
    fits = ask_layout("sheet.typ", {"sheets": data, "fits": None}, paper)
    for sheet, fit in zip(sheets, fits, strict=True):
        for area, what in (("key", "key does"), ("blocks", "stat blocks do")):
            if fit[area] is None:
                raise OutputError(
                    f"{sheet.title} is too long for one sheet: its {what} not fit on a side at"
                    " 7 pt, even at the barest. Use --format pdf, or build it with fewer"
                    " --rooms or a smaller --room-die.",
                    plain=f"{sheet.title} is too long for one page. Download the whole book.",
                )
    return compile_pdf("sheet.typ", {"sheets": data, "fits": fits}, paper)


def _build_sheet_data(sheet: Sheet) -> Data:
    """Return a sheet, with every version of its areas, as sheet.typ takes it."""
    return {
        "title": prepare_words(sheet.title),
        "subtitle": prepare_words(sheet.subtitle),
        "map": sheet.picture and build_map_data(sheet.picture),
        "story": list(map(_build_version_data, sheet.story)),
        "key": list(map(_build_version_data, sheet.key)),
        "blocks": list(map(_build_version_data, sheet.blocks)),
        "notices": _build_parts_data(sheet.notices),
    }


def _build_version_data(version: Version) -> Data:
    """Return one version of an area as layout data."""
    groups = [
        {"heading": build_heading_data(heading), "parts": _build_parts_data(parts)}
        for heading, parts in version.groups
    ]
    return {"groups": groups, "note": version.note}


def _build_parts_data(parts: Sequence[Part]) -> list[Data]:
    """Return parts as layout data with no links, since a sheet has no pages to turn to."""
    return [build_part_data(part, ()) for part in parts if not isinstance(part, Cover | Picture)]
