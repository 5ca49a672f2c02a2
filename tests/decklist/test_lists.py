"""Whole lists: headings, titles, and what a blank line means."""

import pytest

from mtg_dungeon.decklist.model import Zone
from mtg_dungeon.decklist.read import read_decklist

# Each list, with | for a line break, and the zone of each of its card lines by initial.
SHAPES = {
    "arena": ("Commander|1 A||Deck|9 B||Sideboard|2 C", "cms"),
    "companion listed twice": ("Companion|1 A||Deck|60 B||Sideboard|1 A|2 C", "mss"),
    "companion listed once": ("Companion|1 A||Deck|60 B", "sm"),
    "companion above an unlabelled sideboard": ("Companion|1 A||Deck|60 B||1 A|14 C", "mss"),
    "mtgo sideboard": ("40 A|20 B|||15 C", "mms"),
    "mtgo commander": ("99 A||1 B", "mc"),
    "mtgo partners": ("98 A||1 B|1 C", "mcc"),
    "commander first": ("1 A||90 B|9 C", "cmm"),
    "commander under a title": ("My deck||1 A||90 B|9 C", "mcmm"),
    "sideboard then commander": ("90 A|9 B||3 C||1 D", "mmsc"),
    "labelled sideboard then commander": ("90 A|9 B||SIDEBOARD:|1 C||1 D", "mmsc"),
    "xmage commander": ("99 A|SB: 1 B", "mc"),
    "one sideboard card beside a whole deck": ("100 A|SB: 1 B", "ms"),
    "spells then lands": ("40 A||20 B", "mm"),
    "spells then lands in commander": ("Commander|1 A||62 B||37 C", "cmm"),
    "small groups": ("8 A||4 B", "mm"),
    "groups then a sideboard": ("20 A||20 B||20 C||15 D", "mmms"),
    "groups and a labelled sideboard": ("50 A||4 B||Sideboard (15)|15 C", "mms"),
    "headed groups": ("Creatures (45)|45 A||24 LANDS|5 B", "mm"),
    "manabox": ("// COMMANDER|1 A||99 B||// MAYBEBOARD|3 C", "cmi"),
    "a comment ends the commander": ("//Commander|1 A|//Good stuff|9 B", "cm"),
    "a gap under a heading": ("Commander||1 A||Deck||9 B||Sideboard||2 C", "cms"),
    "a sideboard sorted by type": ("9 A|Sideboard|Creatures|2 B||Lands|2 C", "mss"),
    "categories by alphabet": ("Land|9 A||Maybeboard|2 B||Ramp|2 C", "mim"),
    "markdown": ("## Main deck|- 9 A|---|**Sideboard:**|- 2 B", "ms"),
    "forge": ("[metadata]|Name=T|Deck Type=x|[Commander]|1 A|[MAIN]|9 B|[Planes]|1 C", "cmi"),
    "precon": ("9 A||Commander|1 B||Planar Deck|1 C||Display Commander|1 B", "mcii"),
    "a heading saved as a card": ("9 A|SB: 1 Sideboard:|SB: 4 B", "ms"),
    "a commented-out card": ("9 A|// 1 B", "m"),
    "a header row and empty rows": ("Count;Name|9;A|;|2;B", "mm"),
}


@pytest.mark.parametrize(("text", "zones"), SHAPES.values(), ids=SHAPES)
def test_each_line_lands_in_its_zone(text: str, zones: str) -> None:
    decklist = read_decklist(text.replace("|", "\n").encode(), name="deck")
    assert "".join(line.zone.value[0] for line in decklist.lines) == zones
    assert not decklist.notes


@pytest.mark.parametrize(
    "head",
    [
        "About\nName Tides\n\nDeck",
        "// NAME: Tides\n// SOURCE: a shop",
        "//NAME: Tides from deckstats.net",
        "NAME : Tides",
        "[metadata]\nName=Tides\n[Main]",
        "Tides\n[general]\nconstructed\n[main]",
    ],
)
def test_a_title_is_not_a_card(head: str) -> None:
    decklist = read_decklist(f"{head}\n4 Opt".encode(), name="fallback")
    assert (decklist.name, [line.name for line in decklist.lines]) == ("Tides", ["Opt"])


def test_the_fallback_title_is_safe_to_print() -> None:
    assert read_decklist(b"4 Opt", name="my\x1b\ndeck").name == "my deck"


def test_a_commander_by_convention_remembers_where_it_was() -> None:
    assert read_decklist(b"99 A\nSB: 1 B", name="").lines[1].moved_from is Zone.SIDEBOARD


def test_a_commander_section_with_no_end_keeps_one_commander() -> None:
    decklist = read_decklist(b"Commander\n1 A\n1 B\n1 C\n1 D\n1 E", name="")
    assert [line.name for line in decklist.lines if line.zone is Zone.COMMANDER] == ["A"]
    assert [note.line for note in decklist.notes] == [3]


def test_lines_that_give_no_card_are_noted() -> None:
    decklist = read_decklist(b"4 Opt\n\n0 Shock\n" + b"y" * 5000, name="")
    assert [(note.line, len(note.text) < 80) for note in decklist.notes] == [(3, True), (4, True)]
